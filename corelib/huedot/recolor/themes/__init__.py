"""Colours that words call to mind. The other modules load only when a theme is given."""


def offered_themes() -> list[str]:
    """Some that work well, for a menu. Thousands of other words work too, alone or together."""
    return [
        *("spring", "summer", "autumn", "winter", "christmas", "halloween", "valentine"),
        *("ocean", "coastal", "nautical", "tropical", "forest", "woodland", "botanical", "meadow"),
        *("desert", "desert at dusk", "sunset", "midnight", "galaxy", "arctic"),
        *("pastel", "pastel ocean", "muted", "earthy", "jewel", "neon", "dark floral"),
        *("nordic", "boho", "retro", "vintage", "mid century", "art deco", "mediterranean"),
        *("nursery", "romantic", "candy", "citrus", "berry", "coffee", "navy and gold"),
    ]

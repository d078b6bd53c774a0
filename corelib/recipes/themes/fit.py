"""Each word's colours, from the colours whose names hold it. Run embedding/embed.py first."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np

from huedot.arrays import Floats, floats, octets
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, lab_to_srgb, srgb_to_lab
from huedot.recolor.themes.modifiers import MODIFIERS
from huedot.recolor.themes.reading import NEGATIONS
from huedot.recolor.themes.spelling import LITTLE_WORDS, clauses, forms, singulars
from huedot.recolor.themes.table import FILE, SWATCHES, WordTable
from recipes import datasets
from recipes.themes.swatches import crowding, modes, rarities, with_range

Swatches = tuple[Floats, Floats]
"""Lab colours, and their weights."""
VECTORS = Path(__file__).parents[3] / "build/word_vectors.npz"
MOODS = Path(__file__).with_name("moods.txt")
HUES = {
    *("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "gray", "black"),
    *("white", "gold"),
}
MOODS_IN_NAMES = {"forest", "sea", "ocean", "midnight", "baby", "hot", "electric", "fire"}
"""Before a hue, these name one colour."""
# Set by eye.
LIKELY_HUE = 0.05  # of the names near olive's colours, so many say green: hence "olive green"
ENOUGH = 8  # a word in fewer names borrows from its neighbours
NEIGHBORS, LEAST_LIKENESS = 5, 0.5
SYNONYM = 0.62  # the cosine with a well-named word that admits an everyday word in no name
EXACT_NAME = 3.0  # the weight of the colour that is called just "Teal", against "Teal Tide"
PHRASE_START = 12  # the names that a word must be in, to be the "sky" of a "sky blue"
FADING = 0.86  # each of a mood's ingredients counts so much, against the one before


class Names:
    """The named colours, by the words of their names."""

    def __init__(self, data: Path) -> None:
        titles, colors = datasets.named_colors(data)
        self.lab = bytes_to_lab(colors)
        self.crowding = 8 * crowding(self.lab, self.lab[::8]) + 1
        self.rarity = rarities(self.crowding)
        spelled = [[word for part in clauses(title) for word in part] for title in titles]
        counts = Counter(word.replace("grey", "gray") for name in spelled for word in name)

        def stem(word: str) -> str:
            word = word.replace("grey", "gray")
            return next((s for s in singulars(word) if counts[s] >= counts[word]), word)

        self.names = [list(map(stem, name)) for name in spelled]
        self.holding: dict[str, list[int]] = defaultdict(list)
        for number, name in enumerate(self.names):
            for word in dict.fromkeys(name):
                self.holding[word].append(number)

    def count(self, word: str) -> int:
        return len(self.holding.get(word, []))

    def colors(self, word: str) -> Swatches:
        numbers = self.holding.get(word, [])
        exact = [self.names[number] == [word] for number in numbers]
        return self.lab[numbers], floats(self.rarity[numbers] * np.where(exact, EXACT_NAME, 1))


def theme_words(data: Path) -> Iterator[tuple[str, WordTable]]:
    if not VECTORS.exists():
        script = Path(__file__).with_name("embedding") / "embed.py"
        raise SystemExit(
            "The themes recipe needs word vectors. With the libraries that the script "
            "names installed, run:\n"
            f"  python3.14 {script} {data} {VECTORS}\n"
            f"  python -m recipes.build {data} themes"
        )
    names = Names(data)
    moods = dict(_moods(names))
    entries = dict(_words(names))
    entries = {word: entries[word] for word in entries if not _is_variant(word, names, moods)}
    # "Autumn blue" and "yellow green" each ask for two things.
    apart = (set(moods) - MOODS_IN_NAMES) | HUES
    starts = [word for word in entries if names.count(word) >= PHRASE_START and word not in apart]
    entries |= _phrases(names, starts)
    entries = {word: with_range(*swatches) for word, swatches in entries.items()} | moods
    words = sorted(entries, key=lambda word: (word not in moods, -names.count(word), word))
    colors = np.zeros((len(words), SWATCHES, 3), np.uint8)
    weights = np.zeros((len(words), SWATCHES), np.uint8)
    for row, word in enumerate(words):
        lab, support = (part[:SWATCHES] for part in entries[word])
        colors[row, : len(lab)] = lab_to_bytes(lab)
        weights[row, : len(lab)] = octets(np.ceil(255 * support / support.max()).clip(1, 255))
    yield FILE.stem, WordTable({word: row for row, word in enumerate(words)}, colors, weights)


def _words(names: Names) -> Iterator[tuple[str, Swatches]]:
    with np.load(VECTORS) as arrays:
        vectors = dict(zip(arrays["words"].tolist(), floats(arrays["vectors"]), strict=True))
        everyday = set(arrays["words"][arrays["everyday"]].tolist())
    spelled = dict.fromkeys([*vectors, *(w for w in names.holding if w.isalpha() and len(w) > 2)])
    usable = [w for w in spelled if w not in NEGATIONS and LITTLE_WORDS.isdisjoint(forms(w))]
    common = [word for word in usable if names.count(word) >= ENOUGH]
    fitted = {word: modes(*names.colors(word)) for word in common}
    yield from fitted.items()
    unknown = np.zeros_like(vectors["red"])
    common_vectors = np.array([vectors.get(word, unknown) for word in common])
    for word in usable:
        lab, weights = names.colors(word)
        if word in fitted:
            continue
        likeness = common_vectors @ vectors.get(word, unknown)
        # One name alone may be a slip or another language.
        if len(lab) < 2 and not (word in everyday and (len(lab) or likeness.max() > SYNONYM)):
            continue
        parts = [(lab, weights)]
        for other in np.argsort(-likeness)[:NEIGHBORS]:
            if likeness[other] > LEAST_LIKENESS:
                borrowed, support = fitted[common[other]]
                parts.append((borrowed, support * (likeness[other] - LEAST_LIKENESS) * 4))
        yield word, modes(*(floats(np.concatenate(each)) for each in zip(*parts, strict=True)))


def _is_variant(word: str, names: Names, moods: Collection[str]) -> bool:
    """Whether it is better read as another form of itself, as "berries" and "harbour" are."""
    count = names.count(word)
    return any(
        form in moods or (count < ENOUGH and names.count(form) > 2 * count)
        for form in forms(word)[1:]
    )


def _phrases(names: Names, starts: Collection[str]) -> Iterator[tuple[str, Swatches]]:
    """Such as "sky blue": one colour, the commonest of those of "sky" that could be called blue."""
    for hue in sorted(HUES):
        of_hue = np.isin(np.arange(len(names.lab)), names.holding[hue])
        likelihood = crowding(names.lab, names.lab[of_hue]) / names.crowding
        for word in starts:
            numbers = names.holding[word]
            is_named = any(names.names[number] == [word, hue] for number in numbers)
            if is_named or np.median(likelihood[numbers]) > LIKELY_HUE:
                weights = likelihood[numbers] * np.where(of_hue[numbers], EXACT_NAME, 1)
                lab, support = modes(names.lab[numbers], weights * names.rarity[numbers] ** 0.5)
                yield f"{word} {hue}", (lab[:1], support[:1])


def _moods(names: Names) -> Iterator[tuple[str, Swatches]]:
    for line in MOODS.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            words, ingredients = (part.split(", ") for part in line.split(": "))
            lab = floats([_ingredient(names, each) for each in ingredients])
            yield from ((word, (lab, FADING ** np.arange(len(lab)))) for word in words)


def _ingredient(names: Names, text: str) -> Floats:
    *modifiers, word = text.split()
    srgb = lab_to_srgb(modes(*names.colors(word))[0][:1])
    for modifier in modifiers:
        srgb = MODIFIERS[modifier].applied(srgb)
    return floats(srgb_to_lab(srgb)[0])

"""The most that Huedot takes on. docs/limits.md explains each."""

FILE_BYTES = 256 * 2**20
ELEMENTS = 1_000_000
NESTING = 256
RENDERED_ELEMENTS = 1_000_000
SELECTOR_STEPS = 2_000_000
SELECTOR_STEPS_AN_ELEMENT = 200
# One rendering's estimated time. It grows in proportion past so many pixels, and so many bytes.
RENDER_SECONDS = 10
RENDER_PIXELS = 200_000
RENDER_BYTES = 100_000
TILE_PIXELS = 1_000_000_000  # 4 GB; the renderer aborts if it cannot have them
LETTERS = 250_000  # about 35 microseconds each, in every rendering
LETTERS_A_TEXT = 50_000  # one object's time grows with the square of its length
DASHES = 2_000_000  # about 3 microseconds each, with round caps
FILTER_STEPS = 10_000_000_000  # pixels times the neighbours that each reads; 5 nanoseconds each
# Fewer are always allowed, so ordinary filters export at any size; more never, even in a thumbnail.
FILTER_STEPS_A_PIXEL = (1000, 10_000)
PIXELS = 150_000_000
DOCUMENT_PIXELS = 1_000_000_000
PNG_SIDE = 60_000
DOTS = 2_000_000
PEN_AREAS = 10_000_000
GROUPS = 32
SUGGESTIONS = 500
PALETTE_COLORS = 4096
EXAMPLES = 2000
INKS = 32
STYLE_BYTES = 64 * 2**20

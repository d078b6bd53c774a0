"""Each word's colours, from the colours whose names hold it. Run embedding/embed.py first."""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from huedot.arrays import Floats, floats, octets
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, lab_to_srgb, srgb_to_lab
from huedot.color.spelling import as_rgb
from huedot.recolor.themes.modifiers import MODIFIERS
from huedot.recolor.themes.reading import NEGATIONS
from huedot.recolor.themes.spelling import LITTLE_WORDS, clauses, forms, singulars
from huedot.recolor.themes.table import FILE, SWATCHES, WordTable
from recipes.themes.swatches import modes, rarities, with_range

Swatches = tuple[Floats, Floats]
"""Lab colours, and their weights."""
MOODS = Path(__file__).with_name("moods.txt")
HUES = {
    *("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "gray", "black"),
    *("white", "gold"),
}
# Set by eye.
ENOUGH = 8  # a word in fewer names borrows from its neighbours
NEIGHBORS, LEAST_LIKENESS = 5, 0.5
SYNONYM = 0.62  # the cosine with a well-named word that admits an everyday word in no name
EXACT_NAME = 3.0  # the weight of the colour that is called just "Teal", against "Teal Tide"
PHRASE_START = 12  # the names that a word must be in, to be the "sky" of a "sky blue"
FADING = 0.86  # each of a mood's ingredients counts so much, against the one before


class Names:
    """The named colours, by the words of their names."""

    def __init__(self, path: Path) -> None:
        with path.open(newline="", encoding="utf-8") as stream:
            rows = list(csv.DictReader(stream))
        self.lab = bytes_to_lab([as_rgb(row["hex"]) for row in rows])
        self.rarity = rarities(self.lab)
        spelled = [[word for part in clauses(row["name"]) for word in part] for row in rows]
        counts = Counter(word.replace("grey", "gray") for name in spelled for word in name)

        def stem(word: str) -> str:
            word = word.replace("grey", "gray")
            return next((s for s in singulars(word) if counts[s] >= counts[word]), word)

        self.names = [list(map(stem, name)) for name in spelled]
        self.holding: dict[str, list[int]] = defaultdict(list)
        for number, name in enumerate(self.names):
            for word in dict.fromkeys(name):
                self.holding[word].append(number)

    def colors(self, word: str) -> Swatches:
        numbers = self.holding.get(word, [])
        exact = [self.names[number] == [word] for number in numbers]
        return self.lab[numbers], floats(self.rarity[numbers] * np.where(exact, EXACT_NAME, 1))


def theme_words(data: Path) -> Iterator[tuple[str, WordTable]]:
    names = Names(data / "color_words/colornames.csv")
    moods = dict(_moods(names))
    entries = dict(_words(names, data / "color_words/vectors.npz"))
    entries |= _phrases(names, set(moods) - {"forest", "sea", "ocean", "midnight", "baby", "hot"})
    entries = {word: with_range(*swatches) for word, swatches in entries.items()} | moods
    words = sorted(entries)
    colors = np.zeros((len(words), SWATCHES, 3), np.uint8)
    weights = np.zeros((len(words), SWATCHES), np.uint8)
    for row, word in enumerate(words):
        lab, support = (part[:SWATCHES] for part in entries[word])
        colors[row, : len(lab)] = lab_to_bytes(lab)
        weights[row, : len(lab)] = octets(np.ceil(255 * support / support.max()).clip(1, 255))
    yield FILE.stem, WordTable({word: row for row, word in enumerate(words)}, colors, weights)


def _words(names: Names, vectors_file: Path) -> Iterator[tuple[str, Swatches]]:
    with np.load(vectors_file) as arrays:
        vectors = dict(zip(arrays["words"].tolist(), floats(arrays["vectors"]), strict=True))
        everyday = set(arrays["words"][arrays["everyday"]].tolist())
    usable = [w for w in vectors if w not in NEGATIONS and LITTLE_WORDS.isdisjoint(forms(w))]
    common = [word for word in usable if len(names.holding.get(word, [])) >= ENOUGH]
    fitted = {word: modes(*names.colors(word)) for word in common}
    yield from fitted.items()
    common_vectors = np.array([vectors[word] for word in common])
    for word in usable:
        lab, weights = names.colors(word)
        if word in fitted or (not len(lab) and any(form in names.holding for form in forms(word))):
            continue
        likeness = common_vectors @ vectors[word]
        if not len(lab) and (word not in everyday or likeness.max() < SYNONYM):
            continue
        parts = [(lab, weights)]
        for other in np.argsort(-likeness)[:NEIGHBORS]:
            if likeness[other] > LEAST_LIKENESS:
                borrowed, support = fitted[common[other]]
                parts.append((borrowed, support * (likeness[other] - LEAST_LIKENESS) * 4))
        yield word, modes(*(floats(np.concatenate(each)) for each in zip(*parts, strict=True)))


def _phrases(names: Names, moods: set[str]) -> dict[str, Swatches]:
    """Names such as "sky blue", each one colour. "Autumn blue" asks for a mood and a hue."""
    return {
        " ".join(name): (lab[None], floats([1]))
        for name, lab in zip(names.names, names.lab, strict=True)
        if len(name) == 2
        and name[1] in HUES
        and name[0] not in moods | LITTLE_WORDS | (HUES - {"gold"})
        and len(names.holding[name[0]]) >= PHRASE_START
    }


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

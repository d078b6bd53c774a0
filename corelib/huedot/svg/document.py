"""Reading an SVG safely, and writing it back with all that it held."""

import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from huedot import limits
from huedot.errors import HuedotError

type Element = etree._Element
SVG = "http://www.w3.org/2000/svg"
XLINK = "http://www.w3.org/1999/xlink"
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
SODIPODI = "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
LABEL = f"{{{INKSCAPE}}}label"
HREFS = ("href", f"{{{XLINK}}}href")
# Both would be reported as damage: a label of UTF-16 on text that is not, and the reverse.
_MISLABELLED = re.compile(
    rb"""\s*(<\?xml[^>]*encoding\s*=\s*["'](utf-?(16|32)|ucs-?[24])|<\0[^?]|\0<\0[^?])""",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def _local_name(tag: object) -> str:
    if not isinstance(tag, str):
        return ""
    namespace, _, name = tag.rpartition("}")
    return name if namespace in ("", "{" + SVG) else ""


def kind(element: Element) -> str:
    """An SVG element's name, with or without its namespace; "" for anything else."""
    return _local_name(element.tag)  # type: ignore[arg-type]  # lxml never gives a bytearray


def href(element: Element) -> str:
    return (element.get(HREFS[0]) or element.get(HREFS[1]) or "").strip()


def set_href(element: Element, target: str) -> None:
    for name in HREFS:
        if name in element.attrib:
            element.set(name, target)


def is_locked(element: Element) -> bool:
    return element.get(f"{{{SODIPODI}}}insensitive", "false") != "false"


def parse_markup(data: bytes) -> Element:
    # Not collect_ids=False: with that, libxml2 would load the DTD that a DOCTYPE names.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, huge_tree=True, strip_cdata=False
    )
    return etree.fromstring(data, parser)


class Document:
    def __init__(self, data: bytes, name: str, folders: Iterable[Path] = ()) -> None:
        """`folders` are where relative links start from."""
        self.name, self.folders = name, tuple(folders)
        self.root = self._parse(self._unzipped(data) if data.startswith(b"\x1f\x8b") else data)
        if kind(self.root) != "svg":
            raise HuedotError(f"{name} is not an SVG drawing; save it as SVG first.")
        if self.root.xpath("count(//*)") > limits.ELEMENTS:
            raise self._too_many()
        if self.root.xpath("boolean(" + "/*" * (limits.NESTING + 1) + ")"):
            raise self._too_deep()
        self.ids: dict[str, Element] = {}
        self.index()
        self._serials: dict[str, int] = {}

    def index(self) -> None:
        """Bring `ids` up to date."""
        self.ids.clear()
        for element in self.root.iter(etree.Element):
            if (identifier := element.get("id")) is not None:
                self.ids.setdefault(identifier, element)

    def _too_many(self) -> HuedotError:
        return HuedotError(f"{self.name} has over {limits.ELEMENTS:,} elements; split the drawing.")

    def _too_deep(self) -> HuedotError:
        return HuedotError(
            f"{self.name} nests more than {limits.NESTING} deep; ungroup some of it."
        )

    def _unzipped(self, data: bytes) -> bytes:
        try:
            text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise HuedotError(f"{self.name} is damaged or cut short; save it again.") from error
        if len(text) > limits.FILE_BYTES:
            raise HuedotError(
                f"{self.name} unpacks to over {limits.FILE_BYTES >> 20} MB; split the drawing."
            )
        return text

    def _parse(self, data: bytes) -> Element:
        # Counted before parsing, as the tree takes some thirty times the memory of the text.
        if len(data) > len("<g/>") * limits.ELEMENTS:
            starts = data.count(b"<") - data.count(b"</")
            if starts > limits.ELEMENTS or data.count(b"=") > 10 * limits.ELEMENTS:
                raise self._too_many()
        try:
            return parse_markup(data.lstrip())
        except etree.XMLSyntaxError as error:
            reason = " ".join(str(error.msg).split()).split(", line")[0][:100]
            if "depth" in reason and "entit" not in reason.lower():
                raise self._too_deep() from error
            if "amplification" in reason or "entity nesting" in reason:
                problem = "has entities that expand past the limit; save it as plain SVG"
            # The second is how lxml's Windows build puts it.
            elif re.search("Entity.*not defined|PEReference.*not found", reason):
                problem = f"uses an external or undefined entity ({reason}); save it as plain SVG"
            elif "encoding" in reason.lower() or _MISLABELLED.match(data):
                problem = (
                    "has a wrong or missing label for its text encoding; in a text editor, save "
                    'it as UTF-8, and make any encoding="..." in its first line say UTF-8'
                )
            elif "Start tag expected" in reason or "Document is empty" in reason:
                problem = "is not an SVG drawing or a bitmap; save it as SVG or PNG first"
            else:
                problem = (
                    f"is damaged or cut short at line {error.lineno} ({reason.strip()}); "
                    "export it again, or mend that line in a text editor"
                )
            raise HuedotError(f"{self.name} {problem}.") from error

    def to_bytes(self) -> bytes:
        return (
            etree.tostring(self.root.getroottree(), encoding="UTF-8", xml_declaration=True) + b"\n"
        )

    def all(self, *names: str) -> Iterator[Element]:
        return self.root.iter(*names, *(f"{{{SVG}}}{name}" for name in names))

    def linked(self, reference: str) -> Element | None:
        """The element that "#id" names."""
        if not reference.startswith("#"):
            return None
        found = self.ids.get(reference[1:])
        return self.ids.get(unquote(reference[1:])) if found is None else found

    def select(self, identifiers: Iterable[str]) -> list[Element]:
        try:
            return [self.ids[identifier] for identifier in identifiers]
        except KeyError as error:
            raise HuedotError(
                f"{self.name} has no object with the id {error}; check the id."
            ) from error

    def make(self, name: str, attributes: Mapping[str, str] | None = None) -> Element:
        """A new element in the namespace that the document uses."""
        namespace = etree.QName(self.root).namespace
        prefixes = {self.root.prefix: namespace} if namespace else {}
        if any(INKSCAPE in key for key in attributes or ()):
            prefixes["inkscape"] = INKSCAPE
        return etree.Element(etree.QName(namespace, name), dict(attributes or {}), prefixes)

    def name_anew(self, element: Element, stem: str) -> str:
        """Give the element an id that nothing else has."""
        while True:
            self._serials[stem] = self._serials.get(stem, 0) + 1
            identifier = f"{stem}-{self._serials[stem]}"
            if self.ids.setdefault(identifier, element) is element:
                element.set("id", identifier)
                return identifier

    @cached_property
    def defs(self) -> Element:
        for child in self.root:
            if kind(child) == "defs":
                return child
        self.root.append(self.make("defs"))
        return self.root[-1]

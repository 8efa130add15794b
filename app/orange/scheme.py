"""The XML of an .ows file, and the notes and arrows in it."""

import colorsys
import html
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from satsuma.core import SatsumaError
from satsuma.core.graph.workflow import Arrow, Note, NoteColour, Point, TextNote

MOST_BYTES = 16 * 2**20
MOST_ELEMENTS = 20_000
# Our cards are larger than Orange's icons.
_WIDER, _TALLER, _TEXT_LARGER = 1.9, 1.6, 1.4
_HALF_A_CARD = 73, 44
_HUES: dict[NoteColour, float] = {"red": 0, "orange": 0.1, "green": 0.35, "blue": 0.6}


def parse_scheme(content: bytes) -> Element:
    if len(content) > MOST_BYTES:
        raise SatsumaError(f"An Orange workflow may be at most {MOST_BYTES // 2**20} MiB.")
    parser, builder, elements = expat.ParserCreate(), TreeBuilder(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal elements
        if (elements := elements + 1) > MOST_ELEMENTS:
            raise SatsumaError(f"It has more than {MOST_ELEMENTS:,} parts.")
        builder.start(tag, attributes)

    def refuse_entities(*_: object) -> None:
        raise SatsumaError("It declares a document type or XML entities, which Orange never does.")

    parser.StartDoctypeDeclHandler, parser.StartElementHandler = refuse_entities, start
    parser.EndElementHandler, parser.CharacterDataHandler = builder.end, builder.data
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError) as error:
        raise SatsumaError(f"It is not an Orange workflow, or is damaged ({error}).") from error
    if (scheme := builder.close()).tag != "scheme":
        raise SatsumaError("It is not an Orange workflow of version 3.")
    return scheme


def _numbers(written: str) -> list[float]:
    return [float(part) for part in written.strip("() ").split(",")]


def point(written: str) -> Point:
    x, y = _numbers(written)[:2]
    return round(x * _WIDER), round(y * _TALLER)


def corner(written: str) -> Point:
    """Orange places a node by its centre."""
    x, y = point(written)
    return x - _HALF_A_CARD[0], y - _HALF_A_CARD[1]


def notes_of(scheme: Element) -> Iterator[Note]:
    for note in scheme.findall("annotations/*"):
        if note.tag == "arrow":
            start, end = (point(note.attrib[key]) for key in ("start", "end"))
            yield Arrow(start=start, end=end, color=_colour(note.get("fill", "")))
        elif note.tag == "text":
            words, size = note.text or "", float(note.get("font-size") or 14)
            if note.get("type") == "text/html":
                words = html.unescape(re.sub(r"<[^<>]*>", "", words)).strip()
            yield TextNote(
                text=words,
                position=point(note.attrib["rect"]),
                width=min(max(round(_numbers(note.attrib["rect"])[2] * _WIDER), 40), 5_000),
                size=min(max(round(size * _TEXT_LARGER), 8), 96),
            )


def _colour(fill: str) -> NoteColour:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", fill):
        return "red"
    hue, saturation, _ = colorsys.rgb_to_hsv(*(part / 255 for part in bytes.fromhex(fill[1:])))
    if saturation < 0.25:
        return "grey"
    return min(_HUES, key=lambda name: abs((hue - _HUES[name] + 0.5) % 1 - 0.5))

"""Finds the fields on one character's pages, and gives each its name and its value."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF

from garou_desktop.exchange.form.places import Part
from garou_desktop.printing.layout.block import Block, Spot
from garou_desktop.printing.layout.field import Field, Input
from garou_desktop.printing.layout.text import TextLine, letters_in


class Widget(NamedTuple):
    """A field on a page, in the page's own points."""

    field: Field
    page: int
    rect: QRectF
    ink: Block
    lines: Sequence[TextLine]


def _widget(field: Field, page: int, spots: Sequence[tuple[Spot, QRectF]]) -> Widget:
    whole, ink = QRectF(), Block()
    for spot, rect in spots:
        whole = whole.united(rect)
        ink.place(spot.ink, rect.x() - spot.rect.x(), rect.y() - spot.rect.y())
    lines = [line for spot, _ in spots for line in spot.lines]
    if len(lines) > 1 or len(spots) > 1:
        field = replace(field, input=Input.PARAGRAPHS)
    return Widget(field, page, whole, ink, lines)


def _in_pieces(widgets: Sequence[Widget]) -> Iterator[Widget]:
    """Of a text that runs over several pages, each page's field holds what is printed there."""
    field = widgets[0].field
    starts, counted = [*letters_in(field.value), len(field.value)], 0
    for number, widget in enumerate(widgets, 1):
        start = starts[counted] if number > 1 else 0
        counted += sum(len(letters_in(line.text)) for line in widget.lines)
        place = field.place._replace(part=Part.PIECE, number=number)
        yield widget._replace(
            field=replace(widget.field, place=place, value=field.value[start : starts[counted]])
        )


def widgets_on(pages: Sequence[Block], who: int) -> list[Widget]:
    """In the order that Tab should take."""
    found: dict[Field, dict[int, list[tuple[Spot, QRectF]]]] = {}
    empty_lines: Counter[str] = Counter()
    for number, page in enumerate(pages):
        for spots, corner in page.spots():
            empty_lines.update({s.field.place.key for s in spots if s.field.place.part.is_on_an_empty_line})
            for spot in spots:
                field, place = spot.field, spot.field.place
                if place.part.is_on_an_empty_line:  # one block serves for all such lines of a topic
                    field = replace(field, place=place._replace(row=str(empty_lines[place.key])))
                on_page = found.setdefault(field, {}).setdefault(number, [])
                on_page.append((spot, spot.rect.translated(corner)))
    widgets: list[Widget] = []
    for field, by_page in found.items():
        pieces = [_widget(field, page, spots) for page, spots in by_page.items()]
        widgets += pieces if len(pieces) == 1 else _in_pieces(pieces)
    return [
        each._replace(field=replace(each.field, place=each.field.place._replace(who=who))) for each in widgets
    ]

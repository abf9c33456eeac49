"""Rage, Willpower and Gnosis: a name, dots for the permanent rating, and boxes for the points."""

from enum import IntEnum
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.terms import Track
from garou_desktop.drawing.marks import draw_box, draw_dot, square
from garou_desktop.rules.character import tracks
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Role, RowsModel, told
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit import theme
from garou_desktop.ui.sheet import view
from garou_desktop.ui.sheet.pen import Pen, Price
from garou_desktop.ui.sheet.traits import Gesture, write_price


class Strip(IntEnum):
    NAME = 0
    DOTS = 1
    BOXES = 2


class TrackRow(Struct, frozen=True):
    track: Track
    line: Strip
    value: int
    usable: int = tracks.MAX_PERMANENT
    picked: bool = False
    price: Price | None = None


class TrackModel(RowsModel[TrackRow]):
    def __init__(self, track: Track, pen: Pen, next_roll: NextRoll) -> None:
        self.track, self.pen, self.next_roll = track, pen, next_roll
        super().__init__(pen.session)
        next_roll.changed.connect(self.refresh)
        pen.changed.connect(self.refresh)

    def read(self) -> list[TrackRow]:
        actor, track = self.session.actor, self.track
        points, price = tracks.current(actor, track), self.pen.price(track.value)
        return [
            TrackRow(track, Strip.NAME, points, picked=track in self.next_roll.roll.pool, price=price),
            TrackRow(track, Strip.DOTS, tracks.permanent(actor, track), price=price),
            TrackRow(track, Strip.BOXES, points, tracks.highest(actor, track)),
        ]

    def cell(self, row: TrackRow, column: int, role: int) -> Any:
        name = words(row.track)
        if row.line is Strip.NAME:
            text = tr("Roll {track}", track=name)
        elif row.line is Strip.BOXES:
            text = tr("{track} {points} of {most}", track=name, points=row.value, most=row.usable)
        else:
            text = tr("Permanent {track} {dots}", track=name, dots=row.value)
            text = f"{text}. {row.price.sentence}" if row.price else text
        return row.value if role == Role.EditRole else told(row, text, role)

    def command(self, row: TrackRow, column: int, value: Any) -> Action | None:
        if row.line is Strip.NAME:
            self.next_roll.pick(row.track.value)
            return None
        return Set(row.track, value) if row.line is Strip.BOXES else self.pen.command(row.track.value, value)


class TrackDelegate(view.RowDelegate):
    def height(self, row: TrackRow) -> int:
        return (21, 14, 25)[row.line]

    def draw(self, painter: QPainter, rect: QRectF, row: TrackRow) -> None:
        ink = row.track.value
        if row.line is Strip.NAME:
            if row.picked:
                view.highlight(painter, rect)
            name = tr_as("little room", "Willpower") if row.track is Track.WILLPOWER else words(row.track)
            view.write(painter, rect.adjusted(2, 0, 0, 0), name, ink, theme.heading(15))
            view.write(
                painter,
                rect.adjusted(0, 0, -3, 0),
                str(row.value),
                ink,
                theme.font(20, bold=True),
                view.RIGHT,
            )
            if row.price:
                place = rect.adjusted(0, 0, -theme.px(36), 0)
                write_price(painter, place, row.price, tr("next dot {points} XP", points=row.price.points))
            return
        cells = view.slots(rect, tracks.MAX_PERMANENT)
        if row.line is Strip.DOTS:  # the number of points stands by the name
            del cells[view.write_excess(painter, cells, row.value, ink) :]
        for number, cell in enumerate(cells):
            filled = number < row.value
            colour = theme.colour(ink if filled else "outline" if number < row.usable else "line")
            side = min(cell.width(), cell.height()) - 4
            (draw_dot if row.line is Strip.DOTS else draw_box)(
                painter, square(cell.center(), side), colour, filled=filled
            )
            if number == row.value and row.price and row.price.affordable:
                view.mark_for_sale(painter, square(cell.center(), side))

    def click(self, row: TrackRow, rect: QRectF, event: QMouseEvent) -> Any:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        if row.line is Strip.NAME:
            return Gesture.PICK
        return view.clicked_value(view.slots(rect, tracks.MAX_PERMANENT), event.position(), row.value)

    def key(self, row: TrackRow, event: QKeyEvent) -> Any:
        if row.line is Strip.NAME:
            return Gesture.PICK if event.key() in view.ACTIVATING_KEYS else None
        return view.keyed_value(event, row.value)


def track_view(track: Track, pen: Pen, next_roll: NextRoll) -> view.SheetView:
    return view.SheetView(words(track), TrackModel(track, pen, next_roll), TrackDelegate(), growth=1.2)

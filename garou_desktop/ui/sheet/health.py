"""The health boxes, and the Soak Tokens under them."""

from itertools import zip_longest
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from garou_desktop.core.language import tr
from garou_desktop.core.terms import Damage, Form
from garou_desktop.drawing.marks import square
from garou_desktop.rules.body.shifting import tokens_for
from garou_desktop.rules.character import health
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.bookkeeping import MAX_TOKENS, MarkHealth, SetSoakTokens
from garou_desktop.text import wording
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.cells import Role, RowsModel, told
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.sheet import view

# A box's value is its place here, and a click moves it on by one.
MARKS = (None, *Damage)


class BoxRow(Struct, frozen=True):
    number: int
    level: health.Level
    mark: Damage | None


class HealthModel(RowsModel[BoxRow]):
    def read(self) -> list[BoxRow]:
        boxes, marks = health.boxes(self.session.actor), health.marks(self.session.actor)
        return [
            BoxRow(n, level, mark) for n, (level, mark) in enumerate(zip_longest(boxes, marks[: len(boxes)]))
        ]

    def cell(self, row: BoxRow, column: int, role: int) -> Any:
        if role == Role.EditRole:
            return MARKS.index(row.mark)
        level = words(row.level.name)
        text = (
            sentence("marked_box", level=level, kind=row.mark)
            if row.mark
            else tr("{level}: unmarked", level=level)
        )
        if role == Role.ToolTipRole:
            how = tr("Click for bashing, lethal, then aggravated. Right-click to rub out.")
            text = "\n".join(filter(None, (text, words(row.level.movement), how)))
        return told(row, text, role)

    def command(self, row: BoxRow, column: int, value: Any) -> Action | None:
        return MarkHealth(row.number, MARKS[value % len(MARKS)])


class HealthDelegate(view.RowDelegate):
    def draw(self, painter: QPainter, rect: QRectF, row: BoxRow) -> None:
        ink, side = "text" if row.mark else "muted", min(rect.height() - 3, theme.px(21))
        box = square(QPointF(rect.right() - 3 - side / 2, rect.center().y()), side)
        text = rect.adjusted(2, 0, -side - theme.px(14), 0)
        view.write(painter, text, words(row.level.name), ink, theme.font())
        if row.level.penalty and row.level is not health.LEVELS[-1]:
            view.write(painter, text, wording.signed(row.level.penalty), ink, theme.font(14), view.RIGHT)
        view.draw_health_box(painter, box, row.mark)

    def click(self, row: BoxRow, rect: QRectF, event: QMouseEvent) -> Any:
        if event.position().x() < rect.right() - theme.px(32):
            return None
        return 0 if event.button() == Qt.MouseButton.RightButton else MARKS.index(row.mark) + 1

    def key(self, row: BoxRow, event: QKeyEvent) -> Any:
        if event.key() in keyboard.REMOVING:
            return 0
        old = MARKS.index(row.mark)
        value = old + 1 if event.key() in view.ACTIVATING_KEYS else view.keyed_value(event, old)
        return None if value is None or value < 0 else value


class TokensRow(Struct, frozen=True):
    held: int
    places: int


class TokensModel(RowsModel[TokensRow]):
    def read(self) -> list[TokensRow]:
        actor = self.session.actor
        held = actor.status.soak_tokens
        return [TokensRow(held, min(MAX_TOKENS, max(1, held, *(tokens_for(actor, form) for form in Form))))]

    def cell(self, row: TokensRow, column: int, role: int) -> Any:
        if role == Role.ToolTipRole:
            return tip(
                tr("Earned by a rolled shift. Each stops a level that gets past soak, unless it is silver.")
            )
        return (
            row.held
            if role == Role.EditRole
            else told(row, tr("Soak Tokens {tokens}", tokens=row.held), role)
        )

    def command(self, row: TokensRow, column: int, value: Any) -> Action | None:
        return SetSoakTokens(value)


class TokensDelegate(view.RowDelegate):
    def cells(self, rect: QRectF, row: TokensRow) -> list[QRectF]:
        width = min(theme.px(18) * row.places, rect.width() * 0.6)
        return view.slots(QRectF(rect.right() - 2 - width, rect.top(), width, rect.height()), row.places)

    def draw(self, painter: QPainter, rect: QRectF, row: TokensRow) -> None:
        cells = self.cells(rect, row)
        name = QRectF(rect.topLeft(), cells[0].bottomLeft()).adjusted(2, 0, 0, 0)
        view.write_snugly(painter, name, tr("Soak Tokens"), "text" if row.held else "muted", view.ROW_TEXT)
        view.draw_dots(painter, cells, row.held, "gold", 0.75)

    def click(self, row: TokensRow, rect: QRectF, event: QMouseEvent) -> Any:
        return view.clicked_value(self.cells(rect, row), event.position(), row.held)

    def key(self, row: TokensRow, event: QKeyEvent) -> Any:
        return view.keyed_value(event, row.held)

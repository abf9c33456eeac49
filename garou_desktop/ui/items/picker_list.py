"""The picker's list: a line for each entry, with what it would be to this character."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPointF, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen, QStaticText
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import BY_LEVEL, Item, Kind
from garou_desktop.core.language import tr
from garou_desktop.core.modifiers import CHOSEN
from garou_desktop.core.spelling import one_line
from garou_desktop.core.state import Character
from garou_desktop.rules.character import item_uses, lineage, tracks
from garou_desktop.rules.character.learning import why_not_learn
from garou_desktop.rules.character.pool_building import why_not_traits
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.sheet.possessions import copies_of, next_id, with_items
from garou_desktop.text.describing import describe_teacher
from garou_desktop.text.wording import capitalised, words
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.character.lineage import tribe_names
from garou_desktop.ui.items import kinds
from garou_desktop.ui.items.finding import Hit
from garou_desktop.ui.items.models import Offer, odds_of
from garou_desktop.ui.kit import theme
from garou_desktop.ui.sheet import view

LINE = Role.UserRole
_COLUMNS = {"odds": 142, "price": 84, "level": 54, "teacher": 100}  # widths, from the right
_FOR_A_PRICE_IN_XP = 56
_LEAST_FOR_A_NAME = 170


def odds_with(actor: Actor, item: Item) -> Offer:
    """Of its first use, if the character had it and had attuned it."""
    if not item_uses.can_be_used(item):
        return Offer()
    ids = [id for id in item_uses.uses_of(item)[0].pool if id != CHOSEN and id not in tracks.TRACK_IDS]
    sheet = with_items(actor.sheet, replace(item, attuned=True))
    key = next_id(actor.sheet.items)
    if held := [each for each in copies_of(actor.sheet, item) if sheet.items[each].option == item.option]:
        sheet, key = actor.sheet, held[0]  # a second copy would count its modifiers twice
    owner = Actor(actor.draft, actor.who, Character(sheet, actor.status))
    if ids and (reason := why_not_traits(owner, ids)):
        return Offer(tr("Can’t roll it"), words(reason))
    return odds_of(owner, UseItem(key))


class Line(NamedTuple):
    name: str
    pack: str = ""
    teacher: str = ""
    level: str = ""
    price: str = ""
    odds: str = ""
    held: bool = False
    barred: bool = False  # the character can't learn it now


class EntriesModel(QStringListModel):
    """A line is worked out when it is first looked at. The last, with no hit, is the player's own.

    Qt's own list holds the rows, since a view asks for their number once for each row that it lays out.
    """

    def __init__(self, parent: QObject, session: Session, price: Callable[[Item], str]) -> None:
        super().__init__(parent)
        self._session, self._price = session, price
        self._lines: dict[object, Line] = {}
        self.hits: list[Hit | None] = []

    def show(self, hits: list[Hit]) -> None:
        self.hits = [*hits, None]
        self.setStringList([""] * len(self.hits))

    def forget_lines(self) -> None:
        """The character has changed."""
        self._lines.clear()

    def _work_out(self, hit: Hit) -> Line:
        actor, versions = self._session.actor, hit.entry.versions
        shown = versions if hit.version is None else versions[hit.version : hit.version + 1]
        item, prices = shown[0], [self._price(each) for each in sorted(shown, key=lambda each: each.level)]
        held = bool(copies_of(actor.sheet, item))
        teachers = [each for each in item.sources if each in lineage.teachers(actor.sheet)] or item.sources
        more = f" +{len(item.sources) - 1}" if len(item.sources) > 1 else ""
        return Line(
            hit.entry.name if hit.version is None else kinds.name_of(item),
            hit.entry.pack,
            describe_teacher(teachers[0]) + more
            if teachers
            else capitalised((item.level and item.rite) or ""),
            kinds.level_of(item) if item.kind in (*BY_LEVEL, Kind.SCAR) else "",
            prices[0] if prices[0] == prices[-1] else tr("from {price}", price=prices[0]),
            odds_with(actor, item).odds,
            held,
            not held and all(why_not_learn(actor.sheet, each) for each in shown),
        )

    def line(self, number: int) -> Line:
        if (hit := self.hits[number]) is None:
            return Line(tr("Your own…"))
        if (key := (hit.entry, hit.version)) not in self._lines:
            self._lines[key] = self._work_out(hit)
        return self._lines[key]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.AccessibleDescriptionRole, LINE):
            return None
        line = self.line(index.row())
        if role == Role.AccessibleDescriptionRole:
            mark = tr("On the sheet") if line.held else tr("Can’t be learnt now") if line.barred else ""
            return ", ".join(filter(None, (mark, line.pack, line.teacher, line.level, line.price, line.odds)))
        return line if role == LINE else line.name


@lru_cache(maxsize=4_000)
def _laid_out(text: str, font: QFont, width: int) -> QStaticText:
    """Shaping text is most of the cost of painting, and the same few words fill every column."""
    shaped = QStaticText(one_line(text))
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    shaped.prepare(font=font)
    if shaped.size().width() > width:
        shaped.setText(QFontMetrics(font).elidedText(shaped.text(), Qt.TextElideMode.ElideRight, width))
        shaped.prepare(font=font)
    return shaped


def _write(painter: QPainter, rect: QRectF, text: str, font: QFont) -> float:
    """Returns the width that it took."""
    shaped = _laid_out(text, font, int(rect.width()))
    size = shaped.size()
    painter.setFont(font)
    painter.drawStaticText(QPointF(rect.left(), rect.center().y() - size.height() / 2), shaped)
    return size.width()


def _draw_tick(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(QPen(theme.colour("gold"), theme.px(2)))
    corners = ((-4, 0), (-1, 3), (4, -4))
    painter.drawPolyline([centre + QPointF(theme.px(x), theme.px(y)) for x, y in corners])


class EntryDelegate(QStyledItemDelegate):
    """A kind of item has only the columns that it can fill."""

    def __init__(self, parent: QObject, kind: Kind, *, priced: bool) -> None:
        super().__init__(parent)
        unused = {"price": not priced, "level": kind not in (*BY_LEVEL, Kind.SCAR)}
        unused["teacher"] = kind not in (Kind.GIFT, Kind.RITE)
        self._columns = {field: width for field, width in _COLUMNS.items() if not unused.get(field)}
        if kind is Kind.GIFT:
            metrics = QFontMetrics(theme.font(13))
            widest = max(metrics.horizontalAdvance(f"{name} +1") for name in tribe_names().values())
            self._columns["teacher"] = widest * 100 // theme.px(100) + 2
            if priced:
                self._columns["price"] = _FOR_A_PRICE_IN_XP

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, theme.px(25))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line: Line = index.data(LINE)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        if chosen:
            view.highlight(painter, QRectF(option.rect))
        rect, small = QRectF(option.rect).adjusted(theme.px(20), 0, -6, 0), theme.font(13)
        if line.held:
            _draw_tick(painter, QPointF(rect.left() - theme.px(10), rect.center().y()))
        painter.setPen(theme.colour("muted"))
        for field, width in self._columns.items():
            if rect.width() >= theme.px(width + _LEAST_FOR_A_NAME):
                cell = rect.adjusted(rect.width() - theme.px(width), 0, 0, 0)
                if text := getattr(line, field):
                    _write(painter, cell, text, small)
                rect.setRight(cell.left() - 6)
        painter.setPen(theme.colour("muted" if line.barred else "text"))
        taken = _write(painter, rect, line.name, theme.font(bold=chosen, italic=line.barred))
        if line.pack:
            painter.setPen(theme.colour("gold"))
            _write(painter, rect.adjusted(taken + 8, 0, 0, 0), line.pack, small)
        painter.restore()

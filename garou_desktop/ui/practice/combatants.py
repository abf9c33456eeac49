"""The combatants in the order of initiative. The one selected is the player's target."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase
from garou_desktop.core.moves import NOBODY, target_of
from garou_desktop.core.terms import Creature, Damage
from garou_desktop.drawing.marks import square
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board, board_pools
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play.conditions import Condition, conditions
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Index, Role, RowsModel, told
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import RIGHT, draw_health_box, write

_LINE = 18


@dataclass(frozen=True)
class Combatant:
    who: int
    name: str
    side: str
    foe: bool
    you: bool
    place: str
    yards: int
    marks: tuple[Damage | None, ...]
    body: str
    conditions: str
    intent: str
    out: bool
    frenzied: bool
    acting: bool
    targeted: bool

    @property
    def text(self) -> str:
        wounds = f"{sum(map(bool, self.marks))} of {len(self.marks)} health boxes marked"
        states = ("Acts next" * self.acting, "Your target" * self.targeted, self.conditions, self.intent)
        return "\n".join(filter(None, (self.name, self.side, self.place, wounds, self.body, *states)))


def _conditions(actor: Actor) -> Iterator[str]:
    status, fighter = actor.status, actor.status.fighter
    for each in conditions(actor):
        yield words(status.frenzy if each is Condition.FRENZY else each)
    if fighter.out:
        yield words(fighter.out)
    if board.is_out(actor):
        return
    flags = {
        "Standing on Rage": status.standing,
        "Prone": fighter.prone,
        "Held": fighter.held_by != NOBODY,
        "Lamed": fighter.hamstrung,
        "Fleeing": fighter.fleeing,
        words(fighter.delirium or ""): fighter.delirium,
        wording.count(status.soak_tokens, "Soak Token"): status.soak_tokens,
    }
    yield from (name for name, holds in flags.items() if holds)
    yield from (f"{words(part.name)} {wording.signed(part.amount)}" for part in health.wound_parts(actor))
    yield from (words(effect.name) for effect in status.effects)


def _intent(actor: Actor, player: int) -> str:
    parts = [
        f"{words(choosing.name_of(actor, move))} → you"
        if target_of(move) == player
        else words(choosing.label(actor, move))
        for move in actor.status.fighter.plan
    ]
    if (extra := board_pools.rage_actions_left(actor)) > 0:
        parts.append(wording.count(extra, "Rage action"))
    return "" if board.is_out(actor) or not parts else f"Intends: {'; '.join(parts)}"


class CombatantsModel(RowsModel[Combatant]):
    session: FightSession
    target = NOBODY

    def read(self) -> list[Combatant]:
        cast, question = self.session.actor.draft.cast, self.session.state.table.question
        step = next(reversed(self.session.fight.agenda), None)
        everyones = step is None or step.phase in (Phase.OPEN_TURN, Phase.INITIATIVE, Phase.RAGE_ROUND)
        acting = question.who if question else step.who if step and not everyones else NOBODY
        return [self._row(cast[who], acting) for who in self.session.fight.order or range(len(cast))]

    def _row(self, actor: Actor, acting: int) -> Combatant:
        status, hero = actor.status, self.session.actor
        foe, yards, marks = (
            status.fighter.side is not hero.status.fighter.side,
            board.distance(actor, hero),
            health.marks(actor),
        )
        place = words(board.band(yards)) + (f", {yards} yd" if yards > board.CLOSE else "")
        is_garou = actor.sheet.creature is Creature.GAROU
        return Combatant(
            actor.who,
            words(board.name(actor)),
            "You" if actor is hero else "Foe" if foe else "Pack",
            foe,
            actor is hero,
            "" if actor is hero or board.is_out(actor) else place,
            yards,
            tuple(marks[n] if n < len(marks) else None for n in range(len(health.boxes(actor)))),
            f"{words(status.form)} · Rage {status.rage}" if is_garou else words(actor.sheet.creature),
            " · ".join(_conditions(actor)),
            "" if self.session.fight.result else _intent(actor, hero.who),
            board.is_out(actor),
            frenzy.in_frenzy(actor),
            actor.who == acting,
            actor.who == self.target,
        )

    def cell(self, row: Combatant, column: int, role: int) -> Any:
        return told(row, row.text, role)


def _remarks(row: Combatant) -> list[tuple[str, str]]:
    return [(text, ink) for text, ink in ((row.conditions, "rage"), (row.intent, "gold")) if text]


class _Card(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = index.data(Role.UserRole)
        return QSize(0, theme.px(_LINE * (3 + (len(_remarks(row)) > 1) - row.out) + 12))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, card = index.data(Role.UserRole), QRectF(option.rect).adjusted(1, 1.5, -1, -1.5)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        edge = "text" if focused else "gold" if row.targeted else "rage" if row.frenzied else "line"
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.colour(edge), 1.5 if row.targeted else 1))
        ground = "alarm" if row.frenzied else "chosen" if row.acting else "panel" if row.out else "control"
        painter.setBrush(theme.colour(ground))
        painter.drawRoundedRect(card, 5, 5)
        line = QRectF(
            card.left() + theme.px(16), card.top() + theme.px(4), card.width() - theme.px(23), theme.px(_LINE)
        )
        if row.acting:
            self._arrow(painter, QPointF(card.left() + theme.px(5), line.center().y()))
        tag = " · ".join(filter(None, ("Target" if row.targeted else row.side, row.place)))
        taken = write(painter, line, tag, "gold" if row.targeted else "muted", theme.font(13), RIGHT)
        ink = "muted" if row.out else "text"
        write(painter, line.adjusted(0, 0, -taken - 6, 0), row.name, ink, theme.font(15, bold=not row.out))
        line.translate(0, line.height())
        taken = write(painter, line, row.conditions if row.out else row.body, ink, theme.font(14), RIGHT)
        self._boxes(painter, line.adjusted(0, 0, -taken - 6, 0), row)
        for text, ink in () if row.out else _remarks(row):
            line.translate(0, line.height())
            write(painter, line, text, ink, theme.font(13))
        painter.restore()

    def _arrow(self, painter: QPainter, at: QPointF) -> None:
        size = theme.px(5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("gold"))
        painter.drawPolygon([at + QPointF(0, -size), at + QPointF(size * 1.4, 0), at + QPointF(0, size)])

    def _boxes(self, painter: QPainter, line: QRectF, row: Combatant) -> None:
        pitch = min(theme.px(17), line.width() / max(1, len(row.marks)))
        for number, mark in enumerate(row.marks):
            box = square(QPointF(line.left() + pitch * (number + 0.42), line.center().y()), pitch * 0.82)
            draw_health_box(painter, box, mark)


class CombatantsView(QListView):
    picked = Signal(int)

    def __init__(self, model: CombatantsModel) -> None:
        super().__init__()
        self.setModel(model)
        self.setItemDelegate(_Card(self))
        self.setProperty("role", "bare")
        self.setAccessibleName("Combatants, fastest first")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        model.dataChanged.connect(self._lay_out)
        self.clicked.connect(self._pick)
        self.selectionModel().currentChanged.connect(self._pick_by_key)

    def _lay_out(self) -> None:
        self.scheduleDelayedItemsLayout()

    def _pick(self, index: Index) -> None:
        self.picked.emit(index.data(Role.UserRole).who)

    def _pick_by_key(self, index: Index, previous: Index) -> None:
        if self.hasFocus() and index.isValid() and previous.isValid():
            self._pick(index)

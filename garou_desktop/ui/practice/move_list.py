"""The player's move: a numbered list with the coach's figures, and the options that go with a roll."""

import dataclasses
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QWidget,
)

from garou_desktop.core.fight import Phase
from garou_desktop.core.moves import NOBODY, Move, Wait, aimed_at, target_of
from garou_desktop.core.terms import Defence
from garou_desktop.practice import fight
from garou_desktop.rules.character import costs
from garou_desktop.rules.combat import board, instinct
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play.paying import MAX_FOCUS
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Index, Role, RowsModel, told
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Panel, column, row, tip
from garou_desktop.ui.practice.offers import SHELVES, Offer, Options, most_to_share, on_shelf
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.sheet.view import RIGHT, highlight, write

KEYS = "1234567890"
_LINE = 19
# The captions are short, since they share a line with the shelves in the smallest window.
_SPLITS = (
    ("No split", Options()),
    ("Twice", Options(split=True)),
    ("+ dodge", Options(split=True, defence=Defence.DODGE)),
    ("+ block", Options(split=True, defence=Defence.BLOCK)),
    ("+ parry", Options(split=True, defence=Defence.PARRY)),
    ("+ evasive", Options(split=True, defence=Defence.EVASIVE)),
)


class OffersModel(RowsModel[Offer]):
    offers: tuple[Offer, ...] = ()

    def read(self) -> list[Offer]:
        return list(self.offers)

    def cell(self, row: Offer, column: int, role: int) -> Any:
        text = "\n".join(filter(None, (f"{row.heading}: {row.label}", row.outlook, row.risk)))
        return told(row, text, role)


class _OfferLine(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.px(_LINE + 2 + 15 * bool(index.data(Role.UserRole).risk)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        offer, rect, number = index.data(Role.UserRole), QRectF(option.rect), index.row()
        above = index.model().index(number - 1, 0).data(Role.UserRole)
        opens = not above or above.run != offer.run
        painter.save()
        painter.fillRect(rect, theme.colour("panel"))
        if above and opens:
            painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 1), theme.colour("line"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            highlight(painter, rect)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(rect, theme.colour("control"))

        def cell(left: float, right: float, line: int = 0) -> QRectF:
            return QRectF(left, rect.top() + 1 + theme.px(16 * line), right - left, theme.px(_LINE))

        key, name = theme.px(74), theme.px(92)
        figures = name + min(theme.px(300), (rect.width() - name) * 0.44)
        ink = "muted" if offer.refused else "text"
        if opens:
            write(
                painter,
                cell(4, key),
                offer.heading,
                "gold" if offer.suggested else "muted",
                theme.font(13, bold=offer.suggested),
            )
        if number < len(KEYS) and not offer.refused:
            write(painter, cell(key, name - 8), KEYS[number], "gold", theme.font(14, bold=True), RIGHT)
        write(painter, cell(name, figures - 6), offer.label, ink, theme.font(15, bold=offer.suggested))
        write(
            painter, cell(figures, rect.right() - 2), offer.outlook, ink, theme.font(14, italic=offer.refused)
        )
        write(painter, cell(name, rect.right() - 2, 1), offer.risk, "rage", theme.font(13))
        painter.restore()


class _OffersView(QListView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """All keys but those that walk the list are the board's."""
        key = Qt.Key
        if event.key() in (
            key.Key_Up,
            key.Key_Down,
            key.Key_Home,
            key.Key_End,
            key.Key_PageUp,
            key.Key_PageDown,
        ):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair would land on whatever the first one put here."""


def drop_down(name: str, hint: str, choices: dict[str, object]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setToolTip(tip(hint))
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for text, value in choices.items():
        box.addItem(text, value)
    return box


class MoveList(Panel):
    aimed = Signal(int)

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self._prompt: fight.Prompt | None = None
        self._suggested: Move = Wait()
        self.target = self._picked = NOBODY
        self.model = OffersModel(session, self)
        self.view = _OffersView()
        self.view.setAccessibleName("Moves")
        self.view.setMouseTracking(True)
        self.view.setModel(self.model)
        self.view.setItemDelegate(_OfferLine(self.view))
        self.view.setProperty("role", "ringed")
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.clicked.connect(lambda index: self.choose(index.row()))
        self.shelves = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.shelves.setAccessibleName("Kinds of move")
        for title in SHELVES.values():
            self.shelves.addTab(title)
        self.shelves.currentChanged.connect(self._list)
        self.setLayout(column(row(self.shelves, STRETCH, *self._options()), self.view, margins=(6, 4)))
        session.watch(self.refresh)

    def _options(self) -> tuple[QWidget, ...]:
        levels = {f"Focus {n}" if n else "No Focus": n for n in range(MAX_FOCUS + 1)}
        splits = [caption for caption, _ in _SPLITS]
        self.focus = drop_down("Combat Focus", "Rage spent for more dice (F)", {**levels})
        self.split = drop_down(
            "Split the pool", "Share the dice with a second action (X)", dict.fromkeys(splits)
        )
        self.share = drop_down("Dice for the first action", "The second has the rest (D)", {"Evenly": 0})
        self.share.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.split.currentIndexChanged.connect(self._offer_shares)
        self.willpower, self.specialty = QCheckBox("Willpower"), QCheckBox("Specialty")
        self.willpower.setToolTip(tip(f"{words(costs.SUCCESS)} buys one success (W)"))
        self.specialty.setToolTip(tip("The roll falls within a specialty (S)"))
        for box in (self.focus, self.split, self.share):
            box.currentIndexChanged.connect(self._list)
        for check in (self.willpower, self.specialty):
            check.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            check.toggled.connect(self._list)
        return self.focus, self.share, self.split, self.willpower, self.specialty

    def _offer_shares(self) -> None:
        """Combat Focus can't join a split, so the shares take its place."""
        prompt, options = self._prompt, _SPLITS[self.split.currentIndex()][1]
        also = options.split
        with QSignalBlocker(self.share):
            self.share.clear()
            self.share.addItem("Evenly", 0)
            for dice in reversed(range(1, most_to_share(prompt, options) if prompt and also else 0)):
                self.share.addItem(f"{wording.dice(dice)} first", dice)
        self.share.setVisible(bool(also))
        if prompt:
            focusing = prompt.step.phase is not Phase.DEFENCE and has(prompt.actor, Feature.COMBAT_FOCUS)
            self.focus.setVisible(focusing and not also)

    def refresh(self) -> None:
        """Each decision starts from the first shelf, with no options."""
        self._prompt, prompt = None, self._session.prompt
        for box in (self.shelves, self.focus, self.split):
            box.setCurrentIndex(0)
        self.willpower.setChecked(False)
        self.specialty.setChecked(False)
        self._prompt = prompt
        if prompt and isinstance(suggestion := self._session.suggestion(), fight.Choose):
            self._suggested, phase = suggestion.move, prompt.step.phase
            self.shelves.setVisible(phase is not Phase.DEFENCE)
            self._offer_shares()
            self.split.setVisible(phase is Phase.INTENT)
        self._aim()

    def _targets(self) -> list[int]:
        return [each.who for each in instinct.possible_targets(self._session.actor)]

    def _aim(self) -> None:
        actor, targets = self._session.actor, self._targets()
        nearest = board.nearest(actor, board.enemies(actor))
        driven = actor.status.fighter.quarry if instinct.is_driven(actor) else NOBODY
        wishes = (
            driven,
            self._picked,
            target_of(self._suggested),
            nearest.who if nearest else NOBODY,
            *targets,
        )
        self.target = next((who for who in wishes if who in targets and self._prompt), NOBODY)
        self.aimed.emit(self.target)
        self._list()

    def pick(self, who: int) -> None:
        actor = self._session.actor
        if who not in self._targets():
            self._session.refused.emit(f"{words(board.name(actor.draft.cast[who]))} is not a target.")
            return
        self._picked = who
        self._aim()
        if self._prompt and self.target != who:
            self._session.refused.emit("The frenzy picks the target.")

    def forget_target(self) -> None:
        self._picked = NOBODY

    def _list(self) -> None:
        self.model.offers = ()
        if prompt := self._prompt:
            options = dataclasses.replace(
                _SPLITS[self.split.currentIndex()][1],
                focus=self.focus.currentData(),
                willpower=self.willpower.isChecked(),
                specialty=self.specialty.isChecked(),
                dice=self.share.currentData(),
            )
            shelf = list(SHELVES)[self.shelves.currentIndex()]
            self.model.offers = tuple(
                on_shelf(prompt, shelf, self.target, options, self._adapted(prompt, options))
            )
        self.model.refresh()
        self.view.doItemsLayout()
        self.view.setCurrentIndex(self.model.index(0, 0))
        self.view.scrollToTop()

    def _adapted(self, prompt: fight.Prompt, options: Options) -> Move:
        """The suggestion, with the player's own target and options where it can take them."""
        move = self._suggested
        aimed = move if NOBODY in (target_of(move), self.target) else aimed_at(move, self.target)
        wishes = (options.added_to(aimed) if options != Options() else aimed, aimed)
        return next((wish for wish in wishes if not choosing.why_not(prompt.actor, prompt.step, wish)), move)

    def choose(self, number: int | None = None) -> None:
        """With no number, the highlighted move."""
        number = self.view.currentIndex().row() if number is None else number
        if 0 <= number < len(self.model.rows):
            self._session.dispatch(fight.Choose(self.model.rows[number].move))

    def press(self, key: int) -> bool:
        """Whether the key is one of those that set up a move."""
        keys, targets = Qt.Key, self._targets()
        boxes: dict[int, QComboBox] = {keys.Key_F: self.focus, keys.Key_X: self.split, keys.Key_D: self.share}
        checks: dict[int, QCheckBox] = {keys.Key_W: self.willpower, keys.Key_S: self.specialty}
        if key in boxes and boxes[key].isVisible():
            boxes[key].setCurrentIndex((boxes[key].currentIndex() + 1) % boxes[key].count())
        elif key in checks:
            checks[key].toggle()
        elif key in (keys.Key_Left, keys.Key_Right) and self.shelves.isVisible():
            step = 1 if key == keys.Key_Right else -1
            self.shelves.setCurrentIndex((self.shelves.currentIndex() + step) % len(SHELVES))
        elif key == keys.Key_T and self.target in targets:
            self.pick(targets[(targets.index(self.target) + 1) % len(targets)])
        else:
            return False
        return True

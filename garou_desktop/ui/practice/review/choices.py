"""The player's choices in a fight, the costliest and all of them, and the way back to each."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.language import tr
from garou_desktop.practice.coach.judging import Judged, Reckoning
from garou_desktop.text import review
from garou_desktop.ui.binding.cells import ROOT, Index
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, ShortLabel, column, row, tip
from garou_desktop.ui.practice.result_list import Line, LinesModel, ResultList

_ROOM_FOR_THE_COSTLIEST = 150


class ChoicesModel(LinesModel):
    def __init__(self) -> None:
        super().__init__()
        self.choices: Sequence[Judged] = ()
        self._lines: dict[int, Line] = {}

    def show(self, choices: Sequence[Judged]) -> None:
        """Rows are changed where they stand, so that the list stays scrolled where it was."""
        had, has = len(self.choices), len(choices)
        if has > had:
            self.beginInsertRows(ROOT, had, has - 1)
        elif has < had:
            self.beginRemoveRows(ROOT, has, had - 1)
        self.choices, self._lines = choices, {}
        if has > had:
            self.endInsertRows()
        elif has < had:
            self.endRemoveRows()
        if has:
            self.dataChanged.emit(self.index(0), self.index(has - 1))

    def row_of(self, cursor: int | None) -> int | None:
        return next((row for row, each in enumerate(self.choices) if each.cursor == cursor), None)

    def line(self, row: int) -> Line:
        if row not in self._lines:
            judged = self.choices[row]
            better = review.what_was_better(judged)
            self._lines[row] = Line(
                review.choice_made(judged), *review.choice_verdict(judged), under=(better,) if better else ()
            )
        return self._lines[row]

    def spoken(self, row: int) -> str:
        return review.choice_in_full(self.choices[row])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.choices)


class ChoiceList(ResultList):
    """A choice goes by the cursor at which it was open."""

    picked = Signal(int)  # by the player
    retry_wanted = Signal(int)

    def __init__(self, name: str) -> None:
        self.listed = ChoicesModel()
        super().__init__(self.listed, name)
        self.listed.setParent(self)
        self._filling = False
        self.setAccessibleDescription(tr("Enter tries the fight again from the selected choice."))
        self.selectionModel().currentChanged.connect(self._pick)
        self.doubleClicked.connect(self._retry)
        self.entered_on.connect(self._retry)

    def fill(self, choices: Sequence[Judged], picked: int | None) -> None:
        self._filling = True
        self.listed.show(choices)
        if (at := self.listed.row_of(picked)) is None:
            self.selectionModel().clear()
        else:
            self.setCurrentIndex(self.listed.index(at))
        self._filling = False
        self.fit_rows_in_sight()
        self.viewport().update()

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._filling:
            self.picked.emit(self.listed.choices[index.row()].cursor)

    def _retry(self, index: QModelIndex) -> None:
        self.retry_wanted.emit(self.listed.choices[index.row()].cursor)


class Choices(QWidget):
    """Two lists with one selection. Once a choice is `picked`, only the player moves on to another."""

    picked_changed = Signal()
    retry_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.picked: int | None = None
        self._reckoning = Reckoning()
        self.retry = Button(tr("Try again from here"), self._retry, "primary")
        self.retry.setToolTip(tip(tr("Go back to the selected choice, and play on from there")))
        self.costliest, self.every = ChoiceList(tr("Your costliest choices")), ChoiceList(tr("Every choice"))
        self.every.when_empty = tr("You had no choice to make.")
        layout = column(
            row(3, ShortLabel(tr("Costliest choices"), "heading"), self.retry, spacing=2),
            self.costliest,
            row(5, ShortLabel(tr("Every choice"), "heading"), spacing=0),
            self.every,
            spacing=2,
        )
        for each in (self.costliest, self.every):
            each.picked.connect(self.pick)
            each.retry_wanted.connect(self.retry_wanted)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            layout.setStretchFactor(each, 1)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The costliest have the same room however many they are, so that the list below never moves."""
        self.costliest.setMaximumHeight(theme.px(_ROOM_FOR_THE_COSTLIEST))

    def forget(self) -> None:
        """For another fight, or another ending."""
        self.picked, self._reckoning = None, Reckoning()
        self._fill()
        self.picked_changed.emit()

    def show_reckoning(self, reckoning: Reckoning) -> None:
        """Once every choice has been weighed, the costliest is picked for a player who has picked none."""
        self._reckoning = reckoning
        self._fill()
        if self.picked is None and reckoning.costliest and not review.unweighed(reckoning):
            self.pick(reckoning.costliest[0].cursor)

    def pick(self, cursor: int) -> None:
        self.picked = cursor
        self._fill()
        for each in (self.costliest, self.every):
            if (at := each.listed.row_of(cursor)) is not None:
                each.bring_into_sight(at)
        self.picked_changed.emit()

    def _costliest(self) -> Sequence[Judged]:
        """The one picked stays among them, even if it turns out to have cost little."""
        ranked = self._reckoning.costliest
        if self.costliest.listed.row_of(self.picked) is None or any(c.cursor == self.picked for c in ranked):
            return ranked
        return [*ranked, *(each for each in self._reckoning.choices if each.cursor == self.picked)]

    def _fill(self) -> None:
        self.costliest.when_empty = review.why_none_is_costly(self._reckoning)
        self.costliest.fill(self._costliest(), self.picked)
        self.every.fill(self._reckoning.choices, self.picked)
        self.retry.setEnabled(self.picked is not None)

    def _retry(self) -> None:
        if self.picked is not None:
            self.retry_wanted.emit(self.picked)

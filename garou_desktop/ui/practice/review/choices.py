"""The player's choices in a fight, the costliest or all of them, and the way back to each."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QObject, Signal
from PySide6.QtWidgets import QTabBar, QWidget

from garou_desktop.practice.coach.judging import Judged, Reckoning
from garou_desktop.text import review
from garou_desktop.ui.binding.cells import ROOT, Index
from garou_desktop.ui.kit.widgets import STRETCH, Button, column, row, tip
from garou_desktop.ui.practice.result_list import Line, LinesModel, ResultList

COSTLIEST, EVERY = range(2)  # the tabs


class ChoicesModel(LinesModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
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


class Choices(QWidget):
    """A choice goes by the cursor at which it was open. Once one is `picked`, only the player moves on."""

    picked_changed = Signal()
    retry_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.picked: int | None = None
        self._reckoning: Reckoning | None = None
        self._filling = False
        self.tabs = QTabBar(self, drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Which choices are listed")
        self.tabs.addTab("Costliest")
        self.tabs.addTab("Every choice")
        self.tabs.currentChanged.connect(self._turn)
        self.model = ChoicesModel(self)
        self.view = ResultList(self.model, "Your choices")
        self.view.setAccessibleDescription("Enter tries the fight again from the selected choice.")
        self.view.selectionModel().currentChanged.connect(self._moved)
        self.view.clicked.connect(self._moved)
        self.view.doubleClicked.connect(self._retry_from)
        self.view.entered_on.connect(self._retry_from)
        self.retry = Button("Try again from here", self._retry, "primary")
        self.retry.setToolTip(tip("Go back to the selected choice, and play on from there with new dice"))
        self.setLayout(column(row(self.tabs, STRETCH, self.retry, spacing=0), self.view, spacing=3))

    def forget(self) -> None:
        """For another fight, or another ending."""
        self._reckoning = None
        self._set_picked(None)
        self.tabs.setCurrentIndex(COSTLIEST)
        self._fill()

    def show_reckoning(self, reckoning: Reckoning) -> None:
        self._reckoning = reckoning
        if self.picked is None and reckoning.done and reckoning.costliest:
            self._set_picked(reckoning.costliest[0].cursor)
        self._fill()

    def pick(self, cursor: int) -> None:
        """Selects a choice, on whichever tab has it."""
        if self.model.row_of(cursor) is None:
            self.tabs.setCurrentIndex(EVERY)
        if (at := self.model.row_of(cursor)) is not None:
            self.view.setCurrentIndex(self.model.index(at))
            self.view.bring_into_sight(at)

    def _listed(self) -> Sequence[Judged]:
        """The one picked stays among the costliest, even if it turns out to have cost little."""
        reckoning = self._reckoning
        if reckoning is None:
            return ()
        if self.tabs.currentIndex() == EVERY:
            return reckoning.choices
        listed = {each.cursor for each in reckoning.costliest}
        kept = (
            each for each in reckoning.choices if each.cursor == self.picked and each.cursor not in listed
        )
        return (*reckoning.costliest, *kept)

    def _turn(self) -> None:
        reckoning = self._reckoning
        if reckoning and self.tabs.currentIndex() == COSTLIEST:
            cursors = [each.cursor for each in reckoning.costliest]
            if self.picked not in cursors:
                self._set_picked(next(iter(cursors), None))
        self._fill()
        self.view.bring_into_sight(self.model.row_of(self.picked) or 0)

    def _fill(self) -> None:
        self._filling = True
        self.model.show(self._listed())
        if (at := self.model.row_of(self.picked)) is None:
            self.view.selectionModel().clear()
        else:
            self.view.setCurrentIndex(self.model.index(at))
        self._filling = False
        self.retry.setEnabled(at is not None)
        self.view.when_empty = self._why_empty()
        self.view.fit_rows_in_sight()
        self.view.viewport().update()

    def _why_empty(self) -> str:
        if self._reckoning is None or not self._reckoning.choices:
            return "You had no choice to make."
        if not self._reckoning.done:
            return "The coach is still playing out your choices."
        return "The coach found nothing clearly better than what you chose."

    def _moved(self, index: QModelIndex) -> None:
        if index.isValid() and not self._filling:
            self._set_picked(self.model.choices[index.row()].cursor)
            self._fill()

    def _set_picked(self, cursor: int | None) -> None:
        self.picked = cursor
        self.picked_changed.emit()

    def _retry_from(self, index: QModelIndex) -> None:
        self.retry_wanted.emit(self.model.choices[index.row()].cursor)

    def _retry(self) -> None:
        if self.picked is not None:
            self.retry_wanted.emit(self.picked)

"""The rows of the log: the entries of play, or else the edits, newest first."""

from bisect import bisect_left
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from garou_desktop.core.entry_kinds import is_edit
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.text import log
from garou_desktop.text.log import LogLine
from garou_desktop.text.summary import Summary, summary
from garou_desktop.ui.binding.cells import ROOT, Index
from garou_desktop.ui.kit.widgets import tip

_MOST_REMEMBERED = 500


class Passage(NamedTuple):
    """An entry in words."""

    period: str
    summary: Summary
    alarming: bool
    lines: tuple[LogLine, ...]
    details: tuple[str, ...]


class LogModel(QAbstractListModel):
    """An entry is put into words only when it is asked for."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shows_edits = False
        self._journal = Journal(State())  # as far as it is shown
        self._play: list[int] = []  # indices of entries, ascending
        self._edits: list[int] = []
        self._passages: dict[int, Passage] = {}

    @property
    def _listed(self) -> list[int]:
        return self._edits if self.shows_edits else self._play

    def show_edits(self, shown: bool) -> None:
        self.beginResetModel()
        self.shows_edits = shown
        self.endResetModel()

    def follow(self, journal: Journal) -> bool:
        """Catch up with a journal that won't change. Returns whether it has gained any play."""
        kept, first = journal.states_shared(self._journal) - 1, journal.play_begins
        if first != self._journal.play_begins or kept < first:
            self.beginResetModel()
            self._journal, self._passages = journal, {}
            self._play, self._edits = _sorted_out(journal, first)
            self.endResetModel()
            return bool(self._play)
        if kept < self._journal.cursor:
            self._drop_from(kept)
        self._journal = journal
        play, edits = _sorted_out(journal, kept)
        if added := len(edits if self.shows_edits else play):
            self.beginInsertRows(ROOT, 0, added - 1)
        self._play += play
        self._edits += edits
        if added:
            self.endInsertRows()
        return bool(play)

    def _drop_from(self, entry_index: int) -> None:
        if dropped := len(self._listed) - bisect_left(self._listed, entry_index):
            self.beginRemoveRows(ROOT, 0, dropped - 1)
        for indices in (self._play, self._edits):
            del indices[bisect_left(indices, entry_index) :]
        self._passages = {at: passage for at, passage in self._passages.items() if at < entry_index}
        if dropped:
            self.endRemoveRows()

    def index_of(self, entry_index: int) -> QModelIndex:
        """Invalid for an entry that is not listed."""
        place = bisect_left(self._listed, entry_index)
        listed = self._listed[place : place + 1] == [entry_index]
        return self.index(len(self._listed) - 1 - place) if listed else QModelIndex()

    def passage(self, row: int) -> Passage:
        at = self._listed[-1 - row]
        if at not in self._passages:
            if len(self._passages) > _MOST_REMEMBERED:
                self._passages.clear()
            entry, (before, after) = self._journal.entries[at], self._journal.states[at : at + 2]
            self._passages[at] = Passage(
                log.period(after.table),
                summary(entry, before, after),
                bool(log.alarm(entry, before, after)),
                tuple(log.lines(entry, before)),
                tuple(log.details(entry)),
            )
        return self._passages[at]

    def heading(self, row: int) -> str:
        """Over the newest entry of each earlier scene, or turn of a fight. The present needs none."""
        period = self.passage(row).period
        later = self.passage(row - 1).period if row else log.period(self._journal.state.table)
        return "" if period == later else period

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._listed)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            passage = self.passage(index.row())  # Read aloud, a row can't lean on a heading further up.
            return "\n".join((*(line.text for line in passage.lines), passage.period))
        if role == Qt.ItemDataRole.ToolTipRole:
            passage = self.passage(index.row())
            return tip("\n".join((*(line.text for line in passage.lines), *passage.details)))
        return None


def _sorted_out(journal: Journal, first: int) -> tuple[list[int], list[int]]:
    """The indices of the entries of play and of the edits, from `first` on."""
    play: list[int] = []
    edits: list[int] = []
    for index, entry in enumerate(journal.entries[first:], first):
        (edits if is_edit(entry) else play).append(index)
    return play, edits

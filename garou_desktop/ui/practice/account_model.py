"""The rows of a fight's account, told a beat at a time as the journal grows."""

from bisect import bisect_left

from PySide6.QtCore import QObject

from garou_desktop.core.events import Chose, Entry
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.practice import fight
from garou_desktop.text.account import Row, account, details, dice, opening
from garou_desktop.ui.binding.cells import ROOT, Index, Role
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.practice.result_list import Line, LinesModel


class AccountModel(LinesModel):
    """`rows` has every row from the opening on, and the model lists those that are not folded away."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.news = 0  # the first of `rows` since the player's last choice
        self.unfolded = False
        self.opened: int | None = None  # the listed row that shows its details
        self._journal = Journal(State())  # as far as it has been told
        self._listed: list[int] = []  # indices of `rows`
        self._starts: list[int] = []  # for each cursor, the first row of the beat that led to it
        self._news: list[int] = []  # for each cursor, what `news` then was

    def follow(self, journal: Journal) -> list[Row] | None:
        """Catch up with a journal that won't change. Returns the rows gained, or None if it is the same."""
        shared, news = journal.states_shared(self._journal), self.news
        if shared == len(self._starts) == journal.cursor + 1:
            return None
        if shared < len(self._starts):
            self._drop_from(shared)
        self._journal = journal
        gained: list[Row] = []
        for cursor in range(shared, journal.cursor + 1):
            start = len(self.rows) + len(gained)
            self._starts.append(start)
            if cursor:
                entry, (before, after) = journal.entries[cursor - 1], journal.states[cursor - 1 : cursor + 1]
                self._news.append(start if _is_a_choice(entry, before) else self._news[-1])
                gained += account(entry, before, after)
            else:
                self._news.append(0)
                gained.append(opening(journal.states[0]))
        self._add(gained)
        self.news = self._news[-1]
        if self.news != news and self._listed:
            self.dataChanged.emit(self.index(0), self.index(len(self._listed) - 1))
        return gained

    def _drop_from(self, cursor: int) -> None:
        first = self._starts[cursor]
        kept, had = bisect_left(self._listed, first), len(self._listed)
        if self.opened is not None and self.opened >= kept:
            self.opened = None
        if kept < had:
            self.beginRemoveRows(ROOT, kept, had - 1)
        del self.rows[first:], self._listed[kept:], self._starts[cursor:], self._news[cursor:]
        if kept < had:
            self.endRemoveRows()

    def _add(self, rows: list[Row]) -> None:
        listed = [at for at, each in enumerate(rows, len(self.rows)) if self._lists(each)]
        self.rows += rows
        if listed:
            self.beginInsertRows(ROOT, len(self._listed), len(self._listed) + len(listed) - 1)
            self._listed += listed
            self.endInsertRows()

    def _lists(self, row: Row) -> bool:
        return self.unfolded or not row.folded

    def unfold(self, unfolded: bool) -> None:
        self.beginResetModel()
        self.unfolded, self.opened = unfolded, None
        self._listed = [at for at, each in enumerate(self.rows) if self._lists(each)]
        self.endResetModel()

    def row_at(self, listed: int) -> Row:
        return self.rows[self._listed[listed]]

    def line(self, row: int) -> Line:
        told, opened = self.row_at(row), row == self.opened
        return Line(
            told.text,
            *told.result,
            under=tuple(details(told)) if opened else (),
            heading=told.heading,
            faded=self._listed[row] < self.news and not opened,
            alarming=told.alarming,
        )

    def spoken(self, row: int) -> str:
        return self.row_at(row).telling

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid() or role not in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            return super().data(index, role)
        told = self.row_at(index.row())
        more = [*dice(told), *details(told), *([f"{told.entry.time:%Y-%m-%d %H:%M}"] if told.entry else [])]
        return tip("\n".join((told.telling, *more))) if role == Role.ToolTipRole else "\n".join(more)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._listed)


def _is_a_choice(entry: Entry, before: State) -> bool:
    """An older file doesn't record the choosing, but a choice was open."""
    return bool(entry.all_of(Chose) or before.table.question or fight.prompt(before))

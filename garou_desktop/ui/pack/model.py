"""The roster as a table, and the search and order of its rows."""

from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QSortFilterProxyModel, Qt

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.language import in_both, marked, tr, tr_as
from garou_desktop.core.spelling import searchable
from garou_desktop.core.state import State
from garou_desktop.core.terms import Frenzy, Track
from garou_desktop.rules.character import health, lineage, tracks
from garou_desktop.storage.files import SUFFIX
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.cells import ROOT, Index, Role
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.pack.roster import Member, Roster

SORT_ROLE = Role.UserRole + 1


class Column(IntEnum):
    CHARACTER = 0
    PACK = 1
    RAGE = 2
    WILLPOWER = 3
    HEALTH = 4
    FORM = 5
    FRENZY = 6
    MOON = 7


TRACKS = {Column.RAGE: Track.RAGE, Column.WILLPOWER: Track.WILLPOWER}
_HEADINGS = (
    marked("Character"),
    marked("Pack"),
    marked("Rage"),
    marked("Willpower"),
    marked("Health"),
    marked("Form"),
    marked("Frenzy"),
    marked("Moon"),
)


def subtitle(member: Member) -> str:
    return (
        words(lineage.describe(member.state.hero.sheet)) if member.state else member.problem or tr("Reading…")
    )


def remarks(member: Member) -> str:
    where = (
        tr("open, outside the library")
        if member.outside
        else tr_as("a character whose window is open", "open")
        if member.open
        else ""
    )
    return " · ".join(filter(None, (where, member.file_note.removesuffix(SUFFIX))))


def _health(actor: Actor) -> str:
    if health.is_incapacitated(actor):
        return sentence("condition.dead" if actor.status.dead else "condition.incapacitated")
    level = health.level_at(actor, health.marked(actor))
    return words(level.name if level else tr("Unhurt"))


def _reading(state: State, column: Column) -> tuple[str, str | int]:
    """A cell's words, and what it sorts by."""
    actor = view(state)
    if track := TRACKS.get(column):
        current = tracks.current(actor, track)
        return tr("{points}, permanent {most}", points=current, most=tracks.permanent(actor, track)), current
    if column is Column.HEALTH:
        return _health(actor), health.marked(actor)
    if column is Column.PACK:
        return " ".join(actor.sheet.pack.split()), actor.sheet.pack.casefold()
    terms = {
        Column.FORM: actor.status.form,
        Column.FRENZY: actor.status.frenzy,
        Column.MOON: state.table.moon,
    }
    term = terms[column]
    return tr("Calm") if term is Frenzy.NONE else words(term), list(type(term)).index(term)


def _cell(member: Member, column: Column) -> tuple[str, str | int]:
    if column is Column.CHARACTER:
        lines = (member.name, subtitle(member), remarks(member))
        return "\n".join(filter(None, lines)), f"{member.name} {member.file_note}".casefold()
    return _reading(member.state, column) if member.state else ("", "" if column is Column.PACK else -1)


class PackModel(QAbstractTableModel):
    def __init__(self, roster: Roster) -> None:
        super().__init__(roster)
        self.roster = roster
        self.rows: list[Member] = []
        roster.changed.connect(self.refresh)

    def refresh(self) -> None:
        """A row stays with its file, so that the selection does."""
        members = dict(self.roster.members)
        for number in reversed(range(len(self.rows))):
            member = members.pop(self.rows[number].path, None)
            if member is None:
                self.beginRemoveRows(ROOT, number, number)
                del self.rows[number]
                self.endRemoveRows()
            elif member is not self.rows[number]:
                self.rows[number] = member
                self.dataChanged.emit(self.index(number, 0), self.index(number, len(Column) - 1))
        if members:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(members) - 1)
            self.rows.extend(members.values())
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return tr(_HEADINGS[section])
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        member, column = self.rows[index.row()], Column(index.column())
        match role:
            case Role.UserRole:
                return member
            case Role.DisplayRole | Role.AccessibleTextRole:
                return _cell(member, column)[0]
            case Role.ToolTipRole:
                where = f"\n{member.path}" if column is Column.CHARACTER else ""
                return tip(_cell(member, column)[0] + where)
        return _cell(member, column)[1] if role == SORT_ROLE else None


class Listing(QSortFilterProxyModel):
    """The living or the deleted characters in whom every word of the search is found."""

    def __init__(self, model: PackModel) -> None:
        super().__init__(model)
        self._model = model
        self._words: list[str] = []
        self._deleted = False
        self.setSourceModel(model)
        self.setSortRole(SORT_ROLE)
        self.setSortLocaleAware(True)

    def narrow(self, search: str, *, deleted: bool) -> None:
        self._words, self._deleted = searchable(search).split(), deleted
        self.invalidate()

    def filterAcceptsRow(self, source_row: int, source_parent: Index) -> bool:
        member = self._model.rows[source_row]
        fields = [member.title]
        if member.state:
            sheet = member.state.hero.sheet
            fields += [*in_both(lambda: subtitle(member)), sheet.pack, sheet.player, sheet.chronicle]
        text = searchable(" ".join(fields))
        return member.deleted == self._deleted and all(word in text for word in self._words)

    def members(self) -> list[Member]:
        return [self.index(row, 0).data(Role.UserRole) for row in range(self.rowCount())]

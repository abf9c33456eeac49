"""A pack: one TOML file of entries and foes. A mistake costs only the entry that it is in."""

from collections import defaultdict
from copy import deepcopy
from pathlib import Path

from garou_desktop.content import entry_file, packs
from garou_desktop.content.entry_file import Row, Versions
from garou_desktop.content.validating import NOT_A_TABLE, one_of
from garou_desktop.core.items import Kind
from garou_desktop.core.language import cache_by_language, marked, tr
from garou_desktop.storage import toml
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import read_bytes

MAX_BYTES, MAX_ENTRIES = 1_000_000, 2_000
FOE = "foe"
TABLES = (*(kind.value for kind in Kind), FOE)
_OF_THE_FILE = ""


class Pack:
    """The entries of a kind are checked when they are first asked for.

    A file of `catalogue/` is a pack of one `kind`, whose tables are all called `[[entry]]`.
    """

    def __init__(self, path: Path, kind: Kind | None = None) -> None:
        self.path, self._kind = path, kind
        self.name = tr("Your catalogue") if kind else path.stem
        self.rows: dict[str, dict[str, Row]] = {table: {} for table in TABLES}  # by id, with their mistakes
        self.refusal = ""  # why none of it could be read
        self._faults: dict[str, list[str]] = defaultdict(list)
        self._items: dict[Kind, dict[str, Versions]] = {}

    def parse(self, data: bytes) -> None:
        """Raises `Unreadable`."""
        values = toml.decode(data)
        if sum(len(rows) if isinstance(rows, list) else 1 for rows in values.values()) > MAX_ENTRIES:
            raise Unreadable(tr("it has more than the limit of {limit:,} entries", limit=MAX_ENTRIES))
        if not values and not self._kind:
            self._faults[_OF_THE_FILE].append(tr("it holds no entries or foes"))
        for key, rows in values.items():
            try:
                self._take_rows(self._table_for(key), key, rows)
            except Unreadable as error:
                self._faults[_OF_THE_FILE].append(str(error))

    def _table_for(self, key: str) -> str:
        if self._kind:
            one_of(key, ["entry"], NOT_A_TABLE)
            return self._kind
        if key == "entry":
            raise Unreadable(
                tr("in a pack, an entry begins with its kind, such as [[gift]], and not [[entry]]")
            )
        return one_of(key, TABLES, marked('"{word}" is not a kind of entry, such as gift or foe'))

    def _take_rows(self, table: str, key: str, rows: object) -> None:
        for number, row in enumerate(packs.rows_of(key, rows), 1):
            try:
                id = packs.take_id(row, f"{table} {number}", self.rows[table])
                self.rows[table][id] = row
            except Unreadable as error:
                self._faults[table].append(str(error))

    def row(self, table: str, id: str) -> Row:
        """A copy, without its id."""
        return deepcopy(self.rows[table][id])

    def items(self, kind: Kind) -> dict[str, Versions]:
        """Those with no mistake, by id."""
        if kind not in self._items:
            found = {}
            for id in self.rows[kind]:
                try:
                    found[id] = entry_file.versions(kind, {"id": id} | self.row(kind, id))
                except Unreadable as error:
                    self._faults[kind].append(f"{kind} {id}: {error}")
            self._items[kind] = found
        return self._items[kind]

    @property
    def first_fault(self) -> str:
        return next((fault for faults in self._faults.values() for fault in faults), "")

    def problems(self, table: str) -> list[str]:
        """Of the file as a whole, and of its entries of one kind. `foes` checks what is in a foe."""
        if table != FOE:
            self.items(Kind(table))
        faults = [self.refusal] if self.refusal else self._faults[_OF_THE_FILE] + self._faults[table]
        return [packs.unread(self.path, fault) for fault in faults]


def _refused(path: Path, kind: Kind | None, error: Unreadable) -> Pack:
    pack = Pack(path, kind)
    pack.refusal = str(error)
    return pack


@cache_by_language(100)  # a pack holds the words for its mistakes
def decode(path: Path, data: bytes, kind: Kind | None = None) -> Pack:
    pack = Pack(path, kind)
    try:
        pack.parse(data)
    except Unreadable as error:
        return _refused(path, kind, error)
    return pack


def read(path: Path, kind: Kind | None = None) -> Pack:
    """As the file is now. It is parsed again only if it has changed."""
    try:
        return decode(path, read_bytes(path, MAX_BYTES), kind)
    except Unreadable as error:
        return _refused(path, kind, error)

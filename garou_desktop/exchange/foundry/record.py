"""Reading Foundry's loosely typed JSON, while keeping track of what has been read."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import msgspec

from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Number
from garou_desktop.exchange.foundry.markup import paragraphs
from garou_desktop.exchange.imported import Report


@dataclass
class Reading:
    """What all the records of one actor share. An object of the JSON is known by its `id()`."""

    is_pc: bool = False  # of the type `PC`, and not the older `Werewolf`
    report: Report = field(default_factory=Report)
    read: set[tuple[int, str]] = field(default_factory=set)  # an object, and a key of it
    dismissed: set[int] = field(default_factory=set)  # objects that are accounted for as a whole
    names: dict[int, str] = field(default_factory=dict)  # what to call an object in the report
    abilities: dict[str, str] = field(default_factory=dict)  # our ids, by Foundry's ids of their items


class Record:
    """An actor, an item or a part of one. Paths have dots, and whatever is missing is empty.

    Asking for a value marks it as read, so ask only for one that will be used. `leftovers` lists the rest.
    """

    def __init__(self, values: Any, name: str, reading: Reading) -> None:
        self.values: dict[str, Any] = values if isinstance(values, dict) else {}
        self.name, self.reading = name, reading

    def _place(self, path: str) -> tuple[dict[str, Any], str]:
        *steps, key = path.split(".")
        holder = self.values
        for step in steps:
            holder = holder[step] if isinstance(holder.get(step), dict) else {}
        return holder, key

    def peek(self, path: str) -> Any:
        """A value, without marking it."""
        holder, key = self._place(path)
        return holder.get(key)

    def skip(self, *paths: str) -> None:
        """Marks values, with all that is inside them, as needing no mention."""
        for holder, key in map(self._place, paths):
            if key in holder:
                self.reading.read.add((id(holder), key))

    def expect(self, path: str, *usual: object) -> None:
        """Skips a value only if it is one of those given."""
        if str(self.peek(path)).strip().lower() in (str(each).lower() for each in usual):
            self.skip(path)

    def dismiss(self) -> None:
        """Skips the whole record."""
        if self.values:
            self.reading.dismissed.add(id(self.values))

    def _single(self, path: str, *types: type) -> Any:
        value = self.peek(path)
        if type(value) not in (str, int, float, *types):
            return None
        self.skip(path)
        return value

    def part(self, path: str, name: str = "") -> "Record":
        part = Record(self.peek(path), name or self.name, self.reading)
        if name and part.values:
            self.reading.names[id(part.values)] = name
        return part

    def rows(self, path: str) -> list["Record"]:
        rows = self.peek(path)
        rows = rows.values() if isinstance(rows, dict) else rows if isinstance(rows, list) else ()
        return [Record(row, self.name, self.reading) for row in rows if isinstance(row, dict)]

    def text(self, path: str) -> str:
        value = self._single(path)
        return "" if value is None else " ".join(str(value).split())

    def label(self, path: str) -> str:
        return label(self.text(path))

    def word(self, path: str) -> str:
        return plain(self.label(path))

    def prose(self, path: str) -> str:
        value = self._single(path)
        text, had_media = paragraphs("" if value is None else str(value))
        if had_media:
            self.lose(tr("Pictures and other media inside text"))
        return text

    def flag(self, path: str, *, default: bool = False) -> bool:
        value = self._single(path, bool)
        return default if value is None else str(value).strip().lower() in ("true", "1")

    def number(self, path: str, default: int = 0) -> int:
        value = self._single(path)
        value = value.strip().removeprefix("+") if isinstance(value, str) else value
        if value is None or value == "":
            return default
        try:
            number: int = msgspec.convert(value, Number, strict=False)
        except msgspec.ValidationError:
            shown = str(value)[:40]
            self.adjust(
                tr(
                    '{name} has "{shown}" in the field "{path}", which is no usable number.',
                    name=self.name,
                    shown=shown,
                    path=path,
                )
            )
            return default
        return number

    def lose(self, line: str) -> None:
        """Tells of something that is not on the sheet."""
        self.reading.report.left_out.append(line)

    def adjust(self, line: str) -> None:
        """Tells of something that is on the sheet, but not just as Foundry has it."""
        self.reading.report.adjusted.append(line)


def unnamed_item() -> str:
    return tr("An unnamed item")


def label(text: str) -> str:
    """Text may be a translation key, such as `wod.bio.breedname.homid`."""
    return text.rpartition(".")[2].capitalize() if text.lower().startswith("wod.") else text


class Document(Record):
    """An actor or an item. Paths lead into its block, which is `system` or, in the oldest files, `data`."""

    def __init__(self, outer: Record) -> None:
        block = outer.peek("system") or outer.peek("data")
        super().__init__(block, outer.text("name"), outer.reading)
        self.outer, self.id, self.type = outer, outer.text("_id"), outer.word("type")
        self.subtype = self.word("type")

    @cached_property
    def items(self) -> list["Document"]:
        items = [Document(row) for row in counted(self.outer.rows("items"))]
        for item in items:
            for record in filter(lambda each: each.values, (item, item.outer)):
                self.reading.names[id(record.values)] = item.name or unnamed_item()
        return items

    def dismiss(self) -> None:
        self.outer.dismiss()

    def take(self, type: str, *subtypes: str) -> list["Document"]:
        """Takes items out, so that those which nobody reads are left to be listed."""
        taken: list[Document] = []
        left: list[Document] = []
        for item in self.items:
            wanted = item.type == type and (not subtypes or item.subtype in subtypes)
            (taken if wanted else left).append(item)
        self.items = left
        return taken

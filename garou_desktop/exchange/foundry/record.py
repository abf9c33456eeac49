"""Reading Foundry's loosely typed JSON, while listing what can't be used."""

from typing import Any

import msgspec

from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Number
from garou_desktop.exchange.foundry.markup import paragraphs


class Record:
    """An actor, an item or a part of one. Paths have dots, and whatever is missing is empty."""

    def __init__(self, values: Any, name: str, left_out: list[str]) -> None:
        self.values: dict[str, Any] = values if isinstance(values, dict) else {}
        self.name, self.left_out = name, left_out

    def get(self, path: str) -> Any:
        found: Any = self.values
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        return found

    def part(self, path: str, name: str = "") -> "Record":
        return Record(self.get(path), name or self.name, self.left_out)

    def rows(self, path: str) -> list["Record"]:
        rows = self.get(path)
        rows = list(rows.values()) if isinstance(rows, dict) else rows
        return [Record(row, self.name, self.left_out) for row in rows] if isinstance(rows, list) else []

    def text(self, path: str) -> str:
        value = self.get(path)
        return " ".join(str(value).split()) if type(value) in (str, int, float) else ""

    def label(self, path: str) -> str:
        """Text that may be a translation key, such as `wod.bio.breedname.homid`."""
        text = self.text(path)
        return text.rpartition(".")[2].capitalize() if text.lower().startswith("wod.") else text

    def word(self, path: str) -> str:
        return plain(self.label(path))

    def prose(self, path: str) -> str:
        value = self.get(path)
        text, had_media = paragraphs(value if isinstance(value, str) else self.text(path))
        if had_media:
            self.lose("Pictures and other media inside text")
        return text

    def flag(self, path: str, *, default: bool = False) -> bool:
        value = self.get(path)
        return default if value is None else str(value).strip().lower() in ("true", "1")

    def number(self, path: str, default: int = 0) -> int:
        value = self.get(path)
        value = value.strip().removeprefix("+") if isinstance(value, str) else value
        if value is None or value == "":
            return default
        try:
            number: int = msgspec.convert(value, Number, strict=False)
        except msgspec.ValidationError:
            field = path.replace(".", " ")
            self.lose(f'{self.name}: "{str(value)[:40]}" is no usable number for its {field}, now {default}')
            return default
        return number

    def lose(self, line: str) -> None:
        self.left_out.append(line)


class Document(Record):
    """An actor or an item. Paths lead into its block, which is `system` or, in the oldest files, `data`."""

    def __init__(self, outer: Record) -> None:
        block = outer.get("system") or outer.get("data")
        super().__init__(block, outer.text("name"), outer.left_out)
        self.outer, self.id, self.type = outer, outer.text("_id"), outer.word("type")
        self.subtype = self.word("type")
        self.items = [Document(row) for row in outer.rows("items")]

    def take(self, type: str, *subtypes: str) -> list["Document"]:
        """Takes items out, so that those which nobody reads are left to be listed."""
        taken: list[Document] = []
        left: list[Document] = []
        for item in self.items:
            wanted = item.type == type and (not subtypes or item.subtype in subtypes)
            (taken if wanted else left).append(item)
        self.items = left
        return taken

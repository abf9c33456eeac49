"""A form's fields, found by name or by place, with track kept of those that were read."""

import re
from collections.abc import Iterable

from garou_desktop.exchange.pdf_file import FormField

_WIDEST_GAP = 90  # points, from a name to its first dot


def _middle(field: FormField) -> float:
    return (field.top + field.bottom) / 2


def _share_a_row(one: FormField, other: FormField) -> bool:
    reach = max(one.top - one.bottom, other.top - other.bottom) / 2
    return one.page == other.page and abs(_middle(one) - _middle(other)) < reach


class Fields:
    """Names are in lower case, as the sheets differ in that. Whatever is missing is empty."""

    def __init__(self, fields: list[FormField]) -> None:
        self._all = fields
        self._named: dict[str, FormField] = {}
        for field in fields:
            self._named.setdefault(field.name.strip().casefold(), field)
        self._read: set[tuple[str, str]] = set()  # with the value, since a twin may hold another

    def get(self, name: str) -> FormField | None:
        return self._named.get(name)

    def numbered(self, stem: str) -> list[FormField]:
        """Such as `gifts1` to `gifts10`, in that order."""
        pattern = re.compile(rf"(?:{stem})(\d{{0,3}})")
        found = {
            int(at[1] or 0): field for name, field in self._named.items() if (at := pattern.fullmatch(name))
        }
        return [found[number] for number in sorted(found)]

    def take(self, field: FormField | None) -> str:
        """The text in a field. An empty drop-down holds spaces."""
        if field is None or field.is_checkbox:
            return ""
        self._read.add((field.name, field.value))
        return field.value.strip()

    def one_line(self, field: FormField | None) -> str:
        return " ".join(self.take(field).split())

    def line(self, name: str) -> str:
        return self.one_line(self.get(name))

    def boxes(self, names: Iterable[str]) -> list[FormField]:
        return [field for name in names if (field := self.get(name)) and field.is_checkbox]

    def ticks(self, boxes: list[FormField]) -> list[bool]:
        self._read.update((box.name, box.value) for box in boxes)
        return [bool(box.value.strip()) for box in boxes]

    def after(self, field: FormField) -> list[FormField]:
        """What follows it on its row, from the left."""
        row = (each for each in self._all if each.left > field.left and _share_a_row(field, each))
        return sorted(row, key=lambda each: each.left)

    def dots_after(self, field: FormField) -> list[FormField]:
        """The unread checkboxes that follow it, up to a text or a gap, where the next column starts."""
        run: list[FormField] = []
        for each in self.after(field):
            gap = each.left - (run[-1] if run else field).right
            is_near = gap < (2 * (each.right - each.left) if run else _WIDEST_GAP)
            if not (each.is_checkbox and is_near) or (each.name, each.value) in self._read:
                break
            run.append(each)
        return run

    def unread(self) -> list[FormField]:
        """Those that are filled in, each once."""
        filled = {(each.name, each.value): each for each in self._all if each.value.strip()}
        return [field for key, field in filled.items() if key not in self._read]

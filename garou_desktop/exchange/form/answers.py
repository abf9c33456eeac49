"""What one character's fields hold, beside what they were made with."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from garou_desktop.exchange.form.captions import CAPTIONS, caption
from garou_desktop.exchange.form.places import Part, Place, place_named
from garou_desktop.exchange.pdf_file import FormField


class Answer(NamedTuple):
    value: str
    original: str
    label: str

    @property
    def text(self) -> str:
        return " ".join(self.value.split())

    @property
    def written(self) -> str:
        return f"{self.label}: {self.text}"

    @property
    def changed(self) -> bool:
        return self.value.strip() != self.original.strip()


class Answers:
    """Each is handed out once, so that whatever nobody asks for can be listed."""

    def __init__(self) -> None:
        self._groups: dict[Place, dict[int, Answer]] = {}

    def add(self, place: Place, answer: Answer) -> None:
        """The name is on every page, and a careless program may change it on only one."""
        group = self._groups.setdefault(place._replace(number=0, who=0), {})
        if answer.changed or place.number not in group:
            group[place.number] = answer

    def has(self, key: str) -> bool:
        return Place(key) in self._groups

    def is_filled(self, key: str, part: Part = Part.WHOLE) -> bool:
        return any(each.text for each in self._groups.get(Place(key, part), {}).values())

    def take(self, key: str, part: Part = Part.WHOLE, row: str = "") -> list[Answer]:
        """A run of dots, boxes, pieces or columns, in order."""
        group = self._groups.pop(Place(key, part, row), {})
        return [group[number] for number in sorted(group)]

    def changed(self, key: str, part: Part = Part.WHOLE, row: str = "") -> Answer | None:
        """Takes a lone field, and gives it if it has been changed."""
        return next((each for each in self.take(key, part, row) if each.changed), None)

    def rows(self, key: str) -> list[tuple[str, bool]]:
        """Those of a list, each with whether its line was empty."""
        places = (place for place in self._groups if place.key == key and place.row)
        return list(dict.fromkeys((place.row, place.part.is_on_an_empty_line) for place in places))

    def left_over(self) -> list[list[Answer]]:
        return [self.take(*place[:3]) for place in list(self._groups)]


def any_changed(answers: Iterable[Answer]) -> bool:
    return any(each.changed for each in answers)


def by_character(fields: Sequence[FormField], *, from_nothing: bool) -> dict[int, Answers]:
    """With no backup to start from, all that is filled in counts as a change."""
    found: dict[int, Answers] = {}
    for field in fields:
        place = place_named(field.name) or Place(field.name)
        # The form's own labels are in the language that it was printed in.
        label = caption(place.key) if place.key in CAPTIONS else field.label or field.name
        answer = Answer(field.value, "" if from_nothing else field.original, label)
        found.setdefault(place.who, Answers()).add(place, answer)
    return found

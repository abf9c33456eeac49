"""A .w20 file of the Kinfolk character creator: Markdown, with the character as JSON in a comment."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_TRAITS, megabytes
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Group, Renown, Track
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.exchange.imported import Imported
from garou_desktop.exchange.transcript import PROFILE, Transcript, own_ability
from garou_desktop.exchange.typed.lexicon import meanings
from garou_desktop.exchange.typed.vocabulary import Role
from garou_desktop.rules.character.traits import trait
from garou_desktop.storage import bounds
from garou_desktop.storage.codec import Unreadable

MAX_DATA_BYTES = 1_000_000
_OPENS, _CLOSES = "<!-- CHARACTER_DATA", "END_CHARACTER_DATA"
_TEXTS = (*PROFILE, "breed", "auspice", "tribe", "rank")
_NUMBERS = {
    **{track.value: f"permanent_{track}" for track in Track},
    **{f"{track}_current": track.value for track in Track},
    "experience_total": "experience_earned",
    "experience_spent": "experience_spent",
}
_LISTS = {
    "backgrounds": Kind.BACKGROUND,
    "gifts": Kind.GIFT,
    "rites": Kind.RITE,
    "merits": Kind.MERIT,
    "flaws": Kind.FLAW,
}
_OF_CREATION = (
    "attribute_priorities", "ability_priorities", "creation_mode", "freebie_points_spent",
    "creation_baselines", "freebie_baselines", "created_date", "modified_date",
)  # fmt: skip
_SHOWN = 120  # characters of a value that is left behind


def is_kinfolk(text: str) -> bool:
    return _OPENS in text


def _document(text: str) -> dict[str, Any]:
    data, closed, _ = text.partition(_OPENS)[2].rpartition(_CLOSES)
    if not closed:
        raise Unreadable(tr("it is a Kinfolk file that has been cut short (it lacks {mark})", mark=_CLOSES))
    if len(encoded := data.encode(errors="replace").strip()) > MAX_DATA_BYTES:
        raise Unreadable(
            tr("its Kinfolk data is larger than the limit of {limit}", limit=megabytes(MAX_DATA_BYTES))
        )
    try:
        bounds.check_depth(encoded)
        return msgspec.json.decode(encoded, type=dict[str, Any])
    except (bounds.OutOfBounds, msgspec.DecodeError) as error:
        raise Unreadable(tr("it is a Kinfolk file whose data is damaged ({error})", error=error)) from error


def _is_blank(value: Any) -> bool:
    return all(map(_is_blank, value.values())) if isinstance(value, dict) else not value


class _Reader:
    """Takes each key out of the document as it is read, so that what remains can be listed."""

    def __init__(self, document: dict[str, Any]) -> None:
        self._document, self.transcript = document, Transcript()

    def _lose(self, key: str, value: Any) -> None:
        if not _is_blank(value):
            told = f"{key}: {json.dumps(value, ensure_ascii=False)}"
            self.transcript.report.left_out.append(told if len(told) <= _SHOWN else f"{told[:_SHOWN]}…")

    def _whole(self, key: str, value: Any) -> int | None:
        try:
            return None if value is None else msgspec.convert(value, int, strict=False)
        except msgspec.ValidationError:
            self._lose(key, value)
            return None

    def _text(self, key: str) -> str:
        value = self._document.pop(key, "")
        if type(value) not in (str, int):
            self._lose(key, value)
            return ""
        return str(value)

    def _table(self, key: str) -> dict[str, Any]:
        value = self._document.pop(key, {})
        if not isinstance(value, dict):
            self._lose(key, value)
            return {}
        if len(value) > MAX_TRAITS:
            raise Unreadable(
                tr('"{key}" has more than the limit of {limit} entries', key=key, limit=MAX_TRAITS)
            )
        return value

    def _rated(self, key: str) -> Iterator[tuple[str, int]]:
        for name, value in self._table(key).items():
            if (number := self._whole(f"{key}, {name}", value)) is not None:
                yield name, number

    def _traits(self) -> None:
        for name, dots in (*self._rated("attributes"), *self._rated("abilities")):
            known = meanings().get(plain(name), {})
            if dots or Role.TRAIT in known:
                group = Group(known.get(Role.OLDER_ABILITY, Group.TALENTS))
                self.transcript.rate(known.get(Role.TRAIT, name), dots, group=group)
            if dots and Role.TRAIT not in known:
                self.transcript.adjust(own_ability(name))
        traits = self.transcript.traits
        ids = {plain(id): id for id in (*STANDARD_TRAITS, *traits)}
        for name, value in self._table("specialties").items():
            listed = value if isinstance(value, list) else [value]
            if (id := ids.get(plain(name))) and all(isinstance(each, str) for each in listed):
                self.transcript.rate(id, trait(Sheet(traits=traits), id).dots, ", ".join(listed))
            else:
                self._lose(f"specialties, {name}", value)

    def _standing(self) -> None:
        for key, ours in _NUMBERS.items():
            if (number := self._whole(key, self._document.pop(key, None))) is not None:
                self.transcript.number(ours, number)
        for name, dots in self._rated("renown"):
            if plain(name) in set(Renown):
                self.transcript.number(f"permanent_{plain(name)}", dots)
            else:
                self._lose(f"renown, {name}", dots)
        if wounds := sum(map(bool, self._table("health_levels").values())):
            self.transcript.number("lethal", wounds)
            self.transcript.adjust(
                tr("Kinfolk doesn't say what kind its wounds are. Marked as lethal: {wounds}.", wounds=wounds)
            )

    def read(self) -> Imported:
        if plain(breed := self._text("character_type")) not in ("", "garou"):
            raise Unreadable(
                tr("it is a Kinfolk file of the type {type}, and only Garou can be imported", type=breed[:60])
            )
        if not isinstance(self._document.get("attributes"), dict):
            raise Unreadable(tr('it is a Kinfolk file, but not a character (it lacks "attributes")'))
        for key in _TEXTS:
            self.transcript.write(key, self._text(key))
        self.transcript.tell("notes", self._text("notes"))
        self._traits()
        self._standing()
        for key, kind in _LISTS.items():
            for name, level in self._rated(key):
                if level or kind is not Kind.BACKGROUND:
                    self.transcript.add(kind, name, abs(level))
        if deformity := self._text("metis_deformity").strip():
            self.transcript.add(Kind.DEFORMITY, deformity)
        if records := [key for key in _OF_CREATION if not _is_blank(self._document.pop(key, None))]:
            self.transcript.report.left_out.append(
                tr("Kinfolk's own records: {names}", names=", ".join(records))
            )
        for key, value in self._document.items():
            self._lose(key, value)
        return self.transcript.imported()


def read(text: str) -> Imported:
    """Only the JSON is read, since Kinfolk writes the Markdown from it. Raises `Unreadable`."""
    return _Reader(_document(text)).read()

"""Every text of the bundled content that a player reads, with the id of the entry that it belongs to."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from garou_desktop.content import catalogue
from garou_desktop.content.abilities import ARCHERY_NAME
from garou_desktop.content.packs import BUNDLED
from garou_desktop.content.surprises import surprise_tables
from garou_desktop.core.items import Kind

# The kind that `core.messages.named` is given for the entries of each file, or for each file of a folder.
_LISTS = {
    "archetypes.toml": "archetype",
    "deeds.toml": "deed",
    "encounters.toml": "encounter",
    "lineages.toml": "tribe",
    "packmates.toml": "packmate",
    "puzzles.toml": "puzzle",
    "situations.toml": "situation",
    "tribes.toml": "tribe",
    "triggers.toml": "trigger",
}
_FOLDERS = {"foes": "foe", "drill_foes": "foe", "samples": "sample"}
_WORDED = {
    *("name", "about", "doubt", "text", "label", "hint", "note", "examples", "lesson", "regain", "lose"),
    *("question", "idea", "explanation", "chronicle", "concept", "description", "history", "notes", "pack"),
    *("personal_triggers", "specialty", "role"),
}
Found = tuple[str, str, Path]  # an entry's id, a text of it, and its file


def _texts(value: Any, *, worded: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            if key == "tiers":
                yield from (text for _, text, *_ in each)
            else:
                yield from _texts(each, worded=key in _WORDED)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts(each, worded=worded)
    elif worded and isinstance(value, str) and value:
        yield value


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _of_the_catalogue() -> Iterator[Found]:
    for kind in Kind:
        for id in catalogue.bundled(kind):
            for text in _texts(msgspec.to_builtins(catalogue.bundled_versions(kind, id))):
                yield f"{kind}/{id}", text, BUNDLED / "catalogue" / kind


def _of_surprises() -> Iterator[Found]:
    tables, path = surprise_tables(), BUNDLED / "surprise.toml"
    leanings = (*tables.breed.values(), *tables.auspice.values())
    texts = {
        "concept": [text for each in leanings for text in each.concepts],
        "deed": [text for each in leanings for text in each.deeds],
        "deed_ending": list(tables.deed_endings),
        "specialty": [text for each in tables.specialties.values() for text in each],
    }
    yield from ((f"surprise/{id}", text, path) for id, listed in texts.items() for text in listed)


def content_texts() -> Iterator[Found]:
    yield from _of_the_catalogue()
    for name, kind in _LISTS.items():
        for entry in _read(BUNDLED / name)["entry"]:
            yield from ((f"{kind}/{entry['id']}", text, BUNDLED / name) for text in _texts(entry))
    for name, kind in _FOLDERS.items():
        for path in sorted((BUNDLED / name).glob("*.toml")):
            yield from ((f"{kind}/{path.stem}", text, path.parent) for text in _texts(_read(path)))
    yield from _of_surprises()
    yield str(ARCHERY_NAME.args["id"]), str(ARCHERY_NAME.args["name"]), BUNDLED / "catalogue" / Kind.WEAPON

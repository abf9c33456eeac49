"""Knows a bundled foe by its sheet, which holds no id, so that its name can be translated."""

import re
from functools import cache
from typing import Any

from garou_desktop.content import packs
from garou_desktop.core.messages import Words, named, say
from garou_desktop.core.sheet import Sheet

_NUMBERED = re.compile(r"(.+) ([1-9][0-9]?)")


@cache
def _bundled() -> dict[str, tuple[str, dict[str, Any]]]:
    """Each file's id and values, by the foe's name. To make foes of them would read the whole catalogue."""
    paths = (path for folder in ("foes", "drill_foes") for path in packs.files_in(packs.BUNDLED / folder))
    files = ((path.stem, packs.values_in(path)) for path in paths)
    return {values["name"]: (id, values) for id, values in files}


def _id_of(name: str, sheet: Sheet) -> str | None:
    """A player's own foe may share the name, but then it has neither the description nor the dots."""
    if name not in _bundled():
        return None
    id, values = _bundled()[name]
    if sheet.description == values.get("text"):
        return id
    dots = {trait: each.dots for trait, each in sheet.traits.items()}
    return id if dots and dots == values.get("traits") else None


def title_of(sheet: Sheet) -> Words:
    """What to call anyone in a message. A name that a player gave stands as it is."""
    name = sheet.name
    if sheet.tribe or not name:  # no foe has a tribe
        return name
    if id := _id_of(name, sheet):
        return named("foe", id, name)
    if (numbered := _NUMBERED.fullmatch(name)) and (id := _id_of(numbered[1], sheet)):
        return say("numbered", name=named("foe", id, numbered[1]), number=int(numbered[2]))
    return name


def description_of(sheet: Sheet) -> Words:
    text = sheet.description
    id = next((id for id, values in _bundled().values() if values.get("text") == text), None)
    return named("foe", id, text) if id else text

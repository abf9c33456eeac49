"""Attributes and Abilities, from wherever each layout keeps them."""

from collections.abc import Iterator

from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ATTRIBUTES, STANDARD_TRAITS, id_for
from garou_desktop.exchange.foundry.record import Document, Record
from garou_desktop.rules.character import tracks
from garou_desktop.text.names import trait_name

_GROUPS = {"talent": Group.TALENTS, "skill": Group.SKILLS, "knowledge": Group.KNOWLEDGES}
_SECONDARY = {f"{word}secondability": group for word, group in _GROUPS.items()}
_IDS = {plain(id): id for id in STANDARD_TRAITS} | {"craft": "crafts"}
_SPELT = {"martialarts": "Martial Arts"}


def trait_id(sheet: Sheet, word: str) -> str | None:
    """Our id for a trait that Foundry names, if it is on the sheet."""
    return _IDS.get(word) or next(
        (id for id in (*tracks.TRACK_IDS, *sheet.traits) if plain(id) == word), None
    )


def _listed(actor: Document) -> Iterator[tuple[str, Group, Record]]:
    """Flat Abilities if there are any, since a file that has them may keep stale groups too."""
    block = actor.part("abilities")
    flat = [key for key in block.values if key not in _GROUPS]
    for path in flat or [f"{group}.{key}" for group in block.values for key in block.part(group).values]:
        group, _, key = path.rpartition(".")
        ability = block.part(path, _SPELT.get(key, key.capitalize()))
        yield plain(key), _GROUPS.get(group or ability.word("type"), Group.TALENTS), ability


def _as_items(actor: Document) -> Iterator[tuple[str, Group, Record]]:
    for item in actor.take("ability") + actor.take("trait", *_SECONDARY):
        word = item.word("id") if item.word("id") in _IDS else plain(item.name)
        yield word, (_GROUPS | _SECONDARY).get(item.subtype, Group.TALENTS), item


def _abilities(actor: Document) -> dict[str, Trait]:
    found: dict[str, Trait] = {}
    for word, group, ability in (*_listed(actor), *_as_items(actor)):
        dots, specialty, renamed = (
            ability.number("value"),
            ability.text("speciality"),
            ability.text("altlabel"),
        )
        name = renamed or ability.name
        id = _IDS.get(word) or _IDS.get(plain(name)) or id_for(name)
        shown = ability.flag("isvisible", default=True) and ability.flag("settings.isvisible", default=True)
        if not (dots or specialty or (shown and id not in STANDARD_TRAITS)):
            continue
        if not shown:
            actor.lose(f"{name} {dots}, an Ability hidden on the Foundry sheet")
        elif not id or id in (*found, *ATTRIBUTES, *tracks.TRACK_IDS):
            actor.lose(f"{name} {dots}, an Ability with no name of its own".strip())
        elif id in STANDARD_TRAITS:
            found[id] = Trait(dots, specialty)
            if renamed and plain(renamed) != plain(id):
                actor.lose(f'The name "{renamed}" for {trait_name(Sheet(), id)}')
        else:
            found[id] = Trait(dots, specialty, name, group)
    return found


def read_traits(actor: Document) -> dict[str, Trait]:
    found = {}
    for id in ATTRIBUTES:
        attribute = actor.part(f"attributes.{id}", trait_name(Sheet(), id))
        found[id] = Trait(attribute.number("value", 1), attribute.text("speciality"))
        if not attribute.text("value"):
            actor.lose(f"{attribute.name}: the file gives none, so it is 1")
        if bonus := attribute.number("bonus"):
            actor.lose(f"A bonus of {bonus:+} to {attribute.name}")
    for id in actor.part("attributes").values:
        other = actor.part(f"attributes.{id}", id.capitalize())
        if id not in found and other.flag("isvisible"):
            actor.lose(f"{other.name} {other.number('value')}, an Attribute of another edition")
    return found | _abilities(actor)

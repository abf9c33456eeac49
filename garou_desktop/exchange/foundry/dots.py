"""Attributes and Abilities, from wherever each layout keeps them."""

from collections.abc import Iterator

from garou_desktop.core.language import tr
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


def shown_trait(label: str) -> str:
    """For the report. One that we don't have keeps Foundry's word."""
    id = trait_id(Sheet(), plain(label))
    return trait_name(Sheet(), id) if id else label.title()


def rolled_trait(sheet: Sheet, source: Record, path: str, secondary_path: str) -> str | None:
    """The trait that an item rolls. "custom" stands for the Ability whose item is at `secondary_path`."""
    if source.word(path) == "custom":
        return source.reading.abilities.get(source.text(secondary_path))
    return trait_id(sheet, source.word(path)) or source.reading.abilities.get(source.text(path))


def _listed(actor: Document) -> Iterator[tuple[str, Group, Record]]:
    """Flat Abilities if there are any, since a file that has them may keep stale groups too."""
    block = actor.part("abilities")
    flat = [key for key in block.values if key not in _GROUPS and block.part(key).values]
    if flat:
        block.skip(*_GROUPS)
    for path in flat or [f"{group}.{key}" for group in block.values for key in block.part(group).values]:
        group, _, key = path.rpartition(".")
        ability = block.part(path, _SPELT.get(key, key.capitalize()))
        typed_group = ability.word("type")
        yield plain(key), _GROUPS.get(group or typed_group, Group.TALENTS), ability


def _as_items(actor: Document) -> Iterator[tuple[str, Group, Record]]:
    for item in actor.take("ability") + actor.take("trait", *_SECONDARY):
        word = item.word("id") if item.word("id") in _IDS else plain(item.name)
        item.expect("difficulty", 6)
        yield word, (_GROUPS | _SECONDARY).get(item.subtype, Group.TALENTS), item


def _abilities(actor: Document) -> dict[str, Trait]:
    found: dict[str, Trait] = {}
    for word, group, ability in (*_listed(actor), *_as_items(actor)):
        dots, specialty = ability.number("value"), ability.text("speciality")
        renamed = ability.text("altlabel")
        name = renamed or ability.name
        id = _IDS.get(word) or _IDS.get(plain(name)) or id_for(name)
        shown = ability.flag("isvisible", default=True) and ability.flag("settings.isvisible", default=True)
        called = trait_name(Sheet(), id) if id in STANDARD_TRAITS and not renamed else name
        rating = f"{called} {dots} ({specialty})" if specialty else f"{called} {dots}".strip()
        if shown and id in STANDARD_TRAITS and renamed and plain(renamed) != plain(id):
            actor.adjust(
                tr('"{renamed}" is called {ability} here.', renamed=renamed, ability=trait_name(Sheet(), id))
            )
        if not (dots or specialty or (shown and id not in STANDARD_TRAITS)):
            pass
        elif not shown:
            actor.lose(tr("{rating}, an Ability hidden on the Foundry sheet", rating=rating))
        elif not id or id in (*found, *ATTRIBUTES, *tracks.TRACK_IDS):
            actor.lose(tr("{rating}, an Ability with no name of its own", rating=rating))
        else:
            found[id] = (
                Trait(dots, specialty) if id in STANDARD_TRAITS else Trait(dots, specialty, name, group)
            )
        if isinstance(ability, Document) and ability.id and (id in found or id in STANDARD_TRAITS):
            actor.reading.abilities[ability.id] = id
    return found


def read_traits(actor: Document) -> dict[str, Trait]:
    found = {}
    for id in ATTRIBUTES:
        attribute = actor.part(f"attributes.{id}", trait_name(Sheet(), id))
        found[id] = Trait(attribute.number("value", 1), attribute.text("speciality"))
        attribute.skip("type")
        if not attribute.text("value"):
            actor.adjust(tr("The file gives no {name}, so it is 1.", name=attribute.name))
    for id in actor.part("attributes").values:
        other = actor.part(f"attributes.{id}")
        if id not in found:
            if other.flag("isvisible", default=True) and other.values:
                rating = f"{shown_trait(id)} {other.number('value')}"
                actor.lose(tr("{rating}, an Attribute of another edition", rating=rating))
            other.dismiss()
    return found | _abilities(actor)

"""The names of traits and of characters."""

import re

from garou_desktop.content.foe_names import title_of
from garou_desktop.content.lists import archetype_written
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import searchable
from garou_desktop.core.state import State
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ABILITIES
from garou_desktop.rules.character import traits
from garou_desktop.text.wording import sentence, words


def trait_name(sheet: Sheet, id: str) -> str:
    return words(traits.name_of(sheet, id))


def traits_in_order(sheet: Sheet, group: Group) -> list[str]:
    """Their ids. Standard Abilities go by the alphabet, in any language, and the player's own follow."""
    ids = traits.ids_in(sheet, group)
    standard = sorted((id for id in ids if id in ABILITIES), key=lambda id: searchable(trait_name(sheet, id)))
    return [*standard, *(id for id in ids if id not in ABILITIES)]


def trait_names(sheet: Sheet) -> dict[str, str]:
    """Of every Attribute and Ability on this sheet, by id."""
    return {id: trait_name(sheet, id) for group in Group for id in traits_in_order(sheet, group)}


def name_of_character(sheet: Sheet) -> str:
    """A bundled foe's is translated."""
    return words(title_of(sheet)) or sentence("unnamed")


def archetype_name(text: str) -> str:
    """A sheet's Nature or Demeanor. An archetype's is translated, and the player's own words stand."""
    archetype = archetype_written(text)
    shown = words(archetype.title) if archetype else text
    return text if archetype and shown == archetype.name else shown


def short_names(state: State) -> list[str]:
    """The cast without deed names, such as that of "Runa Breaks-the-Ice", unless two would then share one."""
    names = [name_of_character(each.sheet) for each in state.cast]
    firsts = [name.partition(" ")[0] for name in names]
    return [
        first if re.fullmatch(r"\S+ \S+-\S+", name) and firsts.count(first) == 1 else name
        for name, first in zip(names, firsts, strict=True)
    ]

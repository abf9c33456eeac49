"""What breed, auspice and tribe give a character."""

from typing import Any

from garou_desktop.content.lists import Tribe, other_lineages, tribes
from garou_desktop.core.items import Item
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import Sheet, TribalTrait
from garou_desktop.core.terms import Auspice, Breed, Track
from garou_desktop.rules.character.traits import rank_name

STARTING_PRIMAL_INSTINCT = {Breed.HOMID: 2, Breed.METIS: 3, Breed.LUPUS: 4}  # R6
STARTING_GNOSIS = {Breed.HOMID: 1, Breed.METIS: 3, Breed.LUPUS: 5}
STARTING_RAGE = {
    Auspice.RAGABASH: 1,
    Auspice.THEURGE: 2,
    Auspice.PHILODOX: 3,
    Auspice.GALLIARD: 4,
    Auspice.AHROUN: 5,
}
USUAL_WILLPOWER = 3  # with no tribe, or one of the player's own


def suggested_trait(tribe: str) -> TribalTrait:
    return tribes()[tribe].trait if tribe in tribes() else TribalTrait()


def tribe_of(sheet: Sheet) -> Tribe:
    """A tribe that isn't listed asks for nothing."""
    return tribes().get(sheet.tribe) or Tribe(sheet.tribe, sheet.tribe, USUAL_WILLPOWER, TribalTrait())


def starting_tracks(sheet: Sheet) -> dict[Track, int]:
    return {
        Track.RAGE: STARTING_RAGE[sheet.auspice],
        Track.WILLPOWER: tribe_of(sheet).willpower,
        Track.GNOSIS: STARTING_GNOSIS[sheet.breed],
    }


def following_changes(before: Sheet, after: Sheet) -> dict[str, Any]:
    """Values that follow a new breed, auspice or tribe, unless the player has made them their own."""
    changes: dict[str, Any] = {}
    if after.tribe != before.tribe and before.tribal_trait == suggested_trait(before.tribe):
        changes["tribal_trait"] = suggested_trait(after.tribe)
    if after.breed is not before.breed and before.primal_instinct == STARTING_PRIMAL_INSTINCT[before.breed]:
        changes["primal_instinct"] = STARTING_PRIMAL_INSTINCT[after.breed]
    if after.auspice is not before.auspice and before.permanent_rage == STARTING_RAGE[before.auspice]:
        changes["permanent_rage"] = STARTING_RAGE[after.auspice]
    return changes


def tribe_name(id: str) -> Words:
    known = tribes().get(id) or other_lineages().get(id)
    return known.title if known else id


def teachers(sheet: Sheet) -> tuple[str, str, str]:
    """The ids of the breed, auspice and tribe, as a Gift's sources give them."""
    return sheet.breed.value, sheet.auspice.value, sheet.tribe


def teaches(teacher: str, gift: Item) -> bool:
    """A Gift with no sources is the player's own, and anyone may have taught it."""
    return not gift.sources or teacher in gift.sources


def is_foreign(sheet: Sheet, gift: Item) -> bool:
    """Whether only other breeds, auspices and tribes teach it."""
    return not any(teaches(teacher, gift) for teacher in teachers(sheet))


def describe(sheet: Sheet) -> Message:
    """Such as "Homid Ahroun of the Get of Fenris · Cliath"."""
    breed, auspice, rank = sheet.breed, sheet.auspice, rank_name(sheet.rank)
    if not sheet.tribe:
        return say("lineage_without_tribe", breed=breed, auspice=auspice, rank=rank)
    return say("lineage", breed=breed, auspice=auspice, tribe=tribe_name(sheet.tribe), rank=rank)

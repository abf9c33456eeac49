"""The sheets of the ready packmates, at each Rank."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.lists import tribes
from garou_desktop.content.packs import bundled_list
from garou_desktop.content.translated import translated
from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.terms import Auspice, Breed
from garou_desktop.core.worded import Worded


class Growth(Struct, frozen=True):
    """What is new or higher at one Rank."""

    rage: int = 0
    gnosis: int = 0
    willpower: int = 0
    primal_instinct: int = 0
    gifts: tuple[str, ...] = ()  # ids of the catalogue
    weapons: tuple[str, ...] = ()
    traits: dict[str, int] = {}


class Packmate(Worded, Struct, frozen=True):
    listed_as = "packmate"
    id: str
    name: str
    role: str
    breed: Breed
    auspice: Auspice
    tribe: str
    rank: tuple[Growth, ...]  # from Cliath up


@cache
def packmates() -> dict[str, Packmate]:
    """In the order in which they join a pack."""
    return bundled_list("packmates.toml", Packmate)


def sheet_of(mate: Packmate, rank: int) -> Sheet:
    """At the nearest Rank that they have. The name and the concept are in the player's language."""
    grown = mate.rank[: max(1, rank)]
    items = [catalogue.bundled_entry(Kind.GIFT, id) for each in grown for id in each.gifts]
    items += [catalogue.bundled_entry(Kind.WEAPON, id) for each in grown for id in each.weapons]
    return Sheet(
        name=translated(mate.title),
        concept=translated(mate.wording(mate.role)),
        breed=mate.breed,
        auspice=mate.auspice,
        tribe=mate.tribe,
        tribal_trait=tribes()[mate.tribe].trait,
        rank=len(grown),
        primal_instinct=max(each.primal_instinct for each in grown),
        permanent_rage=max(each.rage for each in grown),
        permanent_gnosis=max(each.gnosis for each in grown),
        permanent_willpower=max(each.willpower for each in grown),
        traits={id: Trait(dots) for each in grown for id, dots in each.traits.items()},
        items={str(number): replace(item, attuned=item.gnosis > 0) for number, item in enumerate(items, 1)},
    )

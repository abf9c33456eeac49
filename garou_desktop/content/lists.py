"""The short lists of the bundled pack: tribes, archetypes, situations, triggers of Rage and encounters."""

from functools import cache

from msgspec import Struct

from garou_desktop.content.packs import bundled_list
from garou_desktop.content.translated import in_any, term_name, translated
from garou_desktop.content.validating import checked_modifiers
from garou_desktop.core.ground import Ground, Stakes
from garou_desktop.core.house_rules import Trigger
from garou_desktop.core.language import ENGLISH, cache_by_language, speaking
from garou_desktop.core.sheet import TribalTrait
from garou_desktop.core.spelling import folded
from garou_desktop.core.terms import Auspice, Breed, Creature
from garou_desktop.core.worded import Worded


class Tribe(Worded, Struct, frozen=True):
    listed_as = "tribe"
    id: str
    name: str
    willpower: int
    trait: TribalTrait  # R5: a suggestion of our own
    about: str = ""
    restricted: tuple[str, ...] = ()  # ids of Backgrounds that need the Storyteller's leave
    discouraged: tuple[str, ...] = ()  # Backgrounds that only freebies buy
    required: dict[str, int] = {}  # the least dots in a Background
    barred: tuple[Breed, ...] = ()


class Archetype(Worded, Struct, frozen=True):
    """A Nature or a Demeanor."""

    listed_as = "archetype"
    id: str
    name: str
    regain: str  # when Willpower comes back to someone of this Nature
    lose: str = ""  # when it is lost, for a Nature that can take it away


class Situation(Worded, Struct, frozen=True):
    """A circumstance that a modifier waits for, such as being in a city."""

    listed_as = "situation"
    id: str
    name: str


class Lineage(Worded, Struct, frozen=True):
    """A lost tribe, a branch of a tribe or an enemy, which has Gifts but no place in creation."""

    listed_as = "tribe"
    id: str
    name: str


class Posted(Struct, frozen=True):
    """A foe or an ally, where an encounter begins."""

    foe: str  # the id of its file
    at: int = 0  # yards from the pack
    at_stake: bool = False  # the one to protect or to catch


class Encounter(Worded, Struct, frozen=True):
    listed_as = "encounter"
    id: str = ""
    name: str = ""
    text: str = ""
    foes: tuple[str | Posted, ...] = ()  # a bare id stands at `distance`
    distance: int = 10  # yards
    allies: tuple[Posted, ...] = ()
    ground: Ground = Ground()
    stakes: Stakes = Stakes()
    rank: int = 1  # of the pack that it is meant for
    pack: int = 1  # how many Garou that has
    lesson: str = ""
    night: tuple[str, ...] = ()  # the ids of the hard night that it has been drawn for

    @property
    def line_up(self) -> list[Posted]:
        """The foes, each in its place."""
        return [Posted(each, self.distance) if isinstance(each, str) else each for each in self.foes]


@cache
def tribes() -> dict[str, Tribe]:
    found = bundled_list("tribes.toml", Tribe)
    for tribe in found.values():
        checked_modifiers(tribe.trait.modifiers, tribe.name)
    return found


@cache
def other_lineages() -> dict[str, Lineage]:
    return bundled_list("lineages.toml", Lineage)


@cache
def archetypes() -> dict[str, Archetype]:
    """In alphabetical order."""
    return bundled_list("archetypes.toml", Archetype)


@cache_by_language(8)
def _archetypes_by_name() -> dict[str, Archetype]:
    return {folded(translated(each.title)): each for each in archetypes().values()}


def archetype_named(name: str) -> Archetype | None:
    """The archetype that somebody typed, in any language, unless the words are their own."""
    typed = folded(name)
    return in_any(lambda: _archetypes_by_name().get(typed)) if typed else None


def archetype_written(name: str) -> Archetype | None:
    """That of a sheet's Nature or Demeanor, which is kept in English. No translation is read for it."""
    with speaking(ENGLISH):
        return _archetypes_by_name().get(folded(name))


def as_kept(nature: str) -> str:
    """A Nature or a Demeanor as a sheet keeps it: an archetype's name in any language becomes English."""
    archetype = None if archetype_written(nature) else archetype_named(nature)
    return archetype.name if archetype else nature


@cache
def situations() -> dict[str, Situation]:
    return bundled_list("situations.toml", Situation)


@cache
def standard_triggers() -> tuple[Trigger, ...]:
    return tuple(bundled_list("triggers.toml", Trigger).values())


@cache
def ready_encounters() -> dict[str, Encounter]:
    """By Rank, and then by the size of the pack that they are meant for."""
    return bundled_list("encounters.toml", Encounter)


@cache_by_language(8)
def _names() -> dict[str, str]:
    listed = (*tribes().values(), *other_lineages().values(), *situations().values())
    names = {term.value: term_name(term) for term in (*Breed, *Auspice)}
    return names | {each.id: translated(each.title) for each in listed}


@cache_by_language(8)
def _ids() -> dict[str, str]:
    return {folded(word): id for id, name in _names().items() for word in (id, name)}


def name_for(id: str) -> str:
    """What to show for a breed, auspice, tribe or situation. A player's own words stand for themselves."""
    return _names().get(id, id)


def english_name_for(id: str) -> str:
    """For what is stored or handed to another program."""
    with speaking(ENGLISH):
        return name_for(id)


def id_named(name: str) -> str:
    """The way back from `name_for`, for what somebody typed in any language."""
    if name in set(Creature):  # the source of a power
        return name
    typed = folded(name)
    return (typed and in_any(lambda: _ids().get(typed))) or name

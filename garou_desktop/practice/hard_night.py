"""Three encounters in a row, with only a breather between one and the next."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from garou_desktop.content.lists import Encounter, ready_encounters
from garou_desktop.core.dice import GivenDice, RandomDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.fight import Fight, Result, Tactic
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Damage, Form, Frenzy
from garou_desktop.practice import encounters
from garou_desktop.practice.fight import play_out
from garou_desktop.practice.setup import with_tactic
from garou_desktop.rules.body.healing import Regenerate
from garou_desktop.rules.character import health
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.combat.pack import members

FIGHTS = 3
LEVELS_REGENERATED = 3  # in a breather
_DRAWN_FROM = 3  # encounters, at least
_WARMING_UP = 0.75  # of the pack's might, which the fights before the last are meant for at most
_CARRIED_OVER = (
    "rage", "willpower", "gnosis", "bashing", "lethal", "aggravated", "regeneration_stopped",
)  # fmt: skip


def _suiting(might: float, among: Sequence[Encounter]) -> list[Encounter]:
    """The hardest few that are meant for no more than that, or else the easiest of all."""
    ranked = sorted(among, key=encounters.demand)
    suited = [each for each in ranked if encounters.demand(each) <= might]
    if len(suited) < _DRAWN_FROM:
        return ranked[: _DRAWN_FROM + 1]
    least = encounters.demand(suited[-_DRAWN_FROM])
    return [each for each in suited if encounters.demand(each) >= least]


def draw(pack: Sequence[Character], chance: Random) -> list[Encounter]:
    """Two that are meant for a weaker pack, and then one for a pack like this. Each knows the night."""
    might, order = encounters.might(pack), list(ready_encounters().values())
    last = chance.choice(_suiting(might, order))
    others = [each for each in order if each != last]
    earlier = chance.sample(_suiting(might * _WARMING_UP, others), FIGHTS - 1)
    drawn = sorted([*earlier, last], key=lambda each: (encounters.demand(each), order.index(each)))
    return [replace(each, night=tuple(one.id for one in drawn)) for each in drawn]


def place(fight: Fight) -> int:
    """Which fight of its night this is, from 1. It is 0 for a fight on its own."""
    return fight.night.index(fight.encounter) + 1 if fight.encounter in fight.night else 0


def _after_a_breather(garou: Actor) -> Character | None:
    """None for whoever has fallen, and can't get up."""
    if garou.status.dead or health.fallen_to(garou) not in (None, Damage.BASHING):
        return None
    garou.set(frenzy=Frenzy.NONE, effects=(), form=Form.CRINOS if garou.status.rage else garou.status.form)
    mending = Regenerate(in_combat=False, levels=LEVELS_REGENERATED)
    if not mending.why_not(garou):
        mending.run(garou)
    if not health.room(garou):
        return None
    carried = {field: getattr(garou.status, field) for field in _CARRIED_OVER}
    return Character(garou.sheet, replace(rested(garou.sheet).hero.status, **carried))


def going_on(state: State) -> tuple[list[Character], list[Character]]:
    """After a breather: the pack that goes on, with the hero first, and those who are left behind."""
    draft = Draft(state, GivenDice())
    pack = {each.who: _after_a_breather(each) for each in members(draft.cast[state.player])}
    fallen = [state.cast[who] for who, each in pack.items() if each is None]
    return [each for each in pack.values() if each] if pack.get(state.player) else [], fallen


def _next_encounter(fight: Fight) -> Encounter | None:
    to_come = fight.night[place(fight) :] if place(fight) else ()
    found = ready_encounters().get(to_come[0]) if to_come else None
    return replace(found, night=fight.night) if found else None


def coming(state: State) -> Encounter | None:
    """The night's next encounter, once this one is won and if the hero can go on."""
    fight = state.table.fight or Fight()
    encounter = _next_encounter(fight) if fight.result is Result.WON else None
    return encounter if encounter and going_on(state)[0] else None


def is_survived(state: State) -> bool:
    """Whether this is a night's last fight, won with the hero alive."""
    fight = state.table.fight or Fight()
    return 0 < place(fight) == len(fight.night) and fight.result is Result.WON and not state.hero.status.dead


def next_fight(state: State) -> State | None:
    """The start of what is `coming`. Raises `Refused`."""
    if not (encounter := coming(state)):
        return None
    hero, *packmates = going_on(state)[0]
    start = encounters.begin(
        hero, encounter, moon=state.table.moon, packmates=packmates, fresh=False, fresh_packmates=False
    )
    return encounters.with_fight(start, refereed=(state.table.fight or Fight()).refereed)


def _is_played_through(start: State, dice: RandomDice) -> bool:
    *_, last = play_out(with_tactic(start, Tactic.COACH), dice)
    last.write_back()
    following = next_fight(last.draft.state)
    return _is_played_through(following, dice) if following else is_survived(last.draft.state)


def survivals(start: State, numbers: range) -> int:
    """Among the nights with these numbers, which the coach plays from the start of their first fight."""
    return sum(_is_played_through(start, RandomDice(f"night/{number}")) for number in numbers)

"""The state in which a fight begins. It is made of copies, so nobody's real character is hurt."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.core import limits
from garou_desktop.core.events import StatusSet
from garou_desktop.core.fight import Fight, Fighter, Tactic
from garou_desktop.core.fold import fold
from garou_desktop.core.ground import Side
from garou_desktop.core.messages import Words
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State, Table
from garou_desktop.core.terms import Moon
from garou_desktop.practice.tactics import DEFAULT_TACTIC
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.combat.turn import opening

MAX_COMBATANTS = limits.MAX_COMBATANTS
_CARRIED_IN = (
    "rage", "willpower", "gnosis", "form", "frenzy", "bashing", "lethal", "aggravated", "soak_tokens",
    "fallen_to", "standing", "dead", "regeneration_stopped", "effects", "situations",
)  # fmt: skip


def _of_the_pack(character: Character, tactic: Tactic, *, fresh: bool) -> Character:
    sheet = replace(character.sheet, portrait=b"", notes="", history="", creation=None)
    sheet = replace(sheet, ledger={}, evenings={}, people={}, deeds={})
    status = rested(sheet).hero.status
    if not fresh:
        status = replace(status, **{field: getattr(character.status, field) for field in _CARRIED_IN})
    return Character(sheet, replace(status, fighter=Fighter(side=Side.PACK, tactic=tactic)))


def _numbered(cast: Sequence[Character]) -> list[Character]:
    total, seen = Counter(each.sheet.name for each in cast), Counter[str]()
    named = []
    for each in cast:
        name = each.sheet.name
        seen[name] += 1
        named.append(
            replace(each, sheet=replace(each.sheet, name=f"{name} {seen[name]}")) if total[name] > 1 else each
        )
    return named


def under_the_rules_of(hero: Sheet, character: Character) -> Character:
    """Everyone in a fight plays by the hero's Rage rules and house rules, but keeps their health track."""
    house = replace(hero.house_rules, health_boxes=character.sheet.house_rules.health_boxes)
    return replace(character, sheet=replace(character.sheet, rage_rules=hero.rage_rules, house_rules=house))


def start_fight(
    hero: Character,
    foes: Sequence[Character],
    *,
    name: Words = "",
    moon: Moon = Moon.HALF,
    packmates: Sequence[Character] = (),
    tactic: Tactic = DEFAULT_TACTIC,
    fresh: bool = True,
    fresh_packmates: bool = True,
    player: int = 0,
) -> State:
    """Foes, and any allies who are not of the pack, come with their `Fighter`, placed.

    The cast is the hero, the packmates and then the foes, and `player` is the place in it of the one played.
    """
    pack = [
        _of_the_pack(hero, tactic, fresh=fresh),
        *(_of_the_pack(m, Tactic.COACH, fresh=fresh_packmates) for m in packmates),
    ]
    cast = [under_the_rules_of(hero.sheet, each) for each in _numbered([*pack, *foes])]
    return State(tuple(cast), Table(moon=moon, fight=Fight(name, opening(len(cast)), player=player)))


def with_tactic(state: State, tactic: Tactic) -> State:
    """The same fight, in which the app would play the player's character by this tactic."""
    fighter = replace(state.hero.status.fighter, tactic=tactic)
    return fold(state, [StatusSet({"fighter": fighter}, state.player)])

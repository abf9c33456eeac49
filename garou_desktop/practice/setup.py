"""The state in which a fight begins. It is made of copies, so nobody's real character is hurt."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.content import foe_file
from garou_desktop.content.foe_file import Foe
from garou_desktop.core import limits
from garou_desktop.core.events import StatusSet
from garou_desktop.core.fight import Fight, Fighter, Tactic
from garou_desktop.core.fold import fold
from garou_desktop.core.ground import Side
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.messages import Words
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.state import Character, State, Table
from garou_desktop.core.terms import Creature, Form, Moon
from garou_desktop.practice.tactics import DEFAULT_TACTIC
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.combat.turn import opening
from garou_desktop.rules.sheet.possessions import with_items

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


def start_fight(
    hero: Character,
    foes: Sequence[Character],
    *,
    name: Words = "",
    moon: Moon = Moon.HALF,
    packmates: Sequence[Character] = (),
    tactic: Tactic = DEFAULT_TACTIC,
    fresh: bool = True,
    player: int = 0,
) -> State:
    """Foes come with their `Fighter`, placed. All play by the hero's rules, but keep their health tracks.

    The cast is the hero, the packmates and then the foes, and `player` is the place in it of the one played.
    """
    pack = [
        _of_the_pack(hero, tactic, fresh=fresh),
        *(_of_the_pack(m, Tactic.COACH, fresh=True) for m in packmates),
    ]
    cast = []
    for each in _numbered([*pack, *foes]):
        house = replace(hero.sheet.house_rules, health_boxes=each.sheet.house_rules.health_boxes)
        cast.append(
            replace(each, sheet=replace(each.sheet, rage_rules=hero.sheet.rage_rules, house_rules=house))
        )
    return State(tuple(cast), Table(moon=moon, fight=Fight(name, opening(len(cast)), player=player)))


def with_tactic(state: State, tactic: Tactic) -> State:
    """The same fight, in which the app would play the player's character by this tactic."""
    fighter = replace(state.hero.status.fighter, tactic=tactic)
    return fold(state, [StatusSet({"fighter": fighter}, state.player)])


def foe_character(foe: Foe, at: int = 0) -> Character:
    """Ready to fight, so many yards from the pack."""
    is_garou = foe.creature is Creature.GAROU
    sheet = Sheet(
        name=foe.name,
        description=foe.text,
        creature=foe.creature,
        breed=foe.breed,
        auspice=foe.auspice,
        rank=foe.rank if is_garou else 0,
        primal_instinct=foe.primal_instinct,
        permanent_rage=foe.rage,
        permanent_willpower=foe.willpower,
        permanent_gnosis=foe.gnosis,
        traits={id: Trait(dots) for id, dots in foe.traits.items()},
        house_rules=HouseRules(health_boxes=foe.health),
    )
    ready = rested(with_items(sheet, *foe_file.items(foe))).hero
    fighter = Fighter(
        side=Side.FOES,
        tactic=foe.tactic,
        look=foe.look,
        flees_at=foe.flees_at,
        fallen_to_the_wyrm=foe.fallen_to_the_wyrm,
        at=at,
    )
    form = (foe.form or ready.status.form) if is_garou else Form.HOMID
    return Character(ready.sheet, replace(ready.status, fighter=fighter, form=form))

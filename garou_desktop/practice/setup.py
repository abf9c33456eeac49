"""The state in which a fight begins. It is made of copies, so nobody's real character is hurt."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.core import limits
from garou_desktop.core.fight import Fight, Fighter, Side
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


def _of_the_pack(character: Character, tactic: str, *, fresh: bool) -> Character:
    sheet = replace(character.sheet, portrait=b"", ledger={}, notes="", history="", creation=None)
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
    name: str = "",
    moon: Moon = Moon.HALF,
    packmates: Sequence[Character] = (),
    tactic: str = DEFAULT_TACTIC,
    fresh: bool = True,
) -> State:
    """Foes come with their `Fighter`, placed. All play by the hero's rules, but keep their health tracks."""
    pack = [
        _of_the_pack(hero, tactic, fresh=fresh),
        *(_of_the_pack(m, DEFAULT_TACTIC, fresh=True) for m in packmates),
    ]
    cast = []
    for each in _numbered([*pack, *foes]):
        house = replace(hero.sheet.house_rules, health_boxes=each.sheet.house_rules.health_boxes)
        cast.append(
            replace(each, sheet=replace(each.sheet, rage_rules=hero.sheet.rage_rules, house_rules=house))
        )
    return State(tuple(cast), Table(moon=moon, fight=Fight(name, opening(len(cast)))))

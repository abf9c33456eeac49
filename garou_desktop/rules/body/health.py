"""Reading the health track: its boxes, its penalty, and who can still act."""

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.terms import Damage, Frenzy
from garou_desktop.rules.items.modifiers import Quality, has_quality
from garou_desktop.rules.remembering import remembered


class Level(Struct, frozen=True):
    name: str
    penalty: int
    movement: str = ""
    pace: float = 1.0  # the share of a run that is left
    runs: bool = True  # whoever can't must also choose between moving and attacking
    yards: int = 0  # all that a turn covers, for whoever can only hobble or crawl


LEVELS = (
    Level("Bruised", 0),
    Level("Hurt", -1),
    Level("Injured", -1, "Runs at half speed", pace=0.5),
    Level("Wounded", -2, "Can't run; moves or attacks, not both", pace=0.5, runs=False),
    Level("Mauled", -2, "Hobbles 3 yards a turn", runs=False, yards=3),
    Level("Crippled", -5, "Crawls 1 yard a turn", runs=False, yards=1),
    Level("Incapacitated", -5, "No actions", runs=False, yards=1),  # R11: for whoever stays standing
)
WORST_FIRST = (Damage.AGGRAVATED, Damage.LETHAL, Damage.BASHING)


def boxes_at_each_level(garou: Actor) -> tuple[int, ...]:
    counts = garou.sheet.house_rules.health_boxes
    return (0, *counts[1:]) if has_quality(garou, Quality.NO_BRUISED_LEVEL) else counts


def boxes(garou: Actor) -> list[Level]:
    counts = boxes_at_each_level(garou)
    return [level for level, count in zip(LEVELS, counts, strict=True) for _ in range(count)]


def marks(garou: Actor) -> list[Damage]:
    """The marked boxes from the top. All kinds share one track, worst first."""
    return [kind for kind in WORST_FIRST for _ in range(getattr(garou.status, kind))]


def marked(garou: Actor) -> int:
    status = garou.status
    return status.bashing + status.lethal + status.aggravated


@remembered
def room(garou: Actor) -> int:
    """Boxes still empty."""
    return max(0, sum(boxes_at_each_level(garou)) - marked(garou))


def level_at(garou: Actor, wounds: int) -> Level | None:
    if wounds <= 0:
        return None
    for level, count in zip(LEVELS, boxes_at_each_level(garou), strict=True):
        wounds -= count
        if wounds <= 0:
            return level
    return LEVELS[-1]


def feels_no_pain(garou: Actor) -> bool:
    return garou.status.frenzy is not Frenzy.NONE or has_quality(garou, Quality.NO_PAIN)  # F9


def wound_parts(garou: Actor) -> list[Part]:
    level = level_at(garou, marked(garou) - garou.status.pain_ignored)
    return [Part(level.name, level.penalty)] if level and level.penalty and not feels_no_pain(garou) else []


def wound_penalty(garou: Actor) -> int:
    return sum(part.amount for part in wound_parts(garou))


def fallen_to(garou: Actor) -> Damage | None:
    """The damage that has the character down. A track filled by hand goes by its last box."""
    status = garou.status
    if status.fallen_to or status.standing or room(garou) or not marked(garou):
        return status.fallen_to
    return marks(garou)[-1]


def is_incapacitated(garou: Actor) -> bool:
    return garou.status.dead or fallen_to(garou) is not None


def why_down(garou: Actor) -> str | None:
    return "Not while incapacitated." if is_incapacitated(garou) else None


def why_no_action(garou: Actor) -> str | None:
    """T3."""
    if garou.status.stunned_turns:
        return why_down(garou) or "No actions while stunned."
    return why_down(garou) or ("No actions are left this turn." if garou.status.turn_lost else None)

"""Reading the health track: its boxes, its penalty, and who can still act."""

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.limits import MAX_HEALTH_BOXES
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import HEALTH, Change, Quality
from garou_desktop.core.terms import Damage, Frenzy
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.modifiers import has_quality, total
from garou_desktop.rules.engine.remembering import remembered


class Level(Struct, frozen=True):
    id: str
    penalty: int
    movement: Words = ""
    pace: float = 1.0  # the share of a run that is left
    runs: bool = True  # whoever can't must also choose between moving and attacking
    yards: int = 0  # all that a turn covers, for whoever can only hobble or crawl

    @property
    def name(self) -> Message:
        return say(f"health.{self.id}")


LEVELS = (
    Level("bruised", 0),
    Level("hurt", -1),
    Level("injured", -1, say("injured_movement"), pace=0.5),
    Level("wounded", -2, say("wounded_movement"), pace=0.5, runs=False),
    Level("mauled", -2, say("mauled_movement"), runs=False, yards=3),
    Level("crippled", -5, say("crippled_movement"), runs=False, yards=1),
    Level("incapacitated", -5, say("incapacitated_movement"), runs=False, yards=1),
)
WORST_FIRST = (Damage.AGGRAVATED, Damage.LETHAL, Damage.BASHING)


@remembered
def boxes_at_each_level(actor: Actor) -> tuple[int, ...]:
    bruised, *others = anatomy(actor).health_boxes(actor)
    bruised = 0 if has_quality(actor, Quality.NO_BRUISED_LEVEL) else bruised
    most = max(MAX_HEALTH_BOXES, bruised)
    return (max(0, min(most, bruised + total(actor, Change.BOXES, HEALTH))), *others)


def lose_what_has_no_box(actor: Actor) -> None:
    """When an extra box goes, so does the lightest wound, if it has nowhere else to be."""
    kept = marks(actor)[: len(boxes(actor))]
    actor.set(**{kind.value: kept.count(kind) for kind in Damage})


def boxes(actor: Actor) -> list[Level]:
    counts = boxes_at_each_level(actor)
    return [level for level, count in zip(LEVELS, counts, strict=True) for _ in range(count)]


def marks(actor: Actor) -> list[Damage]:
    """The marked boxes from the top. All kinds share one track, worst first."""
    return [kind for kind in WORST_FIRST for _ in range(getattr(actor.status, kind))]


def marked(actor: Actor) -> int:
    status = actor.status
    return status.bashing + status.lethal + status.aggravated


@remembered
def room(actor: Actor) -> int:
    """Boxes still empty."""
    return max(0, sum(boxes_at_each_level(actor)) - marked(actor))


def level_at(actor: Actor, wounds: int) -> Level | None:
    if wounds <= 0:
        return None
    for level, count in zip(LEVELS, boxes_at_each_level(actor), strict=True):
        wounds -= count
        if wounds <= 0:
            return level
    return LEVELS[-1]


def feels_no_pain(actor: Actor) -> bool:
    numb = has_quality(actor, Quality.NO_PAIN) or not anatomy(actor).feels_wounds
    return numb or actor.status.frenzy is not Frenzy.NONE  # F9


def wound_parts(actor: Actor) -> list[Part]:
    level = level_at(actor, marked(actor) - actor.status.pain_ignored)
    return [Part(level.name, level.penalty)] if level and level.penalty and not feels_no_pain(actor) else []


def wound_penalty(actor: Actor) -> int:
    return sum(part.amount for part in wound_parts(actor))


def fallen_to(actor: Actor) -> Damage | None:
    """The damage that has the character down. A track filled by hand goes by its last box."""
    status = actor.status
    if status.fallen_to or status.standing or room(actor) or not marked(actor):
        return status.fallen_to
    return marks(actor)[-1]


@remembered
def is_incapacitated(actor: Actor) -> bool:
    return actor.status.dead or fallen_to(actor) is not None


def why_down(actor: Actor) -> Message | None:
    return say("not_while_incapacitated") if is_incapacitated(actor) else None


@remembered
def _why_unable(actor: Actor) -> Message | None:
    return why_down(actor) or (say("cannot_act") if has_quality(actor, Quality.CANNOT_ACT) else None)


def why_no_action(actor: Actor) -> Message | None:
    """Nobody acts while down, while stunned, or with the turn lost (T3)."""
    if actor.status.stunned_turns:
        return why_down(actor) or say("no_actions_while_stunned")
    return _why_unable(actor) or (say("no_actions_left") if actor.status.turn_lost else None)

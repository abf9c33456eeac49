"""Who is in a fight, on which side, and how far apart. Everyone stands on one line."""

from collections.abc import Iterable
from enum import auto
from typing import Any

from msgspec.structs import replace

from garou_desktop.content.foe_names import title_of
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.fight import Fight, Step
from garou_desktop.core.ground import Cover, Goal, Side
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import RollTag
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.terms import Form, Term
from garou_desktop.rules.character import health, modifiers, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.engine.remembering import remembered

CLOSE = 2  # yards
WHILE_HELD = say("while_held")
_WALK, _JOG, _RUN = 7, 12, 20


class Band(Term):
    CLOSE = auto()
    NEAR = auto()
    FAR = auto()
    DISTANT = auto()


BAND_YARDS = {Band.CLOSE: CLOSE, Band.NEAR: 15, Band.FAR: 50, Band.DISTANT: 100}


class FightDraft:
    """A fight on a draft. The agenda is worked on as a list, and written back once."""

    def __init__(self, draft: Draft) -> None:
        fight = draft.table.fight or Fight()
        self._fight, self.draft, self.cast, self.player = fight, draft, draft.cast, fight.player
        self.agenda, self.order, self.result = list(fight.agenda), fight.order, fight.result
        self.humans = [actor for actor in self.cast if anatomy(actor).suffers_delirium]
        self.has_a_goal = fight.stakes.goal is not Goal.DEFEAT
        self.is_contested = False  # whether the last settling left someone standing on both sides

    def next(self, *steps: Step) -> None:
        """These come before all that is waiting, in the order given."""
        self.agenda += reversed(steps)

    def is_on_the_players_side(self, actor: Actor) -> bool:
        return actor.status.fighter.side is self.cast[self.player].status.fighter.side

    def write_back(self) -> None:
        self.draft.set(
            fight=replace(self._fight, agenda=tuple(self.agenda), order=self.order, result=self.result)
        )


def name(actor: Actor) -> Words:
    return title_of(actor.sheet) or say("unnamed")


def mark(actor: Actor, **values: Any) -> None:
    actor.set(fighter=replace(actor.status.fighter, **values))


def is_out(actor: Actor) -> bool:
    return actor.status.fighter.out is not None or health.is_incapacitated(actor)


def standing(draft: Draft, side: Side) -> list[Actor]:
    return [actor for actor in draft.cast if actor.status.fighter.side is side and not is_out(actor)]


def enemies(actor: Actor) -> list[Actor]:
    side = actor.status.fighter.side
    return [
        other for other in actor.draft.cast if other.status.fighter.side is not side and not is_out(other)
    ]


def has_enemies(actor: Actor) -> bool:
    side = actor.status.fighter.side
    for other in actor.draft.cast:  # noqa: SIM110 - asked at every step, where `any` takes twice as long
        if other.status.fighter.side is not side and not is_out(other):
            return True
    return False


def allies(actor: Actor) -> list[Actor]:
    side = actor.status.fighter.side
    return [
        other
        for other in actor.draft.cast
        if other is not actor and other.status.fighter.side is side and not is_out(other)
    ]


def friends(actor: Actor) -> list[Actor]:
    """The allies, and those of the side who have fallen but live."""
    side = actor.status.fighter.side
    others = (
        other for other in actor.draft.cast if other.status.fighter.side is side and other.who != actor.who
    )
    return [other for other in others if not (other.status.dead or other.status.fighter.out)]


def distance(one: Actor, other: Actor) -> int:
    return abs(one.status.fighter.at - other.status.fighter.at)


def band(yards: int) -> Band:
    return next((band for band, limit in BAND_YARDS.items() if yards <= limit), Band.DISTANT)


def nearest(actor: Actor, others: Iterable[Actor]) -> Actor | None:
    return min(others, key=lambda other: distance(actor, other), default=None)


@remembered
def _wound_level(actor: Actor) -> health.Level:
    level = None if health.feels_no_pain(actor) else health.level_at(actor, health.marked(actor))
    return level or health.LEVELS[0]


@remembered
def _paced(actor: Actor, yards: float, hamstrung: bool) -> int:
    form = actor.status.form
    if hamstrung:
        yards /= 2 if form in (Form.HISPO, Form.LUPUS) else 4
    return max(1, int(modifiers.scaled(actor, RollTag.SPEED, yards * SHAPES[form].speed)))


def run_yards(actor: Actor) -> int:
    """How far a whole action of movement goes."""
    level, dexterity = _wound_level(actor), traits.rating(actor, "dexterity")
    hamstrung = actor.status.fighter.hamstrung
    if level.yards:
        return level.yards
    run = _RUN + anatomy(actor).yards_a_dot * dexterity
    if not level.runs:
        return _paced(actor, min(_JOG + dexterity, run * level.pace), hamstrung)
    on_all_fours = 2 * (actor.status.form is Form.CRINOS)
    return _paced(actor, (run + on_all_fours) * level.pace, hamstrung)


def reach(actor: Actor) -> int:
    """A close attack includes a walk, for whoever can both move and attack."""
    fighter = actor.status.fighter
    if fighter.prone or fighter.held_by != NOBODY or not _wound_level(actor).runs:
        return CLOSE
    return CLOSE + _paced(actor, _WALK, fighter.hamstrung)


def reaches(actor: Actor, target: Actor) -> bool:
    """Whoever runs down a fleeing target strikes on arrival. No mere walk gets round cover."""
    yards = distance(actor, target)
    if yards <= CLOSE:
        return True
    if target.status.fighter.cover and target.status.fighter.side is not actor.status.fighter.side:
        return False
    walk = reach(actor)
    return yards <= walk or (target.status.fighter.fleeing and walk > CLOSE and yards <= run_yards(actor))


def heading(actor: Actor, other: Actor) -> int:
    gap = other.status.fighter.at - actor.status.fighter.at
    return (1 if gap > 0 else -1) if gap else (1 if actor.status.fighter.side is Side.PACK else -1)


def approach(actor: Actor, target: Actor, yards: int) -> None:
    gap = distance(actor, target)
    if gap > CLOSE:
        mark(actor, at=actor.status.fighter.at + heading(actor, target) * min(yards, gap - 1), cover=None)


def withdraw(actor: Actor, threat: Actor, yards: int) -> None:
    mark(actor, at=actor.status.fighter.at - heading(actor, threat) * yards, cover=None)


def why_no_movement(actor: Actor) -> Message | None:
    fighter = actor.status.fighter
    return unless(fighter.held_by == NOBODY, WHILE_HELD) or unless(not fighter.prone, say("stand_up_first"))


def cover_from(actor: Actor, shooter: Actor) -> Cover | None:
    """Cover is no help against someone close."""
    return actor.status.fighter.cover if distance(actor, shooter) > CLOSE else None


def is_off_balance(actor: Actor) -> bool:
    """Down, stunned or held."""
    fighter = actor.status.fighter
    return fighter.prone or actor.status.stunned_turns > 0 or fighter.held_by != NOBODY


def is_held_back(actor: Actor) -> bool:
    """Held by one of their own side."""
    fighter = actor.status.fighter
    return fighter.held_by != NOBODY and actor.draft.cast[fighter.held_by].status.fighter.side is fighter.side


def knock_down(actor: Actor) -> None:
    if not actor.status.fighter.prone and not is_out(actor) and anatomy(actor).has_limbs:
        mark(actor, prone=True)
        actor.note(say("knocked_down"))


def held(holder: Actor) -> Actor | None:
    return next((actor for actor in holder.draft.cast if actor.status.fighter.held_by == holder.who), None)


def free(victim: Actor) -> None:
    mark(victim, held_by=NOBODY, in_jaws=False)

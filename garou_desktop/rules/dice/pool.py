"""A pool of dice with its named parts, and the throwing of it."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.dice import DiceRequest
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part, Rolled
from garou_desktop.core.house_rules import Botch
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.terms import Purpose, Throw, Verdict
from garou_desktop.rules.dice.odds import Odds, odds
from garou_desktop.rules.dice.real import RealDice, Tally, Wanted, unread
from garou_desktop.rules.dice.scoring import MAX_DICE, Outcome, Scoring, Ten, held_to_range
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import Refused

_TOO_MANY_DICE = say("too_many_dice", most=MAX_DICE)


class Pool(Struct, frozen=True, dict=True):
    purpose: Purpose
    label: Words
    parts: tuple[Part, ...]
    scoring: Scoring
    difficulty_parts: tuple[Part, ...] = ()  # what moved the difficulty; `scoring` has the result
    throw: Throw = Throw.POOL
    needed: int = 1
    success_parts: tuple[Part, ...] = ()  # where successes come from without dice; `scoring` has them too
    specialties: tuple[str, ...] = ()  # those written on its traits, if a specialty was claimed

    @cached_property
    def dice(self) -> int:
        return sum([part.amount for part in self.parts])

    @property
    def odds(self) -> Odds:
        return odds(min(self.dice, MAX_DICE), self.scoring)

    def at(self, difficulty: int) -> "Pool":
        """The same pool, if the Storyteller named this difficulty. What moved the last one moves it too."""
        moved = difficulty + sum([part.amount for part in self.difficulty_parts])
        return replace(self, scoring=replace(self.scoring, difficulty=held_to_range(moved)))

    def why_not(self) -> Message | None:
        """A pool needs a die, counted after every modifier (T8)."""
        dice = self.dice
        if dice <= 0:
            return say("no_dice_left", parts=self.parts)
        return _TOO_MANY_DICE if dice > MAX_DICE else None


def share_of(pool: Pool, dice: int) -> Pool:
    """So many dice of a pool that is split between actions."""
    return replace(pool, parts=(*pool.parts, Part(say("split"), dice - pool.dice)))


def throw_faces(actor: Actor, count: int, purpose: Purpose, how: Throw, label: Words = "") -> tuple[int, ...]:
    """Dice from the draft's source, which is told who rolls and what for."""
    return actor.draft.dice.throw(DiceRequest(actor.who, count, purpose, label or purpose.message, how))


def throw(actor: Actor, pool: Pool) -> Outcome:
    """Throw a pool and record it. An empty one fails without a roll."""
    count, scoring, dice = pool.dice, pool.scoring, actor.draft.dice
    if count <= 0:
        return Outcome(0)
    if count > MAX_DICE:
        raise Refused(_TOO_MANY_DICE)
    tally = _read_out(actor, pool, dice) if isinstance(dice, RealDice) else None
    faces = () if tally else _faces_of(actor, pool)
    outcome = _outcome_of(tally, scoring) if tally else scoring.score(faces)
    if actor.draft.keeps_events:
        actor.tell(_record(pool, faces, outcome, count if tally else unread(faces)))
    if actor.status.effects and effects.has_one_for_a_roll(actor):
        effects.use_up(actor, pool.parts + pool.difficulty_parts + pool.success_parts)
    return outcome


def _record(pool: Pool, faces: tuple[int, ...], outcome: Outcome, unread: int) -> Rolled:
    return Rolled(
        pool.label,
        tuple(faces),
        pool.purpose,
        pool.throw,
        pool.parts,
        pool.scoring.difficulty,
        outcome.successes,
        outcome.botch,
        faces.count(1) if pool.scoring.ones_cancel else 0,
        unread=unread,
        difficulty_parts=tuple(part for part in pool.difficulty_parts if part.amount),
        specialties=pool.specialties,
    )


def _faces_of(actor: Actor, pool: Pool) -> tuple[int, ...]:
    request = DiceRequest(actor.who, pool.dice, pool.purpose, pool.label or pool.purpose.message, pool.throw)
    faces = last = actor.draft.dice.throw(request)
    while 10 in last and pool.scoring.ten is Ten.EXPLODES:
        label = say("exploding_tens", roll=pool.label)
        last = throw_faces(actor, last.count(10), pool.purpose, pool.throw, label)
        faces += last
    return faces


def _read_out(actor: Actor, pool: Pool, dice: RealDice) -> Tally | None:
    """What a player with real dice counted, unless they gave the faces."""
    request = DiceRequest(actor.who, pool.dice, pool.purpose, pool.label, pool.throw)
    earlier = tuple(event for event in actor.draft.events if isinstance(event, Rolled))
    return dice.tally(Wanted(request, pool.parts, pool.scoring, earlier))


def _outcome_of(tally: Tally, scoring: Scoring) -> Outcome:
    return Outcome(scoring.successes(tally.successes), tally.botch and scoring.botches_on is not Botch.NEVER)


def throw_number(actor: Actor, purpose: Purpose, parts: tuple[Part, ...] = ()) -> int:
    """One die read as a number, plus the parts."""
    faces = throw_faces(actor, 1, purpose, Throw.NUMBER)
    total = faces[0] + sum([part.amount for part in parts])
    if actor.draft.keeps_events:
        actor.tell(
            Rolled(purpose.message, faces, purpose, Throw.NUMBER, parts, verdict=Verdict.TOTAL, amount=total)
        )
    if actor.status.effects:
        effects.use_up(actor, parts)
    return total

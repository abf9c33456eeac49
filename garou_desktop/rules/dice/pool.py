"""A pool of dice with its named parts, and the throwing of it."""

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part, Rolled
from garou_desktop.core.terms import Throw
from garou_desktop.rules.dice.odds import Odds, odds
from garou_desktop.rules.dice.scoring import MAX_DICE, Outcome, Scoring, Ten
from garou_desktop.rules.engine import effects, wording
from garou_desktop.rules.engine.action import Refused


class Pool(Struct, frozen=True, gc=False):
    label: str
    parts: tuple[Part, ...]
    scoring: Scoring
    difficulty_parts: tuple[Part, ...] = ()  # what moved the difficulty; `scoring` has the result
    throw: Throw = Throw.POOL
    needed: int = 1
    success_parts: tuple[Part, ...] = ()  # where successes come from without dice; `scoring` has them too

    @property
    def dice(self) -> int:
        total = 0
        for part in self.parts:
            total += part.amount
        return total

    @property
    def odds(self) -> Odds:
        return odds(min(self.dice, MAX_DICE), self.scoring)

    def why_not(self) -> str | None:
        """T8: a pool is counted after every modifier."""
        dice = self.dice
        if dice <= 0:
            return f"No dice left: {wording.sum_of(self.parts)}."
        return f"A pool holds at most {MAX_DICE} dice." if dice > MAX_DICE else None


def working(pool: Pool) -> str:
    """A pool's parts, and whatever moved its difficulty."""
    moved = ", ".join(f"{part.name} {wording.signed(part.amount)}" for part in pool.difficulty_parts)
    return wording.sum_of(pool.parts) + (
        f", at difficulty {pool.scoring.difficulty} ({moved})" if moved else ""
    )


def throw(actor: Actor, pool: Pool) -> Outcome:
    """Throw a pool and record it. An empty one fails without a roll."""
    count, scoring, dice = pool.dice, pool.scoring, actor.draft.dice
    if count <= 0:
        return Outcome(0)
    if count > MAX_DICE:
        raise Refused(pool.why_not())
    faces = last = dice.throw(count, pool.label, pool.throw)
    while scoring.ten is Ten.EXPLODES and 10 in last:
        last = dice.throw(last.count(10), f"{pool.label}, exploding 10s", pool.throw)
        faces += last
    outcome = scoring.score(faces)
    actor.draft.events.append(
        Rolled(
            pool.label,
            faces,
            pool.throw,
            pool.parts,
            scoring.difficulty,
            outcome.successes,
            outcome.botch,
            faces.count(1) if scoring.ones_cancel else 0,
            who=actor.who,
        )
    )
    effects.use_up(actor, pool.parts + pool.difficulty_parts + pool.success_parts)
    return outcome


def throw_number(actor: Actor, label: str, parts: tuple[Part, ...] = ()) -> int:
    """One die read as a number, plus the parts."""
    faces = actor.draft.dice.throw(1, label, Throw.NUMBER)
    total = faces[0] + sum([part.amount for part in parts])
    actor.draft.events.append(Rolled(label, faces, Throw.NUMBER, parts, verdict=str(total), who=actor.who))
    effects.use_up(actor, parts)
    return total

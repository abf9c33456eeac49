"""What comes of a use once it is rolled: its effects, with their amounts worked out."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.modifiers import (
    CHOSEN,
    COUNTED,
    MET_LATER,
    OF_THE_ROLL,
    Aim,
    Effect,
    Gain,
    Lasts,
    Modifier,
    Moment,
    RollTag,
)
from garou_desktop.core.terms import Purpose
from garou_desktop.core.uses import Resistance, Use
from garou_desktop.rules.character.modifiers import multiplied
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.dice.pool import throw
from garou_desktop.rules.dice.scoring import held_to_range
from garou_desktop.rules.play.gains import rolled_out


class Result(Struct, frozen=True):
    """How a use came out."""

    use: Use
    moment: Moment  # success, failure or botch
    successes: int  # or, with no roll, the points paid
    number: Callable[[str], int]  # the value of each name in the use's formulas
    chosen: str = ""

    @property
    def succeeded(self) -> bool:
        return self.moment is Moment.SUCCESS

    @property
    def resisted_at(self) -> int:
        return held_to_range(formulas.value(self.use.resisted_at, self.number))

    @property
    def needed_to_resist(self) -> int:
        needed = {
            Resistance.ONE_SUCCESS: 1,
            Resistance.THREE_SUCCESSES: 3,
            Resistance.BEAT: self.successes + 1,
        }
        return needed.get(self.use.resistance, self.successes)

    def less(self, resisted: int) -> "Result":
        """As if so many fewer successes had been rolled."""
        left = self.successes - resisted
        return replace(
            self,
            successes=left,
            number=lambda name: left if name == formulas.SUCCESSES else self.number(name),
        )


def _comes(modifier: Modifier, result: Result) -> bool:
    """A berserk frenzy of the user's own is always part of the price, as items older than `at` expect."""
    is_price = modifier.on == Gain.BERSERK_FRENZY and modifier.to is Aim.SELF and not modifier.at_least
    if modifier.at is Moment.ANY_RESULT or (is_price and modifier.at is Moment.SUCCESS):
        return True
    moment = modifier.at if modifier.at in OF_THE_ROLL else Moment.SUCCESS
    return moment is result.moment and result.successes >= modifier.at_least


def _worked_out(modifier: Modifier, result: Result) -> Modifier:
    return replace(
        multiplied(modifier, result.number, result.successes),
        on=result.chosen if modifier.on == CHOSEN else modifier.on,
        at=Moment.SUCCESS if modifier.at in OF_THE_ROLL else modifier.at,
        at_least=0,
    )


def _lasting(effect: Effect, lasts: Lasts, result: Result) -> Effect:
    use = result.use
    turns = {
        Lasts.TURNS: formulas.value(use.turns, result.number) if lasts is use.lasts else 1,
        Lasts.A_TURN_A_SUCCESS: result.successes,
        Lasts.ONE_ATTACK: 1,  # it waits no longer than the turn
    }
    count = max(1, formulas.value(use.count, result.number)) if lasts in COUNTED else 0
    if any(m.to is Aim.VICTIM and m.lasts is Lasts.A_TURN_A_SUCCESS for m in use.modifiers):
        count = count or result.successes
    return replace(effect, lasts=lasts, turns=max(1, turns[lasts]) if lasts in turns else 0, count=count)


def _starts_at_once(modifier: Modifier, use: Use) -> bool:
    """What comes each turn for so many turns comes in the present one too, since that is counted."""
    counts_turns = use.lasts in (Lasts.TURNS, Lasts.A_TURN_A_SUCCESS)
    return counts_turns and modifier.at is Moment.EACH_TURN and modifier.to not in MET_LATER


def effects_of(actor: Actor, key: str, result: Result) -> list[Effect]:
    """The use's own effect, then one for each other duration that its modifiers have."""
    use, item = result.use, actor.sheet.items[key]
    blank = Effect(item.source(actor.who, key), item.title, item=key)
    if result.chosen and any(modifier.on == CHOSEN for modifier in use.modifiers):
        blank = replace(blank, source=f"{blank.source}#{result.chosen}")
    by_duration: dict[Lasts, list[Modifier]] = {use.lasts: []}
    for written in use.modifiers:
        modifier = _worked_out(written, result)
        comes_to_nothing = written.amount and not modifier.amount
        if _comes(written, result) and written.on != RollTag.THIS_ROLL and not comes_to_nothing:
            if _starts_at_once(modifier, use):
                by_duration[use.lasts].append(
                    rolled_out(actor, item.title, replace(modifier, at=Moment.SUCCESS))
                )
            if use.resistance is not Resistance.SUBTRACT:  # or else each target's dice differ
                modifier = rolled_out(actor, item.title, modifier)
            if modifier.lasts and modifier.at is Moment.SUCCESS and modifier.to not in MET_LATER:
                by_duration.setdefault(modifier.lasts, []).append(replace(modifier, lasts=None))
            else:
                by_duration[use.lasts].append(modifier)
    return [
        replace(
            _lasting(blank, lasts, result),
            source=blank.source if lasts is use.lasts else f"{blank.source}#{lasts}",
            modifiers=tuple(modifiers),
        )
        for lasts, modifiers in by_duration.items()
    ]


def after_resistance(target: Actor, result: Result) -> Result | None:
    """What is left of a result once its target has rolled against it, or None if they escape."""
    use = result.use
    if not use.resisted_at:
        return result
    pool = trait_pool(target, use.resisting_pool, result.resisted_at, purpose=Purpose.RESISTING, action=False)
    successes = throw(target, pool).successes
    if successes >= result.needed_to_resist:
        return None
    return result.less(successes) if use.resistance is Resistance.SUBTRACT else result

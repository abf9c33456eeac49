"""Effects that a use leaves in force, and when they lapse."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.limits import HIGHEST_NUMBER, LOWEST_NUMBER, MAX_LIST
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Effect, Lasts, Modifier, Quality
from garou_desktop.rules.engine.remembering import remembered


def begin(actor: Actor, effect: Effect) -> None:
    """A second use takes the place of the first, and never adds to it."""
    actor.set(effects=(*(other for other in actor.status.effects if other.source != effect.source), effect))


def added_up(actor: Actor, effect: Effect) -> Effect:
    """With the amounts that the same source has left in force already."""
    earlier = (m for other in actor.status.effects if other.source == effect.source for m in other.modifiers)
    amounts: Counter[Modifier] = Counter()
    for modifier in (*earlier, *effect.modifiers):
        amounts[replace(modifier, amount=0)] += modifier.amount
    summed = (
        replace(m, amount=max(LOWEST_NUMBER, min(HIGHEST_NUMBER, total))) for m, total in amounts.items()
    )
    return replace(effect, modifiers=tuple(summed)[:MAX_LIST])


def end(actor: Actor, ends: Callable[[Effect], bool]) -> None:
    if not actor.status.effects:
        return
    if ended := [effect for effect in actor.status.effects if ends(effect)]:
        actor.set(effects=tuple(effect for effect in actor.status.effects if effect not in ended))
        actor.note(say("effects_ended", effects=[effect.name for effect in ended]))


def end_those_with(actor: Actor, quality: Quality) -> None:
    end(actor, lambda effect: any(modifier.on == quality for modifier in effect.modifiers))


@remembered
def has_one_for_a_roll(actor: Actor) -> bool:
    return any(effect.lasts is Lasts.ONE_ROLL for effect in actor.status.effects)


@remembered
def has_one_for_a_hit(actor: Actor) -> bool:
    return any(effect.lasts is Lasts.ONE_HIT for effect in actor.status.effects)


def use_up(actor: Actor, parts: Iterable[Part]) -> None:
    """Ends the effects good for one roll that gave any of a roll's parts."""
    if has_one_for_a_roll(actor):
        sources = {part.effect for part in parts}
        end(actor, lambda effect: effect.lasts is Lasts.ONE_ROLL and effect.source in sources)


def end_turn(actor: Actor) -> None:
    if any(effect.turns for effect in actor.status.effects):
        end(actor, lambda effect: effect.turns == 1)
        actor.set(
            effects=tuple(replace(e, turns=e.turns - 1) if e.turns else e for e in actor.status.effects)
        )


def use_up_on_a_hit(actor: Actor, parts: Iterable[Part]) -> None:
    """Ends the effects good for one hit that gave any part of its damage."""
    if has_one_for_a_hit(actor):
        sources = {part.effect for part in parts}
        end(actor, lambda effect: effect.lasts is Lasts.ONE_HIT and effect.source in sources)


def use_up_on_being_attacked(actor: Actor) -> None:
    """Counts an attack against the effects that are good for only so many."""
    if any(effect.lasts is Lasts.ONE_ATTACK for effect in actor.status.effects):
        left = (
            replace(e, count=e.count - 1) if e.lasts is Lasts.ONE_ATTACK else e for e in actor.status.effects
        )
        actor.set(effects=tuple(e for e in left if e.lasts is not Lasts.ONE_ATTACK or e.count > 0))


def _count_down(actor: Actor, unit: Lasts, outlasting: tuple[Lasts, ...]) -> None:
    """A scene or a day has passed."""
    end(actor, lambda effect: effect.count <= 1 if effect.lasts is unit else effect.lasts not in outlasting)
    actor.set(
        effects=tuple(replace(e, count=e.count - 1) if e.lasts is unit else e for e in actor.status.effects)
    )


def end_scene(actor: Actor) -> None:
    _count_down(actor, Lasts.SCENES, (Lasts.HOURS, Lasts.A_DAY, Lasts.DAYS, Lasts.UNTIL_ENDED))


def end_day(actor: Actor) -> None:
    _count_down(actor, Lasts.DAYS, (Lasts.UNTIL_ENDED,))
    actor.set(used_this_scene=())


def turns_of_their_own(actor: Actor, turns: int) -> int:
    """How long something lasts that takes so many. The present turn counts if they have yet to act in it."""
    return turns + actor.status.acted

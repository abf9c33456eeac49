"""Modifiers that wait for a moment, such as each turn, moonrise or the end of their effect."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.limits import MAX_LIST
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Aim, Effect, Gain, Lasts, Modifier, Moment
from garou_desktop.core.terms import Ask
from garou_desktop.rules.beast.rage_rolls import why_no_forced_rage_roll
from garou_desktop.rules.character import costs, modifiers
from garou_desktop.rules.character.modifiers import Held
from garou_desktop.rules.play.gains import FORM_GAINS, bestow, is_at_once

OPENING_A_TURN = (Moment.NEXT_TURN, Moment.EACH_TURN)


def _as_effects(actor: Actor, waiting: Iterable[Held]) -> list[Effect]:
    """An effect for each source that has something to do as things stand."""
    found: dict[str, Effect] = {}
    items = {effect.source: effect.item for effect in actor.status.effects}
    for held in waiting:
        modifier, source = replace(held.modifier, at=Moment.SUCCESS), f"{held.source}#{held.modifier.at}"
        lasts = modifier.lasts or Lasts.THE_SCENE
        effect = found.get(source) or Effect(source, held.name, item=items.get(held.source, ""))
        if not is_at_once(modifier):
            effect = replace(effect, lasts=lasts, turns=int(lasts is Lasts.TURNS))
        found[source] = replace(effect, modifiers=(*effect.modifiers, replace(modifier, lasts=None)))
    return [each for each in found.values() if any(modifiers.applies(actor, m) for m in each.modifiers)]


def take_due(actor: Actor, moments: Sequence[Moment]) -> list[Effect]:
    """What falls due at those moments. What waited only for the next turn waits no longer."""
    waiting = [held for held in modifiers.waiting(actor) if held.modifier.at in moments]
    if not waiting:
        return []
    if any(held.modifier.at is Moment.NEXT_TURN for held in waiting):
        actor.set(effects=tuple(map(_without_next_turn, actor.status.effects)))
    return _as_effects(actor, waiting)


def _without_next_turn(effect: Effect) -> Effect:
    return replace(effect, modifiers=tuple(m for m in effect.modifiers if m.at is not Moment.NEXT_TURN))


def due_at_their_end(actor: Actor, before: Sequence[Effect]) -> list[Effect]:
    """What falls due from the effects that were in force before, and are no longer."""
    if before is actor.status.effects:
        return []
    still = {effect.source for effect in actor.status.effects}
    return _as_effects(
        actor,
        (
            Held(modifier, effect.name, effect.source)
            for effect in before
            for modifier in effect.modifiers
            if modifier.at is Moment.THE_END and modifier.to is Aim.SELF and effect.source not in still
        ),
    )


def _can_happen(actor: Actor, modifier: Modifier) -> bool:
    """No Rage roll or change of form comes to someone who is down, or whom a frenzy has already."""
    takes_over = modifier.on in (Gain.RAGE_ROLL, Gain.BREED_FORM, *FORM_GAINS)
    return not (takes_over and why_no_forced_rage_roll(actor))


def _befall(actor: Actor, effect: Effect) -> None:
    """Asks first, where Willpower can avoid it."""
    effect = replace(effect, modifiers=tuple(m for m in effect.modifiers if _can_happen(actor, m)))
    if any(modifier.avoidable for modifier in effect.modifiers) and not costs.AVOID.why_not(actor):
        actor.ask(Ask.AVOID, say("ask_avoid", what=effect.name), effect=effect)
    elif effect.modifiers:
        undergo(actor, effect)


def bring(actor: Actor, due: Iterable[Effect]) -> None:
    """One after another. When one raises a question, the rest wait for its answer."""
    queue = [*actor.status.due, *due][:MAX_LIST]
    while queue and not actor.draft.table.question and not actor.status.dead:
        _befall(actor, queue.pop(0))
    actor.set(due=() if actor.status.dead else tuple(queue))


def unavoided(effect: Effect) -> Effect:
    """As it falls on someone who pays no Willpower."""
    return replace(effect, modifiers=tuple(replace(each, avoidable=False) for each in effect.modifiers))


def undergo(actor: Actor, effect: Effect) -> None:
    actor.note(say("falls_due"), effect=effect)
    bestow(actor, unavoided(effect))


def avoid(actor: Actor, effect: Effect) -> None:
    costs.AVOID.pay(actor)
    actor.note(say("avoids", what=effect.name))

"""What the question bar has to say: an open question, a frenzy, a condition, or that all is well."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Entry
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Damage, Frenzy, Purpose, Verdict
from garou_desktop.rules.beast import frenzy, rage_actions, rage_rolls
from garou_desktop.rules.body.healing import Rest, Wake
from garou_desktop.rules.character import costs, health
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.engine.action import Action, actions_allowed
from garou_desktop.rules.play import questions, turns
from garou_desktop.rules.play.conditions import Condition, conditions
from garou_desktop.rules.rage import rage_rules
from garou_desktop.rules.rage.triggers import find_trigger
from garou_desktop.text import wording
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.wording import words

_TIME_PASSES = "Time passes by itself until a fight starts."
STAKES = {
    Ask.HALT_FRENZY: "Willpower can stop a frenzy before it starts.",
    Ask.FRENZY_FORM: "The change is instant and free. Crinos is stronger; Hispo is faster and bites harder.",
    Ask.SHRUG_STUN: f"Stunned, you take no actions. {words(costs.SHRUG_STUN)} clears it altogether.",
    Ask.STAY_STANDING: f"{words(costs.STAY_STANDING)} keeps you fighting, "
    f"at {wording.signed(health.LEVELS[-1].penalty)} dice, until the next hit.",
    Ask.AVOID: "A point of Willpower holds it off.",
    Ask.REMAIN_ACTIVE: "Once a scene: each success heals a level, and any success brings frenzy.",
}
_MEANINGS = {
    Condition.DEAD: "Undo, or end it under In force, if the Storyteller rules otherwise.",
    Condition.INCAPACITATED: "No actions, shifting or Rage rolls until healed and awake.",
    Condition.STUNNED: "No actions until the stun passes. Reflexive things still happen.",
    Condition.TURN_LOST: "No more actions this turn. Soak and other reflexive rolls still work.",
    Condition.NEXT_TURN_LOST: "No actions in the next turn.",
    Condition.REGENERATION_STOPPED: "It starts again after a day's rest.",
}


class Tone(StrEnum):
    """Each value is a role of the style sheet."""

    CALM = "panel"
    ASKING = "news"
    ALARM = "alarm"


class Situation(Struct, frozen=True):
    title: str
    detail: str
    offers: tuple[tuple[str, Action], ...] = ()  # each with the text of its button
    tone: Tone = Tone.CALM


def asking(actor: Actor, question: Question) -> Situation:
    offers: list[tuple[str, Action]] = [
        (words(choice.label), questions.Answer(question.number, choice.id))
        for choice in questions.choices(actor, question)
    ]
    offers.append(("Dismiss", questions.Dismiss(question.number)))
    aside = " Dismiss leaves it to the Storyteller." if question.ask is Ask.HALT_FRENZY else ""
    if question.effect:
        stake = (replace(modifier, avoidable=False) for modifier in question.effect.modifiers)
        aside = f" Otherwise: {describe_modifiers(actor.sheet, stake)}."
    return Situation(words(question.text), STAKES[question.ask] + aside, tuple(offers), tone=Tone.ALARM)


def situation(actor: Actor, attack: Entry | None = None, against: int = 0) -> Situation:
    """`attack` is the entry of one that the defender may yet answer, and `against` their successes so far."""
    if question := actor.draft.table.question:
        return asking(actor, question)
    now = _standing(actor)
    if not turns.are_strict(actor):
        now = replace(now, detail=now.detail or _TIME_PASSES)
    elif not health.is_incapacitated(actor):
        now = replace(now, detail=f"{_actions_used(actor)} {now.detail}".strip())
    if attack is None:
        return now
    if now.tone is Tone.CALM:
        return replace(
            now,
            title=_outcome(attack, against),
            detail=_actions_used(actor) if turns.are_strict(actor) else "",
        )
    return replace(now, detail=f"{_outcome(attack, against)} {_actions_used(actor)}")


def _actions_used(actor: Actor) -> str:
    used, allowed = actor.status.actions_used, actions_allowed(actor)
    if used > allowed:
        return f"{used} actions used, of {allowed} allowed."
    return f"{used} of {wording.count(allowed, 'action')} used."


def _outcome(attack: Entry, against: int) -> str:
    by_purpose = {roll.purpose: roll for roll in attack.rolls}
    hit, damage = by_purpose[Purpose.ATTACK], by_purpose.get(Purpose.DAMAGE)
    name, successes = words(attack.label), wording.successes(hit.successes)
    if hit.verdict is Verdict.AVOIDED:
        return f"{name} scored {successes}, and was avoided."
    if against:
        successes = f"{successes} less {against}"
    if damage is None:
        return f"{name} hit with {successes}."
    harm = f"{damage.amount} {words(damage.detail).lower()}" if damage.amount else "no damage"
    return f"{name} hit with {successes}, for {harm}."


def _standing(actor: Actor) -> Situation:
    """A lost turn is no cause for alarm, and outside a fight it passes by itself."""
    present, offers = conditions(actor), _suggestion(actor)
    if present in ([], [Condition.TURN_LOST]):
        now = _at_ease(actor, offers)
        if present and turns.are_strict(actor) and now.tone is Tone.CALM:
            return replace(now, title="This turn is used up", detail=_MEANINGS[Condition.TURN_LOST])
        return now
    first = present[0]
    if first is Condition.FRENZY:
        offers += _frenzy_steps(actor)
        return Situation(
            words(frenzy.title(actor)), words(frenzy.what_is_left(actor)), tuple(offers), Tone.ALARM
        )
    if first is Condition.INCAPACITATED:
        offers = [("", Wake() if health.fallen_to(actor) is Damage.BASHING else Rest())]
    tone = Tone.CALM if first is Condition.REGENERATION_STOPPED else Tone.ALARM
    return Situation(words(first), _MEANINGS[first], tuple(offers), tone)


def _suggestion(actor: Actor) -> list[tuple[str, Action]]:
    trigger = find_trigger(actor, actor.status.suggested_trigger)
    return [(f"{trigger.name}: gain Rage", rage_actions.GainRage(trigger.id))] if trigger else []


def _frenzy_steps(actor: Actor) -> list[tuple[str, Action]]:
    steps: list[tuple[str, Action]] = []
    if frenzy.is_blind_berserk(actor):
        steps.append((f"Pick target ({words(costs.PICK_TARGET)})", frenzy.PickTarget()))
    if actor.status.frenzy is Frenzy.THRALL:
        steps.append(("", frenzy.FelledFoe()))
    chance = wording.percent(frenzy.calm_pool(actor).odds.at_least(1))
    return [*steps, (f"Come out ({chance})", frenzy.CalmDown())]


def _at_ease(actor: Actor, offers: list[tuple[str, Action]]) -> Situation:
    form = actor.status.form
    if test := rage_rolls.owed_test(actor):
        fails = wording.percent(rage_rolls.chance_to_fail(test))
        detail = f"The next turn opens with a Willpower test: {fails} to go berserk. Spend Rage to avoid it."
        return Situation("Rage is at its height", detail, tuple(offers), tone=Tone.ALARM)
    if actor.status.standing:
        detail = "Any hit asks again, and the Garou falls if the track is still full when the scene ends."
        return Situation("Standing on Rage alone", detail, tuple(offers), tone=Tone.ALARM)
    remark = "" if turns.are_strict(actor) else SHAPES[form].remark
    detail = words(rage_rules(actor).why_held(actor) or remark)
    return Situation(f"In control, in {words(form)}", detail, tuple(offers))

"""What the question bar has to say: an open question, a frenzy, a condition, or that all is well."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Entry
from garou_desktop.core.language import marked, tr, tr_as, tr_count
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Damage, Frenzy, Purpose, Verdict
from garou_desktop.rules.beast import frenzy, rage_actions, rage_rolls
from garou_desktop.rules.body.healing import Rest, Wake
from garou_desktop.rules.character import costs, health
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.engine.action import Action, actions_allowed
from garou_desktop.rules.play import questions, turns
from garou_desktop.rules.play.conditions import Condition, conditions
from garou_desktop.rules.play.moments import unavoided
from garou_desktop.rules.rage import rage_rules
from garou_desktop.rules.rage.triggers import find_trigger
from garou_desktop.text import wording
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.wording import sentence, words

_STAKES = {
    Ask.HALT_FRENZY: marked("Willpower can stop a frenzy before it starts."),
    Ask.FRENZY_FORM: marked(
        "The change is instant and free. Crinos is stronger; Hispo is faster and bites harder."
    ),
    Ask.SHRUG_STUN: marked("Stunned, you take no actions. {cost} clears it altogether."),
    Ask.STAY_STANDING: marked("{cost} keeps you fighting, at {penalty} dice, until the next hit."),
    Ask.AVOID: marked("A point of Willpower holds it off."),
    Ask.REMAIN_ACTIVE: marked("Once a scene: each success heals a level, and any success brings frenzy."),
}
_MEANINGS = {
    Condition.DEAD: marked("Undo, or end it under In force, if the Storyteller rules otherwise."),
    Condition.INCAPACITATED: marked("No actions, shifting or Rage rolls until healed and awake."),
    Condition.STUNNED: marked("No actions until the stun passes. Reflexive things still happen."),
    Condition.TURN_LOST: marked("No more actions this turn. Soak and other reflexive rolls still work."),
    Condition.NEXT_TURN_LOST: marked("No actions in the next turn."),
    Condition.REGENERATION_STOPPED: marked("It starts again after a day's rest."),
}


def stake_of(ask: Ask) -> str:
    """What hangs on a question, in the player's language."""
    cost = costs.SHRUG_STUN if ask is Ask.SHRUG_STUN else costs.STAY_STANDING
    return tr(_STAKES[ask], cost=words(cost), penalty=wording.signed(health.LEVELS[-1].penalty))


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
    offers.append((tr_as("a question", "Dismiss"), questions.Dismiss(question.number)))
    aside = tr("Dismiss leaves it to the Storyteller.") if question.ask is Ask.HALT_FRENZY else ""
    if question.effect:
        stake = unavoided(question.effect).modifiers
        aside = tr("Otherwise: {effects}.", effects=describe_modifiers(actor.sheet, stake))
    detail = f"{stake_of(question.ask)} {aside}".strip()
    return Situation(words(question.text), detail, tuple(offers), tone=Tone.ALARM)


def situation(actor: Actor, attack: Entry | None = None, against: int = 0) -> Situation:
    """`attack` is the entry of one that the defender may yet answer, and `against` their successes so far."""
    if question := actor.draft.table.question:
        return asking(actor, question)
    now = _standing(actor)
    if not turns.are_strict(actor):
        now = replace(now, detail=now.detail or tr("Time passes by itself until a fight starts."))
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
        return tr_count(
            "{count} action used, of {allowed} allowed.",
            "{count} actions used, of {allowed} allowed.",
            used,
            allowed=allowed,
        )
    return tr_count("{used} of {count} action used.", "{used} of {count} actions used.", allowed, used=used)


def _outcome(attack: Entry, against: int) -> str:
    by_purpose = {roll.purpose: roll for roll in attack.rolls}
    hit, damage = by_purpose[Purpose.ATTACK], by_purpose.get(Purpose.DAMAGE)
    name, successes = words(attack.label), wording.successes(hit.successes)
    if hit.verdict is Verdict.AVOIDED:
        return tr("{attack} scored {successes}, and was avoided.", attack=name, successes=successes)
    if against:
        successes = tr("{successes} less {against}", successes=successes, against=against)
    if damage is None:
        return tr("{attack} hit with {successes}.", attack=name, successes=successes)
    if not damage.amount:
        return tr("{attack} hit with {successes}, for no damage.", attack=name, successes=successes)
    return sentence(
        "attack_hit_for", attack=name, successes=successes, count=damage.amount, harm=damage.detail
    )


def _standing(actor: Actor) -> Situation:
    """A lost turn is no cause for alarm, and outside a fight it passes by itself."""
    present, offers = conditions(actor), _suggestion(actor)
    if present in ([], [Condition.TURN_LOST]):
        now = _at_ease(actor, offers)
        if present and turns.are_strict(actor) and now.tone is Tone.CALM:
            return replace(now, title=tr("This turn is used up"), detail=tr(_MEANINGS[Condition.TURN_LOST]))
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
    return Situation(words(first), tr(_MEANINGS[first]), tuple(offers), tone)


def _suggestion(actor: Actor) -> list[tuple[str, Action]]:
    trigger = find_trigger(actor, actor.status.suggested_trigger)
    if trigger is None:
        return []
    return [(tr("{trigger}: gain Rage", trigger=words(trigger.title)), rage_actions.GainRage(trigger.id))]


def _frenzy_steps(actor: Actor) -> list[tuple[str, Action]]:
    steps: list[tuple[str, Action]] = []
    if frenzy.is_blind_berserk(actor):
        steps.append((tr("Pick target ({cost})", cost=words(costs.PICK_TARGET)), frenzy.PickTarget()))
    if actor.status.frenzy is Frenzy.THRALL:
        steps.append(("", frenzy.FelledFoe()))
    chance = wording.percent(frenzy.calm_pool(actor).odds.at_least(1))
    return [*steps, (tr("Come out ({chance})", chance=chance), frenzy.CalmDown())]


def _at_ease(actor: Actor, offers: list[tuple[str, Action]]) -> Situation:
    form = actor.status.form
    if test := rage_rolls.owed_test(actor):
        fails = wording.percent(rage_rolls.chance_to_fail(test))
        detail = tr(
            "The next turn opens with a Willpower test: {chance} to go berserk. Spend Rage to avoid it.",
            chance=fails,
        )
        return Situation(tr("Rage is at its height"), detail, tuple(offers), tone=Tone.ALARM)
    if actor.status.standing:
        detail = tr("Any hit asks again, and the Garou falls if the track is still full when the scene ends.")
        return Situation(tr("Standing on Rage alone"), detail, tuple(offers), tone=Tone.ALARM)
    remark = "" if turns.are_strict(actor) else SHAPES[form].remark
    detail = words(rage_rules(actor).why_held(actor) or remark)
    return Situation(tr("In control, in {form}", form=words(form)), detail, tuple(offers))

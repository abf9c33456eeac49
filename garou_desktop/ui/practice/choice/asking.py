"""What the panel says of the moment: what the player is asked, or who is next, and what a frenzy leaves."""

from msgspec import Struct

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.draft import Draft
from garou_desktop.core.fight import Phase
from garou_desktop.core.moves import UsePower
from garou_desktop.practice.fight import Prompt
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board, board_pools, turn
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.defending import incoming
from garou_desktop.rules.play.moments import unavoided
from garou_desktop.rules.rage.protocol import MAX_RAGE
from garou_desktop.text.advice import plan_name
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.play.situation import stake_of
from garou_desktop.ui.practice.choice.decision import Decision

# Those with a sentence of their own.
_COMING = (
    Phase.OPEN_TURN, Phase.INITIATIVE, Phase.RAGE_ROUND, Phase.TEST, Phase.INTENT, Phase.DEFENCE, Phase.BLOW,
    Phase.RAGE_ACTION, Phase.EFFECT, Phase.GAIN_RAGE, Phase.RAGE_ROLL, Phase.OVER_THE_KILL,
    Phase.REGENERATION, Phase.AMBUSH, Phase.SURPRISE,
)  # fmt: skip


class Asking(Struct, frozen=True):
    heading: str
    title: str
    detail: str = ""
    alarming: bool = False


def _name(decision: Decision) -> str:
    """Of whoever is being played, once that can be someone other than the player's own character."""
    session = decision.session
    return "" if session.fight.by_hand is None else short_names(session.state)[decision.actor.who]


def _turn_order(decision: Decision, prompt: Prompt) -> str:
    cast = prompt.actor.draft.cast
    order = [who for who in decision.session.fight.order if not board.is_out(cast[who])]
    ahead = order.index(prompt.actor.who) if prompt.actor.who in order else 0
    if not ahead:
        return sentence("declare_and_act_first")
    if ahead == len(order) - 1:
        return sentence("declare_and_act_last")
    return sentence("declare_and_act_later", count=ahead)


def _answering_powers(prompt: Prompt) -> str:
    actor, step = prompt.actor, prompt.step
    names = [
        choosing.name_of(actor, move)
        for move in choosing.offers(actor, step)
        if isinstance(move, UsePower) and not choosing.why_not(actor, step, move)
    ]
    return sentence("a_power_can_answer", powers=names) if names else ""


def _deciding(decision: Decision, prompt: Prompt) -> Asking:
    actor, step, name = prompt.actor, prompt.step, _name(decision)
    heading = sentence("their_move", name=name) if name else sentence("your_move")
    if step.phase is Phase.INTENT:
        return Asking(heading, _turn_order(decision, prompt))
    if step.phase is Phase.DEFENCE and (blow := incoming(actor, step)):
        attacker, declared = short_names(decision.session.state)[blow.actor.who], board_pools.declared(actor)
        lost = sentence("aborting_gives_up", move=choosing.label(actor, declared)) if declared else ""
        title = sentence("attacks_you", name=attacker, attack=blow.attack.name)
        return Asking(heading, title, f"{_answering_powers(prompt)} {lost}".strip())
    failed = turn.why_plan_fails(actor, step) if step.phase is Phase.ACTION else None
    is_news = failed and not (frenzy.in_frenzy(actor) and failed == frenzy.what_is_left(actor))
    detail = sentence("declared_move_fails", reason=failed or "") if is_news else ""
    return Asking(heading, sentence(f"your_decision.{step.phase}"), detail)


def _waiting(decision: Decision) -> Asking:
    session, heading = decision.session, sentence("the_storyteller")
    actor, state, name = decision.actor, session.state, _name(decision)
    if session.in_flight:
        return Asking(heading, sentence("dice_in_the_air"))
    if plan := decision.follow_up:
        return Asking(heading, sentence("next_is_your_rage_action", plan=plan_name(state, plan)))
    step = turn.next_step(board.FightDraft(Draft(state, GivenDice())))
    if step is None:
        return Asking(heading, sentence("fight_ends"))
    phase = step.phase if step.phase in _COMING else Phase.ACTION
    title = sentence(f"next_step.{phase}", name=short_names(state)[step.who], rage=MAX_RAGE)
    if board.is_out(actor):
        return Asking(
            heading, title, sentence("they_are_out", name=name) if name else sentence("you_are_out")
        )
    intent = ""
    if declared := board_pools.declared(actor):
        move = choosing.label(actor, declared, short_names(state))
        intent = (
            sentence("they_declared", name=name, move=move) if name else sentence("you_declared", move=move)
        )
    return Asking(heading, title, words(health.why_no_action(actor) or intent))


def asking(decision: Decision) -> Asking:
    actor, name = decision.actor, _name(decision)
    if question := decision.question:
        stake = stake_of(question.ask)
        if question.effect:
            threatened = unavoided(question.effect).modifiers
            stake += " " + sentence("or_else", effect=describe_modifiers(actor.sheet, threatened))
        heading = sentence("their_choice", name=name) if name else sentence("your_choice")
        return Asking(heading, words(question.text), stake, alarming=True)
    now = _deciding(decision, decision.prompt) if decision.prompt else _waiting(decision)
    if frenzy.in_frenzy(actor):
        detail = f"{words(frenzy.what_is_left(actor))} {now.detail if decision.prompt else ''}".strip()
        kind = actor.status.frenzy
        heading = sentence("their_frenzy", name=name, frenzy=kind) if name else words(kind)
        return Asking(heading, now.title, detail, alarming=True)
    return now

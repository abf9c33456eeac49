"""The coach's figures in words."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.language import formatted
from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    NOBODY,
    ChangeForm,
    Move,
    Order,
    RolledMove,
    SplitPool,
    UsePower,
    target_of,
)
from garou_desktop.core.state import State
from garou_desktop.core.terms import Track
from garou_desktop.practice import fight
from garou_desktop.practice.coach.outlook import Advice, RageRisk, steps_of
from garou_desktop.practice.fight import Choice
from garou_desktop.rules.combat import powers
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.splitting import shares_of
from garou_desktop.rules.play import questions
from garou_desktop.rules.play.questions import Answer
from garou_desktop.text.describing import describe_cost, describe_outcome
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import capitalised, sentence, words


def _decider(state: State) -> Actor:
    who = fight.to_decide(state)
    return view(state) if who is None else view(state, who)


def _chosen_answer(state: State, answer: Answer) -> questions.Choice | None:
    question = state.table.question
    offered = questions.choices(_decider(state), question) if question else ()
    return next((each for each in offered if each.id == answer.choice), None)


def plan_name(state: State, choice: Choice) -> str:
    """Its action and target, for a choice at the decision that is open in this state."""
    if isinstance(choice, Answer):
        return words(choice.label(_decider(state)))
    prompt = fight.prompt(state)
    actor = steps_of(prompt, choice)[-1][0].actor if prompt else _decider(state)
    return words(choosing.label(actor, choice.move, short_names(state)))


def _additions(actor: Actor, move: Move) -> Iterator[str]:
    first = choosing.first_part(move)
    if isinstance(first, RolledMove):
        if first.focus:
            yield sentence("plan.focus", count=first.focus)
        if first.willpower:
            yield words(Track.WILLPOWER)
        if first.specialty:
            yield sentence("plan.specialty")
    if isinstance(move, SplitPool):
        yield sentence("shares_of_dice", shares=shares_of(actor, move))


def _order(order: Order, action: Move, names: list[str]) -> str:
    """Its target is named unless that is the action's too."""
    told = say("order_to_all", command=order.command)
    if order.to != NOBODY:
        told = say("order_to_one", command=order.command, packmate=names[order.to])
    is_elsewhere = order.target not in (NOBODY, target_of(action))
    return sentence("move_at", move=told, target=names[order.target]) if is_elsewhere else words(told)


def _free_move(actor: Actor, move: Move, action: Move) -> str:
    if isinstance(move, Order):
        return _order(move, action, short_names(actor.draft.state))
    return words(move.form if isinstance(move, ChangeForm) else choosing.name_of(actor, move))


def plan_extras(state: State, choice: Choice) -> str:
    """All the rest of it: the form, the Rage actions and what is added to the roll."""
    if isinstance(choice, Answer):
        answer = _chosen_answer(state, choice)
        return words(answer.terms) if answer and answer.terms else ""
    prompt = fight.prompt(state)
    if prompt is None:
        return ""
    *free, (last, move) = steps_of(prompt, choice)
    names = Counter(_free_move(before.actor, each, move) for before, each in free)
    told = [sentence("plan.times", move=name, count=n) if n > 1 else name for name, n in names.items()]
    return " · ".join((*told, *_additions(last.actor, move)))


def outlook_text(actor: Actor, move: Move, advice: Advice) -> str:
    told = []
    if advice.hit is not None:
        told.append(sentence("chance_to_hit", chance=advice.hit))
    if advice.damage:
        told.append(sentence("expected_damage", damage=advice.damage))
    if advice.hit is not None and advice.saved is not None:  # a split, whose card has little room
        told.append(sentence("saves_in_brief", saved=advice.saved))
    elif advice.remark:
        told.append(words(advice.remark))
    if isinstance(move, UsePower):
        use = powers.use_of(actor, move)
        price = describe_cost(replace(use, rage=0, rage_up_to=0))  # Rage has a line of its own
        told += [capitalised(text) for text in (price, describe_outcome(actor.sheet, use)) if text]
    return " · ".join(told)


def risk_text(risk: RageRisk) -> str:
    cost = formatted(round(risk.cost, 1), "g")
    told = [sentence("average_rage_cost", cost=cost) if risk.bestial else sentence("rage_cost", cost=cost)]
    if risk.bestial:
        told.append(sentence("risk_of_bestial", chance=risk.bestial))
    if risk.runs_out:
        told.append(sentence("risk_of_running_out", chance=risk.runs_out))
    if risk.tested:
        told.append(sentence("risk_of_the_test", chance=risk.tested))
    return " · ".join(told)

"""Every move of a decision, sorted into menus, each as the plan that picking it would make."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.moves import (
    NOBODY,
    Attacking,
    BuyRageAction,
    ChangeForm,
    ComeOut,
    Command,
    Harry,
    Move,
    Order,
    TakeTheBlow,
    Taunt,
    UsePower,
    target_of,
)
from garou_desktop.practice.coach.outlook import advise
from garou_desktop.practice.fight import Choose, Prompt, why_not_plan
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.rule import MoveGroup
from garou_desktop.text.advice import outlook_text, risk_text
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.speech import read_out


class Offer(Struct, frozen=True):
    move: Move
    plan: Choose
    name: str
    figures: str  # or why it is refused
    cost: str = ""
    takes: str = ""
    refused: bool = False
    is_extra: bool = False  # it joins the plan's action, and doesn't replace it
    in_plan: bool = False  # the selected plan has this move

    @property
    def spoken(self) -> str:
        return read_out(self.name, self.figures, self.cost, self.takes)


def groups(prompt: Prompt) -> set[MoveGroup]:
    """Those with a move to list, allowed or not."""
    return {choosing.group_of(move) for move in choosing.offers(prompt.actor, prompt.step)}


def _is_an_extra(prompt: Prompt, move: Move) -> bool:
    """A free move joins the plan. But what follows an attempt to end a frenzy depends on its dice."""
    return choosing.is_free(prompt.actor, move) and not isinstance(move, ComeOut)


def _plan_with(decision: Decision, prompt: Prompt, plan: Choose, move: Move) -> Choose:
    if isinstance(move, ChangeForm):
        if _is_an_extra(prompt, move):
            return decision.in_form(move.form) or plan
        return replace(plans.with_form(prompt, plan, prompt.actor.status.form), move=move)
    if isinstance(move, Order):
        return plans.with_order(plan, None if move in plan.first else move)
    bases = [plan]
    if isinstance(move, UsePower):  # one that takes Gnosis can't share a turn with Rage
        bases += [plans.with_free(plan, BuyRageAction(), 0), Choose(plans.bare(plan.move))]
    if move in plan.first or _is_an_extra(prompt, move):
        wanted = move not in plan.first
        made = [plans.mended(prompt, plans.with_free(each, move, wanted), decision.target) for each in bases]
    else:
        made = [plans.with_move(prompt, each, move) for each in bases]
    return plans.first_allowed(prompt, made) or made[0]


def _offer(decision: Decision, prompt: Prompt, then: Prompt, plan: Choose, move: Move) -> Offer:
    """`then` is the decision as it will stand when the move is made."""
    new = _plan_with(decision, prompt, plan, move)
    if isinstance(move, UsePower) and not set(plan.first) <= set(new.first):
        then = prompt
    actor, step = then.actor, then.step
    made = new.move if plans.bare(new.move) == move else move
    own_target = target_of(move) not in (NOBODY, decision.target) or isinstance(move, UsePower)
    named, names = choosing.first_part(made), short_names(decision.session.state)
    if isinstance(named, Order):
        named = replace(named, to=NOBODY)  # a button says who is told
    name = words(choosing.label(actor, named, names) if own_target else choosing.name_of(actor, named))
    if reason := why_not_plan(prompt, new):
        barred = choosing.is_barred_by_frenzy(actor, move)  # the panel says what a frenzy leaves
        return Offer(
            move, new, name, sentence("barred_by_the_frenzy") if barred else words(reason), refused=True
        )
    advice = advise(actor, step, made)
    risk = (advice if made == move else advise(actor, step, move)).risk  # its own, without the plan's Focus
    figures = [outlook_text(actor, made, advice)]
    if pool := advice.pool:
        figures.insert(0, sentence("pool_in_brief", count=pool.dice, difficulty=pool.scoring.difficulty))
    return Offer(
        move,
        new,
        name,
        " · ".join(filter(None, figures)),
        risk_text(risk) if risk else "",
        "" if isinstance(move, TakeTheBlow) else words(advice.takes),
        is_extra=move in plan.first or _is_an_extra(then, move),
        in_plan=move in plan.first or plans.bare(plan.move) == move,
    )


def _is_at_another_foe(decision: Decision, move: Move) -> bool:
    if isinstance(move, Order):
        return move.target != decision.foe and move.target in [
            each.who for each in board.enemies(decision.actor)
        ]
    return isinstance(move, Attacking | Taunt | Harry) and move.target != decision.foe


def _only_ends_an_order(move: Move) -> bool:
    return isinstance(move, Order) and move.command is Command.AT_WILL


def offers(decision: Decision, group: MoveGroup) -> list[Offer]:
    """The allowed, then the refused.

    Attacks and orders are those at the target, in the plan's form. An order is to whoever the plan's is to.
    """
    prompt, plan = decision.prompt, decision.plan
    if not (prompt and plan):
        return []
    then = prompt if group is MoveGroup.SHIFT else plans.before_the_action(prompt, plan)
    order = plans.order_in(plan)
    moves = [
        replace(move, to=order.to) if order and isinstance(move, Order) else move
        for move in choosing.offers(then.actor, then.step)
        if choosing.group_of(move) is group and not _is_at_another_foe(decision, move)
    ]
    moves += [move for move in plan.first if choosing.group_of(move) is group]
    listed = [
        _offer(decision, prompt, prompt if move in plan.first else then, plan, move)
        for move in dict.fromkeys(moves)
    ]
    return sorted(listed, key=lambda offer: (offer.refused, _only_ends_an_order(offer.move)))

"""Reads and changes one part of a plan at a time. `fight.why_not_plan` says whether the result is allowed."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from garou_desktop.core.moves import (
    NOBODY,
    Attacking,
    ChangeForm,
    CloseIn,
    Defend,
    FireMode,
    Move,
    RolledMove,
    SplitPool,
    Strike,
    UsePower,
    aimed_at,
    target_of,
)
from garou_desktop.core.terms import Defence, Form, ShiftBy
from garou_desktop.practice.coach.outlook import advise
from garou_desktop.practice.fight import Choice, Choose, Prompt, after_free_move, why_not_plan
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.splitting import split


def is_same(one: Choice | None, other: Choice | None) -> bool:
    """Whatever the order of their free moves."""
    if isinstance(one, Choose) and isinstance(other, Choose):
        return one.move == other.move and Counter(one.first) == Counter(other.first)
    return one == other


def first_allowed(prompt: Prompt, plans: Iterable[Choose]) -> Choose | None:
    return next((plan for plan in plans if not why_not_plan(prompt, plan)), None)


def before_the_action(prompt: Prompt, plan: Choose) -> Prompt:
    """The decision as it will stand after the plan's free moves, which must be allowed."""
    for move in plan.first:
        prompt = after_free_move(prompt, move)
    return prompt


def form_of(prompt: Prompt, plan: Choose) -> Form:
    """The form in which the plan means to end."""
    shifts = [move.form for move in (*plan.first, plan.move) if isinstance(move, ChangeForm)]
    return shifts[-1] if shifts else prompt.actor.status.form


def with_form(prompt: Prompt, plan: Choose, form: Form) -> Choose:
    """The shift is paid in Rage, and comes before anything else."""
    others = tuple(move for move in plan.first if not isinstance(move, ChangeForm))
    shift = () if form is prompt.actor.status.form else (ChangeForm(form, ShiftBy.RAGE),)
    return replace(plan, first=(*shift, *others))


def with_free(plan: Choose, move: Move, times: int) -> Choose:
    """With a free move made so many times."""
    return replace(plan, first=(*(each for each in plan.first if each != move), *[move] * times))


def rolled(plan: Choose) -> RolledMove | None:
    """The attack or defence that takes Focus, Willpower and a specialty."""
    move = choosing.first_part(plan.move)
    return move if isinstance(move, RolledMove) else None


def with_roll(plan: Choose, **values: int | bool) -> Choose:
    """With new values for fields of `RolledMove`. Any other move stays as it is."""
    move = plan.move
    if isinstance(move, SplitPool):
        first = replace(move.first, **values)
        second = move.second if second_half(plan) else replace(move.second, specialty=first.specialty)
        return replace(plan, move=replace(move, first=first, second=second))
    return replace(plan, move=replace(move, **values)) if isinstance(move, RolledMove) else plan


def second_half(plan: Choose) -> Defence | None:
    """The defence in a split. None if the plan makes the same move twice, or is no split."""
    move = plan.move
    return move.second.defence if isinstance(move, SplitPool) and isinstance(move.second, Defend) else None


def bare(move: Move) -> Move:
    """Without a split, or anything added to its roll."""
    first = choosing.first_part(move)
    if isinstance(first, RolledMove):
        return replace(first, focus=0, willpower=False, specialty=False)
    return first


def unsplit(plan: Choose) -> Choose:
    return replace(plan, move=choosing.first_part(plan.move))


def with_split(plan: Choose, defence: Defence | None) -> Choose:
    """With a defence or, given none, with the same move again. Combat Focus can't join a split."""
    move = choosing.first_part(plan.move)
    if not isinstance(move, Attacking | Defend):
        return plan
    return replace(plan, move=split(replace(move, focus=0), defence))


def with_share(plan: Choose, dice: int) -> Choose:
    """With so many dice for the first half of its split, or an even share for 0."""
    move = plan.move
    return replace(plan, move=replace(move, first_share=dice)) if isinstance(move, SplitPool) else plan


def with_move(prompt: Prompt, plan: Choose, move: Move) -> Choose:
    """With another action, which keeps whichever of the old one's options it can take."""
    new, old = replace(plan, move=move), rolled(plan)
    if old is None:
        return new
    for option in ({"focus": old.focus}, {"willpower": old.willpower}):
        if any(option.values()):
            new = first_allowed(prompt, [with_roll(new, **option)]) or new
    if isinstance(plan.move, SplitPool) and isinstance(move, Attacking):
        new = first_allowed(prompt, [with_split(new, second_half(plan))]) or new
    return new


def _plain_moves(prompt: Prompt, target: int) -> list[Move]:
    """The ordinary attacks that can reach the target, hardest first, and then closing in."""
    actor, step = prompt.actor, prompt.step
    allowed = [
        move
        for move in choosing.offers(actor, step)
        if isinstance(move, Strike | CloseIn)
        and move.target == target
        and not choosing.why_not(actor, step, move)
    ]
    strikes = [move for move in allowed if isinstance(move, Strike) and move.fire is FireMode.SINGLE]
    strikes.sort(key=lambda move: -advise(actor, step, move).damage)
    return [*strikes, *(move for move in allowed if isinstance(move, CloseIn))]


def aimed(prompt: Prompt, plan: Choose, target: int) -> Choose | None:
    """The same action at this target, or else a plain attack, closing in, or a Gift. None if nothing is."""
    if any(isinstance(move, UsePower) and move.target != NOBODY for move in plan.first):
        first = tuple(
            aimed_at(move, target) if target_of(move) == target_of(plan.move) != NOBODY else move
            for move in plan.first
        )
        plan = first_allowed(prompt, [replace(plan, first=first)]) or plan
    same = replace(plan, move=aimed_at(plan.move, target))
    keeps = target_of(plan.move) != NOBODY and not isinstance(plan.move, CloseIn)
    if keeps and not why_not_plan(prompt, same):
        return same
    then = before_the_action(prompt, plan)
    gifts = [
        move
        for move in choosing.offers(then.actor, then.step)
        if isinstance(move, UsePower) and move.target == target and not choosing.is_free(then.actor, move)
    ]
    is_friend = then.actor.draft.cast[target] in board.friends(then.actor)
    moves = [*gifts, *_plain_moves(then, target)] if is_friend else _plain_moves(then, target)
    return first_allowed(prompt, (with_move(prompt, plan, move) for move in moves))


def are_free_moves_allowed(prompt: Prompt, plan: Choose) -> bool:
    return not plan.first or not why_not_plan(prompt, Choose(plan.first[-1], plan.first[:-1]))


def mended(prompt: Prompt, plan: Choose, target: int) -> Choose:
    """The plan, or the nearest to it if its free moves have ruled out its action. It may still be refused."""
    if not are_free_moves_allowed(prompt, plan):
        return plan
    closes_in = isinstance(plan.move, CloseIn)  # another form may reach farther
    kept = None if closes_in else first_allowed(prompt, (plan, with_move(prompt, plan, bare(plan.move))))
    aim = target_of(plan.move) if closes_in else target
    return kept or (aimed(prompt, plan, aim) if aim != NOBODY else None) or plan


def plain(prompt: Prompt) -> Choose:
    """A plain attack on the nearest that can be attacked, or else the first action that is allowed."""
    actor, step = prompt.actor, prompt.step
    for enemy in sorted(board.enemies(actor), key=lambda enemy: board.distance(actor, enemy)):
        if moves := _plain_moves(prompt, enemy.who):
            return Choose(moves[0])
    allowed = [move for move in choosing.offers(actor, step) if not choosing.why_not(actor, step, move)]
    return Choose(min(allowed, key=lambda move: choosing.is_free(actor, move)))

"""Reads and changes one part of a plan at a time. `fight.why_not_plan` says whether the result is allowed."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from garou_desktop.core.moves import (
    NOBODY,
    Abort,
    Attacking,
    ChangeForm,
    CloseIn,
    ComeOut,
    Defend,
    FireMode,
    Move,
    Order,
    RolledMove,
    SplitPool,
    Spot,
    Strike,
    UsePower,
    aimed_at,
    target_of,
)
from garou_desktop.core.terms import Form, ShiftBy
from garou_desktop.practice.coach.outlook import advise
from garou_desktop.practice.fight import Choice, Choose, Prompt, after_free_move, why_not_plan
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.moves import choosing

Part = Attacking | Defend  # of a split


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


def rolled(plan: Choose) -> Part | Abort | None:
    """The attack or defence that takes Focus, Willpower and a specialty."""
    move = choosing.first_part(plan.move)
    return move if isinstance(move, RolledMove) else None


def parts(plan: Choose) -> tuple[Part, ...]:
    """Those of its split, or its one attack or defence. Any other action has none."""
    move = plan.move
    return move.parts if isinstance(move, SplitPool) else (move,) if isinstance(move, Part) else ()


def _is_alike(one: Move, other: Move) -> bool:
    """Whether they are the same attack or defence, at whatever target."""
    return aimed_at(bare(one), NOBODY) == aimed_at(bare(other), NOBODY)


def with_parts(plan: Choose, new: Sequence[Part]) -> Choose:
    """With one, two or three. The first has any Willpower, and its specialty goes for those like it.

    The dice are shared as before, unless the number of parts changes. Combat Focus can't join a split.
    """
    if len(new) == 1:
        return replace(plan, move=new[0])
    first = replace(new[0], focus=0)
    second, *third = (
        replace(part, focus=0, willpower=False, specialty=first.specialty and _is_alike(part, first))
        for part in new[1:]
    )
    move = SplitPool(first, second, third=next(iter(third), None))
    if isinstance(old := plan.move, SplitPool) and len(old.parts) == len(new):
        move = replace(move, first_share=old.first_share, second_share=old.second_share)
    return replace(plan, move=move)


def with_roll(plan: Choose, **values: int | bool) -> Choose:
    """With new values for fields of `RolledMove`. Any other move stays as it is."""
    move = plan.move
    if isinstance(move, SplitPool):
        return with_parts(plan, (replace(move.first, **values), *move.parts[1:]))
    return replace(plan, move=replace(move, **values)) if isinstance(move, RolledMove) else plan


def with_spot(plan: Choose, spot: Spot | None) -> Choose:
    """With every strike at its target called at this spot."""
    target = target_of(plan.move)
    new = [
        replace(part, spot=spot) if isinstance(part, Strike) and part.target == target else part
        for part in parts(plan)
    ]
    return with_parts(plan, new) if new else plan


def order_in(plan: Choose) -> Order | None:
    return next((move for move in plan.first if isinstance(move, Order)), None)


def with_order(plan: Choose, order: Order | None) -> Choose:
    """In place of any that it had."""
    others = tuple(move for move in plan.first if not isinstance(move, Order))
    return replace(plan, first=(*others, order) if order else others)


def bare(move: Move) -> Move:
    """Without a split, a called shot, or anything added to its roll."""
    first = choosing.first_part(move)
    if isinstance(first, Strike):
        first = replace(first, spot=None)
    if isinstance(first, RolledMove):
        return replace(first, focus=0, willpower=False, specialty=False)
    return first


def unsplit(plan: Choose) -> Choose:
    return replace(plan, move=choosing.first_part(plan.move))


def evenly(plan: Choose) -> Choose:
    """With the dice of any split shared evenly."""
    move = plan.move
    return (
        replace(plan, move=replace(move, first_share=0, second_share=0))
        if isinstance(move, SplitPool)
        else plan
    )


def with_move(prompt: Prompt, plan: Choose, move: Move) -> Choose:
    """With another action, which keeps whichever of the old one's options it can take.

    In a split it takes the place of the first part, and of any other that was the same attack.
    """
    new, old = replace(plan, move=move), rolled(plan)
    if old is None:
        return new
    for option in ({"focus": old.focus}, {"willpower": old.willpower}):
        if any(option.values()):
            new = first_allowed(prompt, [with_roll(new, **option)]) or new
    if isinstance(plan.move, SplitPool) and isinstance(move, Attacking):
        rest = [
            _in_place_of(part, old, move) if _is_alike(part, old) else part for part in plan.move.parts[1:]
        ]
        split = with_parts(plan, (*parts(new), *rest))
        new = first_allowed(prompt, (split, evenly(split))) or new
    if isinstance(old, Strike) and old.spot:
        new = first_allowed(prompt, [with_spot(new, old.spot)]) or new
    return new


def _in_place_of(part: Part, old_first: Move, new_first: Attacking) -> Part:
    """A part that was at a target of its own stays at that one."""
    target = target_of(part)
    return new_first if target == target_of(old_first) else replace(new_first, target=target)


def _reaimed(plan: Choose, target: int) -> Choose:
    """Parts of a split that are at other targets than the first stay at those."""
    if not isinstance(plan.move, SplitPool):
        return replace(plan, move=aimed_at(plan.move, target))
    old = target_of(plan.move)
    return with_parts(
        plan,
        [
            replace(part, target=target) if isinstance(part, Attacking) and part.target == old else part
            for part in plan.move.parts
        ],
    )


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
    same = _reaimed(plan, target)
    keeps = target_of(plan.move) != NOBODY and not isinstance(plan.move, CloseIn)
    if keeps and (kept := first_allowed(prompt, (same, with_spot(same, None)))):
        return kept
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
    """A plain attack on the nearest that can be attacked, or else coming out of a frenzy, or any action."""
    actor, step = prompt.actor, prompt.step
    for enemy in sorted(board.enemies(actor), key=lambda enemy: board.distance(actor, enemy)):
        if moves := _plain_moves(prompt, enemy.who):
            return Choose(moves[0])
    allowed = [move for move in choosing.offers(actor, step) if not choosing.why_not(actor, step, move)]
    if ComeOut() in allowed:
        return Choose(ComeOut())
    return Choose(min(allowed, key=lambda move: choosing.is_free(actor, move)))

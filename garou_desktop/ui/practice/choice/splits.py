"""Changes one part of a split at a time: its move, its target or its dice. A result may still be refused."""

from msgspec.structs import replace

from garou_desktop.core.fight import Phase
from garou_desktop.core.moves import Attacking, BuyRageAction, Defend, SplitPool, Strike
from garou_desktop.core.terms import Defence
from garou_desktop.practice.fight import Choose, Prompt
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.splitting import shares_of
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.choice.plans import Part

MOST_PARTS = 3


def can_be_offered(prompt: Prompt) -> bool:
    return prompt.step.phase is Phase.INTENT


def begun(prompt: Prompt, plan: Choose) -> Choose:
    """Its attack or defence twice, or else with a dodge. It replaces Rage actions that rule it out."""
    if isinstance(plan.move, SplitPool):
        return plan
    (first,) = plans.parts(plan)
    wishes = [
        plans.with_parts(base, (first, second))
        for base in (plan, plans.with_free(plan, BuyRageAction(), 0))
        for second in (first, Defend(Defence.DODGE))
    ]
    return plans.first_allowed(prompt, wishes) or wishes[-1]


def with_part(prompt: Prompt, plan: Choose, number: int, move: Part | None) -> Choose:
    """With another move for a part, or without that part. The number after the last adds one."""
    parts = list(plans.parts(plan))
    first = parts[0]
    parts[number : number + 1] = [move] if move else []
    parts[0] = replace(parts[0], willpower=first.willpower)
    new = plans.with_parts(plan, parts)
    return plans.first_allowed(prompt, (new, plans.evenly(new))) or plans.evenly(new)


def with_target(prompt: Prompt, plan: Choose, number: int, target: int) -> Choose:
    """A called shot is given up if the new target has no such spot."""
    part = plans.parts(plan)[number]
    if not isinstance(part, Attacking):
        return plan
    moves = [replace(part, target=target)]
    if isinstance(part, Strike):
        moves.append(replace(part, target=target, spot=None))
    wishes = [with_part(prompt, plan, number, move) for move in moves]
    return plans.first_allowed(prompt, wishes) or wishes[-1]


def moves_for(prompt: Prompt, plan: Choose, target: int) -> list[Part]:
    """The defences, and then the attacks at this target."""
    then = plans.before_the_action(prompt, plan)
    offered = choosing.offers(then.actor, then.step)
    return [
        *(move for move in offered if isinstance(move, Defend)),
        *(move for move in offered if isinstance(move, Attacking) and move.target == target),
    ]


def with_a_die(prompt: Prompt, plan: Choose, number: int, by: int) -> Choose | None:
    """A die more for a part comes from the other with most, and one fewer goes to the other with least.

    None if that would leave a part with no dice.
    """
    move, actor = plan.move, plans.before_the_action(prompt, plan).actor
    if not isinstance(move, SplitPool) or number >= len(move.parts):
        return None
    shares = list(shares_of(actor, move))
    other = max((n for n in reversed(range(len(shares))) if n != number), key=lambda n: by * shares[n])
    shares[number] += by
    shares[other] -= by
    if min(shares) < 1:
        return None
    even = replace(move, first_share=0, second_share=0)
    if tuple(shares) == shares_of(actor, even):
        return replace(plan, move=even)
    return replace(
        plan, move=replace(move, first_share=shares[0], second_share=shares[1] if move.third else 0)
    )

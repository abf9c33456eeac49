"""What the player's plan would look like: its arrows, and where and in what form it would leave them."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from garou_desktop.core.moves import ChangeForm
from garou_desktop.drawing.skeletons import Pose
from garou_desktop.practice.coach import threat
from garou_desktop.practice.coach.outlook import steps_of
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.practice.fight import Choose, Prompt, after_free_move, why_not_plan
from garou_desktop.rules.combat.board import CLOSE
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.ui.practice.stage.cast import Combatant
from garou_desktop.ui.practice.stage.costumes import costume_of
from garou_desktop.ui.practice.stage.layout import Layout, Spot
from garou_desktop.ui.practice.stage.motion import between


class Preview(NamedTuple):
    intents: list[Intent]  # everyone's
    figure: tuple[str, ...]
    at: int


def preview_of(prompt: Prompt | None, plan: Choose | None) -> Preview | None:
    """None for a plan that can't be made now. Others' intents are weighed against its form and place."""
    if prompt is None or plan is None or why_not_plan(prompt, plan):
        return None
    own = threat.previewed(prompt, plan)
    prompt = steps_of(prompt, plan)[-1][0]
    if isinstance(plan.move, ChangeForm) and choosing.is_free(prompt.actor, plan.move):
        prompt = after_free_move(prompt, plan.move)
    fight = threat.after_moving(prompt, plan.move)
    hero = fight.cast[fight.player]
    intents = [*own, *(each for each in threat.intents(hero.draft.state) if each.who != hero.who)]
    if isinstance(plan.move, ChangeForm):
        hero.set(form=plan.move.form)
    return Preview(intents, costume_of(hero, hero.who).figure, hero.status.fighter.at)


def ghost_of(preview: Preview, hero: Combatant, layout: Layout) -> Spot | None:
    """The player as the plan would leave them, if that is in another shape or another place."""
    if (preview.figure, preview.at) == (hero.costume.figure, hero.at):
        return None
    way = hero.facing if preview.at == hero.at else 1 if preview.at > hero.at else -1
    ghost = replace(hero, costume=hero.costume._replace(figure=preview.figure), pose=Pose.STAND, facing=way)
    return layout.spot(ghost, None if preview.at == hero.at else _stopping_place(ghost, preview.at, layout))


def _stopping_place(ghost: Combatant, at: int, layout: Layout) -> float:
    way, start, reach = ghost.facing, layout.x[ghost.who], layout.reach(ghost, ghost.facing)
    ahead = [each for each in layout.line[::way] if (layout.x[each.who] - start) * way >= 0]
    for near, far in pairwise(ahead):
        if (far.at - at) * way >= 0:
            x, beside = layout.x[near.who], layout.x[far.who] - way * (layout.reach(far, -way) + reach * 0.7)
            share = 1 if abs(far.at - at) <= CLOSE else (at - near.at) / (far.at - near.at)
            return between(x, beside, share) if (beside - x) * way > 0 else x
    beyond = layout.x[ahead[-1].who] + way * layout.scale * 8
    return max(reach, min(layout.size.width() - reach, beyond))

"""What the player's plan would look like: its arrows, and where and in what form it would leave them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from garou_desktop.core.ground import Cover
from garou_desktop.core.moves import ChangeForm
from garou_desktop.drawing.skeletons import Pose
from garou_desktop.practice.coach import threat
from garou_desktop.practice.coach.outlook import steps_of
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.practice.fight import Choose, Prompt, after_free_move, why_not_plan
from garou_desktop.rules.combat.board import CLOSE
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.ui.practice.stage.cast import Combatant
from garou_desktop.ui.practice.stage.costumes import HIDING, costume_of
from garou_desktop.ui.practice.stage.layout import Layout, Spot
from garou_desktop.ui.practice.stage.motion import between
from garou_desktop.ui.practice.stage.shelters import AHEAD, Shelter


class Preview(NamedTuple):
    intents: list[Intent]  # everyone's
    who: int
    figure: tuple[str, ...]
    at: int
    cover: Cover | None


def preview_of(prompt: Prompt | None, plan: Choose | None) -> Preview | None:
    """None for a plan that can't be made now. Others' intents are weighed against its form and place."""
    if prompt is None or plan is None or why_not_plan(prompt, plan):
        return None
    own = threat.previewed(prompt, plan)
    prompt = steps_of(prompt, plan)[-1][0]
    if isinstance(plan.move, ChangeForm) and choosing.is_free(prompt.actor, plan.move):
        prompt = after_free_move(prompt, plan.move)
    fight = threat.after_moving(prompt, plan.move)
    hero = fight.cast[prompt.actor.who]
    intents = [*own, *(each for each in threat.intents(hero.draft.state) if each.who != hero.who)]
    if isinstance(plan.move, ChangeForm):
        hero.set(form=plan.move.form)
    fighter = hero.status.fighter
    return Preview(intents, hero.who, costume_of(hero, hero.who).figure, fighter.at, fighter.cover)


def ghost_of(preview: Preview, hero: Combatant, layout: Layout, shelters: Sequence[Shelter]) -> Spot | None:
    """The player as the plan would leave them, if that is in another shape, place or cover."""
    if (preview.figure, preview.at, preview.cover) == (hero.costume.figure, hero.at, hero.cover):
        return None
    way = hero.facing if preview.at == hero.at or preview.cover else 1 if preview.at > hero.at else -1
    pose = HIDING[preview.cover] if preview.cover else Pose.STAND
    ghost = replace(hero, costume=hero.costume._replace(figure=preview.figure), pose=pose, facing=way)
    if preview.at == hero.at:
        return layout.spot(ghost)
    if preview.cover and (shelter := next((each for each in shelters if each.at == preview.at), None)):
        return layout.spot(ghost, shelter.x - way * AHEAD[Cover.WALL] * layout.scale)
    return layout.spot(ghost, _stopping_place(ghost, preview.at, layout))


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

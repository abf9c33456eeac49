"""What the player's plan would look like: its arrows, and where and in what form it would leave them."""

from typing import NamedTuple

from garou_desktop.core.dice import SteadyDice
from garou_desktop.core.draft import Draft
from garou_desktop.core.moves import Attacking, BackOff, ChangeForm, CloseIn, Flee
from garou_desktop.practice.coach import threat
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.practice.fight import Choose, Prompt, after_free_move, why_not_plan
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.ui.practice.stage.costumes import costume_of


class Preview(NamedTuple):
    intents: list[Intent]
    figure: tuple[str, ...]
    at: int


def preview_of(prompt: Prompt | None, plan: Choose | None) -> Preview | None:
    """None for a plan that can't be made now."""
    if prompt is None or plan is None or why_not_plan(prompt, plan):
        return None
    intents = threat.previewed(prompt, plan)
    for free in plan.first:
        prompt = after_free_move(prompt, free)
    fight = FightDraft(Draft(prompt.actor.draft.state, SteadyDice()))
    hero, move = fight.cast[fight.player], choosing.first_half(plan.move)
    if isinstance(move, Attacking | CloseIn | BackOff | Flee):
        choosing.carry_out(fight, hero, move)  # an attack only walks up, and leaves its blow on the agenda
    elif isinstance(move, ChangeForm):
        hero.set(form=move.form)
    return Preview(intents, costume_of(hero, hero.who).figure, hero.status.fighter.at)

"""Scenes, turns and the moon overhead (T1)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Words, say
from garou_desktop.core.terms import Damage, Moon
from garou_desktop.rules.beast.rage_rolls import take_owed_test
from garou_desktop.rules.body import damage
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.moments import OPENING_A_TURN


def reset_turn(actor: Actor) -> None:
    status = actor.status
    actor.set(
        stunned_turns=max(0, status.stunned_turns - 1),
        turn_lost=status.next_turn_lost,
        next_turn_lost=False,
        acted=False,
        rage_spent=0,
        extra_actions=0,
        pain_ignored=0,
        used_rage=False,
        used_gnosis=False,
        bought_success=False,
        frenzy_just_began=False,
        tried_to_calm=False,
        picked_target=False,
        tried_to_regenerate=False,
        fed_by_a_wound=False,
        suggested_trigger="",
    )
    effects.end_turn(actor)


def close_scene(actor: Actor) -> None:
    if damage.defies_death(actor):
        damage.fall(actor, Damage.AGGRAVATED)
    actor.set(soak_tokens=0, asked_to_remain=False, stunned_turns=0, next_turn_lost=False)
    actor.set(initiative=None, used_this_scene=())
    effects.end_scene(actor)


class NextTurn(Action, frozen=True):
    id = "next_turn"
    moments = OPENING_A_TURN
    bookkeeping = True

    def run(self, actor: Actor) -> None:
        actor.draft.set(turn=actor.draft.table.turn + 1)
        reset_turn(actor)
        take_owed_test(actor)


class NextScene(Action, frozen=True):
    id = "next_scene"
    moments = OPENING_A_TURN
    bookkeeping = True

    def run(self, actor: Actor) -> None:
        close_scene(actor)
        actor.draft.set(scene=actor.draft.table.scene + 1, turn=1)
        reset_turn(actor)
        take_owed_test(actor)


class SetMoon(Action, frozen=True):
    id = "set_moon"
    bookkeeping = True
    moon: Moon

    def label(self, actor: Actor) -> Words:
        return say("moon", moon=self.moon)

    def run(self, actor: Actor) -> None:
        actor.draft.set(moon=self.moon)

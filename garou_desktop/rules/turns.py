"""Scenes, turns and the moon overhead (T1)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Damage, Moon
from garou_desktop.rules.action import Action
from garou_desktop.rules.body import damage
from garou_desktop.rules.items import effects
from garou_desktop.rules.rage_rolls import take_owed_test


def reset_turn(garou: Actor) -> None:
    status = garou.status
    garou.set(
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
        suggested_trigger="",
    )
    effects.end_turn(garou)


def close_scene(garou: Actor) -> None:
    if damage.defies_death(garou):
        damage.fall(garou, Damage.AGGRAVATED)
    garou.set(soak_tokens=0, asked_to_remain=False, stunned_turns=0, next_turn_lost=False)
    garou.set(initiative=None, used_this_scene=())
    effects.end_scene(garou)


class NextTurn(Action, frozen=True):
    id = "next_turn"
    bookkeeping = True

    def run(self, garou: Actor) -> None:
        garou.draft.set(turn=garou.draft.table.turn + 1)
        reset_turn(garou)
        take_owed_test(garou)


class NextScene(Action, frozen=True):
    id = "next_scene"
    bookkeeping = True

    def run(self, garou: Actor) -> None:
        close_scene(garou)
        garou.draft.set(scene=garou.draft.table.scene + 1, turn=1)
        reset_turn(garou)
        take_owed_test(garou)


class SetMoon(Action, frozen=True):
    id = "set_moon"
    bookkeeping = True
    moon: Moon

    def label(self, garou: Actor) -> str:
        return f"{self.moon.label} moon"

    def run(self, garou: Actor) -> None:
        garou.draft.set(moon=self.moon)

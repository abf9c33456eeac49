"""Scenes, fights, turns and the moon overhead (T1, T10)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.limits import MAX_DICE
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.terms import Damage, Moon
from garou_desktop.rules.beast.frenzy import in_frenzy
from garou_desktop.rules.beast.rage_rolls import take_owed_test
from garou_desktop.rules.body import damage
from garou_desktop.rules.body.healing import mending
from garou_desktop.rules.character import health
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import Action, unless
from garou_desktop.rules.play import moments
from garou_desktop.rules.play.moments import OPENING_A_TURN
from garou_desktop.rules.play.special_rolls import roll_initiative
from garou_desktop.rules.rage.triggers import suggest


def are_strict(actor: Actor) -> bool:
    """Turns are strict only in a fight, and a frenzy counts as one (T10)."""
    table = actor.draft.table
    return table.in_fight or table.fight is not None or in_frenzy(actor)


def reset_turn(actor: Actor) -> None:
    status = actor.status
    actor.set(
        stunned_turns=max(0, status.stunned_turns - 1),
        turn_lost=status.next_turn_lost,
        next_turn_lost=False,
        acted=False,
        actions_used=0,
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


def _open_turn(actor: Actor) -> None:
    actor.draft.set(turn=actor.draft.table.turn + 1)
    reset_turn(actor)
    take_owed_test(actor)


class Initiative(Action, frozen=True):
    """Outside a fight it starts one, with a fresh turn (T10)."""

    id = "initiative"

    def why_not(self, actor: Actor) -> Message | None:
        rolled = actor.status.initiative if actor.draft.table.in_fight else None
        kept = actor.sheet.house_rules.initiative_once_a_fight and rolled is not None
        return health.why_down(actor) or unless(not kept, say("initiative_stays", initiative=rolled or 0))

    def run(self, actor: Actor) -> None:
        if not actor.draft.table.in_fight:
            actor.draft.set(in_fight=True, turn=0)  # a fight counts its own turns
            _open_turn(actor)
            moments.bring(actor, moments.take_due(actor, OPENING_A_TURN))
            suggest(actor, "fight_begins")
        actor.set(initiative=max(-MAX_DICE, min(MAX_DICE, roll_initiative(actor))))


class NextTurn(Action, frozen=True):
    id = "next_turn"
    moments = OPENING_A_TURN
    bookkeeping = True

    upkeep: bool = False  # in a fight, it also rolls regeneration and initiative

    def run(self, actor: Actor) -> None:
        upkeep = self.upkeep and not actor.status.dead
        if upkeep and are_strict(actor) and not mending(actor).why_not(actor):
            mending(actor).run(actor)
        _open_turn(actor)
        if upkeep and actor.draft.table.in_fight and not Initiative().why_not(actor):
            Initiative().run(actor)


class EndFight(Action, frozen=True):
    id = "end_fight"
    bookkeeping = True

    def why_not(self, actor: Actor) -> Message | None:
        return unless(actor.draft.table.in_fight, say("no_fight_to_end"))

    def run(self, actor: Actor) -> None:
        actor.draft.set(in_fight=False)
        actor.set(initiative=None)


class NextScene(Action, frozen=True):
    id = "next_scene"
    moments = OPENING_A_TURN
    bookkeeping = True

    def run(self, actor: Actor) -> None:
        close_scene(actor)
        actor.draft.set(scene=actor.draft.table.scene + 1, turn=1, in_fight=False)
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

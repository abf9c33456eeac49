"""Moves that cross the board, and those that are the table's own actions: Rage, shifting and Gifts."""

from collections.abc import Callable, Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Rolled
from garou_desktop.core.fight import NOBODY, Move
from garou_desktop.core.items import Kind, Takes, Use
from garou_desktop.core.terms import Creature, Form, Frenzy
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.beast.rage_actions import ExtraAction, IgnorePain
from garou_desktop.rules.body.shifting import Shift, Way
from garou_desktop.rules.character.modifiers import Quality, has_quality
from garou_desktop.rules.character.pool_building import attempt, trait_pool
from garou_desktop.rules.combat import board, instinct, powers
from garou_desktop.rules.combat.attack_moves import why_not_target
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.move_kind import MoveKind
from garou_desktop.rules.engine.action import Action, unless
from garou_desktop.rules.rage import Feature, has
from garou_desktop.rules.rage.red_results import bestial_failures

_STANDING_LAMED = 8


def _why_no_movement(actor: Actor) -> str | None:
    fighter = actor.status.fighter
    return unless(fighter.held_by == NOBODY, "Not while held.") or unless(
        not fighter.prone, "Stand up first."
    )


def _tell_distance(actor: Actor, verb: str, other: Actor) -> None:
    yards = board.distance(actor, other)
    board.mark(actor, ran=True, aim=0)
    actor.note(
        f"{verb} {board.name(other)}: {board.band(yards)}"
        + (f", {yards} yards." if yards > board.CLOSE else ".")
    )


def _bestial_since(actor: Actor, event: int) -> int:
    thrown = [each for each in actor.draft.events[event:] if isinstance(each, Rolled)]
    return sum(bestial_failures(roll) for roll in thrown if roll.who == actor.who)


class CloseIn(MoveKind):
    group = "Move"

    def offers(self, actor: Actor) -> Iterable[Move]:
        return [Move(self.id, target.who) for target in instinct.possible_targets(actor)]

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return (
            why_not_target(actor, move)
            or _why_no_movement(actor)
            or unless(board.distance(actor, actor.draft.cast[move.target]) > board.CLOSE, "Already close.")
        )

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        board.approach(actor, fight.cast[move.target], board.run_yards(actor))
        _tell_distance(actor, "Runs at", fight.cast[move.target])


class Withdraw(MoveKind):
    """Backs off or flees. Whoever is already fleeing, with nobody close behind, gets away."""

    group = "Move"

    def _threat(self, actor: Actor) -> Actor | None:
        wild = [ally for ally in board.allies(actor) if not frenzy.packmates_safe(ally)]
        return board.nearest(actor, board.enemies(actor) + wild)

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return _why_no_movement(actor) or unless(self._threat(actor), "There is nobody to run from.")

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        threat = self._threat(actor) or actor
        clear = board.distance(actor, threat) > board.CLOSE and not has_quality(actor, Quality.FLEES)
        if self.id == "flee" and actor.status.fighter.fleeing and clear:
            board.mark(actor, out="fled")
            actor.note("Gets away, and hides." if actor.status.frenzy is Frenzy.FOX else "Gets away.")
            return
        board.withdraw(actor, threat, board.run_yards(actor))
        board.mark(actor, fleeing=self.id == "flee")
        _tell_distance(actor, "Flees from" if self.id == "flee" else "Backs away from", threat)


class Stand(MoveKind):
    group = "Move"

    def offers(self, actor: Actor) -> Iterable[Move]:
        return [Move(self.id)] * actor.status.fighter.prone

    def why_not(self, actor: Actor, move: Move) -> str | None:
        fighter = actor.status.fighter
        return unless(fighter.prone, "Already standing.") or unless(
            fighter.held_by == NOBODY, "Not while held."
        )

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        if actor.status.fighter.hamstrung:
            pool = trait_pool(actor, ("dexterity", "athletics"), _STANDING_LAMED, label="Standing up")
            if not attempt(actor, pool).successes:
                actor.note("The leg gives way.")
                return
        board.mark(actor, prone=False)
        actor.note("Stands up.")


class Wait(MoveKind):
    group = "Move"

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        actor.note("Waits.")


class PullOut(MoveKind):
    group = "Move"

    def offers(self, actor: Actor) -> Iterable[Move]:
        return [Move(self.id)] * any(map(powers.is_barbed, actor.status.effects))

    def takes_the_turn(self, actor: Actor, move: Move) -> bool:
        return True

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return unless(self.offers(actor), "There are no barbs to pull out.")

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        actor.set(effects=tuple(each for each in actor.status.effects if not powers.is_barbed(each)))
        actor.note("Pulls out the barbs.")


class TableAction(MoveKind):
    """One of the table's actions, run as it is."""

    group = "Rage"

    def __init__(self, action: Action, shown: Callable[[Actor], object], *, free: bool = True) -> None:
        super().__init__(action.id)
        self._action, self._shown, self._free = action, shown, free

    def offers(self, actor: Actor) -> Iterable[Move]:
        return [Move(self.id)] if actor.sheet.creature is Creature.GAROU and self._shown(actor) else []

    def label(self, actor: Actor, move: Move) -> str:
        return self._action.label(actor)

    def is_free(self, actor: Actor, move: Move) -> bool:
        return self._free

    def takes_the_turn(self, actor: Actor, move: Move) -> bool:
        return self.id == "battle_frenzy" and actor.status.form is not Form.CRINOS  # R8

    def why_not(self, actor: Actor, move: Move) -> str | None:
        fighting = actor.status.frenzy is not Frenzy.BATTLE and not actor.status.fighter.out
        if self.id == "calm_down" and fighting and board.enemies(actor):  # F10, R8
            return "Not until what set it off is over."
        return self._action.why_not(actor)

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        before = len(actor.draft.events)
        self._action.run(actor)
        if self.id == "extra_action":
            if bestial := _bestial_since(actor, before):
                board.mark(actor, bestial_bought=actor.status.fighter.bestial_bought + bestial)
            actor.note("Buys a Rage action.")


class ChangeForm(MoveKind):
    group = "Shift"

    def _action(self, move: Move) -> Shift:
        return Shift(Form(move.using), Way(move.by or Way.ROLL))

    def offers(self, actor: Actor) -> Iterable[Move]:
        for form in Form if actor.sheet.creature is Creature.GAROU else ():
            for way in Way if form is not actor.status.form else ():
                if way is Way.RAGE or not Shift(form, way).is_free(actor):
                    yield Move(self.id, using=form, by=way)

    def label(self, actor: Actor, move: Move) -> str:
        return self._action(move).label(actor)

    def is_free(self, actor: Actor, move: Move) -> bool:
        return move.by == Way.RAGE or self._action(move).is_free(actor)

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return unless(actor.sheet.creature is Creature.GAROU, "Only Garou shift.") or self._action(
            move
        ).why_not(actor)

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        before = actor.status.form
        self._action(move).run(actor)
        if actor.status.form is not before:
            actor.note(f"Takes {actor.status.form.label} form.")


class UsePower(MoveKind):
    group = "Gift"

    def _use(self, actor: Actor, move: Move) -> Use:
        return actor.sheet.items[move.using].uses[move.way]

    def takes_the_turn(self, actor: Actor, move: Move) -> bool:
        return self._use(actor, move).takes is Takes.THE_TURN

    def offers(self, actor: Actor) -> Iterable[Move]:
        for id, item in actor.sheet.items.items():
            grows_a_weapon = item.weapon and item.kind is Kind.GIFT
            for way, use in enumerate(item.uses if item.active else ()):
                for target in powers.targets_for(actor, use) if use.modifiers or grows_a_weapon else ():
                    yield Move(self.id, target, id, way)

    def label(self, actor: Actor, move: Move) -> str:
        return powers.action_of(actor, move).label(actor)

    def is_free(self, actor: Actor, move: Move) -> bool:
        return self._use(actor, move).takes is Takes.NO_TIME

    def why_not(self, actor: Actor, move: Move) -> str | None:
        if Move(self.id, move.target, move.using, move.way) not in self.offers(actor):
            return "There is nobody to use that on."
        if self.is_free(actor, move) and move.using in actor.status.fighter.free_uses:
            return "Once a turn."
        if powers.needs_touch(self._use(actor, move)) and not board.reaches(
            actor, actor.draft.cast[move.target]
        ):
            return "Out of reach. Close in first."
        return powers.action_of(actor, move).why_not(actor)

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        use, before = self._use(actor, move), len(actor.draft.events)
        if self.is_free(actor, move):
            board.mark(actor, free_uses=(*actor.status.fighter.free_uses, move.using))
        elif powers.needs_touch(use):
            board.approach(actor, fight.cast[move.target], board.run_yards(actor))
        powers.use(fight, actor, move)
        if powers.joins_an_attack(use):  # R7
            board.mark(actor, bestial=actor.status.fighter.bestial + _bestial_since(actor, before))


KINDS = (
    CloseIn("close_in"),
    Withdraw("back_off"),
    Withdraw("flee"),
    Stand("stand", "Stand up"),
    PullOut("pull_out", "Pull out the barbs"),
    Wait("hold", "Hold the action"),
    Wait("wait", "Do nothing"),
    TableAction(ExtraAction(), lambda actor: True),
    TableAction(IgnorePain(), lambda actor: has(actor, Feature.IGNORE_PAIN)),
    TableAction(frenzy.BattleFrenzy(), lambda actor: has(actor, Feature.BATTLE_FRENZY), free=False),
    TableAction(frenzy.PickTarget(), frenzy.is_blind_berserk),
    TableAction(frenzy.CalmDown(), frenzy.in_frenzy),
    ChangeForm("shift"),
    UsePower("use"),
)

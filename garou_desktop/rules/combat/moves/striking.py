"""Moves that strike, shoot, crush or taunt, and those that get a weapon ready."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.items import Loading
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change, Effect, Lasts, Modifier, RollTag
from garou_desktop.core.moves import NOBODY, Crush, FireMode, Manoeuvre, Ready, Strike, TakeAim, Taunt
from garou_desktop.core.terms import Frenzy, Purpose
from garou_desktop.rules.character import attacks, manoeuvres, shooting, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import CRUSH, MANOEUVRES, taunting_traits
from garou_desktop.rules.character.pool_building import attempt, trait_pool
from garou_desktop.rules.combat import board, board_pools, instinct, pack, powers
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.sheet.possessions import put_item

_A = TypeVar("_A", Strike, Manoeuvre)
OUT_OF_REACH = say("out_of_reach")


def _why_out_of_reach(blow: BoardBlow) -> Message | None:
    actor, attack, holder = blow.actor, blow.attack, blow.actor.status.fighter.held_by
    if holder != NOBODY:
        plain = isinstance(blow.move, Strike) and blow.fire is FireMode.SINGLE
        if not (blow.target.who == holder and plain and attack.bodily):
            return say("only_the_holder")
    if reason := shooting.why_not_fire(actor, attack, blow.fire, reloading=blow.reloading):
        return reason
    if not attack.ranged:
        return None if board.reaches(actor, blow.target) else OUT_OF_REACH
    return say("beyond_range") if board.distance(actor, blow.target) > shooting.farthest(attack) else None


class _AttackRule(MoveRule[_A]):
    def rage_cost(self, actor: Actor, move: _A) -> int:
        return move.focus

    def why_not(self, actor: Actor, move: _A) -> Message | None:
        if reason := instinct.why_not_target(actor, move.target):
            return reason
        blow = blow_of(actor, move)
        if blow is None:
            return say("cannot_make_it", form=actor.status.form)
        return (
            attacks.why_not_make(actor, blow.attack)
            or _why_out_of_reach(blow)
            or board_pools.why_not_add(actor, move, blow.attack.pool)
            or blow.pool().why_not()
            or blow.why_not()
        )

    def run(self, fight: FightDraft, actor: Actor, move: _A) -> None:
        target = fight.cast[move.target]
        yards = board.distance(actor, target)
        if yards > board.CLOSE and (blow := blow_of(actor, move)) and not blow.attack.ranged:
            board.approach(actor, target, yards)
        fight.next(Step(Phase.DEFENCE, move.target, actor.who, move), Step(Phase.BLOW, actor.who, move=move))


def must_reload(actor: Actor, attack: Attack, fire: FireMode) -> bool:
    """Whether the shot can be made, but only by changing the magazine first."""
    is_empty = actor.status.fighter.fired and shooting.why_not_fire(actor, attack, fire)
    return bool(is_empty and not shooting.why_not_fire(actor, attack, fire, reloading=True))


class StrikeRule(_AttackRule[Strike]):
    group = MoveGroup.ATTACK

    def offers(self, actor: Actor) -> Iterable[Strike]:
        targets = instinct.possible_targets(actor)
        for fire in FireMode:
            for attack in attacks.attacks(actor):
                if fire is FireMode.SINGLE or attack.weapon.automatic:
                    reloading = must_reload(actor, attack, fire)
                    yield from (Strike(each.who, attack.id, fire, reloading=reloading) for each in targets)

    def label(self, actor: Actor, move: Strike) -> Words:
        attack = attacks.find(actor, move.attack)
        if attack is None:
            return super().label(actor, move)
        name = attack.name
        if move.fire is not FireMode.SINGLE:
            name = say("rapid_fire", attack=name, fire=move.fire)
        if move.spot:
            name = say(f"called_at.{move.spot}", attack=name)
        return say("reload_and_fire", attack=name) if move.reloading else name

    def hint(self, actor: Actor, move: Strike) -> Message | None:
        return say(f"spot_hint.{move.spot}") if move.spot else None

    def suits_frenzy(self, move: Strike, frenzy: Frenzy) -> bool:
        return move.fire is FireMode.SINGLE and not move.spot


class ManoeuvreRule(_AttackRule[Manoeuvre]):
    group = MoveGroup.MANOEUVRE

    def offers(self, actor: Actor) -> Iterable[Manoeuvre]:
        targets = instinct.possible_targets(actor)
        has_a_pack = len(pack.members(actor)) > 1
        for id, weapon in manoeuvres.within_reach(actor):
            if has_a_pack or not MANOEUVRES[id].garou:
                yield from (Manoeuvre(target.who, id, weapon) for target in targets)

    def group_of(self, move: Manoeuvre) -> MoveGroup:
        return MoveGroup.PACK if MANOEUVRES[move.manoeuvre].garou else self.group

    def label(self, actor: Actor, move: Manoeuvre) -> Words:
        blow = blow_of(actor, move)
        return blow.attack.name if blow else say(f"manoeuvre.{move.manoeuvre}")

    def hint(self, actor: Actor, move: Manoeuvre) -> Message | None:
        return say(f"manoeuvre_hint.{move.manoeuvre}")


class CrushRule(MoveRule[Crush]):
    group = MoveGroup.ATTACK

    def offers(self, actor: Actor) -> Iterable[Crush]:
        victim = board.held(actor)
        return (
            [Crush(victim.who)]
            if victim and not (victim.status.fighter.in_jaws or board.is_held_back(victim))
            else []
        )

    def why_not(self, actor: Actor, move: Crush) -> Message | None:
        if move not in self.offers(actor):
            return say("nobody_held")
        if actor.draft.cast[move.target].status.fighter.just_seized:
            return say("too_soon_to_crush")
        return attacks.why_not_make(actor, CRUSH)

    def run(self, fight: FightDraft, actor: Actor, move: Crush) -> None:
        BoardBlow(actor, Strike(move.target, CRUSH.id), CRUSH).strike_home(fight)


class TauntRule(MoveRule[Taunt]):
    group = MoveGroup.MANOEUVRE

    def offers(self, actor: Actor) -> Iterable[Taunt]:
        return [Taunt(enemy.who) for enemy in board.enemies(actor)]

    def hint(self, actor: Actor, move: Taunt) -> Message | None:
        return say("taunt_hint")

    def _pool(self, actor: Actor, move: Taunt) -> Pool:
        target = actor.draft.cast[move.target]
        is_garou = anatomy(target).shifts
        ids = taunting_traits(at_garou=is_garou)
        difficulty = traits.rating(target, "wits") + 4
        return trait_pool(actor, ids, difficulty, purpose=Purpose.TAUNT, among_garou=is_garou)

    def why_not(self, actor: Actor, move: Taunt) -> Message | None:
        return instinct.why_not_target(actor, move.target) or self._pool(actor, move).why_not()

    def run(self, fight: FightDraft, actor: Actor, move: Taunt) -> None:
        successes = attempt(actor, self._pool(actor, move)).successes
        if successes > 1:
            rattled = Modifier(Change.DICE, RollTag.ANY.value, -(successes // 2))
            powers.afflict(
                fight, fight.cast[move.target], Effect("taunt", say("taunted"), (rattled,), Lasts.ONE_ROLL)
            )
        if successes:
            fight.next(Step(Phase.RAGE_ROLL, move.target))


class TakeAimRule(MoveRule[TakeAim]):
    group = MoveGroup.ATTACK

    def offers(self, actor: Actor) -> Iterable[TakeAim]:
        return [TakeAim()] if attacks.can_shoot(actor) else []

    def hint(self, actor: Actor, move: TakeAim) -> Message | None:
        return say("aim_hint")

    def why_not(self, actor: Actor, move: TakeAim) -> Message | None:
        return unless(self.offers(actor), say("nothing_to_aim")) or unless(
            actor.status.fighter.aim < traits.rating(actor, "perception"), say("aim_at_its_best")
        )

    def run(self, fight: FightDraft, actor: Actor, move: TakeAim) -> None:
        board.mark(actor, aim=actor.status.fighter.aim + 1)
        actor.note(say("takes_aim"))


class ReadyRule(MoveRule[Ready]):
    group = MoveGroup.ATTACK

    def offers(self, actor: Actor) -> Iterable[Ready]:
        fighter = actor.status.fighter
        return [
            Ready(key)
            for key in dict.fromkeys((*fighter.dropped, *fighter.fired))
            if key in actor.sheet.items
        ]

    def label(self, actor: Actor, move: Ready) -> Words:
        item = actor.sheet.items.get(move.item)
        if item is None:
            return super().label(actor, move)
        return say("reload", weapon=item.title) if item.active else say("pick_up", weapon=item.title)

    def why_not(self, actor: Actor, move: Ready) -> Message | None:
        has_hands = actor.status.form in attacks.WITH_HANDS and actor.status.fighter.held_by == NOBODY
        return (
            unless(move in self.offers(actor), say("weapon_ready"))
            or unless(has_hands, say("takes_free_hands"))
            or (shooting.why_not_load(actor, move.item) if actor.sheet.items[move.item].active else None)
        )

    def takes_the_turn(self, actor: Actor, move: Ready) -> bool:
        item = actor.sheet.items.get(move.item)
        return bool(item and item.active and shooting.loading_of(actor, move.item) is Loading.BY_HAND)

    def hint(self, actor: Actor, move: Ready) -> Message | None:
        is_loading = actor.sheet.items[move.item].active
        return say(f"loading_hint.{shooting.loading_of(actor, move.item)}") if is_loading else None

    def run(self, fight: FightDraft, actor: Actor, move: Ready) -> None:
        fighter, item = actor.status.fighter, actor.sheet.items[move.item]
        if item.active:
            shooting.load(actor, move.item)
        else:
            put_item(actor, move.item, replace(item, active=True))
            board.mark(actor, dropped=tuple(key for key in fighter.dropped if key != move.item))
        if move.item not in actor.status.fighter.fired or not item.active:
            actor.note(say("readies", weapon=item.title))

"""Moves that strike, shoot, wrestle, taunt or defend."""

from collections.abc import Iterable

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import NOBODY, Move, Phase, Step
from garou_desktop.core.items import Change, Effect, Lasts, Modifier, Weapon
from garou_desktop.core.terms import Creature, Damage
from garou_desktop.rules.beast.rage_rolls import Cause
from garou_desktop.rules.body.soak import Harm
from garou_desktop.rules.character import attacks, traits
from garou_desktop.rules.character.attacks import Attack, close_weapons
from garou_desktop.rules.character.pool_building import attempt, has_specialty_dots, trait_pool
from garou_desktop.rules.combat import blows, board, board_pools, holds, instinct
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.manoeuvres import MANOEUVRES, attack_of
from garou_desktop.rules.combat.move_kind import MoveKind
from garou_desktop.rules.combat.powers import afflict
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play import rolls
from garou_desktop.rules.sheet.possessions import put_item


def rounds_left(actor: Actor, attack: Attack) -> int:
    return attack.weapon.rounds - actor.status.fighter.fired.get(attack.id, 0)


def why_not_target(actor: Actor, move: Move) -> str | None:
    if move.target not in [target.who for target in instinct.possible_targets(actor)]:
        return "That is no longer a target."
    quarry, holder = actor.status.fighter.quarry, actor.status.fighter.held_by
    if instinct.is_driven(actor) and move.target not in (quarry, holder):
        return f"The frenzy has picked {board.name(actor.draft.cast[quarry])}."
    return None


def _why_not_extras(actor: Actor, move: Move, pool: tuple[str, ...]) -> str | None:
    return (
        rolls.why_not_focus(actor, move.focus)
        or (rolls.why_not_buy_success(actor) if move.willpower else None)
        or unless(not move.specialty or has_specialty_dots(actor, pool), "A specialty needs four dots.")
    )


class Strike(MoveKind):
    group = "Attack"

    def usings(self, actor: Actor) -> list[str]:
        found = attacks.attacks(actor)
        return [attack.id for attack in found if self.id == "attack" or attack.weapon.automatic]

    def offers(self, actor: Actor) -> Iterable[Move]:
        targets = instinct.possible_targets(actor)
        return [Move(self.id, target.who, using) for using in self.usings(actor) for target in targets]

    def label(self, actor: Actor, move: Move) -> str:
        attack = attack_of(actor, move)
        if attack is None:
            return self.name
        return f"{attack.name}, {self.name.lower()}" if self.id in board_pools.RAPID_FIRE else attack.name

    def why_not(self, actor: Actor, move: Move) -> str | None:
        attack = attack_of(actor, move)
        if attack is None:
            return f"Not in {actor.status.form.label}, or with what is in hand."
        return (
            why_not_target(actor, move)
            or attacks.why_not_make(actor, attack)
            or self._why_out_of_reach(actor, move, attack)
            or _why_not_extras(actor, move, attack.pool)
            or board_pools.attack_pool(actor, move, attack).why_not()
        )

    def _why_out_of_reach(self, actor: Actor, move: Move, attack: Attack) -> str | None:
        yards, holder = board.distance(actor, actor.draft.cast[move.target]), actor.status.fighter.held_by
        if holder != NOBODY and not (move.target == holder and move.kind == "attack" and attack.bodily):
            return "Held: only teeth, claws or fists can reach the holder."
        if not attack.ranged:
            return unless(self.id not in board_pools.RAPID_FIRE, "That is no automatic weapon.") or unless(
                board.reaches(actor, actor.draft.cast[move.target]), "Out of reach. Close in first."
            )
        needed = board_pools.RAPID_FIRE[self.id].rounds if self.id in board_pools.RAPID_FIRE else 1
        return (
            unless(needed == 1 or attack.weapon.automatic, "That is no automatic weapon.")
            or unless(not attack.weapon.rounds or rounds_left(actor, attack) >= needed, "It needs reloading.")
            or unless(yards <= 2 * board_pools.range_of(attack), "Out of range.")
        )

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        attack = attack_of(actor, move)
        if attack and not attack.ranged:
            board.approach(actor, fight.cast[move.target], board.distance(actor, fight.cast[move.target]))
        fight.next(Step(Phase.DEFENCE, move.target, actor.who, move), Step(Phase.BLOW, actor.who, move=move))


class Manoeuvre(Strike):
    group = "Manoeuvre"

    def usings(self, actor: Actor) -> list[str]:
        ways = ["", *(weapon.id for weapon in close_weapons(actor))]
        return [using for using in ways if attack_of(actor, Move(self.id, using=using))]

    def why_not(self, actor: Actor, move: Move) -> str | None:
        if reason := super().why_not(actor, move):
            return reason
        target = actor.draft.cast[move.target]
        if self.id == "disarm":
            return unless(blows.weapon_in_hand(target), "The target holds no weapon.")
        if self.id == "wishbone":
            return unless(
                board_pools.pulling_together(actor, target), "It takes a shifted packmate beside the target."
            )
        return None


class Defend(MoveKind):
    group = "Defence"

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return (
            board_pools.why_no_defence(actor, self.id)
            or _why_not_extras(actor, move, rolls.DEFENCE_POOLS.get(self.id, ("wits", "athletics")))
            or board_pools.defence_pool(actor, move).why_not()
        )

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        """Taken as a held or Rage action, it waits for the next attack of the turn."""
        board.mark(actor, plan=(*actor.status.fighter.plan, move))
        actor.note(f"Stands ready: {self.name.lower()}.")


class Crush(MoveKind):
    group = "Attack"
    _ATTACK = Attack("crush", "Crush", Weapon(ability="brawl", kind=Damage.BASHING))

    def offers(self, actor: Actor) -> Iterable[Move]:
        victim = board.held(actor)
        return [Move(self.id, victim.who)] if victim and not victim.status.fighter.in_jaws else []

    def why_not(self, actor: Actor, move: Move) -> str | None:
        if Move(self.id, move.target) not in self.offers(actor):
            return "Nobody is held."
        if actor.draft.cast[move.target].status.fighter.just_seized:
            return "A crush begins in the turn after the hold."
        return attacks.why_not_make(actor, self._ATTACK)

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        blows.crush(fight, actor, move, self._ATTACK)


class Escape(MoveKind):
    group = "Move"

    def offers(self, actor: Actor) -> Iterable[Move]:
        return [Move(self.id)] * (actor.status.fighter.held_by != NOBODY)

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return unless(actor.status.fighter.held_by != NOBODY, "There is no hold to break.")

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        holder = fight.cast[actor.status.fighter.held_by]
        if (levels := holds.struggle(actor)) and (bite := attacks.find(holder, "bite")):
            blows.hurt(fight, holder, actor, levels, Harm(bite.weapon.kind))


class Taunt(MoveKind):
    group = "Manoeuvre"

    def offers(self, actor: Actor) -> Iterable[Move]:
        return [Move(self.id, enemy.who) for enemy in board.enemies(actor)]

    def pool(self, actor: Actor, move: Move) -> Pool:
        target = actor.draft.cast[move.target]
        is_garou = target.sheet.creature is Creature.GAROU
        ids = ("manipulation", "expression" if is_garou else "intimidation")
        return trait_pool(
            actor, ids, traits.rating(target, "wits") + 4, label=self.name, among_garou=is_garou
        )

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return why_not_target(actor, move) or self.pool(actor, move).why_not()

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        successes = attempt(actor, self.pool(actor, move)).successes
        if successes > 1:
            rattled = Modifier(Change.DICE, "any", -(successes // 2))
            afflict(fight, fight.cast[move.target], Effect("Taunted", (rattled,), Lasts.ONE_ROLL))
        if successes:
            fight.next(Step(Phase.RAGE_ROLL, move.target, about=Cause.ANGER))


class Aim(MoveKind):
    group = "Attack"

    def offers(self, actor: Actor) -> Iterable[Move]:
        return [Move(self.id)] * attacks.can_shoot(actor)

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return unless(self.offers(actor), "There is nothing to aim.") or unless(
            actor.status.fighter.aim < traits.rating(actor, "perception"), "The aim can get no better."
        )

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        board.mark(actor, aim=actor.status.fighter.aim + 1)
        actor.note("Takes aim.")


class Ready(MoveKind):
    """Reloads a weapon, or picks up one that was dropped."""

    group = "Attack"

    def offers(self, actor: Actor) -> Iterable[Move]:
        fighter = actor.status.fighter
        return [Move(self.id, using=id) for id in dict.fromkeys((*fighter.dropped, *fighter.fired))]

    def label(self, actor: Actor, move: Move) -> str:
        item = actor.sheet.items.get(move.using)
        return f"{'Reload' if item and item.active else 'Pick up'} {item.name if item else 'a weapon'}"

    def why_not(self, actor: Actor, move: Move) -> str | None:
        return unless(
            Move(self.id, using=move.using) in self.offers(actor), "That weapon is ready."
        ) or unless(
            actor.status.form in attacks.WITH_HANDS and actor.status.fighter.held_by == NOBODY,
            "That takes free hands.",
        )

    def run(self, fight: FightDraft, actor: Actor, move: Move) -> None:
        fighter, item = actor.status.fighter, actor.sheet.items[move.using]
        actor.note(f"The {item.name} is ready.")
        if item.active:
            board.mark(actor, fired={id: shots for id, shots in fighter.fired.items() if id != move.using})
        else:
            put_item(actor, move.using, replace(item, active=True))
            board.mark(actor, dropped=tuple(id for id in fighter.dropped if id != move.using))


KINDS = (
    Strike("attack"),
    *(Strike(id, rapid.name) for id, rapid in board_pools.RAPID_FIRE.items()),
    Crush("crush"),
    Aim("aim"),
    Ready("ready"),
    *(Manoeuvre(id, manoeuvre.name) for id, manoeuvre in MANOEUVRES.items()),
    Taunt("taunt"),
    *(Defend(id, name) for id, name in board_pools.DEFENCES.items()),
    Escape("escape", "Break free"),
)

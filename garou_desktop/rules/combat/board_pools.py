"""The pools of an attack and of a defence, as the board shapes them. Play and the coach share these."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.fight import NOBODY, Move
from garou_desktop.core.items import Change
from garou_desktop.core.terms import Creature, Damage, Frenzy
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.body.soak import Harm
from garou_desktop.rules.character import attacks, health, modifiers, traits
from garou_desktop.rules.character.attacks import Attack, why_no_parry
from garou_desktop.rules.character.modifiers import Quality, has_quality
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.manoeuvres import MANOEUVRES
from garou_desktop.rules.combat.situations import facing
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play import rolls
from garou_desktop.rules.play.rolls import DEFENCE_DIFFICULTY, DEFENCE_POOLS
from garou_desktop.rules.play.special_rolls import share_of

DEFENCES = {**rolls.PURPOSES, "evasive": "Evasive action"}
_THROWN_YARDS, _LEAP_DIFFICULTY = 10, 3
_NO_LOSS_TO_CHANGE = ("close_in", "stand", "escape", "hold")


class RapidFire(Struct, frozen=True):
    name: str
    rounds: int  # that must be loaded
    dice: int
    difficulty: int
    empties: bool = False


RAPID_FIRE = {
    "burst": RapidFire("Burst", rounds=3, dice=3, difficulty=1),
    "full_auto": RapidFire("Full auto", rounds=10, dice=10, difficulty=2, empties=True),
}


def harm_of(attack: Attack) -> Harm:
    return Harm(attack.weapon.kind, attack.weapon.silver)


def range_of(attack: Attack) -> int:
    return attack.weapon.range or _THROWN_YARDS


def rage_actions_left(actor: Actor) -> int:
    return actor.status.extra_actions - actor.status.fighter.rage_actions_used


def declared(actor: Actor) -> Move | None:
    """The next declared move that isn't a defence."""
    for move in actor.status.fighter.plan:
        if move.kind not in DEFENCES:
            return move
    return None


def pays_for_changing(actor: Actor) -> bool:
    """There is no penalty when a frenzy makes the change, or when the move was only a way to get there."""
    if not actor.status.fighter.changed_plan or actor.status.frenzy in frenzy.UNCONTROLLED:
        return False
    given_up = declared(actor)
    return not (given_up and given_up.kind in _NO_LOSS_TO_CHANGE)


def takes_two_actions(move: Move) -> bool:
    return move.kind in MANOEUVRES and MANOEUVRES[move.kind].actions > 1


def has_second_action(actor: Actor) -> bool:
    """A Rage action can be drawn forward to join the turn's own action, but not another Rage action."""
    return rage_actions_left(actor) > 0 and not actor.status.fighter.in_rage_round


def bestial_on(actor: Actor, move: Move) -> int:
    """R7: the Bestial Failures already thrown that this attack would carry."""
    fighter = actor.status.fighter
    return fighter.bestial + (fighter.bestial_bought if takes_two_actions(move) else 0)


def pulling_together(actor: Actor, target: Actor) -> list[Actor]:
    """The packmates who can join a wishbone."""
    return [
        ally
        for ally in board.allies(actor)
        if ally.sheet.creature is Creature.GAROU
        and ally.status.form in MANOEUVRES["wishbone"].forms
        and ally.status.frenzy is Frenzy.NONE
        and board.distance(ally, target) <= board.CLOSE
        and not health.why_no_action(ally)
    ]


def _exposure(actor: Actor, target: Actor, *, ranged: bool) -> list[Part]:
    fighter = target.status.fighter
    parts = modifiers.parts(target, Change.DIFFICULTY, "attacked")
    at_a_distance = ranged and board.distance(actor, target) > board.CLOSE
    if target.status.stunned_turns:
        parts.append(Part("Target stunned", -2))
    elif fighter.held_by != NOBODY:
        parts.append(Part("Target held", -2))
    elif fighter.prone and not at_a_distance:
        parts.append(Part("Target down", -2))
    if at_a_distance:
        if fighter.prone or fighter.ran:
            parts.append(Part("Target prone" if fighter.prone else "Target running", 1))
    elif not ranged:
        others = len([who for who in fighter.set_upon_by if who != actor.who])
        if fighter.fleeing or others > 1:
            parts.append(Part("From behind", -2))
        elif others:
            parts.append(Part("Flank", -1))
    if actor.status.fighter.evaded == target.who and not target.status.acted:
        parts.append(Part("Evaded them", -1))
    return parts


def _shot(actor: Actor, target: Actor, move: Move, attack: Attack) -> tuple[list[Part], list[Part]]:
    yards = board.distance(actor, target)
    dice, harder = [Part("Aim", actor.status.fighter.aim)], []
    if yards <= board.CLOSE and attack.weapon.ability == "firearms":
        harder.append(Part("Point blank", -2))
    elif yards > range_of(attack):
        harder.append(Part("Long range", 2))
    if rapid := RAPID_FIRE.get(move.kind):
        dice.append(Part(rapid.name, rapid.dice))
        harder.append(Part(rapid.name, rapid.difficulty))
    return dice, harder


class _Roll(Struct, frozen=True, gc=False):
    label: str
    ids: tuple[str, ...]
    difficulty: int
    tags: tuple[str, ...]
    dice: tuple[Part, ...] = ()
    harder: tuple[Part, ...] = ()


@remembered
def _pool(actor: Actor, move: Move, roll: _Roll) -> Pool:
    pool = trait_pool(
        actor,
        roll.ids,
        roll.difficulty,
        label=roll.label,
        tags=roll.tags,
        extra=[part for part in (*roll.dice, Part("Combat Focus", move.focus)) if part.amount],
        harder=roll.harder,
        specialty=move.specialty,
        bought=int(move.willpower),
    )
    return share_of(pool, move.dice) if 0 < move.dice < pool.dice else pool


def attack_pool(actor: Actor, move: Move, attack: Attack) -> Pool:
    target, ranged = actor.draft.cast[move.target], attack.ranged
    dice, harder = _shot(actor, target, move, attack) if ranged else ([], [])
    harder += _exposure(actor, target, ranged=ranged)
    if move.kind == "disarm" and attack.bodily:
        dice.append(Part("Unarmed", -1))
    elif move.kind == "wishbone":
        harder.append(Part("Packmates", -len(pulling_together(actor, target))))
    if pays_for_changing(actor):
        harder.append(Part("Changed action", 1))
    roll = _Roll(attack.name, attack.pool, attack.difficulty, attack.tags, tuple(dice), tuple(harder))
    pool = _pool(facing(actor, target), move, roll)
    halved = takes_two_actions(move) and not has_second_action(actor)
    return share_of(pool, pool.dice // 2) if halved else pool


def leap_pool(actor: Actor, rake: Pool) -> Pool:
    pool = trait_pool(actor, ("dexterity", "athletics"), _LEAP_DIFFICULTY, label="Leap")
    return share_of(pool, rake.dice) if not has_second_action(actor) and rake.dice < pool.dice else pool


@remembered
def _damage(actor: Actor, attack: Attack, net: int, extra: tuple[Part, ...]) -> Pool:
    return attacks.damage_after(actor, attack, net, extra=extra)


def damage_pool(actor: Actor, move: Move, attack: Attack, net: int = 1, bestial: int = 0) -> Pool:
    target = actor.draft.cast[move.target]
    extra: tuple[Part, ...] = (Part("Bestial Failure", bestial),) if bestial else ()  # R7
    for ally in pulling_together(actor, target) if move.kind == "wishbone" else ():
        extra += (Part(board.name(ally), traits.rating(ally, "strength")),)
    return _damage(facing(actor, target), attack, net, extra)


def why_no_defence(actor: Actor, kind: str, against: Attack | None = None) -> str | None:
    if barred := rolls.why_no_defence(actor):
        return barred
    if actor.status.fighter.held_by != NOBODY:
        return "Not while held."
    if kind == "parry" and (unarmed := why_no_parry(actor)):
        return unarmed
    if kind in ("block", "parry") and against and against.ranged:
        return "Only a dodge helps against a shot."
    return health.why_no_action(actor)


def _defence_difficulty(actor: Actor, kind: str, attacker: Actor, attack: Attack) -> int:
    if attack.weapon.ability == "firearms":
        return 10 if board.distance(actor, attacker) <= board.CLOSE else 9
    if kind == "evasive" or attack.ranged:
        return DEFAULT_DIFFICULTY
    blunt = attack.weapon.kind is Damage.BASHING
    if kind == "dodge" or (attack.bodily and blunt):
        return DEFENCE_DIFFICULTY
    return 6 if attack.bodily or blunt else 8


def defence_pool(actor: Actor, move: Move, against: tuple[Actor, Attack] | None = None) -> Pool:
    """With no attack to meet, at the difficulty against a fist."""
    evasive = move.kind == "evasive"
    ids, tag = (("wits", "athletics"), "dodge") if evasive else (DEFENCE_POOLS[move.kind], move.kind)
    plain = DEFAULT_DIFFICULTY if evasive else DEFENCE_DIFFICULTY
    difficulty = _defence_difficulty(actor, move.kind, *against) if against else plain
    if move.by and (given_up := declared(actor)):  # an abort has only the dice of what it replaces
        move = replace(move, dice=given_up.dice)
    return _pool(actor, move, _Roll(DEFENCES[move.kind], ids, difficulty, (tag, "defence")))


def ready_defence(actor: Actor, against: Attack) -> Move | None:
    """The defence that will meet this attack: one declared, or else a Gift's free dodge."""
    ready = [move for move in actor.status.fighter.plan if move.kind in DEFENCES]
    if has_quality(actor, Quality.FREE_DODGE):
        ready.append(Move("dodge"))
    return next((move for move in ready if not why_no_defence(actor, move.kind, against)), None)

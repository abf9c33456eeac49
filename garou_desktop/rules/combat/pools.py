"""The pools of an attack and of a defence, as the board shapes them. Play and the coach share these."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.fight import NOBODY, Move
from garou_desktop.core.items import Change
from garou_desktop.core.terms import Creature, Damage, Frenzy
from garou_desktop.rules import health, modifiers
from garou_desktop.rules.attacks import Attack
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.manoeuvres import MANOEUVRES, close_weapons, is_ranged
from garou_desktop.rules.modifiers import Quality, has_quality
from garou_desktop.rules.pool import Pool
from garou_desktop.rules.pool_building import trait_pool
from garou_desktop.rules.rolls import DEFENCE_DIFFICULTY, DEFENCE_POOLS
from garou_desktop.rules.scoring import DEFAULT_DIFFICULTY
from garou_desktop.rules.soak import Harm
from garou_desktop.rules.special_rolls import share_of

DEFENCES = {"dodge": "Dodge", "block": "Block", "parry": "Parry", "evasive": "Evasive action"}
# Name, rounds fired, dice and difficulty. Full auto empties the magazine.
RAPID_FIRE = {"burst": ("Burst", 3, 3, 1), "full_auto": ("Full auto", 10, 10, 2)}
_THROWN_YARDS = 10


def harm_of(attack: Attack) -> Harm:
    return Harm(attack.weapon.kind, attack.weapon.silver)


def range_of(attack: Attack) -> int:
    return attack.weapon.range or _THROWN_YARDS


def rage_actions_left(actor: Actor) -> int:
    return actor.status.extra_actions - actor.status.fighter.rage_actions_used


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
    if move.kind in RAPID_FIRE:
        name, _, more_dice, more_difficulty = RAPID_FIRE[move.kind]
        dice.append(Part(name, more_dice))
        harder.append(Part(name, more_difficulty))
    return dice, harder


def _pool(
    actor: Actor,
    move: Move,
    label: str,
    ids: tuple[str, ...],
    difficulty: int,
    tags: tuple[str, ...],
    dice: list[Part],
    harder: list[Part],
) -> Pool:
    if actor.status.fighter.changed_plan:
        harder.append(Part("Changed action", 1))
    extra = [part for part in (*dice, Part("Combat Focus", move.focus)) if part.amount]
    pool = trait_pool(
        actor,
        ids,
        difficulty,
        label=label,
        tags=tags,
        extra=extra,
        harder=harder,
        specialty=move.specialty,
        bought=int(move.willpower),
    )
    return share_of(pool, move.dice) if 0 < move.dice < pool.dice else pool


def attack_pool(actor: Actor, move: Move, attack: Attack) -> Pool:
    target, ranged = actor.draft.cast[move.target], is_ranged(attack)
    dice, harder = _shot(actor, target, move, attack) if ranged else ([], [])
    harder += _exposure(actor, target, ranged=ranged)
    if move.kind == "disarm" and attack.bodily:
        dice.append(Part("Unarmed", -1))
    elif move.kind == "wishbone":
        harder.append(Part("Packmates", -len(pulling_together(actor, target))))
    pool = _pool(actor, move, attack.name, attack.pool, attack.difficulty, attack.tags, dice, harder)
    two_actions = move.kind in MANOEUVRES and MANOEUVRES[move.kind].actions > 1
    return share_of(pool, pool.dice // 2) if two_actions and not rage_actions_left(actor) else pool


def why_no_defence(actor: Actor, kind: str, against: Attack | None = None) -> str | None:
    if actor.status.frenzy not in (Frenzy.NONE, Frenzy.BATTLE):  # F9, R8
        return "No defences in a frenzy."
    if actor.status.fighter.held_by != NOBODY:
        return "Not while held."
    if kind == "parry" and not close_weapons(actor):
        return "A parry needs a weapon."
    if kind in ("block", "parry") and against and is_ranged(against):
        return "Only a dodge helps against a shot."
    return health.why_no_action(actor)


def _defence_difficulty(actor: Actor, kind: str, attacker: Actor, attack: Attack) -> int:
    if attack.weapon.ability == "firearms":
        return 10 if board.distance(actor, attacker) <= board.CLOSE else 9
    if kind == "evasive" or is_ranged(attack):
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
    return _pool(actor, move, DEFENCES[move.kind], ids, difficulty, (tag, "defence"), [], [])


def ready_defence(actor: Actor, against: Attack) -> Move | None:
    """The defence that will meet this attack: one declared, or else a Gift's free dodge."""
    ready = [move for move in actor.status.fighter.plan if move.kind in DEFENCES]
    if has_quality(actor, Quality.FREE_DODGE):
        ready.append(Move("dodge"))
    return next((move for move in ready if not why_no_defence(actor, move.kind, against)), None)

"""When a combatant uses a Gift, a Charm or a power. What each is good for is read from its modifiers."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.ground import Side
from garou_desktop.core.modifiers import Aim, Change, Gain, Lasts, Modifier, Quality, RollTag
from garou_desktop.core.moves import NOBODY, UsePower
from garou_desktop.core.terms import Damage, Track
from garou_desktop.core.uses import Takes, Use
from garou_desktop.practice import power_forecast
from garou_desktop.practice.forecast import forecast
from garou_desktop.practice.habits.blows import best_strike, is_taken
from garou_desktop.practice.habits.targets import NEARLY_DOWN
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health, item_uses, modifiers, sight
from garou_desktop.rules.character.anatomy import anatomy, health_gauge, rages
from garou_desktop.rules.combat import board, power_targets, powers, wounds
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.moves import using
from garou_desktop.rules.combat.moves.defending import incoming
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play import gains

_SHARPENED = frozenset({
    "strength", "dexterity", "stamina", "physical", "attack", "claw", "bite", "damage", "claw_damage",
    "bite_damage", "punch_damage", "levels_dealt", "soak", "bashing_soak", "armour", "ward", "health",
})  # fmt: skip
_BOONS = frozenset({
    Quality.EXTRA_ACTION, Quality.UNTOUCHABLE, Quality.DOUBLES_WOUNDS, Quality.CLAWS_ARE_SILVER,
    Quality.LETHAL_IS_BASHING, Quality.BODY_IS_SILVER,
})  # fmt: skip
_AT_FOES = (Aim.FOE, Aim.FOES)
_BRIEF = (Lasts.ONE_ROLL, Lasts.ONE_HIT, Lasts.TURNS)
_TURNS_TO_PREPARE = 2
_KEPT_WILLPOWER, _KEPT_BLOOD = 2, 2
_KEPT_ESSENCE = 1 / 3  # of all that it can have
_HARMLESS = 0.3  # levels that a blow is expected to do
_AGGRAVATED = 1.5  # what such a level counts for, since it does not regenerate
_WORTH_A_TRY = 0.4  # the chance of a curse's own roll
_WORTH_ANSWERING = 1.0  # levels, for each point that the answer costs


class _Role(Enum):
    ESCAPE = auto()
    SLIP = auto()  # from a hold
    MENDING = auto()
    BOOST = auto()
    HARM = auto()
    CURSE = auto()


def _is_a_boon(actor: Actor, modifier: Modifier) -> bool:
    on, harder = modifier.on, modifier.change is Change.DIFFICULTY
    if modifier.forms and actor.status.form not in modifier.forms:
        return False
    if modifier.to is not Aim.SELF:
        return modifier.to in (Aim.VICTIM, Aim.ATTACKER)
    if modifier.change is Change.QUALITY:
        in_pain = on == Quality.NO_PAIN and health.wound_penalty(actor) < -1
        return on in _BOONS or in_pain or (on == Quality.SEES_IN_THE_DARK and sight.cannot_see(actor))
    if on in (RollTag.ATTACKED, RollTag.DAMAGE_TAKEN):
        return (modifier.amount > 0) == harder
    return on in _SHARPENED and (modifier.amount > 0) != harder


def _role_of(actor: Actor, move: UsePower, use: Use) -> _Role | None:
    own = {m.on for m in use.modifiers if m.to is Aim.SELF and m.change is Change.GAIN}
    aims = {m.to for m in use.modifiers}
    backfires = not own.isdisjoint((*gains.DAMAGE_GAINS, *gains.FRENZY_GAINS))
    if use.answers or use.choose or backfires or Aim.ALLY in aims:
        return None
    if Gain.VANISHING in own:
        return _Role.ESCAPE
    if Gain.ESCAPE_FROM_A_HOLD in own:
        return _Role.SLIP
    if not own.isdisjoint(gains.HEALING_GAINS):
        return _Role.MENDING
    if item_uses.grows_a_weapon(actor.sheet.items[move.item]) or any(
        _is_a_boon(actor, m) for m in use.modifiers
    ):
        return _Role.BOOST
    if power_forecast.does_damage(use):
        return _Role.HARM
    spares_its_own = Aim.ALLIES not in aims and not any(
        m.to is Aim.SELF and m.change is Change.DICE and m.on != RollTag.THIS_ROLL for m in use.modifiers
    )
    return _Role.CURSE if spares_its_own and not aims.isdisjoint(_AT_FOES) else None


@remembered
def _repertoire(actor: Actor) -> Sequence[tuple[_Role, UsePower, Use]]:
    """In the order of their roles, which is that of preference."""
    found = ((_role_of(actor, move, use), move, use) for move, use in powers.at_hand(actor))
    return sorted(((role, move, use) for role, move, use in found if role), key=lambda each: each[0].value)


def _can_spare(actor: Actor, use: Use) -> bool:
    """It keeps a little of everything back, and most of all of Essence that is its life."""
    status, body = actor.status, anatomy(actor)
    is_life = use.fuel and health_gauge(actor)
    kept = actor.sheet.fuel * _KEPT_ESSENCE if is_life else _KEPT_BLOOD
    return (
        (not use.fuel or body.fuel(actor) - use.fuel >= kept)
        and (not use.rage or use.rage < status.rage)
        and (not use.willpower or status.willpower - use.willpower >= _KEPT_WILLPOWER)
    )


def _costs_rage_actions(actor: Actor, use: Use) -> bool:
    """Gnosis can't share a turn with Rage, and nor can anything that takes all of it."""
    clashes = use.gnosis > 0 or Track.GNOSIS in use.pool or use.takes is Takes.THE_TURN
    return clashes and rages(actor) and actor.status.rage > 1


def _is_nearly_beaten(actor: Actor) -> bool:
    return health.room(actor) <= max(NEARLY_DOWN, actor.sheet.fuel // 4) and health.marked(actor) > 0


def _wants_mending(actor: Actor, use: Use) -> bool:
    kinds = {kind for m in use.modifiers for kind in gains.HEALING_GAINS.get(m.on, ())}
    if modifiers.has_quality(actor, Quality.CANNOT_HEAL) or not any(
        getattr(actor.status, kind) for kind in kinds
    ):
        return False
    return use.takes is Takes.NO_TIME or health.room(actor) <= NEARLY_DOWN


def _wants_a_boost(actor: Actor, move: UsePower, use: Use, target: Actor) -> bool:
    """A lasting one as the fight opens, and a brief one as a blow is about to be struck."""
    given = {(m.change, m.on) for e in actor.status.effects if e.item == move.item for m in e.modifiers}
    is_new = use.adds_up and given.isdisjoint((m.change, m.on) for m in use.modifiers)
    if powers.is_in_force(actor, move) and not is_new:
        return False
    is_near, turn = board.reaches(actor, target), actor.draft.table.turn
    is_a_foe = actor.status.fighter.side is Side.FOES
    if use.takes is Takes.NO_TIME:
        is_time = is_near if use.lasts in _BRIEF else True
        return is_time and is_a_foe and not (is_near and _costs_rage_actions(actor, use))
    if any(m.on == Quality.NO_PAIN for m in use.modifiers) and health.wound_penalty(actor) < -1:
        return is_a_foe
    if use.lasts is Lasts.TURNS or turn > _TURNS_TO_PREPARE:
        return False
    return not is_near or (is_a_foe and turn == 1 and not _costs_rage_actions(actor, use))


def _would_tell(modifier: Modifier, victim: Actor) -> bool:
    """Whether it would do the victim any harm, as they are now."""
    on = modifier.on
    if on in gains.FRENZY_GAINS or on == Gain.RAGE_ROLL:
        return gains.can_be_driven_wild(victim) and not frenzy.why_no_frenzy(victim)
    if on in gains.FORM_GAINS or on in (Gain.BREED_FORM, Quality.CANNOT_SHIFT):
        return anatomy(victim).shifts and victim.status.form in frenzy.BERSERK_FORMS
    if on in (Track.RAGE, Quality.CANNOT_SPEND_RAGE, Quality.CANNOT_GAIN_RAGE, Quality.CANNOT_FRENZY):
        return rages(victim) and victim.status.rage > 0
    if on in (Quality.WEAPONS_JAMMED, Gain.DISARMING):
        return wounds.weapon_in_hand(victim) is not None
    if on == Gain.KNOCKDOWN:
        return anatomy(victim).has_limbs and not victim.status.fighter.prone
    if on in (Gain.END_OF_FRENZY, Quality.SEES_IN_THE_DARK):
        return False
    if on in (Quality.CANNOT_ACT, Quality.CANNOT_ATTACK, Gain.LOST_TURN, Gain.STUN):
        return not health.why_no_action(victim)
    return on != RollTag.SPEED or victim.status.fighter.fleeing


def _is_open_to(actor: Actor, move: UsePower, use: Use, victim: Actor) -> bool:
    source = actor.sheet.items[move.item].source(actor.who, move.item)
    if not use.adds_up and any(effect.source.startswith(source) for effect in victim.status.effects):
        return False
    return any(m.to in _AT_FOES and _would_tell(m, victim) for m in use.modifiers)


def _aimed(actor: Actor, move: UsePower, use: Use, target: Actor) -> Iterator[tuple[UsePower, list[Actor]]]:
    """At the combatant's own target first, each time with those whom it would touch."""
    for who in sorted(power_targets.targets_for(actor, use), key=lambda who: who != target.who):
        yards = None if power_targets.needs_touch(use) else power_forecast.reach_of(actor, move)
        touched = power_targets.receivers(actor, use, who, yards)
        victims = [*touched.get(Aim.FOE, ()), *touched.get(Aim.FOES, ())]
        if victims := [each for each in victims if _is_open_to(actor, move, use, each)]:
            yield replace(move, target=who), victims


def _weight(kind: Damage) -> float:
    return _AGGRAVATED if kind is Damage.AGGRAVATED else 1.0


def _own_blow(actor: Actor, step: Step, target: Actor) -> float | None:
    """The harm expected of the best, if one can be struck."""
    best = best_strike(actor, step, target)
    return forecast(BoardBlow(actor, *best)).damage * _weight(best[1].weapon.kind) if best else None


def _harming(actor: Actor, step: Step, move: UsePower, use: Use, target: Actor) -> Iterator[UsePower]:
    """It must beat the combatant's blow, and any Rage action that it would cost."""
    weight = max(_weight(gains.DAMAGE_GAINS[m.on]) for m in use.modifiers if m.on in gains.DAMAGE_GAINS)
    for aimed, victims in _aimed(actor, move, use, target):
        blows = 2 if _costs_rage_actions(actor, use) else 1
        levels = sum(power_forecast.harm(actor, aimed, victim).damage for victim in victims)
        if levels * weight > max(_HARMLESS, blows * (_own_blow(actor, step, target) or 0.0)):
            yield aimed


def _cursing(actor: Actor, step: Step, move: UsePower, use: Use, target: Actor) -> Iterator[UsePower]:
    """Every other turn, or every third for someone with Rage, unless it is rationed or blows do nothing."""
    if use.takes is Takes.NO_TIME:
        is_time = not _costs_rage_actions(actor, use)
    elif use.once_a_scene or use.times_a_scene or actor.draft.table.turn % (3 if rages(actor) else 2) == 1:
        is_time = True
    else:
        blow = _own_blow(actor, step, target)
        is_time = blow is not None and blow < _HARMLESS
    for aimed, victims in _aimed(actor, move, use, target) if is_time else ():
        is_carried = power_targets.rides_on_a_wound(use)
        if is_carried and (aimed.target != target.who or powers.is_in_force(actor, move)):
            continue
        if not is_taken(actor, aimed) and power_forecast.chance(actor, aimed, victims[0]) >= _WORTH_A_TRY:
            yield aimed


def wishes(actor: Actor, step: Step, target: Actor) -> Iterator[UsePower]:
    """In the order of preference, allowed or not. Only foes curse, since a packmate's points are dearer."""
    if not _repertoire(actor) or frenzy.in_frenzy(actor):
        return
    fighter, is_declaring = actor.status.fighter, step.phase is Phase.INTENT
    curses = is_declaring and fighter.side is Side.FOES
    for role, move, use in _repertoire(actor):
        if use.takes is Takes.THE_TURN and (actor.status.extra_actions or not is_declaring):
            continue
        if role is _Role.ESCAPE:
            yield from [move] if _is_nearly_beaten(actor) else []
        elif role is _Role.SLIP:
            yield from [move] if fighter.held_by != NOBODY else []
        elif role is _Role.MENDING:
            yield from [move] if is_declaring and _wants_mending(actor, use) else []
        elif not _can_spare(actor, use):
            continue
        elif role is _Role.HARM:
            yield from _harming(actor, step, move, use, target)
            if curses and any(m.to in _AT_FOES and m.on not in gains.DAMAGE_GAINS for m in use.modifiers):
                yield from _cursing(actor, step, move, use, target)
        elif role is _Role.BOOST and is_declaring and _wants_a_boost(actor, move, use, target):
            yield replace(move, target=target.who) if power_targets.studies_a_foe(use) else move
        elif role is _Role.CURSE and curses:
            yield from _cursing(actor, step, move, use, target)


def answers(actor: Actor, step: Step) -> Iterator[UsePower]:
    """To a blow that is worth the price. Those that only better an abort are left alone."""
    allowed = using.answers(actor, step)
    blow = incoming(actor, step) if allowed else None
    if blow is None:
        return
    expected = forecast(blow)
    for move in allowed:
        use = powers.use_of(actor, move)
        points = max(1, use.rage + use.willpower + use.gnosis + use.fuel + (use.takes is not Takes.NO_TIME))
        is_dire = expected.at_least(health.room(actor)) >= _WORTH_A_TRY
        helps_alone = any(m.on not in (Quality.FREE_ABORT, RollTag.DODGE) for m in use.modifiers)
        if helps_alone and (
            is_dire or (expected.damage >= points * _WORTH_ANSWERING and _can_spare(actor, use))
        ):
            yield move


def harm_a_turn(foe: Actor, victim: Actor) -> float:
    """The levels that the foe's best power would do to someone in a turn, wherever they stand."""
    best = 0.0
    for role, move, use in _repertoire(foe):
        if role is _Role.HARM and _can_spare(foe, use) and power_targets.works_on(use, victim):
            is_rationed = use.once_a_scene or any(m.on == Quality.RECHARGING for m in use.modifiers)
            best = max(best, power_forecast.harm(foe, move, victim).damage / (2 if is_rationed else 1))
    return best

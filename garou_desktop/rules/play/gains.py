"""Giving a character an effect: what happens at once, and what stays in force."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Words, say
from garou_desktop.core.modifiers import MET_LATER, Change, Effect, Gain, Modifier, Moment
from garou_desktop.core.terms import Ask, Damage, Form, Frenzy, Purpose, Track, Verdict
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.body import damage, soak
from garou_desktop.rules.body.healing import heal
from garou_desktop.rules.character import costs, forms, health, modifiers, tracks
from garou_desktop.rules.character.anatomy import anatomy, health_gauge, rages
from garou_desktop.rules.character.pool_building import damage_pool
from garou_desktop.rules.dice.pool import throw
from garou_desktop.rules.engine import effects

RENOWN_GAINS = (Gain.GLORY, Gain.HONOR, Gain.WISDOM)
_GAINS = frozenset(Gain)
HEALING_GAINS: dict[str, tuple[Damage, ...]] = {
    Gain.HEALING: health.WORST_FIRST,
    Gain.LESSER_HEALED: (Damage.LETHAL, Damage.BASHING),
    **{Gain(f"{kind}_healed"): (kind,) for kind in Damage},
}
DAMAGE_GAINS: dict[str, Damage] = {f"{kind}_damage": kind for kind in Damage}
FRENZY_GAINS: dict[str, Frenzy] = {
    Gain.BERSERK_FRENZY: Frenzy.BERSERK,
    Gain.FOX_FRENZY: Frenzy.FOX,
    Gain.THRALL: Frenzy.THRALL,
}
FORM_GAINS = {Gain(f"{form}_form"): form for form in Form}


def gain(actor: Actor, what: Gain, amount: int) -> None:
    """Knockdowns, holds and the like are the Storyteller's to track, except in a practice fight."""
    if what.value in tracks.TRACK_IDS:
        track = Track(what)
        if amount < 0 or track is not Track.RAGE or not tracks.why_not_gain_rage(actor):
            tracks.add(actor, track, amount)
    elif what is Gain.PERMANENT_GNOSIS:
        actor.write(permanent_gnosis=max(0, min(tracks.MAX_PERMANENT, actor.sheet.permanent_gnosis + amount)))
        tracks.fit_to_their_boxes(actor)
    elif what in RENOWN_GAINS:
        points = getattr(actor.status, what) + amount
        actor.set(**{what.value: max(0, min(tracks.MAX_TEMPORARY_RENOWN, points))})
    elif what in HEALING_GAINS and amount > 0:
        heal(actor, amount, HEALING_GAINS[what])
        if health.room(actor):
            actor.set(fallen_to=None)
    elif what in DAMAGE_GAINS:
        damage.wound(actor, amount, DAMAGE_GAINS[what])
    elif what is Gain.LOST_TURN:
        actor.set(**{"next_turn_lost" if actor.status.acted else "turn_lost": True})
    elif what is Gain.STUN:
        if amount > 0 and not health.is_incapacitated(actor):
            damage.stun(actor, effects.turns_of_their_own(actor, amount))
    elif what is Gain.FUEL:
        _refuel(actor, amount)
    elif rages(actor):
        _stir_the_wolf(actor, what, amount)


def _refuel(actor: Actor, amount: int) -> None:
    """Essence that is a spirit's health is lost as a wound is, down to the last point."""
    body = anatomy(actor)
    if amount < 0 and health_gauge(actor):
        damage.wound(actor, -amount, Damage.AGGRAVATED)
    elif body.burns:
        body.burn(
            actor, min(-amount, body.fuel(actor)) if amount < 0 else -min(amount, actor.status.fuel_spent)
        )


def can_be_driven_wild(actor: Actor) -> bool:
    return rages(actor) and not frenzy.in_frenzy(actor) and not health.is_incapacitated(actor)


def _can_halt(actor: Actor, modifier: Modifier) -> bool:
    """A frenzy that is `avoidable` can be halted as one from a Rage roll can, but never the Thrall (F4)."""
    if not modifier.avoidable or modifier.on not in (Gain.BERSERK_FRENZY, Gain.FOX_FRENZY):
        return False
    return can_be_driven_wild(actor) and not (frenzy.why_no_frenzy(actor) or costs.HALT_FRENZY.why_not(actor))


def _stir_the_wolf(actor: Actor, what: Gain, amount: int) -> None:
    """The gains that take a Beast within: a Rage roll, a frenzy or its end, and a form."""
    if what is Gain.RAGE_ROLL:
        if not actor.draft.table.question and not rage_rolls.why_no_forced_rage_roll(actor):
            rage_rolls.roll_rage(actor, rage_rolls.rage_pool(actor, amount), forced=True)
    elif what in FRENZY_GAINS and can_be_driven_wild(actor):
        actor.draft.set(question=None)  # there is no halting this one
        frenzy.enter(actor, FRENZY_GAINS[what])
    elif what is Gain.END_OF_FRENZY:
        frenzy.end(actor)
    elif what in FORM_GAINS or what is Gain.BREED_FORM:
        forms.become(actor, FORM_GAINS.get(what) or forms.breed_form(actor))


def rolled_out(actor: Actor, name: Words, modifier: Modifier) -> Modifier:
    """Damage that is due now, with its dice thrown and turned into levels."""
    if not (
        modifier.as_dice and is_at_once(modifier) and modifier.on in DAMAGE_GAINS and modifier.amount > 0
    ):
        return modifier
    pool = damage_pool(
        actor, Purpose.DAMAGE, [Part(name, modifier.amount)], label=say("damage_of", attack=name)
    )
    levels = throw(actor, pool).successes
    actor.conclude(Verdict.DAMAGE if levels else Verdict.NO_DAMAGE, levels, DAMAGE_GAINS[modifier.on].message)
    return replace(modifier, amount=levels, as_dice=False)


def is_at_once(modifier: Modifier) -> bool:
    return modifier.change is Change.GAIN and modifier.at is Moment.SUCCESS and modifier.to not in MET_LATER


def harm_of(modifier: Modifier) -> soak.Harm:
    """What a gain of damage is made of."""
    return soak.Harm(DAMAGE_GAINS[modifier.on], fire=soak.Fire.TORCH if modifier.fire else None)


def put_in_force(receiver: Actor, effect: Effect, *, even_if_empty: bool = False) -> None:
    """All but the gains that come at once."""
    lasting = tuple(modifier for modifier in effect.modifiers if not is_at_once(modifier))
    if lasting or even_if_empty:
        effects.begin(receiver, replace(effect, modifiers=lasting))
    if any(modifier.change in (Change.CAP, Change.BOXES) for modifier in lasting):
        tracks.fit_to_their_boxes(receiver)


def bestow(receiver: Actor, effect: Effect, *, even_if_empty: bool = False) -> None:
    """The gains at once, in their order, and the rest for as long as the effect lasts."""
    put_in_force(receiver, effect, even_if_empty=even_if_empty)
    for modifier in effect.modifiers:
        if is_due(receiver, modifier):
            happen(receiver, effect, rolled_out(receiver, effect.name, modifier))


def is_due(receiver: Actor, modifier: Modifier) -> bool:
    return is_at_once(modifier) and modifier.on in _GAINS and modifiers.applies(receiver, modifier)


def happen(receiver: Actor, effect: Effect, modifier: Modifier) -> None:
    """One of an effect's gains, with any dice rolled already."""
    if modifier.on == Gain.END_OF_EFFECT:
        effects.end(receiver, lambda other: bool(effect.item) and other.item == effect.item)
    elif modifier.soakable and modifier.on in DAMAGE_GAINS:
        soak.suffer(receiver, modifier.amount, harm_of(modifier))
    elif _can_halt(receiver, modifier):
        receiver.ask(Ask.HALT_FRENZY, say("ask_halt_incited"), FRENZY_GAINS[modifier.on])
    else:
        gain(receiver, Gain(modifier.on), modifier.amount)

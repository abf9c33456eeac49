"""Damage as it lands: Soak Tokens, stun, falling and remaining active (T7, T9, R10, R11, R14)."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.terms import Ask, Creature, Damage, Frenzy, Throw, Track
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.beast.rage_rolls import THRALL_SUCCESSES
from garou_desktop.rules.body.healing import heal
from garou_desktop.rules.character import costs, health, tracks, traits
from garou_desktop.rules.character.forms import become, breed_form
from garou_desktop.rules.character.pool_building import build_pool, without_botch
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine import wording
from garou_desktop.rules.engine.action import Action, out_of_range
from garou_desktop.rules.rage import Feature, has
from garou_desktop.rules.rage.triggers import suggest

MAX_LEVELS = 99
_THIS_TURN_AND_THE_NEXT = 2
REMAIN_ACTIVE_DIFFICULTY = 8


def take_damage(actor: Actor, levels: int, kind: Damage, *, silver: bool = False) -> int:
    """A hit that is past the soak roll. Returns the levels that were past Soak Tokens too."""
    return wound(actor, levels if silver else _past_tokens(actor, levels), kind, silver=silver)


def wound(actor: Actor, levels: int, kind: Damage, *, silver: bool = False) -> int:
    """Damage that nothing more can stop."""
    if levels <= 0:
        return 0
    down, defiant, had_room = health.fallen_to(actor), defies_death(actor), health.room(actor)
    if down in (Damage.LETHAL, Damage.AGGRAVATED):
        _die(actor)
        return levels
    stuns = levels >= traits.rating(actor, "stamina") + actor.sheet.house_rules.stun_needs_more_than_stamina
    _mark(actor, levels, kind)
    suggest(actor, "silver_wound" if silver else "wounded")
    if health.room(actor):
        if stuns and not down:
            stun(actor)
    elif down:
        if had_room and kind is not Damage.BASHING:
            fall(actor, kind, stuns=stuns)
        elif not actor.status.bashing:
            fall(actor, Damage.AGGRAVATED if kind is Damage.AGGRAVATED else Damage.LETHAL)
    elif (defiant or kind is Damage.AGGRAVATED) and _can_stay_standing(actor):
        actor.set(standing=True)
        actor.ask(Ask.STAY_STANDING, "The health track is full. Death before Dishonor?", stuns=stuns)
    else:
        fall(actor, Damage.AGGRAVATED if defiant else kind, stuns=stuns)
    return levels


def defies_death(actor: Actor) -> bool:
    """R11: on their feet with a full track that holds aggravated damage."""
    status = actor.status
    full = status.aggravated > 0 and not health.room(actor)
    return full and status.standing and not status.dead and has(actor, Feature.STAY_STANDING)


def _past_tokens(actor: Actor, levels: int) -> int:
    """R14."""
    used = min(levels, actor.status.soak_tokens) if has(actor, Feature.SOAK_TOKENS) else 0
    if used > 0:
        actor.set(soak_tokens=actor.status.soak_tokens - used)
        actor.note(f"Soak Tokens stop {wording.count(used, 'level')}.", "R14")
    return levels - max(0, used)


def _mark(actor: Actor, levels: int, kind: Damage) -> None:
    """On a full track, further damage worsens bashing boxes; a fresh wound's overflow is ignored."""
    fresh = min(levels, health.room(actor))
    actor.set(**{kind.value: getattr(actor.status, kind) + fresh})
    if kind is Damage.BASHING or not fresh:
        worse = Damage.LETHAL if kind is Damage.BASHING else kind
        worsened = min(levels - fresh, actor.status.bashing)
        actor.set(
            bashing=actor.status.bashing - worsened, **{worse.value: getattr(actor.status, worse) + worsened}
        )


def _can_stay_standing(actor: Actor) -> bool:
    return has(actor, Feature.STAY_STANDING) and not costs.STAY_STANDING.why_not(actor)


def stun(actor: Actor, turns: int = _THIS_TURN_AND_THE_NEXT) -> None:
    """T7."""
    actor.set(stunned_turns=max(turns, actor.status.stunned_turns))
    actor.note("Stunned.", "T7")
    if not costs.SHRUG_STUN.why_not(actor):
        actor.ask(Ask.SHRUG_STUN, "Stunned until the end of the next turn.")


def shrug_stun(actor: Actor) -> None:
    """T7, R10."""
    costs.SHRUG_STUN.pay(actor)
    actor.set(stunned_turns=0)
    actor.note("Rage shrugs off the stun.", "T7")


def stay_standing(actor: Actor) -> None:
    """R11."""
    costs.STAY_STANDING.pay(actor)
    actor.note("Death before Dishonor: still standing, with a full track.", "R11")


def fall(actor: Actor, kind: Damage, *, stuns: bool = False) -> None:
    """T9. A hit that fills the last box stuns without a question (T7)."""
    if stuns:
        actor.set(stunned_turns=max(_THIS_TURN_AND_THE_NEXT, actor.status.stunned_turns))
    actor.set(fallen_to=kind, standing=False, turn_lost=actor.status.turn_lost or kind is Damage.BASHING)
    actor.note("Knocked out." if kind is Damage.BASHING else f"Falls to {kind} damage.", "T9")
    frenzy.end(actor)
    if kind is Damage.BASHING:
        return
    if kind is Damage.LETHAL:
        become(actor, breed_form(actor))
    if actor.status.asked_to_remain or actor.sheet.creature is not Creature.GAROU:
        stay_down(actor)
    else:
        actor.set(asked_to_remain=True)
        stake = "Dying" if kind is Damage.AGGRAVATED else "Down"
        actor.ask(Ask.REMAIN_ACTIVE, f"{stake}. Call on Rage to remain active, and rise berserk?")


def remain_active_pool(actor: Actor) -> Pool:
    parts = [Part("Permanent Rage", actor.sheet.permanent_rage)]
    pool = build_pool(actor, "Remaining active", parts, (), REMAIN_ACTIVE_DIFFICULTY)
    return replace(without_botch(pool), throw=Throw.RAGE_ROLL)


def remain_active(actor: Actor) -> None:
    """T9."""
    tracks.mark_used(actor, Track.RAGE)
    successes = throw(actor, remain_active_pool(actor)).successes
    if not successes:
        stay_down(actor)
        return
    actor.draft.conclude("rises")
    heal(actor, successes)
    actor.set(fallen_to=None)
    actor.note("Rage drags the Garou up again. The wound leaves a battle scar.", "T9")
    frenzy.enter(actor, Frenzy.THRALL if successes >= THRALL_SUCCESSES else Frenzy.BERSERK)


def stay_down(actor: Actor) -> None:
    if actor.status.fallen_to is Damage.AGGRAVATED:
        _die(actor)
    else:
        actor.note("Unconscious. Any more damage kills.", "T9")


def _die(actor: Actor) -> None:
    actor.set(dead=True)
    actor.note("Dead.", "T9")


class TakeDamage(Action, frozen=True):
    """Damage that has already been soaked."""

    id = "take_damage"
    levels: int
    kind: Damage
    silver: bool = False

    def label(self, actor: Actor) -> str:
        return f"Take {self.levels} {self.kind}" + (" from silver" if self.silver else "")

    def why_not(self, actor: Actor) -> str | None:
        return out_of_range("Damage", self.levels, 1, MAX_LEVELS)

    def run(self, actor: Actor) -> None:
        take_damage(actor, self.levels, self.kind, silver=self.silver)


class Stun(Action, frozen=True):
    """T7: a stun from any cause but damage."""

    id = "stun"

    def label(self, actor: Actor) -> str:
        return "Stunned"

    def why_not(self, actor: Actor) -> str | None:
        return health.why_down(actor)

    def run(self, actor: Actor) -> None:
        stun(actor)

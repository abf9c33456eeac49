"""Damage as it lands: Soak Tokens, stun, falling and remaining active (T7, T9, R10, R11, R14)."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.terms import Ask, Creature, Damage, Frenzy, Throw, Track
from garou_desktop.rules import costs, frenzy, tracks, traits, wording
from garou_desktop.rules.action import Action, out_of_range
from garou_desktop.rules.body import health
from garou_desktop.rules.body.forms import become, breed_form
from garou_desktop.rules.body.healing import heal
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.pool_building import build_pool, without_botch
from garou_desktop.rules.rage import Feature, has
from garou_desktop.rules.rage_actions import suggest
from garou_desktop.rules.rage_rolls import THRALL_SUCCESSES

MAX_LEVELS = 99
_THIS_TURN_AND_THE_NEXT = 2
REMAIN_ACTIVE_DIFFICULTY = 8


def take_damage(garou: Actor, levels: int, kind: Damage, *, silver: bool = False) -> int:
    """A hit that is past the soak roll. Returns the levels that were past Soak Tokens too."""
    return wound(garou, levels if silver else _past_tokens(garou, levels), kind, silver=silver)


def wound(garou: Actor, levels: int, kind: Damage, *, silver: bool = False) -> int:
    """Damage that nothing more can stop."""
    if levels <= 0:
        return 0
    down, defiant, had_room = health.fallen_to(garou), defies_death(garou), health.room(garou)
    if down in (Damage.LETHAL, Damage.AGGRAVATED):
        _die(garou)
        return levels
    stuns = levels >= traits.rating(garou, "stamina") + garou.sheet.house_rules.stun_needs_more_than_stamina
    _mark(garou, levels, kind)
    suggest(garou, "silver_wound" if silver else "wounded")
    if health.room(garou):
        if stuns and not down:
            stun(garou)
    elif down:
        if had_room and kind is not Damage.BASHING:
            fall(garou, kind, stuns=stuns)
        elif not garou.status.bashing:
            fall(garou, Damage.AGGRAVATED if kind is Damage.AGGRAVATED else Damage.LETHAL)
    elif (defiant or kind is Damage.AGGRAVATED) and _can_stay_standing(garou):
        garou.set(standing=True)
        garou.ask(Ask.STAY_STANDING, "The health track is full. Death before Dishonor?", stuns=stuns)
    else:
        fall(garou, Damage.AGGRAVATED if defiant else kind, stuns=stuns)
    return levels


def defies_death(garou: Actor) -> bool:
    """R11: on their feet with a full track that holds aggravated damage."""
    status = garou.status
    full = status.aggravated > 0 and not health.room(garou)
    return full and status.standing and not status.dead and has(garou, Feature.STAY_STANDING)


def _past_tokens(garou: Actor, levels: int) -> int:
    """R14."""
    used = min(levels, garou.status.soak_tokens) if has(garou, Feature.SOAK_TOKENS) else 0
    if used > 0:
        garou.set(soak_tokens=garou.status.soak_tokens - used)
        garou.note(f"Soak Tokens stop {wording.count(used, 'level')}.", "R14")
    return levels - max(0, used)


def _mark(garou: Actor, levels: int, kind: Damage) -> None:
    """On a full track, further damage worsens bashing boxes; a fresh wound's overflow is ignored."""
    fresh = min(levels, health.room(garou))
    garou.set(**{kind.value: getattr(garou.status, kind) + fresh})
    if kind is Damage.BASHING or not fresh:
        worse = Damage.LETHAL if kind is Damage.BASHING else kind
        worsened = min(levels - fresh, garou.status.bashing)
        garou.set(
            bashing=garou.status.bashing - worsened, **{worse.value: getattr(garou.status, worse) + worsened}
        )


def _can_stay_standing(garou: Actor) -> bool:
    return has(garou, Feature.STAY_STANDING) and not costs.STAY_STANDING.why_not(garou)


def stun(garou: Actor, turns: int = _THIS_TURN_AND_THE_NEXT) -> None:
    """T7."""
    garou.set(stunned_turns=max(turns, garou.status.stunned_turns))
    garou.note("Stunned.", "T7")
    if not costs.SHRUG_STUN.why_not(garou):
        garou.ask(Ask.SHRUG_STUN, "Stunned until the end of the next turn.")


def shrug_stun(garou: Actor) -> None:
    """T7, R10."""
    costs.SHRUG_STUN.pay(garou)
    garou.set(stunned_turns=0)
    garou.note("Rage shrugs off the stun.", "T7")


def stay_standing(garou: Actor) -> None:
    """R11."""
    costs.STAY_STANDING.pay(garou)
    garou.note("Death before Dishonor: still standing, with a full track.", "R11")


def fall(garou: Actor, kind: Damage, *, stuns: bool = False) -> None:
    """T9. A hit that fills the last box stuns without a question (T7)."""
    if stuns:
        garou.set(stunned_turns=max(_THIS_TURN_AND_THE_NEXT, garou.status.stunned_turns))
    garou.set(fallen_to=kind, standing=False, turn_lost=garou.status.turn_lost or kind is Damage.BASHING)
    garou.note("Knocked out." if kind is Damage.BASHING else f"Falls to {kind} damage.", "T9")
    frenzy.end(garou)
    if kind is Damage.BASHING:
        return
    if kind is Damage.LETHAL:
        become(garou, breed_form(garou))
    if garou.status.asked_to_remain or garou.sheet.creature is not Creature.GAROU:
        stay_down(garou)
    else:
        garou.set(asked_to_remain=True)
        stake = "Dying" if kind is Damage.AGGRAVATED else "Down"
        garou.ask(Ask.REMAIN_ACTIVE, f"{stake}. Call on Rage to remain active, and rise berserk?")


def remain_active_pool(garou: Actor) -> Pool:
    parts = [Part("Permanent Rage", garou.sheet.permanent_rage)]
    pool = build_pool(garou, "Remaining active", parts, (), REMAIN_ACTIVE_DIFFICULTY)
    return replace(without_botch(pool), throw=Throw.RAGE_ROLL)


def remain_active(garou: Actor) -> None:
    """T9."""
    tracks.mark_used(garou, Track.RAGE)
    successes = throw(garou, remain_active_pool(garou)).successes
    if not successes:
        stay_down(garou)
        return
    garou.draft.conclude("rises")
    heal(garou, successes)
    garou.set(fallen_to=None)
    garou.note("Rage drags the Garou up again. The wound leaves a battle scar.", "T9")
    frenzy.enter(garou, Frenzy.THRALL if successes >= THRALL_SUCCESSES else Frenzy.BERSERK)


def stay_down(garou: Actor) -> None:
    if garou.status.fallen_to is Damage.AGGRAVATED:
        _die(garou)
    else:
        garou.note("Unconscious. Any more damage kills.", "T9")


def _die(garou: Actor) -> None:
    garou.set(dead=True)
    garou.note("Dead.", "T9")


class TakeDamage(Action, frozen=True):
    """Damage that has already been soaked."""

    id = "take_damage"
    levels: int
    kind: Damage
    silver: bool = False

    def label(self, garou: Actor) -> str:
        return f"Take {self.levels} {self.kind}" + (" from silver" if self.silver else "")

    def why_not(self, garou: Actor) -> str | None:
        return out_of_range("Damage", self.levels, 1, MAX_LEVELS)

    def run(self, garou: Actor) -> None:
        take_damage(garou, self.levels, self.kind, silver=self.silver)


class Stun(Action, frozen=True):
    """T7: a stun from any cause but damage."""

    id = "stun"

    def label(self, garou: Actor) -> str:
        return "Stunned"

    def why_not(self, garou: Actor) -> str | None:
        return health.why_down(garou)

    def run(self, garou: Actor) -> None:
        stun(garou)

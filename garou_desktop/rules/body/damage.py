"""Damage as it lands: Soak Tokens, stun, falling and remaining active (T7, T9, R10, R11, R14)."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Effect, Moment
from garou_desktop.core.terms import Ask, Damage, Frenzy, Purpose, Throw, Track, Verdict
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.beast.rage_rolls import THRALL_SUCCESSES
from garou_desktop.rules.body.healing import heal
from garou_desktop.rules.character import costs, health, modifiers, tracks, traits
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.character.costs import Cost
from garou_desktop.rules.character.forms import become, breed_form
from garou_desktop.rules.character.pool_building import build_pool, without_botch
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine.action import Action, out_of_range
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import Feature, has
from garou_desktop.rules.rage.triggers import suggest

MAX_LEVELS = 99
_NEVER = 1000  # more levels than any hit does
_THIS_TURN_AND_THE_NEXT = 2
REMAIN_ACTIVE_DIFFICULTY = 8


def take_damage(actor: Actor, levels: int, kind: Damage, *, silver: bool = False) -> int:
    """A hit that is past the soak roll. Returns the levels that were past Soak Tokens too."""
    return wound(actor, levels if silver else _past_tokens(actor, levels), kind, silver=silver)


@remembered
def levels_that_stun(actor: Actor) -> int:
    """The fewest levels from one hit that stun (T7)."""
    if not anatomy(actor).feels_wounds:
        return _NEVER
    return traits.rating(actor, "stamina") + actor.sheet.house_rules.stun_needs_more_than_stamina


def wound(actor: Actor, levels: int, kind: Damage, *, silver: bool = False) -> int:
    """Damage that nothing more can stop."""
    if levels <= 0:
        return 0
    down, defiant, had_room = health.fallen_to(actor), defies_death(actor), health.room(actor)
    if down in (Damage.LETHAL, Damage.AGGRAVATED):
        _die(actor)
        return levels
    stuns = levels >= levels_that_stun(actor)
    _mark(actor, levels, kind)
    _feed_on_the_wound(actor)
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
        actor.ask(Ask.STAY_STANDING, say("ask_stay_standing"), stuns=stuns)
    else:
        could_stand = (defiant or kind is Damage.AGGRAVATED) and has(actor, Feature.STAY_STANDING)
        if could_stand and (reason := _why_rage_is_no_help(actor, costs.STAY_STANDING)):
            actor.note(say("cannot_stay_standing", rage=actor.status.rage, reason=reason), "R11")
        fall(actor, Damage.AGGRAVATED if defiant else kind, stuns=stuns)
    return levels


def _feed_on_the_wound(actor: Actor) -> None:
    """Gives the points that wait for a turn's first wound."""
    due = [held for held in modifiers.waiting(actor) if held.modifier.at is Moment.WOUND]
    if not due or actor.status.fed_by_a_wound:
        return
    actor.set(fed_by_a_wound=True)
    for held in due:
        modifier = replace(held.modifier, at=Moment.SUCCESS)
        barred = modifier.on == Track.RAGE and tracks.why_not_gain_rage(actor)
        if modifier.on in tracks.TRACK_IDS and modifiers.applies(actor, modifier) and not barred:
            actor.note(say("falls_due"), effect=Effect(held.source, held.name, (modifier,)))
            tracks.add(actor, Track(modifier.on), modifier.amount)


def defies_death(actor: Actor) -> bool:
    """On their feet with a full track that holds aggravated damage (R11)."""
    status = actor.status
    full = status.aggravated > 0 and not health.room(actor)
    return full and status.standing and not status.dead and has(actor, Feature.STAY_STANDING)


def _past_tokens(actor: Actor, levels: int) -> int:
    """Each Soak Token stops a level. Returns the levels left (R14)."""
    tokens = actor.status.soak_tokens
    used = min(levels, tokens) if tokens and has(actor, Feature.SOAK_TOKENS) else 0
    if used > 0:
        actor.set(soak_tokens=actor.status.soak_tokens - used)
        actor.note(say("tokens_stop", count=used), "R14")
    return levels - max(0, used)


def _mark(actor: Actor, levels: int, kind: Damage) -> None:
    """On a full track, further damage worsens bashing boxes; a fresh wound's overflow is ignored."""
    fresh = min(levels, health.room(actor))
    if fresh:
        actor.set(**{kind.value: getattr(actor.status, kind) + fresh})
    if actor.status.bashing and (kind is Damage.BASHING or not fresh):
        worse = Damage.LETHAL if kind is Damage.BASHING else kind
        worsened = min(levels - fresh, actor.status.bashing)
        actor.set(
            bashing=actor.status.bashing - worsened, **{worse.value: getattr(actor.status, worse) + worsened}
        )


def _can_stay_standing(actor: Actor) -> bool:
    return has(actor, Feature.STAY_STANDING) and not costs.STAY_STANDING.why_not(actor)


def _why_rage_is_no_help(actor: Actor, cost: Cost) -> Message | None:
    """Why someone who has the Rage may not spend it, which they would not guess."""
    return cost.why_not(actor) if actor.status.rage >= cost.points and rages(actor) else None


def stun(actor: Actor, turns: int = _THIS_TURN_AND_THE_NEXT) -> None:
    """Stun the character, and offer to shrug it off for Rage (T7)."""
    actor.set(stunned_turns=max(turns, actor.status.stunned_turns))
    actor.note(say("stunned"), "T7")
    if not costs.SHRUG_STUN.why_not(actor):
        actor.ask(Ask.SHRUG_STUN, say("ask_shrug_stun"))
    elif reason := _why_rage_is_no_help(actor, costs.SHRUG_STUN):
        actor.note(say("cannot_shrug_stun", rage=actor.status.rage, reason=reason), "T7")


def shrug_stun(actor: Actor) -> None:
    """Pay Rage to end a stun (T7, R10)."""
    costs.SHRUG_STUN.pay(actor)
    actor.set(stunned_turns=0)
    actor.note(say("shrugs_off_stun"), "T7")


def stay_standing(actor: Actor) -> None:
    """Pay Rage to stay up on a full track (R11)."""
    costs.STAY_STANDING.pay(actor)
    actor.note(say("stays_standing"), "R11")


def fall(actor: Actor, kind: Damage, *, stuns: bool = False) -> None:
    """Go down on a full track (T9). A hit that fills the last box stuns without a question (T7)."""
    if anatomy(actor).fades:
        actor.set(fallen_to=kind, standing=False, dead=True)
        actor.note(say("fades_into_slumber"))
        return
    if stuns:
        actor.set(stunned_turns=max(_THIS_TURN_AND_THE_NEXT, actor.status.stunned_turns))
    actor.set(fallen_to=kind, standing=False, turn_lost=actor.status.turn_lost or kind is Damage.BASHING)
    actor.note(say("knocked_out") if kind is Damage.BASHING else say("falls", kind=kind), "T9")
    frenzy.end(actor)
    if kind is Damage.BASHING:
        return
    if kind is Damage.LETHAL:
        become(actor, breed_form(actor))
    if actor.status.asked_to_remain or not anatomy(actor).clings_to_life:
        stay_down(actor)
    else:
        actor.set(asked_to_remain=True)
        actor.ask(
            Ask.REMAIN_ACTIVE,
            say("ask_remain_dying") if kind is Damage.AGGRAVATED else say("ask_remain_down"),
        )


def remain_active_pool(actor: Actor) -> Pool:
    parts = [Part(say("permanent_rage"), actor.sheet.permanent_rage)]
    pool = build_pool(actor, Purpose.REMAINING_ACTIVE, parts, (), REMAIN_ACTIVE_DIFFICULTY)
    return replace(without_botch(pool), throw=Throw.RAGE_ROLL)


def remain_active(actor: Actor) -> None:
    """Roll Rage to rise again, in a frenzy (T9)."""
    tracks.mark_used(actor, Track.RAGE)
    successes = throw(actor, remain_active_pool(actor)).successes
    if not successes:
        stay_down(actor)
        return
    actor.conclude(Verdict.RISES)
    heal(actor, successes)
    actor.set(fallen_to=None)
    actor.note(say("rises_again"), "T9")
    frenzy.enter(actor, Frenzy.THRALL if successes >= THRALL_SUCCESSES else Frenzy.BERSERK)


def stay_down(actor: Actor) -> None:
    if actor.status.fallen_to is Damage.AGGRAVATED:
        _die(actor)
    else:
        actor.note(say("unconscious"), "T9")


def _die(actor: Actor) -> None:
    actor.set(dead=True)
    actor.note(say("dies"), "T9")


class TakeDamage(Action, frozen=True):
    """Damage that has already been soaked."""

    id = "take_damage"
    levels: int
    kind: Damage
    silver: bool = False

    def label(self, actor: Actor) -> Words:
        return (
            say("take_silver_damage", levels=self.levels, kind=self.kind)
            if self.silver
            else say("take_damage", levels=self.levels, kind=self.kind)
        )

    def why_not(self, actor: Actor) -> Message | None:
        return out_of_range(say("damage"), self.levels, 1, MAX_LEVELS)

    def run(self, actor: Actor) -> None:
        take_damage(actor, self.levels, self.kind, silver=self.silver)


class Stun(Action, frozen=True):
    """A stun from any cause but damage (T7)."""

    id = "stun"

    def why_not(self, actor: Actor) -> Message | None:
        return health.why_down(actor)

    def run(self, actor: Actor) -> None:
        stun(actor)

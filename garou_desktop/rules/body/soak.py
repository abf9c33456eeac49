"""Damage before it lands: who can soak what, silver, fire and falls."""

from enum import auto

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change, Effect, Lasts, Modifier, Quality
from garou_desktop.core.terms import Damage, Purpose, Term, Verdict
from garou_desktop.rules.body.damage import MAX_LEVELS, take_damage
from garou_desktop.rules.character import health, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.forms import is_changed
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import build_pool, damage_pool, trait_pool, without_botch
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import Action, out_of_range, unless
from garou_desktop.rules.engine.remembering import remembered

NO_SOAK = say("no_soak")
FEET_A_DIE, _TERMINAL_FEET = 10, 100
_SILVER_DIFFICULTY = 8  # for the few who can soak it
_DREAD_OF_FIRE = Effect(
    "dread_of_fire", say("dread_of_fire"), (Modifier(Change.QUALITY, Quality.FLEES.value),), Lasts.TURNS, 2
)


class Fire(Term):
    CANDLE = auto()
    TORCH = auto()
    GAS_BURNER = auto()
    ELECTRICAL_FIRE = auto()
    CHEMICAL_FIRE = auto()
    MOLTEN_METAL = auto()


FIRE_DIFFICULTY = {
    Fire.CANDLE: 3,
    Fire.TORCH: 5,
    Fire.GAS_BURNER: 7,
    Fire.ELECTRICAL_FIRE: 8,
    Fire.CHEMICAL_FIRE: 9,
    Fire.MOLTEN_METAL: 10,
}


class Harm(Struct, frozen=True, gc=False, cache_hash=True):
    """What a blow is made of."""

    kind: Damage
    silver: bool = False
    fire: Fire | None = None
    pierces: int = 0  # soak dice that it gets past
    doubled: bool = False  # what is left after soak

    def as_it_lands(self, actor: Actor) -> "Harm":
        """Silver is aggravated to a changed Garou, and ordinary metal to anyone else."""
        if self.silver and fears_silver(actor):
            return Harm(Damage.AGGRAVATED, silver=True)
        if self.kind is Damage.LETHAL and has_quality(actor, Quality.LETHAL_IS_BASHING):
            return Harm(Damage.BASHING, fire=self.fire)
        if self.silver:
            return Harm(self.kind)
        if self.fire and has_quality(actor, Quality.FIRE_IS_BASHING):
            return Harm(Damage.BASHING, fire=self.fire)
        return self


def fears_silver(actor: Actor) -> bool:
    return is_changed(actor) and not has_quality(actor, Quality.SILVER_IS_ORDINARY)


def _body_soaks(actor: Actor, harm: Harm) -> bool:
    if harm.silver:
        return has_quality(actor, Quality.SOAKS_SILVER)
    return is_changed(actor) or anatomy(actor).soaks(actor, harm.kind)


@remembered
def soak_pool(actor: Actor, harm: Harm) -> Pool:
    gap = [Part(say("weak_spot"), -harm.pierces)] if harm.pierces else []
    harm = harm.as_it_lands(actor)
    difficulty = FIRE_DIFFICULTY[harm.fire] if harm.fire else DEFAULT_DIFFICULTY
    tags = (*(("ward",) if harm.fire else ("armour", "ward")), f"{harm.kind}_soak")
    if _body_soaks(actor, harm):
        difficulty = _SILVER_DIFFICULTY if harm.silver else difficulty
        pool = build_pool(
            actor, Purpose.SOAK, [*traits.rating_parts(actor, "stamina"), *gap], ("soak", *tags), difficulty
        )
    else:
        pool = build_pool(actor, Purpose.SOAK, gap, tags, difficulty)
    return without_botch(pool, ones_cancel=actor.sheet.house_rules.ones_cancel_soak)


@remembered
def least_damage(actor: Actor, harm: Harm) -> int:
    """Silver that can hurt always does a level, unless the body can soak it."""
    return int(harm.as_it_lands(actor).silver and not has_quality(actor, Quality.SOAKS_SILVER))


@remembered
def is_halved(actor: Actor, harm: Harm) -> bool:
    """Whether only half of the levels that get past soak land, rounded down."""
    return anatomy(actor).halves(harm.as_it_lands(actor).kind)


def suffer(actor: Actor, levels: int, harm: Harm) -> int:
    """Soak a hit and take what is left. Returns the levels that landed."""
    landed = _soak_and_take(actor, levels, harm)
    if harm.fire and anatomy(actor).dreads_fire and not health.is_incapacitated(actor):
        _face_the_fire(actor)
    return landed


def _face_the_fire(actor: Actor) -> None:
    """A Willpower roll, or it runs until the end of the next turn."""
    pool = trait_pool(actor, ("willpower",), purpose=Purpose.RESISTING, action=False)
    if not throw(actor, pool).successes:
        effects.begin(actor, _DREAD_OF_FIRE)
        actor.note(say("flees_the_fire"))


def _soak_and_take(actor: Actor, levels: int, harm: Harm) -> int:
    if levels > 0:
        pool = soak_pool(actor, harm)
        if pool.dice > 0:
            levels -= throw(actor, pool).successes
        else:
            actor.note(NO_SOAK)
        if harm.doubled:
            levels *= 2
        if levels > 0 and is_halved(actor, harm):
            levels //= 2
            actor.note(say("half_gets_through"))
        if pool.dice > 0 and actor.draft.keeps_events:
            through = max(levels, least_damage(actor, harm))
            actor.conclude(Verdict.THROUGH if through else Verdict.ALL_SOAKED, through)
    levels = max(levels, least_damage(actor, harm)) if harm.silver else levels
    if levels <= 0:
        return 0
    landing = harm.as_it_lands(actor)
    return take_damage(actor, levels, landing.kind, silver=landing.silver)


class SoakHit(Action, frozen=True):
    """A hit as the Storyteller calls it, before soak."""

    id = "soak_hit"
    levels: int
    harm: Harm

    def label(self, actor: Actor) -> Words:
        levels, harm = self.levels, self.harm
        if harm.silver:
            return say("hit_by_silver", levels=levels, kind=harm.kind)
        if harm.fire:
            return say("hit_by_fire", levels=levels, kind=harm.kind, fire=harm.fire)
        return say("hit_for", levels=levels, kind=harm.kind)

    def why_not(self, actor: Actor) -> Message | None:
        return out_of_range(say("damage"), self.levels, 1, MAX_LEVELS)

    def run(self, actor: Actor) -> None:
        suffer(actor, self.levels, self.harm)


class TouchSilver(Action, frozen=True):
    """A turn's contact with silver."""

    id = "touch_silver"

    def why_not(self, actor: Actor) -> Message | None:
        return unless(fears_silver(actor), say("silver_does_not_burn"))

    def run(self, actor: Actor) -> None:
        take_damage(actor, 1, Damage.AGGRAVATED, silver=True)


class Fall(Action, frozen=True):
    id = "fall"
    feet: int

    def label(self, actor: Actor) -> Words:
        return say("fall_feet", feet=self.feet)

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.feet >= FEET_A_DIE, say("harmless_fall", feet=FEET_A_DIE))

    def run(self, actor: Actor) -> None:
        dice = min(self.feet, _TERMINAL_FEET) // FEET_A_DIE
        levels = throw(actor, damage_pool(actor, Purpose.FALLING, [Part(say("height"), dice)])).successes
        suffer(actor, levels, Harm(Damage.LETHAL if self.feet > _TERMINAL_FEET else Damage.BASHING))

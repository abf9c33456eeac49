"""Rolls with rules of their own: split pools, initiative, damage alone and stepping sideways."""

from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Change
from garou_desktop.core.terms import Track
from garou_desktop.rules import frenzy, tracks, traits
from garou_desktop.rules.action import Action, out_of_range, unless
from garou_desktop.rules.body import health
from garou_desktop.rules.dice.pool import Pool, throw_number
from garou_desktop.rules.dice.pool_building import trait_pool, why_not_traits
from garou_desktop.rules.dice.rolls import Roll, attempt
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, MAX_DICE, MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.items import attacks, modifiers
from garou_desktop.rules.remembering import remembered


def why_no_split(garou: Actor) -> str | None:
    return frenzy.why_barred(garou, "split pools") or unless(
        not garou.status.extra_actions, "No splitting in a turn with Rage actions."
    )


def even_shares(dice: int, actions: int) -> tuple[int, ...]:
    return tuple(dice // actions + (number < dice % actions) for number in range(actions))


def share_of(pool: Pool, dice: int) -> Pool:
    return replace(pool, parts=(*pool.parts, Part("Split", dice - pool.dice)))


def dice_to_share(garou: Actor, rolls: Sequence[Roll]) -> int:
    return min(roll.build(garou).dice for roll in rolls)


class Split(Action, frozen=True):
    """Several actions share out the smallest of their pools."""

    id = "split"
    rolls: tuple[Roll, ...]
    shares: tuple[int, ...]

    def label(self, garou: Actor) -> str:
        return "Split: " + ", ".join(roll.label(garou) for roll in self.rolls)

    def why_not(self, garou: Actor) -> str | None:
        rolls = self.rolls
        plain = not any(
            r.is_rage_roll or r.reflexive or r.automatic or r.focus or r.ignore_wounds for r in rolls
        )
        if reason := (
            unless(
                len(rolls) == len(self.shares) > 1, "A split needs two actions or more, each with its dice."
            )
            or why_no_split(garou)
            or unless(plain, "Only plain actions and attacks can share a pool.")
            or unless(sum(roll.willpower for roll in rolls) <= 1, "Willpower buys one success a turn.")
            or next(filter(None, (roll.why_not(garou) for roll in rolls)), None)
        ):
            return reason
        dice = dice_to_share(garou, rolls)
        return unless(min(self.shares) > 0, "Each action needs a die.") or unless(
            sum(self.shares) <= dice, f"The smallest pool has only {dice} to share."
        )

    def run(self, garou: Actor) -> None:
        for roll, dice in zip(self.rolls, self.shares, strict=True):
            roll.make(garou, share_of(roll.build(garou), dice))


class AbandonExtended(Action, frozen=True):
    id = "abandon_extended"
    bookkeeping = True

    def label(self, garou: Actor) -> str:
        return "Give up the extended roll"

    def why_not(self, garou: Actor) -> str | None:
        return unless(garou.status.extended, "No extended roll is under way.")

    def run(self, garou: Actor) -> None:
        garou.set(extended=None)


@remembered
def initiative_parts(garou: Actor) -> tuple[Part, ...]:
    parts = [*traits.rating_parts(garou, "dexterity"), *traits.rating_parts(garou, "wits")]
    wounds = health.wound_parts(garou) if garou.sheet.house_rules.wounds_on_initiative else []
    return (*parts, *modifiers.parts(garou, Change.DICE, "initiative"), *wounds)


def roll_initiative(garou: Actor) -> int:
    return throw_number(garou, "Initiative", initiative_parts(garou))


class Initiative(Action, frozen=True):
    id = "initiative"

    def why_not(self, garou: Actor) -> str | None:
        kept = garou.sheet.house_rules.initiative_once_a_fight and garou.status.initiative is not None
        return health.why_down(garou) or unless(
            not kept, f"Initiative stays at {garou.status.initiative} until the scene ends."
        )

    def run(self, garou: Actor) -> None:
        garou.set(initiative=max(-MAX_DICE, min(MAX_DICE, roll_initiative(garou))))


class RollDamage(Action, frozen=True):
    """An attack's damage alone, for a hit that was settled some other way."""

    id = "roll_damage"
    attack: str
    successes: int = 1

    def label(self, garou: Actor) -> str:
        attack = attacks.find(garou, self.attack)
        return f"{attack.name} damage" if attack else "Damage"

    def why_not(self, garou: Actor) -> str | None:
        attack = attacks.find(garou, self.attack)
        return (
            attacks.why_not(garou, self.attack)
            or out_of_range("A hit's successes", self.successes, 1, MAX_DICE)
            or (attacks.damage_after(garou, attack, self.successes).why_not() if attack else None)
        )

    def run(self, garou: Actor) -> None:
        if attack := attacks.find(garou, self.attack):
            attacks.roll_damage(garou, attack, self.successes)


class StepSideways(Action, frozen=True):
    """A Gnosis roll against the Gauntlet."""

    id = "step_sideways"
    gauntlet: int = DEFAULT_DIFFICULTY

    def build(self, garou: Actor) -> Pool:
        return trait_pool(garou, ("gnosis",), self.gauntlet, label="Step sideways", tags=("step_sideways",))

    def why_not(self, garou: Actor) -> str | None:
        return (
            out_of_range("The Gauntlet", self.gauntlet, MIN_DIFFICULTY, MAX_DIFFICULTY)
            or frenzy.why_barred(garou, "stepping sideways")
            or health.why_no_action(garou)
            or why_not_traits(garou, ("gnosis",))
            or self.build(garou).why_not()
        )

    def run(self, garou: Actor) -> None:
        garou.set(acted=True)
        tracks.mark_used(garou, Track.GNOSIS)
        if attempt(garou, self.build(garou)).successes:
            garou.draft.conclude("through the Gauntlet")

"""Rolls with rules of their own: split pools, initiative, damage alone and stepping sideways."""

from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change
from garou_desktop.core.terms import Purpose, Track, Verdict
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import attacks, health, modifiers, tracks, traits
from garou_desktop.rules.character.pool_building import attempt, trait_pool, why_not_traits
from garou_desktop.rules.dice.pool import Pool, throw_number
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, MAX_DICE, MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.engine.action import Action, out_of_range, unless
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play.attacking import Blow
from garou_desktop.rules.play.fetishes import note_what_stays_behind
from garou_desktop.rules.play.paying import ONE_SUCCESS_A_TURN
from garou_desktop.rules.play.rolls import Roll


def why_no_split(actor: Actor) -> Message | None:
    return frenzy.why_barred(actor, frenzy.Barred.SPLIT_POOLS) or unless(
        not actor.status.extra_actions, say("no_split_with_rage_actions")
    )


def even_shares(dice: int, actions: int) -> tuple[int, ...]:
    return tuple(dice // actions + (number < dice % actions) for number in range(actions))


def share_of(pool: Pool, dice: int) -> Pool:
    return replace(pool, parts=(*pool.parts, Part(say("split"), dice - pool.dice)))


def dice_to_share(actor: Actor, rolls: Sequence[Roll]) -> int:
    return min(roll.build(actor).dice for roll in rolls)


class Split(Action, frozen=True):
    """Several actions share out the smallest of their pools."""

    id = "split"
    rolls: tuple[Roll, ...]
    shares: tuple[int, ...]

    def label(self, actor: Actor) -> Words:
        return say("split_rolls", rolls=[roll.label(actor) for roll in self.rolls])

    def why_not(self, actor: Actor) -> Message | None:
        rolls = self.rolls
        plain = not any(
            r.is_rage_roll or r.reflexive or r.automatic or r.focus or r.ignore_wounds for r in rolls
        )
        if reason := (
            unless(len(rolls) == len(self.shares) > 1, say("split_needs_two"))
            or why_no_split(actor)
            or unless(plain, say("split_must_be_plain"))
            or unless(sum(roll.willpower for roll in rolls) <= 1, ONE_SUCCESS_A_TURN)
            or next(filter(None, (roll.why_not(actor) for roll in rolls)), None)
        ):
            return reason
        dice = dice_to_share(actor, rolls)
        return unless(min(self.shares) > 0, say("each_action_needs_a_die")) or unless(
            sum(self.shares) <= dice, say("too_few_dice_to_share", dice=dice)
        )

    def run(self, actor: Actor) -> None:
        for roll, dice in zip(self.rolls, self.shares, strict=True):
            roll.make(actor, share_of(roll.build(actor), dice))


class AbandonExtended(Action, frozen=True):
    id = "abandon_extended"
    bookkeeping = True

    def why_not(self, actor: Actor) -> Message | None:
        return unless(actor.status.extended, say("no_extended_roll_under_way"))

    def run(self, actor: Actor) -> None:
        actor.set(extended=None)


@remembered
def initiative_parts(actor: Actor) -> tuple[Part, ...]:
    parts = [*traits.rating_parts(actor, "dexterity"), *traits.rating_parts(actor, "wits")]
    wounds = health.wound_parts(actor) if actor.sheet.house_rules.wounds_on_initiative else []
    return (*parts, *modifiers.parts(actor, Change.DICE, "initiative"), *wounds)


def roll_initiative(actor: Actor) -> int:
    return throw_number(actor, Purpose.INITIATIVE, initiative_parts(actor))


class Initiative(Action, frozen=True):
    id = "initiative"

    def why_not(self, actor: Actor) -> Message | None:
        kept = actor.sheet.house_rules.initiative_once_a_fight and actor.status.initiative is not None
        return health.why_down(actor) or unless(
            not kept, say("initiative_stays", initiative=actor.status.initiative or 0)
        )

    def run(self, actor: Actor) -> None:
        actor.set(initiative=max(-MAX_DICE, min(MAX_DICE, roll_initiative(actor))))


class RollDamage(Action, frozen=True):
    """An attack's damage alone, for a hit that was settled some other way."""

    id = "roll_damage"
    attack: str
    successes: int = 1

    def label(self, actor: Actor) -> Words:
        attack = attacks.find(actor, self.attack)
        return attacks.damage_label(attack) if attack else Purpose.DAMAGE.message

    def why_not(self, actor: Actor) -> Message | None:
        attack = attacks.find(actor, self.attack)
        return (
            attacks.why_not(actor, self.attack)
            or out_of_range(say("successes_of_a_hit"), self.successes, 1, MAX_DICE)
            or (attacks.damage_after(actor, attack, self.successes).why_not() if attack else None)
        )

    def run(self, actor: Actor) -> None:
        if attack := attacks.find(actor, self.attack):
            Blow(actor, attack).wound(self.successes)


class StepSideways(Action, frozen=True):
    """A Gnosis roll against the Gauntlet."""

    id = "step_sideways"
    gauntlet: int = DEFAULT_DIFFICULTY

    def build(self, actor: Actor) -> Pool:
        return trait_pool(
            actor, ("gnosis",), self.gauntlet, purpose=Purpose.STEPPING_SIDEWAYS, tags=("step_sideways",)
        )

    def why_not(self, actor: Actor) -> Message | None:
        return (
            out_of_range(say("gauntlet"), self.gauntlet, MIN_DIFFICULTY, MAX_DIFFICULTY)
            or frenzy.why_barred(actor, frenzy.Barred.STEPPING_SIDEWAYS)
            or health.why_no_action(actor)
            or why_not_traits(actor, ("gnosis",))
            or self.build(actor).why_not()
        )

    def run(self, actor: Actor) -> None:
        actor.set(acted=True)
        tracks.mark_used(actor, Track.GNOSIS)
        if attempt(actor, self.build(actor)).successes:
            actor.conclude(Verdict.THROUGH_THE_GAUNTLET)
            note_what_stays_behind(actor)

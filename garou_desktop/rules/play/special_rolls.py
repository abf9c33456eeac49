"""Rolls with rules of their own: split pools, initiative, damage alone, stepping sideways and reloading."""

from collections.abc import Sequence

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change
from garou_desktop.core.terms import Purpose, Track, Verdict
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import attacks, health, modifiers, shooting, tracks, traits
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import CRUSH
from garou_desktop.rules.character.pool_building import attempt, trait_pool, why_not_traits
from garou_desktop.rules.character.umbra import UMBRA, in_the_umbra
from garou_desktop.rules.dice.pool import Pool, share_of, throw_number
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, MAX_DICE, MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.engine.action import Action, out_of_range, take_action, unless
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


def dice_to_share(actor: Actor, rolls: Sequence[Roll]) -> int:
    return min(roll.build(actor).dice for roll in rolls)


def _why_too_few_rounds(actor: Actor, rolls: Sequence[Roll]) -> Message | None:
    """Shots that share a pool may also share a magazine."""
    shooter = view(actor.draft.state, actor.who)
    for roll in rolls:
        if attack := roll.attack_of(shooter):
            if reason := shooting.why_not_fire(shooter, attack, roll.fire):
                return reason
            shooting.spend_rounds(shooter, attack, roll.fire)
    return None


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
            or _why_too_few_rounds(actor, rolls)
        ):
            return reason
        dice = dice_to_share(actor, rolls)
        return unless(min(self.shares) > 0, say("each_action_needs_a_die")) or unless(
            sum(self.shares) <= dice, say("too_few_dice_to_share", dice=dice)
        )

    def run(self, actor: Actor) -> None:
        take_action(actor)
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


class RollDamage(Action, frozen=True):
    """An attack's damage alone, for a hit that was settled some other way, or for the crush of a grapple."""

    id = "roll_damage"
    attack: str
    successes: int = 1

    def _attack(self, actor: Actor) -> Attack | None:
        return CRUSH if self.attack == CRUSH.id else attacks.find(actor, self.attack)

    def label(self, actor: Actor) -> Words:
        attack = self._attack(actor)
        return attacks.damage_label(attack) if attack else Purpose.DAMAGE.message

    def why_not(self, actor: Actor) -> Message | None:
        attack = self._attack(actor)
        if attack is None:
            return attacks.why_not(actor, self.attack)
        return (
            attacks.why_not_make(actor, attack)
            or out_of_range(say("successes_of_a_hit"), self.successes, 1, MAX_DICE)
            or attacks.damage_after(actor, attack, self.successes).why_not()
        )

    def run(self, actor: Actor) -> None:
        if attack := self._attack(actor):
            Blow(actor, attack).wound(self.successes)


class StepSideways(Action, frozen=True):
    """A Gnosis roll against the Gauntlet, into the Umbra or out of it."""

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
        take_action(actor)
        tracks.mark_used(actor, Track.GNOSIS)
        outcome, entering = attempt(actor, self.build(actor)), not in_the_umbra(actor)
        if outcome.botch:
            actor.note(say("caught_in_the_gauntlet"))
        if not outcome.successes:
            return
        actor.conclude(Verdict.THROUGH_THE_GAUNTLET)
        modifiers.set_situation(actor, UMBRA, holds=entering)
        actor.note(say("enters_the_umbra") if entering else say("leaves_the_umbra"))
        if entering:
            note_what_stays_behind(actor)


class Reload(Action, frozen=True):
    id = "reload"

    item: str

    def label(self, actor: Actor) -> Words:
        item = actor.sheet.items.get(self.item)
        return say("reload", weapon=item.title) if item else super().label(actor)

    def why_not(self, actor: Actor) -> Message | None:
        return (
            attacks.why_not(actor, self.item)
            or unless(actor.status.fighter.fired.get(self.item), say("weapon_ready"))
            or shooting.why_not_load(actor, self.item)
            or health.why_no_action(actor)
        )

    def run(self, actor: Actor) -> None:
        take_action(actor)
        shooting.load(actor, self.item)

"""An ordinary roll, with what Willpower and Rage can add to it (T8, R13)."""

from msgspec.structs import asdict, replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import SavedRoll
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.state import Extended
from garou_desktop.core.terms import Defence, Purpose, Track, Verdict
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.character import attacks, costs, health, tracks
from garou_desktop.rules.character.pool_building import (
    attempt,
    name_of_pool,
    trait_pool,
    why_not_traits,
)
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.dice.scoring import (
    DEFAULT_DIFFICULTY,
    MAX_DICE,
    MAX_DIFFICULTY,
    MIN_DIFFICULTY,
    Outcome,
    held_to_range,
)
from garou_desktop.rules.engine.action import Action, out_of_range, unless
from garou_desktop.rules.play.attacking import Blow
from garou_desktop.rules.play.paying import focus_part, pay_for_roll, why_not_add

MAX_GOAL = 999
DEFENCE_DIFFICULTY = 5
# Each is a tag too, so that a modifier can single it out.
DEFENCE_POOLS = {
    Defence.DODGE: ("dexterity", "athletics"),
    Defence.BLOCK: ("dexterity", "brawl"),
    Defence.PARRY: ("dexterity", "melee"),
}


def why_no_defence(actor: Actor) -> Message | None:
    """No frenzy but Battle Frenzy allows a defence (F9, R8)."""
    return frenzy.why_barred_unless_battle(actor, frenzy.Barred.DEFENCES)


class Roll(Action, frozen=True):
    id = "roll"
    pool: tuple[str, ...]
    difficulty: int = DEFAULT_DIFFICULTY
    specialty: bool = False
    willpower: bool = False
    focus: int = 0
    reflexive: bool = False
    extra_dice: int = 0  # the Storyteller's own bonus or penalty
    ignore_wounds: bool = False  # for a point of Willpower
    among_garou: bool = False  # toward Garou or spirits, who don't mind Crinos
    automatic: bool = False  # one success without a roll
    attack: str = ""  # the id of an attack, whose damage is rolled after a hit
    purpose: str = ""  # the defence that it is, if it is one
    against: int = 0  # the successes of whoever resists or defends
    goal: int = 0  # the total that an extended roll must reach
    usual: int = 0  # the attack's own difficulty when `difficulty` was set
    manoeuvre: str = ""  # made with the body or, if `attack` names one, with a weapon

    @property
    def is_rage_roll(self) -> bool:
        return self.pool == (Track.RAGE,)

    @property
    def needed(self) -> int:
        """The fewest successes that get past the other side."""
        return self.against + 1

    @property
    def identity(self) -> tuple[str, ...]:
        """What makes two rolls the same for an extended roll."""
        return (self.attack or self.purpose,) if self.attack or self.purpose else self.pool

    def label(self, actor: Actor) -> Words:
        if attack := attacks.find(actor, self.attack):
            return attack.name
        return (
            Defence(self.purpose).message
            if self.purpose in DEFENCE_POOLS
            else name_of_pool(actor.sheet, self.pool)
        )

    def _tags(self, actor: Actor) -> tuple[str, ...]:
        if attack := attacks.find(actor, self.attack):
            return attack.tags
        if self.purpose:
            return (self.purpose, "defence")
        return ("grapple",) if set(self.pool) == {"strength", "brawl"} else ()

    def build(self, actor: Actor) -> Pool:
        if self.is_rage_roll:
            return rage_rolls.rage_pool(actor, self.difficulty)
        extra = (focus_part(self.focus), Part(say("storyteller"), self.extra_dice))
        return trait_pool(
            actor,
            self.pool,
            self.difficulty,
            purpose=Purpose.ATTACK if self.attack else Purpose.DEFENCE if self.purpose else Purpose.OTHER,
            label=self.label(actor),
            tags=self._tags(actor),
            extra=[part for part in extra if part.amount],
            action=not self.reflexive,
            wounds=not self.ignore_wounds,
            specialty=self.specialty,
            bought=int(self.willpower),
            among_garou=self.among_garou,
        )

    def why_not(self, actor: Actor) -> Message | None:
        return (
            why_not_traits(actor, self.pool)
            or out_of_range(say("difficulty"), self.difficulty, MIN_DIFFICULTY, MAX_DIFFICULTY)
            or out_of_range(say("other_sides_total"), self.against, 0, MAX_DICE)
            or out_of_range(say("extended_rolls_goal"), self.goal, 0, MAX_GOAL)
            or unless(
                not self.purpose or self.purpose in DEFENCE_POOLS,
                say("no_such_defence", purpose=self.purpose),
            )
            or (why_no_defence(actor) if self.purpose else None)
            or (attacks.why_no_parry(actor) if self.purpose == Defence.PARRY else None)
            or (attacks.why_not(actor, self.attack) if self.attack else None)
            or (None if self.reflexive else health.why_no_action(actor))
            or (self._why_not_rage(actor) if self.is_rage_roll else self._why_not_extras(actor))
            or self.build(actor).why_not()
        )

    def _why_not_rage(self, actor: Actor) -> Message | None:
        plain = self == Roll(self.pool, self.difficulty, reflexive=self.reflexive)
        return rage_rolls.why_no_rage_roll(actor) or unless(plain, say("rage_roll_is_plain"))

    def _why_not_extras(self, actor: Actor) -> Message | None:
        if self.ignore_wounds and not health.wound_penalty(actor):
            return say("no_wounds_to_ignore")
        willpower = self.willpower * costs.SUCCESS.points + self.ignore_wounds * costs.IGNORE_WOUNDS.points
        return (
            why_not_add(
                actor, self.pool, focus=self.focus, willpower=self.willpower, specialty=self.specialty
            )
            or (tracks.why_not_spend(actor, Track.WILLPOWER, willpower) if willpower else None)
            or (self._why_not_automatic(actor) if self.automatic else None)
        )

    def _why_not_automatic(self, actor: Actor) -> Message | None:
        pool = self.build(actor)
        calm = not (frenzy.in_frenzy(actor) or self.attack or self.purpose or self.focus or self.willpower)
        return unless(calm, say("too_stressed_for_automatic")) or unless(
            pool.dice >= pool.scoring.difficulty, say("too_few_dice_for_automatic")
        )

    def run(self, actor: Actor) -> None:
        self.make(actor, self.build(actor))

    def make(self, actor: Actor, pool: Pool) -> None:
        """Pay for the roll, throw it, and follow it through."""
        if not self.reflexive:
            actor.set(acted=True)
        if self.is_rage_roll:  # F2
            rage_rolls.roll_rage(actor, pool)
            return
        if Track.GNOSIS in self.pool:
            tracks.mark_used(actor, Track.GNOSIS)
        if attack := attacks.find(actor, self.attack):
            blow = Blow(actor, attack, against=self.against, ignore_wounds=self.ignore_wounds)
            outcome = Outcome(blow.make(pool, focus=self.focus, willpower=self.willpower), blow.outcome.botch)
        else:
            outcome = self._throw(actor, pool)
        if self.goal:
            _extend(actor, Extended(self.identity, pool.label, self.goal), outcome)

    def _throw(self, actor: Actor, pool: Pool) -> Outcome:
        """The outcome, less the other side's successes."""
        pay_for_roll(actor, focus=self.focus, willpower=self.willpower, ignore_wounds=self.ignore_wounds)
        if self.automatic:
            actor.note(say("automatic_success"))
        outcome = Outcome(1) if self.automatic else attempt(actor, pool)
        net = max(0, outcome.successes - self.against)
        if self.against:
            actor.conclude(Verdict.LEFT, net, say("against", against=self.against))
        return Outcome(net, outcome.botch)


def _extend(actor: Actor, fresh: Extended, outcome: Outcome) -> None:
    """Successes add up from roll to roll of the same pool, and a botch loses them all."""
    so_far, goal = actor.status.extended, fresh.goal
    if so_far is None or so_far.pool != fresh.pool:
        so_far = fresh
    total, rolls = 0 if outcome.botch else so_far.total + outcome.successes, so_far.rolls + 1
    actor.set(extended=None if total >= goal else replace(fresh, total=total, rolls=min(rolls, MAX_GOAL)))
    if total >= goal:
        actor.note(say("extended_done", total=total, goal=goal, count=rolls))
    elif outcome.botch:
        actor.note(say("extended_botched", goal=goal))
    else:
        actor.note(say("extended_so_far", total=total, goal=goal))


def attack_roll(attack: attacks.Attack) -> Roll:
    return Roll(attack.pool, attack.difficulty, attack=attack.id, usual=attack.difficulty)


def in_present_form(actor: Actor, roll: Roll) -> Roll:
    """A kept attack follows its own difficulty through a shift, along with what the player added to it."""
    attack = attacks.find(actor, roll.attack) if roll.usual else None
    if attack is None or attack.difficulty == roll.usual:
        return roll
    difficulty = held_to_range(roll.difficulty + attack.difficulty - roll.usual)
    return replace(roll, difficulty=difficulty, usual=attack.difficulty)


def defence_rolls() -> list[Roll]:
    """At their difficulty against a fist; a blade or a gun makes them harder."""
    return [Roll(pool, DEFENCE_DIFFICULTY, purpose=id.value) for id, pool in DEFENCE_POOLS.items()]


def saved(roll: Roll) -> SavedRoll:
    return SavedRoll(**{field: getattr(roll, field) for field in SavedRoll.__struct_fields__})


def from_saved(roll: SavedRoll) -> Roll:
    return Roll(**asdict(roll))

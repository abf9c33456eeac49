"""An ordinary roll, with what Willpower and Rage can add to it (T8, R13)."""

from msgspec.structs import asdict, replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import SavedRoll
from garou_desktop.core.state import Extended
from garou_desktop.core.terms import Track
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.character import attacks, costs, health, tracks, traits
from garou_desktop.rules.character.pool_building import (
    attempt,
    has_specialty_dots,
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
from garou_desktop.rules.engine import wording
from garou_desktop.rules.engine.action import Action, out_of_range, unless
from garou_desktop.rules.rage import Feature, why_absent

MAX_FOCUS = 3
MAX_GOAL = 999
DEFENCE_DIFFICULTY = 5
DEFENCE_POOLS = {
    "dodge": ("dexterity", "athletics"),
    "block": ("dexterity", "brawl"),
    "parry": ("dexterity", "melee"),
}
# Each is a tag too, so that a modifier can single it out.
PURPOSES = {"dodge": "Dodge", "block": "Block", "parry": "Parry"}


def why_not_focus(actor: Actor, focus: int) -> str | None:
    """R13."""
    if not focus:
        return None
    return (
        why_absent(actor, Feature.COMBAT_FOCUS)
        or out_of_range("Combat Focus", focus, 1, MAX_FOCUS)
        or frenzy.why_barred(actor, "Combat Focus")
        or tracks.why_not_spend(actor, Track.RAGE, focus)
    )


def why_no_defence(actor: Actor) -> str | None:
    """F9, R8."""
    return frenzy.why_barred_unless_battle(actor, "defences")


def why_not_buy_success(actor: Actor) -> str | None:
    """T8."""
    if actor.status.bought_success:
        return "Willpower buys one success a turn."
    return costs.SUCCESS.why_not(actor)


def buy_success(actor: Actor) -> None:
    costs.SUCCESS.pay(actor)
    actor.set(bought_success=True)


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
    purpose: str = ""  # one of PURPOSES
    against: int = 0  # the successes of whoever resists or defends
    goal: int = 0  # the total that an extended roll must reach
    usual: int = 0  # the attack's own difficulty when `difficulty` was set

    @property
    def is_rage_roll(self) -> bool:
        return self.pool == (Track.RAGE,)

    @property
    def needed(self) -> int:
        """The fewest successes that get past the other side."""
        return self.against + 1

    def label(self, actor: Actor) -> str:
        if attack := attacks.find(actor, self.attack):
            return attack.name
        return PURPOSES.get(self.purpose) or " + ".join(traits.name_of(actor.sheet, id) for id in self.pool)

    def _tags(self, actor: Actor) -> tuple[str, ...]:
        if attack := attacks.find(actor, self.attack):
            return attack.tags
        if self.purpose:
            return (self.purpose, "defence")
        return ("grapple",) if set(self.pool) == {"strength", "brawl"} else ()

    def build(self, actor: Actor) -> Pool:
        if self.is_rage_roll:
            return rage_rolls.rage_pool(actor, self.difficulty)
        extra = (Part("Combat Focus", self.focus), Part("Storyteller", self.extra_dice))
        return trait_pool(
            actor,
            self.pool,
            self.difficulty,
            label=self.label(actor),
            tags=self._tags(actor),
            extra=[part for part in extra if part.amount],
            action=not self.reflexive,
            wounds=not self.ignore_wounds,
            specialty=self.specialty,
            bought=int(self.willpower),
            among_garou=self.among_garou,
        )

    def why_not(self, actor: Actor) -> str | None:
        return (
            why_not_traits(actor, self.pool)
            or out_of_range("Difficulty", self.difficulty, MIN_DIFFICULTY, MAX_DIFFICULTY)
            or out_of_range("The other side's total", self.against, 0, MAX_DICE)
            or out_of_range("An extended roll's goal", self.goal, 0, MAX_GOAL)
            or unless(not self.purpose or self.purpose in PURPOSES, f"There is no roll to {self.purpose}.")
            or (why_no_defence(actor) if self.purpose else None)
            or (attacks.why_no_parry(actor) if self.purpose == "parry" else None)
            or (attacks.why_not(actor, self.attack) if self.attack else None)
            or (None if self.reflexive else health.why_no_action(actor))
            or (self._why_not_rage(actor) if self.is_rage_roll else self._why_not_extras(actor))
            or self.build(actor).why_not()
        )

    def _why_not_rage(self, actor: Actor) -> str | None:
        plain = self == Roll(self.pool, self.difficulty, reflexive=self.reflexive)
        return rage_rolls.why_no_rage_roll(actor) or unless(plain, "Nothing can be added to a Rage roll.")

    def _why_not_extras(self, actor: Actor) -> str | None:
        if self.specialty and not has_specialty_dots(actor, self.pool):
            return "No trait here has the four dots for a specialty."
        if self.ignore_wounds and not health.wound_penalty(actor):
            return "There is no wound penalty to ignore."
        willpower = self.willpower * costs.SUCCESS.points + self.ignore_wounds * costs.IGNORE_WOUNDS.points
        return (
            (why_not_buy_success(actor) if self.willpower else None)
            or (tracks.why_not_spend(actor, Track.WILLPOWER, willpower) if willpower else None)
            or why_not_focus(actor, self.focus)
            or (self._why_not_automatic(actor) if self.automatic else None)
        )

    def _why_not_automatic(self, actor: Actor) -> str | None:
        pool = self.build(actor)
        calm = not (frenzy.in_frenzy(actor) or self.attack or self.purpose or self.focus or self.willpower)
        return unless(calm, "No success comes without a roll in combat or under stress.") or unless(
            pool.dice >= pool.scoring.difficulty, "That needs as many dice as the difficulty."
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
        attack = attacks.find(actor, self.attack)
        self.pay(actor)
        if self.automatic:
            actor.note("One success, with no need to roll.")
        outcome = Outcome(1) if self.automatic else attempt(actor, pool)
        net = max(0, outcome.successes - self.against)
        if attack:
            attacks.follow_up(actor, attack, net, wounds=not self.ignore_wounds)
        elif self.against:
            actor.draft.conclude(f"{net} left against {self.against}")
        if self.goal:
            _extend(actor, pool.label, self.goal, Outcome(net, outcome.botch))

    def pay(self, actor: Actor) -> None:
        if self.focus:
            tracks.spend(actor, Track.RAGE, self.focus)
        if self.willpower:
            buy_success(actor)
        if self.ignore_wounds:
            costs.IGNORE_WOUNDS.pay(actor)
        if Track.GNOSIS in self.pool:
            tracks.mark_used(actor, Track.GNOSIS)


def _extend(actor: Actor, label: str, goal: int, outcome: Outcome) -> None:
    """Successes add up from roll to roll of the same pool, and a botch loses them all."""
    so_far = actor.status.extended
    if so_far is None or so_far.label != label:
        so_far = Extended(label, goal)
    total, rolls = 0 if outcome.botch else so_far.total + outcome.successes, so_far.rolls + 1
    if total >= goal:
        actor.set(extended=None)
        actor.note(f"Done: {total} of {goal}, in {wording.count(rolls, 'roll')}.")
    else:
        actor.set(extended=Extended(label, goal, total, min(rolls, MAX_GOAL)))
        actor.note(f"{'The botch loses everything' if outcome.botch else 'So far'}: {total} of {goal}.")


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
    return [Roll(pool, DEFENCE_DIFFICULTY, purpose=id) for id, pool in DEFENCE_POOLS.items()]


def saved(roll: Roll) -> SavedRoll:
    return SavedRoll(**{field: getattr(roll, field) for field in SavedRoll.__struct_fields__})


def from_saved(roll: SavedRoll) -> Roll:
    return Roll(**asdict(roll))

"""An ordinary roll, with what Willpower and Rage can add to it (T8, R13)."""

from msgspec.structs import asdict, replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import SavedRoll
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import RollTag
from garou_desktop.core.moves import FireMode
from garou_desktop.core.state import Extended
from garou_desktop.core.terms import Defence, Purpose, Track, Verdict
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.character import attacks, costs, health, manoeuvres, shooting, tracks
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.character.pool_building import (
    attempt,
    name_of_pool,
    trait_pool,
    why_not_traits,
)
from garou_desktop.rules.character.shooting import Reach
from garou_desktop.rules.dice.pool import Pool, share_of
from garou_desktop.rules.dice.scoring import (
    DEFAULT_DIFFICULTY,
    MAX_DICE,
    MAX_DIFFICULTY,
    MIN_DIFFICULTY,
    Outcome,
    held_to_range,
)
from garou_desktop.rules.engine.action import Action, out_of_range, take_action, unless
from garou_desktop.rules.play.attacking import Blow, TableManoeuvre
from garou_desktop.rules.play.paying import focus_part, pay_for_roll, why_not_add

MAX_GOAL = 999
DEFENCE_DIFFICULTY = 5
DEFENCE_POOLS = {
    Defence.DODGE: ("dexterity", "athletics"),
    Defence.BLOCK: ("dexterity", "brawl"),
    Defence.PARRY: ("dexterity", "melee"),
    Defence.EVASIVE: ("wits", "athletics"),
}
BASIC_DEFENCES = (Defence.DODGE, Defence.BLOCK, Defence.PARRY)  # an action can be given up for one of these


def defence_difficulty(kind: Defence) -> int:
    """Against a fist. A blade or a gun makes it harder."""
    return DEFAULT_DIFFICULTY if kind is Defence.EVASIVE else DEFENCE_DIFFICULTY


def defence_tags(kind: str) -> tuple[str, str]:
    """So that a modifier can single a defence out. Evasive action works as a dodge."""
    return Defence.DODGE.value if kind == Defence.EVASIVE else kind, RollTag.DEFENCE.value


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
    extra_dice: int = 0  # the Storyteller's own bonus or penalty or, with no traits, plain dice
    ignore_wounds: bool = False  # for a point of Willpower
    among_garou: bool = False  # toward Garou or spirits, who don't mind Crinos
    automatic: bool = False  # one success without a roll
    attack: str = ""  # the id of an attack, whose damage is rolled after a hit
    purpose: str = ""  # the defence that it is, if it is one
    against: int = 0  # the successes of whoever resists or defends
    goal: int = 0  # the total that an extended roll must reach
    usual: int = 0  # the attack's own difficulty when `difficulty` was set
    manoeuvre: str = ""  # made with the body or, if `attack` names one, with a weapon
    reach: Reach = Reach.IN_RANGE
    fire: FireMode = FireMode.SINGLE

    @property
    def is_rage_roll(self) -> bool:
        return self.pool == (Track.RAGE,)

    @property
    def needed(self) -> int:
        """The fewest successes that get past the other side."""
        return self.against + 1

    @property
    def is_attack(self) -> bool:
        return bool(self.attack or self.manoeuvre)

    @property
    def is_plain_dice(self) -> bool:
        """So many dice and no trait. Nothing on the sheet changes them, and they are no action."""
        return not self.pool and self.extra_dice > 0 and not self.is_attack and not self.purpose

    @property
    def is_action(self) -> bool:
        return not (self.reflexive or self.is_plain_dice)

    @property
    def identity(self) -> tuple[str, ...]:
        """What makes two rolls the same for an extended roll."""
        return tuple(filter(None, (self.manoeuvre, self.attack, self.purpose))) or self.pool

    def attack_of(self, actor: Actor) -> Attack | None:
        """None if it is no attack, or one that the character can't make now."""
        if not self.manoeuvre:
            return attacks.find(actor, self.attack)
        return (
            MANOEUVRES[self.manoeuvre].attack_of(actor, self.attack) if self.manoeuvre in MANOEUVRES else None
        )

    def label(self, actor: Actor) -> Words:
        if attack := self.attack_of(actor):
            single = self.fire is FireMode.SINGLE
            return attack.name if single else say("rapid_fire", attack=attack.name, fire=self.fire)
        if self.purpose in DEFENCE_POOLS:
            return Defence(self.purpose).message
        if self.is_plain_dice:
            return say("dice", count=self.extra_dice)
        return name_of_pool(actor.sheet, self.pool)

    def _tags(self, attack: Attack | None) -> tuple[str, ...]:
        if attack:
            return attack.tags
        if self.purpose:
            return defence_tags(self.purpose)
        return ("grapple",) if set(self.pool) == {"strength", "brawl"} else ()

    def build(self, actor: Actor) -> Pool:
        if self.is_rage_roll:
            return rage_rolls.rage_pool(actor, self.difficulty)
        attack = self.attack_of(actor)
        dice: list[Part] = []
        harder: list[Part] = []
        if attack and attack.ranged:
            dice, harder = shooting.parts_of_a_shot(attack, self.reach, self.fire)
        if attack and self.manoeuvre:
            dice = MANOEUVRES[self.manoeuvre].more_dice(attack)
        extra = Part(say("plain_dice") if self.is_plain_dice else say("storyteller"), self.extra_dice)
        pool = trait_pool(
            actor,
            self.pool,
            self.difficulty,
            purpose=Purpose.ATTACK if self.is_attack else Purpose.DEFENCE if self.purpose else Purpose.OTHER,
            label=self.label(actor),
            tags=self._tags(attack),
            extra=[part for part in (*dice, focus_part(self.focus), extra) if part.amount],
            harder=harder,
            action=self.is_action,
            wounds=not (self.ignore_wounds or self.is_plain_dice),
            specialty=self.specialty,
            willpower=self.willpower,
            among_garou=self.among_garou,
        )
        is_split = self._actions() > 1 and not actor.status.extra_actions
        return share_of(pool, pool.dice // 2) if is_split else pool

    def _actions(self) -> int:
        """Where a manoeuvre takes two, it needs a Rage action or else splits the pool."""
        return MANOEUVRES[self.manoeuvre].actions if self.manoeuvre in MANOEUVRES else int(self.is_action)

    def why_not(self, actor: Actor) -> Message | None:
        return (
            (None if self.is_plain_dice else why_not_traits(actor, self.pool))
            or out_of_range(say("difficulty"), self.difficulty, MIN_DIFFICULTY, MAX_DIFFICULTY)
            or out_of_range(say("other_sides_total"), self.against, 0, MAX_DICE)
            or out_of_range(say("extended_rolls_goal"), self.goal, 0, MAX_GOAL)
            or unless(
                not self.purpose or self.purpose in DEFENCE_POOLS,
                say("no_such_defence", purpose=self.purpose),
            )
            or (why_no_defence(actor) if self.purpose else None)
            or (attacks.why_no_parry(actor) if self.purpose == Defence.PARRY else None)
            or (self._why_not_attack(actor) if self.is_attack else None)
            or (health.why_no_action(actor) if self.is_action else None)
            or (self._why_not_rage(actor) if self.is_rage_roll else self._why_not_extras(actor))
            or self.build(actor).why_not()
        )

    def _why_not_attack(self, actor: Actor) -> Message | None:
        attack = self.attack_of(actor)
        if attack is None:
            return say("attack_not_at_hand", form=actor.status.form)
        return (
            (frenzy.why_barred(actor, frenzy.Barred.MANOEUVRES) if self.manoeuvre else None)
            or attacks.why_not_make(actor, attack)
            or shooting.why_not_fire(actor, attack, self.fire)
        )

    def _why_not_rage(self, actor: Actor) -> Message | None:
        plain = self == Roll(self.pool, self.difficulty, reflexive=self.reflexive)
        return rage_rolls.why_no_rage_roll(actor) or unless(plain, say("rage_roll_is_plain"))

    def _why_not_extras(self, actor: Actor) -> Message | None:
        if self.ignore_wounds and not health.wound_penalty(actor):
            return say("no_wounds_to_ignore")
        needs_dots = self.specialty and not self.is_plain_dice
        willpower = self.willpower * costs.SUCCESS.points + self.ignore_wounds * costs.IGNORE_WOUNDS.points
        return (
            why_not_add(actor, self.pool, focus=self.focus, willpower=self.willpower, specialty=needs_dots)
            or (tracks.why_not_spend(actor, Track.WILLPOWER, willpower) if willpower else None)
            or (self._why_not_automatic(actor) if self.automatic else None)
        )

    def _why_not_automatic(self, actor: Actor) -> Message | None:
        pool = self.build(actor)
        calm = not (frenzy.in_frenzy(actor) or self.is_attack or self.purpose or self.focus or self.willpower)
        return unless(calm, say("too_stressed_for_automatic")) or unless(
            pool.dice >= pool.scoring.difficulty, say("too_few_dice_for_automatic")
        )

    def run(self, actor: Actor) -> None:
        pool = self.build(actor)
        for _ in range(min(self._actions(), 1 + actor.status.extra_actions)):
            take_action(actor)
        self.make(actor, pool)

    def make(self, actor: Actor, pool: Pool) -> None:
        """Pay for the roll, throw it, and follow it through."""
        if self.is_rage_roll:  # F2
            rage_rolls.roll_rage(actor, pool)
            return
        if Track.GNOSIS in self.pool:
            tracks.mark_used(actor, Track.GNOSIS)
        if attack := self.attack_of(actor):
            shooting.spend_rounds(actor, attack, self.fire)
            blow = self._blow(actor, attack)
            outcome = Outcome(blow.make(pool, focus=self.focus, willpower=self.willpower), blow.outcome.botch)
        else:
            outcome = self._throw(actor, pool)
        if self.goal:
            _extend(actor, Extended(self.identity, pool.label, self.goal), outcome)

    def _blow(self, actor: Actor, attack: Attack) -> Blow:
        against, ignore = self.against, self.ignore_wounds
        if self.manoeuvre:
            return TableManoeuvre(
                actor, attack, MANOEUVRES[self.manoeuvre], against=against, ignore_wounds=ignore
            )
        return Blow(actor, attack, against=against, ignore_wounds=ignore)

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


def attack_roll(attack: Attack) -> Roll:
    return Roll(attack.pool, attack.difficulty, attack=attack.id, usual=attack.difficulty)


def manoeuvre_rolls(actor: Actor) -> list[Roll]:
    """Those made with the body come first."""
    return [
        replace(attack_roll(attack), attack=weapon, manoeuvre=id)
        for id, weapon in sorted(manoeuvres.within_reach(actor), key=lambda each: bool(each[1]))
        if (attack := MANOEUVRES[id].attack_of(actor, weapon))
    ]


def taunt_roll(*, at_garou: bool) -> Roll:
    """The Storyteller gives the difficulty, which is the target's Wits + 4."""
    return Roll(manoeuvres.taunting_traits(at_garou=at_garou), among_garou=at_garou)


BREAKING_FREE = Roll(("strength", "brawl"))


def in_present_form(actor: Actor, roll: Roll) -> Roll:
    """A kept attack follows its own difficulty through a shift, along with what the player added to it."""
    attack = roll.attack_of(actor) if roll.usual else None
    if attack is None or attack.difficulty == roll.usual:
        return roll
    difficulty = held_to_range(roll.difficulty + attack.difficulty - roll.usual)
    return replace(roll, difficulty=difficulty, usual=attack.difficulty)


def defence_roll(kind: Defence) -> Roll:
    return Roll(DEFENCE_POOLS[kind], defence_difficulty(kind), purpose=kind.value)


def as_usual(roll: Roll) -> Roll:
    """An attack or a defence, less the Storyteller's difficulty and dice and any specialty."""
    usual = defence_difficulty(Defence(roll.purpose)) if roll.purpose else roll.usual or roll.difficulty
    return replace(roll, difficulty=usual, extra_dice=0, specialty=False)


def defence_rolls() -> list[Roll]:
    return [defence_roll(kind) for kind in BASIC_DEFENCES]


def saved(roll: Roll) -> SavedRoll:
    return SavedRoll(**{field: getattr(roll, field) for field in SavedRoll.__struct_fields__})


def from_saved(roll: SavedRoll) -> Roll:
    return Roll(**asdict(roll))

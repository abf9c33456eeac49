"""An ordinary roll, with what Willpower and Rage can add to it (T8, R13)."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.core.state import Extended
from garou_desktop.core.terms import Defence, Purpose, Track, Verdict
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.character import attacks, costs, health, shooting, tracks
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.character.pool_building import (
    attempt,
    name_of_pool,
    trait_pool,
    why_not_traits,
)
from garou_desktop.rules.dice.pool import Pool, share_of
from garou_desktop.rules.dice.scoring import (
    DEFAULT_DIFFICULTY,
    MAX_DICE,
    MAX_DIFFICULTY,
    MIN_DIFFICULTY,
    Outcome,
)
from garou_desktop.rules.engine.action import Action, actions_left, out_of_range, take_action, unless
from garou_desktop.rules.play.attacking import Blow, TableManoeuvre
from garou_desktop.rules.play.defences import DEFENCE_POOLS, defence_tags, why_no_defence
from garou_desktop.rules.play.paying import focus_part, pay_for_roll, why_not_add

MAX_GOAL = 999
_PLAIN_DICE = ("plain_dice",)  # their identity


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
        return (
            tuple(filter(None, (self.manoeuvre, self.attack, self.purpose)))
            or self.pool
            or (_PLAIN_DICE if self.is_plain_dice else ())
        )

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
        return share_of(pool, pool.dice // 2) if self._is_split(actor) else pool

    @property
    def _actions(self) -> int:
        return MANOEUVRES[self.manoeuvre].actions if self.manoeuvre in MANOEUVRES else int(self.is_action)

    def _is_split(self, actor: Actor) -> bool:
        """A manoeuvre that takes two actions splits its pool, unless Rage has bought the second."""
        return self._actions > max(1, actions_left(actor))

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
        actions = 1 if self._is_split(actor) else self._actions
        self.make(actor, self.build(actor))
        for _ in range(actions):
            take_action(actor)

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

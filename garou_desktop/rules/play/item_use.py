"""Using a Gift, rite, fetish or anything else on the sheet: its cost, its roll and its effect."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Item, Kind, RiteKind
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import CHOSEN, Aim, Change, Effect, Gain, Moment, Quality, RollTag
from garou_desktop.core.terms import Purpose, Track
from garou_desktop.core.uses import Takes, Use
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.beast.frenzy import Barred
from garou_desktop.rules.character import costs, health, item_uses, modifiers, tracks
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import attempt, trait_pool, why_not_traits
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY, Outcome
from garou_desktop.rules.engine.action import Action, out_of_range, take_action, unless
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play import aftermath, unknowns, use_results
from garou_desktop.rules.play.fetishes import why_no_more_dedicated
from garou_desktop.rules.play.paying import buy_success, why_not_buy_success
from garou_desktop.rules.play.use_results import Result
from garou_desktop.rules.rage.moon import RAGE_DIFFICULTY

NOT_ON_THE_SHEET = say("not_on_the_sheet")
_BARRED_IN_FRENZY = {
    Kind.GIFT: Barred.GIFTS,
    Kind.POWER: Barred.GIFTS,
    Kind.RITE: Barred.RITES,
    **dict.fromkeys((Kind.FETISH, Kind.TALEN, Kind.WEAPON), Barred.FETISHES),
}

Deliver = Callable[[Actor, Sequence[Effect], Result], None]


def _buys_successes(use: Use) -> bool:
    """Such a use is the turn's one point of Willpower for successes (T8)."""
    return use.willpower > 0 and any(
        m.change is Change.SUCCESSES and m.on != RollTag.THIS_ROLL for m in use.modifiers
    )


def is_rage_roll(use: Use) -> bool:
    return use.pool == (Track.RAGE,)


def _tests_the_beast(actor: Actor, use: Use) -> bool:
    """A spirit's Rage is a rating, and is rolled like any other."""
    return is_rage_roll(use) and rages(actor)


def _why_not_burn(actor: Actor, points: int) -> Message | None:
    body = anatomy(actor)
    if points > 0 and has_quality(actor, Quality.CANNOT_SPEND_FUEL):
        return say("fuel_out_of_reach")
    if points <= 0 or points <= body.fuel(actor):
        return None
    return say("too_little_fuel", count=points, fuel=body.burns) if body.burns else say("no_fuel")


def takes_willpower(item: Item, use: Use) -> bool:
    """Whether a success can be bought on its roll."""
    return item.kind not in (Kind.GIFT, Kind.POWER) and bool(use.pool) and not is_rage_roll(use)


def can_skip_roll(item: Item, way: int) -> bool:
    """A point activates a fetish without its roll, but not a talen."""
    return item.kind is not Kind.TALEN and item_uses.is_activation(item, way)


@remembered
def _uses_of(actor: Actor, key: str) -> Sequence[Use]:
    return item_uses.uses_of(actor.sheet.items[key])


class UseItem(Action, frozen=True):
    id = "use"
    item: str
    way: int = 0  # which of the item's uses
    paid: int = 0  # where more than the least may be
    difficulty: int = 0  # the Storyteller's, in place of the use's own
    willpower: bool = False
    numbers: tuple[tuple[str, int], ...] = ()  # of the use's unknowns; any left out take their usual value
    chosen: str | None = None  # a trait or a piece of gear; None is the first on offer
    skip_roll: bool = False  # of a fetish, for a point

    def find(self, actor: Actor) -> tuple[Item, Use]:
        item = actor.sheet.items[self.item]
        use = _uses_of(actor, self.item)[self.way]
        if self.skip_roll:
            track = item_uses.activating_track(item).value
            use = replace(use, pool=(), **{track: getattr(use, track) + costs.ACTIVATION})
        return item, use

    def label(self, actor: Actor) -> Words:
        if self._why_missing(actor):
            return super().label(actor)
        item, use = self.find(actor)
        return say("item_and_use", item=item.title, use=item.wording(use.name)) if use.name else item.title

    # What it depends on.

    def unknowns(self, actor: Actor) -> list[str]:
        return list(unknowns.unknowns(self.find(actor)[1], with_difficulty=not self.difficulty))

    def needs_asking(self, actor: Actor) -> bool:
        """Whether the player has a number to give or something to choose."""
        use = self.find(actor)[1]
        return bool(self.unknowns(actor) or use.choose or item_uses.open_cost(use))

    def choice(self, actor: Actor) -> str:
        if self.chosen is not None:
            return self.chosen
        return next(iter(unknowns.choices(actor, self.find(actor)[1])), "")

    def payable(self, actor: Actor) -> range:
        """The points that may be paid where the cost can vary."""
        item, use = self.find(actor)
        varying = item_uses.open_cost(use)
        if varying is None:
            return range(use.rage, max(0, use.rage) + 1)
        track, most = varying
        least = item_uses.least_costs(use)[track]

        def number(name: str) -> int:
            return item.level if name == formulas.LEVEL else unknowns.number_of(actor, name)

        return range(least, max(least, formulas.value(most, number)) + 1)

    def number(self, actor: Actor, successes: int, name: str) -> int:
        """The value of a name in one of the use's formulas."""
        item, use = self.find(actor)
        if name in (given := dict(self.numbers)):
            return given[name]
        if name == formulas.PAID:
            return self.paid or self.payable(actor).start
        known = {
            formulas.SUCCESSES: successes,
            formulas.LEVEL: item.level,
            formulas.MOON: RAGE_DIFFICULTY[actor.draft.table.moon],
        }
        if name in known:
            return known[name]
        return (
            unknowns.usual(use, name) if name in unknowns.unknowns(use) else unknowns.number_of(actor, name)
        )

    def costs(self, actor: Actor) -> dict[Track, int]:
        use = self.find(actor)[1]
        due = item_uses.least_costs(use)
        if self.paid and (varying := item_uses.open_cost(use)):
            due[varying[0]] = self.paid
        return {track: points for track, points in due.items() if points > 0}

    # Its roll.

    def _traits(self, actor: Actor, use: Use) -> tuple[str, ...]:
        return tuple(self.choice(actor) if id == CHOSEN else id for id in use.pool)

    def build(self, actor: Actor) -> Pool | None:
        item, use = self.find(actor)
        if not use.pool:
            return None
        number = partial(self.number, actor, 0)
        difficulty = max(MIN_DIFFICULTY, self.difficulty or formulas.value(use.difficulty, number))
        own: dict[Change, list[Part]] = {Change.DICE: [], Change.DIFFICULTY: [], Change.SUCCESSES: []}
        for modifier in use.modifiers:
            if (
                modifier.on == RollTag.THIS_ROLL
                and modifier.change in own
                and modifiers.applies(actor, modifier)
            ):
                name = modifiers.situation_name(modifier.when) if modifier.when else item.title
                amount = modifiers.multiplied(modifier, number, number(formulas.PAID)).amount
                own[modifier.change].append(Part(name, amount))
        if _tests_the_beast(actor, use):
            return rage_rolls.rage_pool(actor, difficulty, self.label(actor), own[Change.DIFFICULTY])
        pool = trait_pool(
            actor,
            self._traits(actor, use),
            difficulty,
            purpose=Purpose.ITEM,
            label=self.label(actor),
            tags=(item.kind.value,),
            extra=own[Change.DICE],
            harder=own[Change.DIFFICULTY],
            action=use.takes is not Takes.NO_TIME,
            wounds=not use.while_down,
            willpower=self.willpower,
            bought=sum(max(0, part.amount) for part in own[Change.SUCCESSES]),
        )
        excess = pool.dice - actor.sheet.permanent_gnosis
        if item.rite is RiteKind.CAERN and self.way == 0 and excess > 0:
            pool = replace(pool, parts=(*pool.parts, Part(say("caern_rite_limit"), -excess)))
        return replace(pool, needed=max(1, use.needed))

    # Whether it is allowed.

    def _why_missing(self, actor: Actor) -> Message | None:
        item = actor.sheet.items.get(self.item)
        return unless(item and 0 <= self.way < max(1, len(item.uses)), NOT_ON_THE_SHEET)

    def why_not(self, actor: Actor) -> Message | None:
        if reason := self._why_missing(actor):
            return reason
        item, use = self.find(actor)
        return (
            self._why_not_ready(actor, item)
            or self._why_not_now(actor, item, use)
            or self._why_not_pay(actor, use)
            or self._why_not_choose(actor, use)
            or self._why_not_roll(actor, item, use)
        )

    def _why_not_ready(self, actor: Actor, item: Item) -> Message | None:
        barred = _BARRED_IN_FRENZY.get(item.kind)
        powerless = item.kind in (Kind.GIFT, Kind.POWER) and has_quality(actor, Quality.CANNOT_USE_GIFTS)
        return (
            (None if item.active else say("item_put_away", item=item.title))
            or (frenzy.why_barred(actor, barred) if barred else None)
            or unless(not powerless, say("gifts_taken_away"))
            or (say("not_attuned", item=item.title) if item_uses.needs_attuning(item) else None)
            or unless(item.kind is not Kind.TALEN or item.count > 0, say("no_talens_left"))
            or unless(not self.skip_roll or can_skip_roll(item, self.way), say("roll_cannot_be_skipped"))
        )

    def _why_not_now(self, actor: Actor, item: Item, use: Use) -> Message | None:
        status, used = actor.status, actor.status.used_this_scene.count(self.item)
        unable = health.why_down(actor) if use.takes is Takes.NO_TIME else health.why_no_action(actor)
        return (
            (unless(health.is_incapacitated(actor), say("only_while_down")) if use.while_down else unable)
            or (say("only_in_forms", forms=use.forms) if use.forms and status.form not in use.forms else None)
            or (use.moon and unless(modifiers.is_under(actor, use.moon), say("only_under", moon=use.moon)))
            or unless(not (use.once_a_scene and used), say("once_a_scene"))
            or (say("times_a_scene", count=use.times_a_scene) if 0 < use.times_a_scene <= used else None)
            or unless(not self._is_recharging(actor), say("recharging"))
        )

    def _is_recharging(self, actor: Actor) -> bool:
        return has_quality(actor, Quality.RECHARGING) and any(
            effect.item == self.item and any(m.on == Quality.RECHARGING for m in effect.modifiers)
            for effect in actor.status.effects
        )

    def _dots_given_up(self, actor: Actor, use: Use) -> int:
        given_up = (m for m in use.modifiers if m.on == Gain.PERMANENT_GNOSIS and m.to is Aim.SELF)
        return -sum(modifiers.multiplied(m, partial(self.number, actor, 0), 0).amount for m in given_up)

    def _why_not_pay(self, actor: Actor, use: Use) -> Message | None:
        payable = self.payable(actor)
        unpaid = (tracks.why_not_spend(actor, track, points) for track, points in self.costs(actor).items())
        return (
            out_of_range(say("points_paid"), self.paid or payable.start, payable.start, payable[-1])
            or next(filter(None, unpaid), None)
            or _why_not_burn(actor, use.fuel)
            or unless(
                self._dots_given_up(actor, use) <= actor.sheet.permanent_gnosis, say("too_few_dots_of_gnosis")
            )
            or (why_not_buy_success(actor) if _buys_successes(use) else None)
        )

    def _why_not_choose(self, actor: Actor, use: Use) -> Message | None:
        if use.choose is None:
            return None
        return unless(self.choice(actor) in unknowns.choices(actor, use), say("no_such_answer")) or (
            why_no_more_dedicated(actor) if item_uses.dedicates(use) else None
        )

    def _why_not_roll(self, actor: Actor, item: Item, use: Use) -> Message | None:
        if self.willpower and not takes_willpower(item, use):
            return say("no_success_for_sale")
        if not use.pool:
            return None
        if is_rage_roll(use) and item_uses.is_personal(item):
            reason = rage_rolls.why_no_forced_rage_roll(actor)
        else:
            reason = why_not_traits(actor, self._traits(actor, use))
            reason = reason or (rage_rolls.why_no_rage_roll(actor) if _tests_the_beast(actor, use) else None)
        if reason:
            return reason
        pool = self.build(actor)
        willpower = self.costs(actor).get(Track.WILLPOWER, 0) + self.willpower * costs.SUCCESS.points
        return (
            out_of_range(say("difficulty"), self.difficulty or MIN_DIFFICULTY, MIN_DIFFICULTY, MAX_DIFFICULTY)
            or (why_not_buy_success(actor) if self.willpower else None)
            or tracks.why_not_spend(actor, Track.WILLPOWER, willpower)
            or (pool.why_not() if pool else None)
        )

    # Doing it.

    def run(self, actor: Actor, deliver: Deliver = aftermath.leave_to_the_storyteller) -> None:
        """The one sequence of a use. In a fight, `deliver` takes its effects to the targets."""
        item, use = self.find(actor)
        self._pay(actor, use)
        result = self._roll(actor, item, use)
        found = use_results.effects_of(actor, self.item, result)
        aftermath.tell(actor, item, found, result)
        aftermath.take_own_share(actor, item, found, result)
        deliver(actor, found, result)
        aftermath.change_the_sheet(actor, self.item, self.way, result)

    def _pay(self, actor: Actor, use: Use) -> None:
        for track, points in self.costs(actor).items():
            tracks.spend(actor, track, points)
        if use.fuel > 0:
            anatomy(actor).burn(actor, use.fuel)
        if use.takes is not Takes.NO_TIME:
            take_action(actor)
            actor.set(turn_lost=use.takes is Takes.THE_TURN)
        if _buys_successes(use):
            actor.set(bought_success=True)
        if use.once_a_scene or use.times_a_scene > 0:
            actor.set(used_this_scene=(*actor.status.used_this_scene, self.item))

    def _throw(self, actor: Actor, item: Item, use: Use, pool: Pool) -> Outcome:
        if _tests_the_beast(actor, use):  # F2
            personal = item_uses.is_personal(item)
            return Outcome(
                rage_rolls.roll_rage(actor, pool, cause=use.cause, personal=personal, forced=personal)
            )
        if self.willpower:
            buy_success(actor)
        if Track.GNOSIS in use.pool:
            tracks.mark_used(actor, Track.GNOSIS)
        return attempt(actor, pool)

    def _roll(self, actor: Actor, item: Item, use: Use) -> Result:
        """Where nothing is rolled the points paid stand for successes, and there is always one."""
        if pool := self.build(actor):
            outcome = self._throw(actor, item, use, pool)
            successes, needed = _affordable(actor, use, outcome.successes), pool.needed
            moment = (
                Moment.SUCCESS if successes >= needed else Moment.BOTCH if outcome.botch else Moment.FAILURE
            )
        else:
            successes, moment = max(1, self.number(actor, 0, formulas.PAID)), Moment.SUCCESS
        if (tier := use.tier(successes)) and tier.lasts:
            use = replace(use, lasts=tier.lasts, count=tier.count)
        return Result(use, moment, successes, partial(self.number, actor, successes), self.choice(actor))


def _affordable(actor: Actor, use: Use, successes: int) -> int:
    """Successes that each take the user's own points count only as far as those go."""
    for m in use.modifiers:
        own_points = m.change is Change.GAIN and m.to is Aim.SELF and m.on in tracks.TRACK_IDS
        if own_points and m.amount < 0 and m.per > 0 and not m.times:
            successes = min(successes, max(0, tracks.current(actor, Track(m.on))) // -m.amount * m.per)
    return successes

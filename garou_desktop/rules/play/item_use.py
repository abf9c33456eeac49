"""Using a Gift, rite, fetish or anything else on the sheet: its cost, its roll and its effect."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import ItemSet
from garou_desktop.core.items import (
    Against,
    Aim,
    Change,
    Effect,
    Gain,
    Item,
    Kind,
    Lasts,
    Modifier,
    Takes,
    Use,
)
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.terms import Damage, Frenzy, Purpose, Track
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.beast.frenzy import Barred
from garou_desktop.rules.body import damage
from garou_desktop.rules.body.healing import heal
from garou_desktop.rules.character import costs, health, tracks, traits
from garou_desktop.rules.character.pool_building import attempt, trait_pool, why_not_traits
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import MAX_DICE, MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import Action, out_of_range, unless
from garou_desktop.rules.play.paying import buy_success, why_not_buy_success
from garou_desktop.rules.rage import rage_rules

_HEALED = {
    Gain.HEALING: health.WORST_FIRST,
    **{Gain(f"{kind}_healed"): (kind,) for kind in Damage},
}
RENOWN_GAINS = (Gain.GLORY, Gain.HONOR, Gain.WISDOM)
_GAINS = frozenset(Gain)
_BARRED_IN_FRENZY = {
    Kind.GIFT: Barred.GIFTS,
    Kind.RITE: Barred.RITES,
    Kind.FETISH: Barred.FETISHES,
    Kind.WEAPON: Barred.FETISHES,
}
NOT_ON_THE_SHEET = say("not_on_the_sheet")


def difficulty_against(use: Use, target: Actor) -> int:
    sheet, willpower = target.sheet, target.sheet.permanent_willpower
    match use.against:
        case Against.NOBODY:
            return use.difficulty
        case Against.WILLPOWER:
            return willpower
        case Against.WILLPOWER_PLUS_3:
            return willpower + 3
        case Against.RAGE:
            return target.status.rage or use.difficulty
        case Against.RAGE_OR_WILLPOWER_LESS_3:
            return min(sheet.permanent_rage or willpower, willpower - 3)
        case Against.RANK_PLUS_5:
            return sheet.rank + 5
        case Against.STAMINA_AND_ATHLETICS:
            return traits.rating(target, "stamina") + traits.rating(target, "athletics")
        case Against.WITS_AND_SUBTERFUGE:
            return traits.rating(target, "wits") + traits.rating(target, "subterfuge")


def gain(actor: Actor, what: Gain, amount: int) -> None:
    """Knockdowns and holds are the Storyteller's to track, except in a practice fight."""
    if what.value in tracks.TRACK_IDS:
        track = Track(what)
        if amount < 0 or track is not Track.RAGE or not rage_rules(actor).why_not_gain(actor):
            tracks.add(actor, track, amount)
    elif what in RENOWN_GAINS:
        actor.set(
            **{what.value: max(0, min(tracks.MAX_TEMPORARY_RENOWN, getattr(actor.status, what) + amount))}
        )
    elif what in _HEALED and amount > 0:
        heal(actor, amount, _HEALED[what])
        if health.room(actor):
            actor.set(fallen_to=None)
    elif what is Gain.AGGRAVATED_DAMAGE:
        damage.wound(actor, amount, Damage.AGGRAVATED)
    elif what is Gain.LOST_TURN:
        actor.set(**{"next_turn_lost" if actor.status.acted else "turn_lost": True})
    elif what is Gain.BERSERK_FRENZY and not frenzy.in_frenzy(actor):
        actor.draft.set(question=None)  # there is no halting this one
        frenzy.enter(actor, Frenzy.BERSERK)


def worked_out(modifiers: Sequence[Modifier], successes: int) -> tuple[Modifier, ...]:
    def times(modifier: Modifier) -> int:
        return max(-MAX_DICE, min(MAX_DICE, modifier.amount * (successes // modifier.per)))

    return tuple(replace(m, amount=times(m), per=0) if m.per > 0 else m for m in modifiers)


def bestow(receiver: Actor, effect: Effect, *, even_if_empty: bool = False) -> None:
    """The gains at once, and the rest for as long as the effect lasts."""
    lasting = tuple(m for m in effect.modifiers if m.change is not Change.GAIN or m.to is Aim.VICTIM)
    if lasting or even_if_empty:
        effects.begin(receiver, replace(effect, modifiers=lasting))
    for modifier in effect.modifiers:
        if modifier not in lasting and modifier.on in _GAINS:
            gain(receiver, Gain(modifier.on), modifier.amount)


def resists(target: Actor, use: Use) -> bool:
    if not use.resisted_at:
        return False
    pool = trait_pool(target, ("willpower",), use.resisted_at, purpose=Purpose.RESISTING, action=False)
    return throw(target, pool).successes > 0


def _buys_successes(use: Use) -> bool:
    """Such a use is the turn's one point of Willpower for successes (T8)."""
    return use.willpower > 0 and any(m.change is Change.SUCCESSES for m in use.modifiers)


def _lasts(effect: Effect) -> bool:
    return any(m.change is not Change.GAIN for m in effect.modifiers)


def _leave_to_the_storyteller(actor: Actor, effect: Effect) -> None:
    """With no target in the journal, the log says what the others get."""
    theirs = replace(
        effect, modifiers=tuple(m for m in effect.modifiers if m.to not in (Aim.SELF, Aim.VICTIM))
    )
    if theirs.modifiers:
        actor.note(say("others_get_lasting") if _lasts(theirs) else say("others_get"), effect=theirs)


def takes_willpower(item: Item, use: Use) -> bool:
    """Whether a success can be bought on its roll."""
    return item.kind is not Kind.GIFT and use.pool not in ((), (Track.RAGE,))


class UseItem(Action, frozen=True):
    id = "use"
    item: str
    way: int = 0  # which of the item's uses
    rage: int = 0  # what is paid, where more than the least may be
    difficulty: int = 0  # the Storyteller's, in place of the use's own
    willpower: bool = False

    def find(self, actor: Actor) -> tuple[Item, Use]:
        """A thing with no mechanics is simply used, as an action."""
        item = actor.sheet.items[self.item]
        return item, item.uses[self.way] if item.uses else Use()

    def label(self, actor: Actor) -> Words:
        if self._why_missing(actor):
            return super().label(actor)
        item, use = self.find(actor)
        return say("item_and_use", item=item.title, use=use.name) if use.name else item.title

    def build(self, actor: Actor) -> Pool | None:
        item, use = self.find(actor)
        on_self = use.against is Against.RAGE and {m.to for m in use.modifiers} == {Aim.SELF}
        difficulty = self.difficulty or (difficulty_against(use, actor) if on_self else use.difficulty)
        if use.pool == (Track.RAGE,):
            return rage_rolls.rage_pool(actor, difficulty, item.title)
        if not use.pool:
            return None
        tags, acts = (item.kind.value,), use.takes is not Takes.NO_TIME
        return trait_pool(
            actor,
            use.pool,
            difficulty,
            purpose=Purpose.ITEM,
            label=item.title,
            tags=tags,
            action=acts,
            bought=int(self.willpower),
        )

    def _costs(self, use: Use) -> dict[Track, int]:
        due = {Track.RAGE: self.rage or use.rage, Track.WILLPOWER: use.willpower, Track.GNOSIS: use.gnosis}
        return {track: points for track, points in due.items() if points > 0}

    def _why_missing(self, actor: Actor) -> Message | None:
        item = actor.sheet.items.get(self.item)
        return unless(item and 0 <= self.way < max(1, len(item.uses)), NOT_ON_THE_SHEET)

    def why_not(self, actor: Actor) -> Message | None:
        if reason := self._why_missing(actor):
            return reason
        item, use = self.find(actor)
        status, barred = actor.status, _BARRED_IN_FRENZY.get(item.kind)
        unpaid = (tracks.why_not_spend(actor, track, points) for track, points in self._costs(use).items())
        return (
            unless(item.active, say("item_put_away", item=item.title))
            or (frenzy.why_barred(actor, barred) if barred else None)
            or (health.why_down(actor) if use.takes is Takes.NO_TIME else health.why_no_action(actor))
            or unless(not use.forms or status.form in use.forms, say("only_in_forms", forms=use.forms))
            or unless(not (use.once_a_scene and self.item in status.used_this_scene), say("once_a_scene"))
            or out_of_range(say("rage_paid"), self.rage or use.rage, use.rage, max(use.rage, use.rage_up_to))
            or next(filter(None, unpaid), None)
            or (why_not_buy_success(actor) if _buys_successes(use) else None)
            or self._why_not_roll(actor, item, use)
        )

    def _why_not_roll(self, actor: Actor, item: Item, use: Use) -> Message | None:
        if self.willpower and not takes_willpower(item, use):
            return say("no_success_for_sale")
        if not use.pool:
            return None
        if reason := why_not_traits(actor, use.pool):
            return reason
        pool = self.build(actor)
        return (
            (rage_rolls.why_no_rage_roll(actor) if use.pool == (Track.RAGE,) else None)
            or out_of_range(
                say("difficulty"), self.difficulty or MIN_DIFFICULTY, MIN_DIFFICULTY, MAX_DIFFICULTY
            )
            or (why_not_buy_success(actor) if self.willpower else None)
            or tracks.why_not_spend(
                actor, Track.WILLPOWER, use.willpower + self.willpower * costs.SUCCESS.points
            )
            or (pool.why_not() if pool else None)
        )

    def run(self, actor: Actor, deliver: Callable[[Actor, Effect], None] = _leave_to_the_storyteller) -> None:
        """The one sequence of a use. In a fight, `deliver` takes its effect to the targets."""
        item, use = self.find(actor)
        self._pay(actor, use)
        successes = self._affordable(actor, use, self._roll(actor, use))
        turns = {Lasts.TURNS: max(1, use.turns), Lasts.A_TURN_A_SUCCESS: successes}.get(use.lasts, 0)
        modifiers = worked_out(use.modifiers, successes)
        effect = Effect(item.source(actor.who, self.item), item.title, modifiers, use.lasts, turns, self.item)
        self._take_own_share(actor, effect, succeeded=successes > 0)
        if use.once:
            others = item.uses[: self.way] + item.uses[self.way + 1 :]
            actor.record(ItemSet(self.item, replace(item, uses=others), actor.who))
        if successes:
            deliver(actor, effect)

    def _pay(self, actor: Actor, use: Use) -> None:
        for track, points in self._costs(use).items():
            tracks.spend(actor, track, points)
        if use.takes is not Takes.NO_TIME:
            actor.set(acted=True, turn_lost=use.takes is Takes.THE_TURN)
        if _buys_successes(use):
            actor.set(bought_success=True)
        if use.once_a_scene:
            actor.set(used_this_scene=(*actor.status.used_this_scene, self.item))

    def _take_own_share(self, actor: Actor, effect: Effect, *, succeeded: bool) -> None:
        item, use = self.find(actor)
        modifiers = tuple(m for m in effect.modifiers if m.to in (Aim.SELF, Aim.VICTIM))
        if not succeeded:  # a frenzy is part of the price, and comes whatever the dice show
            modifiers = tuple(m for m in modifiers if m.on == Gain.BERSERK_FRENZY)
        own = replace(effect, modifiers=modifiers)
        if modifiers:
            actor.note(say("user_gets_lasting") if _lasts(own) else say("user_gets"), effect=own)
        elif not use.pool and not use.modifiers:
            actor.note(say("item_used", item=item.title))
        bestow(actor, own, even_if_empty=bool(succeeded and item.weapon))

    def _roll(self, actor: Actor, use: Use) -> int:
        """The successes. Where nothing is rolled the Rage paid stands for them, and there is always one."""
        pool = self.build(actor)
        if pool is None:
            return max(1, self.rage or use.rage)
        if use.pool == (Track.RAGE,):
            return rage_rolls.roll_rage(actor, pool)  # F2
        if self.willpower:
            buy_success(actor)
        if Track.GNOSIS in use.pool:
            tracks.mark_used(actor, Track.GNOSIS)
        return attempt(actor, pool).successes

    def _affordable(self, actor: Actor, use: Use, successes: int) -> int:
        """Successes that each take the user's own points count only as far as those go."""
        for m in use.modifiers:
            own_points = m.change is Change.GAIN and m.to is Aim.SELF and m.on in tracks.TRACK_IDS
            if own_points and m.amount < 0 and m.per > 0:
                successes = min(successes, max(0, tracks.current(actor, Track(m.on))) // -m.amount * m.per)
        return successes

"""Glory, Honor and Wisdom, temporary and permanent, and the Rank that they lead to."""

from collections.abc import Mapping

from garou_desktop.content.deeds import Deed
from garou_desktop.core.chronicle import DeedRow
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import DeedSet, Part
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change, Gain
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Auspice, Renown
from garou_desktop.rules.character import modifiers, traits
from garou_desktop.rules.character.tracks import MAX_PERMANENT, MAX_TEMPORARY_RENOWN
from garou_desktop.rules.character.traits import HIGHEST_RANK
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.play.gains import gain
from garou_desktop.rules.sheet.editing import why_not_text
from garou_desktop.rules.sheet.possessions import next_id

POINTS_TO_A_DOT = 10

_KINDS = (Renown.GLORY, Renown.HONOR, Renown.WISDOM)
# Permanent Renown by Rank. A Ragabash needs only a total, and the others Glory, Honor and Wisdom.
RAGABASH_NEEDS = {1: 3, 2: 7, 3: 13, 4: 19, 5: 25}
_NEEDS = {
    Auspice.THEURGE: {1: (0, 0, 3), 2: (1, 0, 5), 3: (2, 1, 7), 4: (4, 2, 9), 5: (4, 9, 10)},
    Auspice.PHILODOX: {1: (0, 3, 0), 2: (1, 4, 1), 3: (2, 6, 2), 4: (3, 8, 4), 5: (4, 10, 9)},
    Auspice.GALLIARD: {1: (2, 0, 1), 2: (4, 0, 2), 3: (4, 2, 4), 4: (7, 2, 6), 5: (9, 5, 9)},
    Auspice.AHROUN: {1: (2, 1, 0), 2: (4, 1, 1), 3: (6, 3, 1), 4: (9, 4, 2), 5: (10, 9, 4)},
}


def temporary(actor: Actor, kind: Renown) -> int:
    return int(getattr(actor.status, kind))


def permanent(sheet: Sheet, kind: Renown) -> int:
    return int(getattr(sheet, f"permanent_{kind}"))


def needed_for(auspice: Auspice, rank: int) -> dict[Renown, int]:
    """The permanent Renown of a Rank, for any auspice but Ragabash."""
    return dict(zip(_KINDS, _NEEDS[auspice].get(rank, (0, 0, 0)), strict=True))


def still_needed(sheet: Sheet) -> list[Part]:
    """The permanent Renown that is lacking for the next Rank. No number makes a Legend."""
    rank = sheet.rank + 1
    if sheet.auspice is Auspice.RAGABASH:
        held = sum(permanent(sheet, kind) for kind in Renown)
        lacking = [Part(say("any_renown"), RAGABASH_NEEDS.get(rank, 0) - held)]
    else:
        needs = needed_for(sheet.auspice, rank)
        lacking = [Part(kind.message, need - permanent(sheet, kind)) for kind, need in needs.items()]
    return [part for part in lacking if part.amount > 0]


def outlook(sheet: Sheet) -> Message:
    """What stands between the character and the next Rank, in a sentence."""
    if sheet.rank >= HIGHEST_RANK:
        return say("no_higher_rank")
    rank = traits.rank_name(sheet.rank + 1)
    if lacking := still_needed(sheet):
        amounts = [say("amount_of", amount=part.amount, what=part.name) for part in lacking]
        return say("rank_still_needs", rank=rank, amounts=amounts)
    if sheet.rank + 1 == HIGHEST_RANK:
        return say("rank_by_storyteller", rank=rank)
    return say("renown_enough", rank=rank)


def _enter(actor: Actor, deed: Words, amounts: Mapping[Renown, int], *, rank_lost: bool = False) -> None:
    """Puts a row in the ledger of deeds."""
    glory, honor, wisdom = (amounts.get(kind, 0) for kind in _KINDS)
    text = deed.strip() if isinstance(deed, str) else deed
    row = DeedRow(actor.draft.today, text, glory, honor, wisdom, rank_lost)
    actor.record(DeedSet(next_id(actor.sheet.deeds), row, actor.who))


class AwardRenown(Bookkeeping, frozen=True, tag=True):
    """Temporary Renown won or, where negative, lost. Modifiers change only what is won."""

    id = "award_renown"
    glory: int = 0
    honor: int = 0
    wisdom: int = 0
    deed: Words = ""

    @property
    def amounts(self) -> dict[Renown, int]:
        return {kind: getattr(self, kind) for kind in Renown if getattr(self, kind)}

    @property
    def summary(self) -> Message:
        changes = [say("renown_change", amount=amount, kind=kind) for kind, amount in self.amounts.items()]
        return say("list", things=changes)

    def label(self, actor: Actor) -> Words:
        deed = self.deed.strip() if isinstance(self.deed, str) else self.deed
        return say("renown_for", deed=deed or self.summary)

    def why_not(self, actor: Actor) -> Message | None:
        most = MAX_TEMPORARY_RENOWN
        return (
            unless(self.amounts, say("award_needs_an_amount"))
            or out_of_range(say("an_award"), max(self.amounts.values(), key=abs), -most, most)
            or why_not_text(self.deed)
        )

    def run(self, actor: Actor) -> None:
        given = {}
        for kind, amount in self.amounts.items():
            before = temporary(actor, kind)
            changes = modifiers.parts(actor, Change.DICE, f"{kind}_award") if amount > 0 else []
            given[kind] = max(0, amount + sum(part.amount for part in changes)) if changes else amount
            gain(actor, Gain(kind), given[kind])
            after, parts = temporary(actor, kind), [Part(say("award"), amount), *changes]
            if changes:
                actor.note(say("renown_modified", kind=kind, before=before, after=after, parts=parts))
            else:
                actor.note(say("renown_changed", kind=kind, before=before, after=after))
        _enter(actor, self.deed, given)


class Disgrace(Bookkeeping, frozen=True, tag=True):
    """Costs a Rank and all temporary Renown."""

    id = "disgrace"
    deed: Words

    def label(self, actor: Actor) -> Words:
        return say("renown_for", deed=self.deed)

    def why_not(self, actor: Actor) -> Message | None:
        has_standing = actor.sheet.rank or any(temporary(actor, kind) for kind in Renown)
        return unless(has_standing, say("nothing_left_to_lose")) or why_not_text(self.deed)

    def run(self, actor: Actor) -> None:
        lost = {kind: -temporary(actor, kind) for kind in Renown}
        _enter(actor, self.deed, lost, rank_lost=bool(actor.sheet.rank))
        for kind in Renown:
            if before := temporary(actor, kind):
                gain(actor, Gain(kind), -before)
                actor.note(say("renown_changed", kind=kind, before=before, after=0))
        if actor.sheet.rank:
            actor.write(rank=actor.sheet.rank - 1)
            actor.note(say("rank_lost", rank=traits.rank_name(actor.sheet.rank)))


def mildest(deed: Deed) -> dict[Renown, int]:
    """What a deed is worth, unless the Storyteller chooses more."""
    return {kind: deed.span(kind)[0] for kind in Renown}


def award_for(deed: Deed | str, amounts: Mapping[Renown, int]) -> AwardRenown | Disgrace:
    """For a listed deed, or one in the player's words. The Storyteller may give any amounts for either."""
    glory, honor, wisdom = (amounts[kind] for kind in _KINDS)
    if isinstance(deed, str):
        return AwardRenown(glory, honor, wisdom, deed)
    name = deed.title
    return Disgrace(name) if deed.disgrace else AwardRenown(glory, honor, wisdom, name)


class SetRenown(Bookkeeping, frozen=True):
    id = "set_renown"
    kind: Renown
    amount: int
    permanent: bool = False

    def label(self, actor: Actor) -> Words:
        if self.permanent:
            return say("permanent_rating", what=self.kind, dots=self.amount)
        return say("temporary_renown", kind=self.kind, points=self.amount)

    def why_not(self, actor: Actor) -> Message | None:
        most = MAX_PERMANENT if self.permanent else MAX_TEMPORARY_RENOWN
        return out_of_range(self.kind.message, self.amount, 0, most)

    def run(self, actor: Actor) -> None:
        if self.permanent:
            actor.write(**{f"permanent_{self.kind}": self.amount})
        else:
            actor.set(**{self.kind.value: self.amount})


class MakeRenownPermanent(Bookkeeping, frozen=True):
    id = "make_renown_permanent"
    kind: Renown

    def label(self, actor: Actor) -> Words:
        return say("renown_into_a_dot", needed=POINTS_TO_A_DOT, kind=self.kind)

    def why_not(self, actor: Actor) -> Message | None:
        points, kind = temporary(actor, self.kind), self.kind
        return unless(
            permanent(actor.sheet, self.kind) < MAX_PERMANENT, say("renown_at_its_highest", kind=kind)
        ) or unless(
            points >= POINTS_TO_A_DOT,
            say("too_little_renown", needed=POINTS_TO_A_DOT, kind=kind, points=points),
        )

    def run(self, actor: Actor) -> None:
        gain(actor, Gain(self.kind), -POINTS_TO_A_DOT)
        actor.write(**{f"permanent_{self.kind}": permanent(actor.sheet, self.kind) + 1})


class RiseInRank(Bookkeeping, frozen=True):
    """The challenge is played at the table."""

    id = "rise_in_rank"

    def label(self, actor: Actor) -> Words:
        return say("rise_to", rank=traits.rank_name(min(actor.sheet.rank + 1, HIGHEST_RANK)))

    def why_not(self, actor: Actor) -> Message | None:
        return unless(actor.sheet.rank < HIGHEST_RANK and not still_needed(actor.sheet), outlook(actor.sheet))

    def run(self, actor: Actor) -> None:
        actor.write(rank=actor.sheet.rank + 1)

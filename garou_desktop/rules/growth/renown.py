"""Glory, Honor and Wisdom, temporary and permanent, and the Rank that they lead to."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Change
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Auspice, Renown
from garou_desktop.rules.character import modifiers, traits
from garou_desktop.rules.character.tracks import MAX_PERMANENT, MAX_TEMPORARY_RENOWN
from garou_desktop.rules.engine import wording
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.play.item_use import gain
from garou_desktop.rules.sheet.editing import why_not_text

POINTS_TO_A_DOT = 10
HIGHEST_RANK = len(traits.RANKS) - 1

# Permanent Renown by Rank. A Ragabash needs only a total, and the others Glory, Honor and Wisdom.
RAGABASH_NEEDS = {1: 3, 2: 7, 3: 13, 4: 19, 5: 25}
NEEDS = {
    Auspice.THEURGE: {1: (0, 0, 3), 2: (1, 0, 5), 3: (2, 1, 7), 4: (4, 2, 9), 5: (4, 9, 10)},
    Auspice.PHILODOX: {1: (0, 3, 0), 2: (1, 4, 1), 3: (2, 6, 2), 4: (3, 8, 4), 5: (4, 10, 9)},
    Auspice.GALLIARD: {1: (2, 0, 1), 2: (4, 0, 2), 3: (4, 2, 4), 4: (7, 2, 6), 5: (9, 5, 9)},
    Auspice.AHROUN: {1: (2, 1, 0), 2: (4, 1, 1), 3: (6, 3, 1), 4: (9, 4, 2), 5: (10, 9, 4)},
}


def temporary(actor: Actor, kind: Renown) -> int:
    return int(getattr(actor.status, kind))


def permanent(sheet: Sheet, kind: Renown) -> int:
    return int(getattr(sheet, f"permanent_{kind}"))


def still_needed(sheet: Sheet) -> list[Part]:
    """The permanent Renown that is lacking for the next Rank. No number makes a Legend."""
    rank, held = sheet.rank + 1, [permanent(sheet, kind) for kind in Renown]
    if sheet.auspice is Auspice.RAGABASH:
        lacking = [Part("Renown of any kind", RAGABASH_NEEDS.get(rank, 0) - sum(held))]
    else:
        needs = NEEDS[sheet.auspice].get(rank, (0, 0, 0))
        lacking = [Part(kind.label, need - has) for kind, need, has in zip(Renown, needs, held, strict=True)]
    return [part for part in lacking if part.amount > 0]


def outlook(sheet: Sheet) -> str:
    """What stands between the character and the next Rank, in a sentence."""
    if sheet.rank >= HIGHEST_RANK:
        return "There is no higher Rank."
    name = traits.rank_name(sheet.rank + 1)
    if lacking := still_needed(sheet):
        return f"{name} still needs {', '.join(f'{part.amount} {part.name}' for part in lacking)}."
    if sheet.rank + 1 == HIGHEST_RANK:
        return f"Only the Storyteller can name a {name}."
    return f"There is Renown enough for {name}. A challenge remains to be won."


class AwardRenown(Bookkeeping, frozen=True):
    """Temporary Renown won or, where negative, lost. Modifiers change only what is won."""

    id = "award_renown"
    glory: int = 0
    honor: int = 0
    wisdom: int = 0
    deed: str = ""

    @property
    def amounts(self) -> dict[Renown, int]:
        return {kind: getattr(self, kind) for kind in Renown if getattr(self, kind)}

    @property
    def summary(self) -> str:
        return ", ".join(f"{wording.signed(amount)} {kind.label}" for kind, amount in self.amounts.items())

    def label(self, actor: Actor) -> str:
        return f"Renown: {self.deed.strip() or self.summary}"

    def why_not(self, actor: Actor) -> str | None:
        most = MAX_TEMPORARY_RENOWN
        return (
            unless(self.amounts, "Say how much Glory, Honor or Wisdom is won or lost.")
            or out_of_range("An award", max(self.amounts.values(), key=abs), -most, most)
            or why_not_text(self.deed)
        )

    def run(self, actor: Actor) -> None:
        for kind, amount in self.amounts.items():
            before = temporary(actor, kind)
            changes = modifiers.parts(actor, Change.DICE, f"{kind}_award") if amount > 0 else []
            given = max(0, amount + sum(part.amount for part in changes)) if changes else amount
            gain(actor, modifiers.Gain(kind), given)
            working = f" ({wording.sum_of([Part('Award', amount), *changes])})" if changes else ""
            actor.note(f"Temporary {kind.label} {before} → {temporary(actor, kind)}{working}.")


FRENZY_AWARDS = (
    AwardRenown(0, 0, -1, "Went berserk"),
    AwardRenown(-1, 0, -1, "Fled in a fox frenzy"),
    AwardRenown(0, -1, -2, "Left the pack in a fox frenzy"),
    AwardRenown(0, 0, -3, "Hurt a Garou while berserk"),
    AwardRenown(0, 0, -4, "Fell into the Thrall"),
    AwardRenown(0, -3, -1, "Did something monstrous in the Thrall"),
)


class SetRenown(Bookkeeping, frozen=True):
    id = "set_renown"
    kind: Renown
    amount: int
    permanent: bool = False

    def label(self, actor: Actor) -> str:
        return f"{'Permanent' if self.permanent else 'Temporary'} {self.kind.label} {self.amount}"

    def why_not(self, actor: Actor) -> str | None:
        most = MAX_PERMANENT if self.permanent else MAX_TEMPORARY_RENOWN
        return out_of_range(self.kind.label, self.amount, 0, most)

    def run(self, actor: Actor) -> None:
        if self.permanent:
            actor.write(**{f"permanent_{self.kind}": self.amount})
        else:
            actor.set(**{self.kind.value: self.amount})


class MakeRenownPermanent(Bookkeeping, frozen=True):
    id = "make_renown_permanent"
    kind: Renown

    def label(self, actor: Actor) -> str:
        return f"Turn {POINTS_TO_A_DOT} temporary {self.kind.label} into a dot"

    def why_not(self, actor: Actor) -> str | None:
        points, name = temporary(actor, self.kind), self.kind.label
        return unless(
            permanent(actor.sheet, self.kind) < MAX_PERMANENT, f"Permanent {name} can go no higher."
        ) or unless(
            points >= POINTS_TO_A_DOT,
            f"A dot takes {POINTS_TO_A_DOT} temporary {name}, and you have {points}.",
        )

    def run(self, actor: Actor) -> None:
        gain(actor, modifiers.Gain(self.kind), -POINTS_TO_A_DOT)
        actor.write(**{f"permanent_{self.kind}": permanent(actor.sheet, self.kind) + 1})


class RiseInRank(Bookkeeping, frozen=True):
    """The challenge is played at the table."""

    id = "rise_in_rank"

    def label(self, actor: Actor) -> str:
        return f"Rise to {traits.rank_name(min(actor.sheet.rank + 1, HIGHEST_RANK))}"

    def why_not(self, actor: Actor) -> str | None:
        return unless(actor.sheet.rank < HIGHEST_RANK and not still_needed(actor.sheet), outlook(actor.sheet))

    def run(self, actor: Actor) -> None:
        actor.write(rank=actor.sheet.rank + 1)

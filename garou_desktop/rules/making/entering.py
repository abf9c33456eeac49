"""Entering a character who has been played already. No budget or restriction applies."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import LedgerSet
from garou_desktop.core.limits import HIGHEST_NUMBER
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import Creation, LedgerRow
from garou_desktop.core.state import State
from garou_desktop.core.terms import RageSystem
from garou_desktop.rules.character import samples, traits
from garou_desktop.rules.engine.action import out_of_range
from garou_desktop.rules.growth.advancement import MAX_POINTS
from garou_desktop.rules.making import budgets
from garou_desktop.rules.making.creation import Creating, choices_of, new_character, renown_following

MAX_EXPERIENCE = HIGHEST_NUMBER


def character_to_enter(rage_rules: RageSystem = RageSystem.RED_DICE) -> State:
    return samples.rested(replace(new_character(rage_rules).hero.sheet, creation=Creation(entering=True)))


class ChoosePath(Creating, frozen=True):
    """Changes between making a character and entering one. A new one has a Cliath's Renown and no XP."""

    id = "choose_path"
    entering: bool

    def label(self, actor: Actor) -> Words:
        return say("enter_a_character") if self.entering else say("make_a_character")

    def run(self, actor: Actor) -> None:
        actor.write(creation=replace(choices_of(actor.sheet), entering=self.entering, step=""))
        if not self.entering:
            EnterExperience(0, 0).run(actor)
            actor.write(rank=budgets.STARTING_RANK, **budgets.least_renown(actor.sheet.auspice))


class EnterRank(Creating, frozen=True):
    id = "enter_rank"
    rank: int

    def label(self, actor: Actor) -> Words:
        return say("choose_lineage", choices=[traits.rank_name(self.rank)])

    def why_not(self, actor: Actor) -> Message | None:
        return super().why_not(actor) or out_of_range(say("field.rank"), self.rank, 0, traits.HIGHEST_RANK)

    def run(self, actor: Actor) -> None:
        actor.write(rank=self.rank, **renown_following(actor.sheet, replace(actor.sheet, rank=self.rank)))


def _in_rows(points: int) -> list[int]:
    return [min(MAX_POINTS, points - start) for start in range(0, points, MAX_POINTS)]


class EnterExperience(Creating, frozen=True):
    """Writes the ledger afresh, with a row for each total, or more where one row can't hold it."""

    id = "enter_experience"
    earned: int
    spent: int

    def why_not(self, actor: Actor) -> Message | None:
        return (
            super().why_not(actor)
            or out_of_range(say("experience_earned_before"), self.earned, 0, MAX_EXPERIENCE)
            or out_of_range(say("experience_spent_before"), self.spent, 0, MAX_EXPERIENCE)
        )

    def run(self, actor: Actor) -> None:
        today = actor.draft.today
        rows = [LedgerRow(today, say("experience_earned_before"), n) for n in _in_rows(self.earned)]
        rows += [LedgerRow(today, say("experience_spent_before"), -n) for n in _in_rows(self.spent)]
        ledger = {str(number): row for number, row in enumerate(rows, 1)}
        for key in actor.sheet.ledger | ledger:
            if ledger.get(key) != actor.sheet.ledger.get(key):
                actor.record(LedgerSet(key, ledger.get(key), actor.who))

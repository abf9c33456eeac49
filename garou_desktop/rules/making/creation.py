"""Making a character: the actions that work only while `Sheet.creation` is set."""

from enum import auto

from msgspec.structs import asdict, replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import Creation, Sheet
from garou_desktop.core.state import State
from garou_desktop.core.terms import Auspice, Breed, Group, RageSystem, Term
from garou_desktop.core.trait_ids import ATTRIBUTE_GROUPS
from garou_desktop.rules.character import lineage, samples, tracks
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.making import budgets
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.sheet.editing import why_not_text
from garou_desktop.rules.sheet.possessions import AddItem, items_of, next_id, put_item

_LINEAGE = ("breed", "auspice", "tribe")
_WORDS = ("name", "concept", "nature", "demeanor")


class MakingStep(Term):
    BIRTH = auto()
    TRIBE = auto()
    ATTRIBUTES = auto()
    ABILITIES = auto()
    BACKGROUNDS = auto()
    BOUGHT = auto()
    GIFTS = auto()
    FREEBIES = auto()
    FINISH = auto()
    # Those of a character who is being entered.
    WHO = auto()
    DOTS = auto()
    LISTS = auto()


_ENTERING = (MakingStep.WHO, MakingStep.DOTS, MakingStep.LISTS)
_MAKING = tuple(step for step in MakingStep if step not in _ENTERING)


def new_character(rage_rules: RageSystem = RageSystem.RED_DICE) -> State:
    sheet = Sheet(rage_rules=rage_rules, creation=Creation())
    return samples.rested(replace(sheet, **budgets.least_renown(sheet.auspice)))


def choices_of(sheet: Sheet) -> Creation:
    return sheet.creation or Creation()


def steps_of(sheet: Sheet) -> tuple[MakingStep, ...]:
    return _ENTERING if choices_of(sheet).entering else _MAKING


def step_of(sheet: Sheet) -> MakingStep:
    steps = steps_of(sheet)
    return next((step for step in steps if step == choices_of(sheet).step), steps[0])


def renown_following(before: Sheet, after: Sheet) -> dict[str, int]:
    """The least Renown of a new auspice or Rank, unless the player has entered their own."""
    preset = budgets.least_renown(before.auspice, before.rank)
    untouched = all(getattr(before, field) == dots for field, dots in preset.items())
    return budgets.least_renown(after.auspice, after.rank) if untouched else {}


def _rest(actor: Actor) -> None:
    """Full tracks and no wounds, in breed form."""
    actor.set(**asdict(samples.rested(actor.sheet).hero.status))


class Creating(Bookkeeping, frozen=True):
    def why_not(self, actor: Actor) -> Message | None:
        return unless(actor.sheet.creation is not None, say("character_already_made"))


class TurnTo(Creating, frozen=True):
    id = "turn_to"
    step: MakingStep

    def label(self, actor: Actor) -> Words:
        return say("go_to_step", step=self.step)

    def run(self, actor: Actor) -> None:
        actor.write(creation=replace(choices_of(actor.sheet), step=self.step.value))


class ChooseLineage(Creating, frozen=True):
    """Sets what the breed, auspice or tribe gives. Dots bought with freebies stay on top of it.

    Where a character is being entered, the dots that the player has set stay as they are.
    """

    id = "choose_lineage"
    breed: Breed | None = None
    auspice: Auspice | None = None
    tribe: str | None = None

    def label(self, actor: Actor) -> Words:
        names = [term.message for term in (self.breed, self.auspice) if term]
        return say(
            "choose_lineage", choices=[*names, lineage.tribe_name(self.tribe)] if self.tribe else names
        )

    def why_not(self, actor: Actor) -> Message | None:
        return super().why_not(actor) or why_not_text(self.tribe)

    def run(self, actor: Actor) -> None:
        before = actor.sheet
        picked = {field: value for field, value in asdict(self).items() if value is not None}
        after, choices = replace(before, **picked), choices_of(before)
        changes = lineage.following_changes(before, after)
        changes["creation"] = replace(choices, chosen=tuple(sorted({*choices.chosen, *picked})))
        old = lineage.starting_tracks(before)
        for track, start in lineage.starting_tracks(after).items():
            dots = tracks.permanent(actor, track)
            if dots == old[track] or not choices.entering:
                changes[f"permanent_{track}"] = min(tracks.MAX_PERMANENT, start + max(0, dots - old[track]))
        if choices.entering:
            changes |= renown_following(before, after)
        elif after.auspice is not before.auspice:
            changes |= budgets.least_renown(after.auspice)
        actor.write(breed=after.breed, auspice=after.auspice, tribe=after.tribe, **changes)
        _rest(actor)


class Prioritise(Creating, frozen=True):
    """Swaps a group with the one that holds the place. The first place is 0."""

    id = "prioritise"
    group: Group
    place: int

    def label(self, actor: Actor) -> Words:
        return say("priority_of", group=self.group)

    def why_not(self, actor: Actor) -> Message | None:
        return super().why_not(actor) or out_of_range(say("a_priority"), self.place + 1, 1, 3)

    def run(self, actor: Actor) -> None:
        order = list(budgets.priorities(actor.sheet, budgets.groups_beside(self.group)))
        order[order.index(self.group)], order[self.place] = order[self.place], self.group
        field = "attributes" if self.group in ATTRIBUTE_GROUPS else "abilities"
        actor.write(creation=replace(choices_of(actor.sheet), **{field: tuple(order)}))


class WriteIn(Creating, frozen=True):
    """Adds something that the character has already.

    A fetish is attuned, a scar earns no Glory, and a totem takes the place of any other. A character who
    has been played has had the Renown for joining their totem.
    """

    id = "write_in"
    item: Item

    def label(self, actor: Actor) -> Words:
        return AddItem(self.item).label(actor)

    def why_not(self, actor: Actor) -> Message | None:
        return super().why_not(actor) or AddItem(self.item).why_not(actor)

    def run(self, actor: Actor) -> None:
        item = budgets.as_owned(self.item)
        if item.kind is Kind.TOTEM:
            for key in items_of(actor.sheet, Kind.TOTEM):
                put_item(actor, key, None)
            if choices_of(actor.sheet).entering:
                item = replace(item, uses=tuple(use for use in item.uses if not use.once))
        if item.kind is Kind.SCAR:
            put_item(actor, next_id(actor.sheet.items), item)
        else:
            AddItem(item).run(actor)


class Surprise(Creating, frozen=True):
    """Replaces the character with a random one. Who the player said it is, and the table's rules, stay."""

    id = "surprise"
    seed: int

    def run(self, actor: Actor) -> None:
        old, choices = actor.sheet, choices_of(actor.sheet)
        kept = {field: getattr(old, field) for field in ("player", "chronicle", "pack", "rage_rules")}
        picked = {field: getattr(old, field) for field in _LINEAGE if field in choices.chosen}
        new = random_character(self.seed, old.house_rules, **picked).hero.sheet
        kept |= {field: text for field in _WORDS if (text := getattr(old, field)) not in ("", *choices.drawn)}
        drawn = tuple(getattr(new, field) for field in _WORDS if field not in kept)
        creation = Creation(MakingStep.FINISH.value, chosen=choices.chosen, drawn=drawn)
        actor.write(**asdict(replace(new, creation=creation, **kept)))
        _rest(actor)


class FinishCreation(Creating, frozen=True):
    id = "finish_creation"

    def run(self, actor: Actor) -> None:
        actor.write(creation=None)
        _rest(actor)

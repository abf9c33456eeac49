"""Writing the sheet's lists: items, Abilities of the player's own, and the effects in force."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import ItemSet, TraitSet
from garou_desktop.core.fold import fold_sheet
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.terms import Group
from garou_desktop.rules import tracks, traits
from garou_desktop.rules.action import unless
from garou_desktop.rules.body import silver
from garou_desktop.rules.bookkeeping import Bookkeeping
from garou_desktop.rules.editing import fit_status_to_sheet, why_no_room
from garou_desktop.rules.items import effects, modifiers
from garou_desktop.rules.items.gifts import gain
from garou_desktop.rules.items.modifiers import Gain

_NOT_THERE = "That is not on the sheet."

GLORY_TO_HEAL_A_SCAR = 1  # temporary


def items_of(sheet: Sheet, *kinds: Kind) -> dict[str, Item]:
    return {id: item for id, item in sheet.items.items() if item.kind in kinds}


def next_id(taken: Mapping[str, object]) -> str:
    number = len(taken) + 1
    while str(number) in taken:
        number += 1
    return str(number)


def with_items(sheet: Sheet, *items: Item) -> Sheet:
    """For building a sheet outside a journal."""
    held = dict(sheet.items)
    for item in items:
        held[next_id(held)] = item
    return replace(sheet, items=held)


def _why_unwritable(value: Item | Trait) -> str | None:
    """Nothing may be saved that would not read back."""
    try:
        msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    except (msgspec.MsgspecError, UnicodeError) as error:
        return f"That can't be written on the sheet ({error})."
    return None


def put_item(garou: Actor, id: str, item: Item | None) -> None:
    carried = silver.carried(garou)
    garou.record(ItemSet(id, item, garou.who))
    silver.linger(garou, carried)
    fit_status_to_sheet(garou)


class AddItem(Bookkeeping, frozen=True):
    id = "add_item"
    item: Item

    def label(self, garou: Actor) -> str:
        return f"Add {self.item.name or self.item.kind.label.lower()}"

    def why_not(self, garou: Actor) -> str | None:
        return _why_unwritable(self.item) or why_no_room(garou, with_items(garou.sheet, self.item))

    def run(self, garou: Actor) -> None:
        put_item(garou, next_id(garou.sheet.items), self.item)
        if self.item.kind is Kind.SCAR and self.item.level > 0:
            gain(garou, Gain.GLORY, self.item.level)
            garou.note(f"The scar earns {self.item.level} temporary Glory.")


class EditItem(Bookkeeping, frozen=True):
    id = "edit_item"
    key: str
    item: Item

    def label(self, garou: Actor) -> str:
        old, name = garou.sheet.items.get(self.key), self.item.name or self.item.kind.label.lower()
        if old and old.active != self.item.active:
            return f"{'Take up' if self.item.active else 'Put away'} {name}"
        return f"Edit {name}"

    def why_not(self, garou: Actor) -> str | None:
        return (
            unless(self.key in garou.sheet.items, _NOT_THERE)
            or _why_unwritable(self.item)
            or why_no_room(garou, fold_sheet(garou.sheet, ItemSet(self.key, self.item)))
        )

    def run(self, garou: Actor) -> None:
        if self.item != garou.sheet.items[self.key]:
            put_item(garou, self.key, self.item)


class RemoveItem(Bookkeeping, frozen=True):
    id = "remove_item"
    key: str

    def label(self, garou: Actor) -> str:
        item = garou.sheet.items.get(self.key)
        return f"Remove {item.name or item.kind.label.lower()}" if item else "Remove"

    def why_not(self, garou: Actor) -> str | None:
        return unless(self.key in garou.sheet.items, _NOT_THERE)

    def run(self, garou: Actor) -> None:
        effects.end(garou, lambda effect: effect.item == self.key)
        garou.set(used_this_scene=tuple(id for id in garou.status.used_this_scene if id != self.key))
        put_item(garou, self.key, None)


class HealScar(RemoveItem, frozen=True):
    id = "heal_scar"

    def label(self, garou: Actor) -> str:
        return "Heal a scar"

    def why_not(self, garou: Actor) -> str | None:
        return unless(self.key in items_of(garou.sheet, Kind.SCAR), "There is no such scar.")

    def run(self, garou: Actor) -> None:
        super().run(garou)
        gain(garou, Gain.GLORY, -GLORY_TO_HEAL_A_SCAR)


class EndEffect(Bookkeeping, frozen=True):
    id = "end_effect"
    name: str

    def label(self, garou: Actor) -> str:
        return f"End {self.name}"

    def why_not(self, garou: Actor) -> str | None:
        return unless(any(e.name == self.name for e in garou.status.effects), "That effect is not in force.")

    def run(self, garou: Actor) -> None:
        effects.end(garou, lambda effect: effect.name == self.name)


class SetSituation(Bookkeeping, frozen=True):
    id = "set_situation"
    when: str
    holds: bool

    def label(self, garou: Actor) -> str:
        return f"{'Now' if self.holds else 'No longer'}: {self.when}"

    def why_not(self, garou: Actor) -> str | None:
        return unless(self.when in modifiers.situations(garou), "No modifier waits for that.")

    def run(self, garou: Actor) -> None:
        others = tuple(when for when in garou.status.situations if when != self.when)
        garou.set(situations=(*others, self.when) if self.holds else others)


class AddAbility(Bookkeeping, frozen=True):
    id = "add_ability"
    name: str
    group: Group

    @property
    def trait(self) -> Trait:
        return Trait(name=" ".join(self.name.split()), group=self.group)

    def label(self, garou: Actor) -> str:
        return f"Add {self.trait.name}"

    def why_not(self, garou: Actor) -> str | None:
        id = traits.id_for(self.name)
        taken = traits.group_of(garou.sheet, id) or id in tracks.TRACK_IDS
        return (
            unless(id, "An Ability needs a name.")
            or unless(self.group in traits.ABILITY_GROUPS, "An Ability is a Talent, a Skill or a Knowledge.")
            or unless(not taken, f"{self.trait.name} is already on the sheet.")
            or _why_unwritable(self.trait)
        )

    def run(self, garou: Actor) -> None:
        garou.record(TraitSet(traits.id_for(self.name), self.trait, garou.who))


class RemoveAbility(Bookkeeping, frozen=True):
    id = "remove_ability"
    trait: str

    def label(self, garou: Actor) -> str:
        return f"Remove {traits.name_of(garou.sheet, self.trait)}"

    def why_not(self, garou: Actor) -> str | None:
        own = self.trait in garou.sheet.traits and self.trait not in traits.NAMES
        return unless(own, "Only an Ability of your own can be removed.")

    def run(self, garou: Actor) -> None:
        garou.record(TraitSet(self.trait, None, garou.who))

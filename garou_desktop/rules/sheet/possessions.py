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
from garou_desktop.rules.character import modifiers, silver, tracks, traits
from garou_desktop.rules.character.modifiers import Gain
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.play.item_use import gain
from garou_desktop.rules.sheet.editing import fit_status_to_sheet, why_no_room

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


def put_item(actor: Actor, id: str, item: Item | None) -> None:
    carried = silver.carried(actor)
    actor.record(ItemSet(id, item, actor.who))
    silver.linger(actor, carried)
    fit_status_to_sheet(actor)


class AddItem(Bookkeeping, frozen=True):
    id = "add_item"
    item: Item

    def label(self, actor: Actor) -> str:
        return f"Add {self.item.name or self.item.kind.label.lower()}"

    def why_not(self, actor: Actor) -> str | None:
        return _why_unwritable(self.item) or why_no_room(actor, with_items(actor.sheet, self.item))

    def run(self, actor: Actor) -> None:
        put_item(actor, next_id(actor.sheet.items), self.item)
        if self.item.kind is Kind.SCAR and self.item.level > 0:
            gain(actor, Gain.GLORY, self.item.level)
            actor.note(f"The scar earns {self.item.level} temporary Glory.")


class EditItem(Bookkeeping, frozen=True):
    id = "edit_item"
    key: str
    item: Item

    def label(self, actor: Actor) -> str:
        old, name = actor.sheet.items.get(self.key), self.item.name or self.item.kind.label.lower()
        if old and old.active != self.item.active:
            return f"{'Take up' if self.item.active else 'Put away'} {name}"
        return f"Edit {name}"

    def why_not(self, actor: Actor) -> str | None:
        return (
            unless(self.key in actor.sheet.items, _NOT_THERE)
            or _why_unwritable(self.item)
            or why_no_room(actor, fold_sheet(actor.sheet, ItemSet(self.key, self.item)))
        )

    def run(self, actor: Actor) -> None:
        if self.item != actor.sheet.items[self.key]:
            put_item(actor, self.key, self.item)


class RemoveItem(Bookkeeping, frozen=True):
    id = "remove_item"
    key: str

    def label(self, actor: Actor) -> str:
        item = actor.sheet.items.get(self.key)
        return f"Remove {item.name or item.kind.label.lower()}" if item else "Remove"

    def why_not(self, actor: Actor) -> str | None:
        return unless(self.key in actor.sheet.items, _NOT_THERE)

    def run(self, actor: Actor) -> None:
        effects.end(actor, lambda effect: effect.item == self.key)
        actor.set(used_this_scene=tuple(id for id in actor.status.used_this_scene if id != self.key))
        put_item(actor, self.key, None)


class HealScar(RemoveItem, frozen=True):
    id = "heal_scar"

    def label(self, actor: Actor) -> str:
        return "Heal a scar"

    def why_not(self, actor: Actor) -> str | None:
        return unless(self.key in items_of(actor.sheet, Kind.SCAR), "There is no such scar.")

    def run(self, actor: Actor) -> None:
        super().run(actor)
        gain(actor, Gain.GLORY, -GLORY_TO_HEAL_A_SCAR)


class EndEffect(Bookkeeping, frozen=True):
    id = "end_effect"
    name: str

    def label(self, actor: Actor) -> str:
        return f"End {self.name}"

    def why_not(self, actor: Actor) -> str | None:
        return unless(any(e.name == self.name for e in actor.status.effects), "That effect is not in force.")

    def run(self, actor: Actor) -> None:
        effects.end(actor, lambda effect: effect.name == self.name)


class SetSituation(Bookkeeping, frozen=True):
    id = "set_situation"
    when: str
    holds: bool

    def label(self, actor: Actor) -> str:
        return f"{'Now' if self.holds else 'No longer'}: {self.when}"

    def why_not(self, actor: Actor) -> str | None:
        return unless(self.when in modifiers.situations(actor), "No modifier waits for that.")

    def run(self, actor: Actor) -> None:
        others = tuple(when for when in actor.status.situations if when != self.when)
        actor.set(situations=(*others, self.when) if self.holds else others)


class AddAbility(Bookkeeping, frozen=True):
    id = "add_ability"
    name: str
    group: Group

    @property
    def trait(self) -> Trait:
        return Trait(name=" ".join(self.name.split()), group=self.group)

    def label(self, actor: Actor) -> str:
        return f"Add {self.trait.name}"

    def why_not(self, actor: Actor) -> str | None:
        id = traits.id_for(self.name)
        taken = traits.group_of(actor.sheet, id) or id in tracks.TRACK_IDS
        return (
            unless(id, "An Ability needs a name.")
            or unless(self.group in traits.ABILITY_GROUPS, "An Ability is a Talent, a Skill or a Knowledge.")
            or unless(not taken, f"{self.trait.name} is already on the sheet.")
            or _why_unwritable(self.trait)
        )

    def run(self, actor: Actor) -> None:
        actor.record(TraitSet(traits.id_for(self.name), self.trait, actor.who))


class RemoveAbility(Bookkeeping, frozen=True):
    id = "remove_ability"
    trait: str

    def label(self, actor: Actor) -> str:
        return f"Remove {traits.name_of(actor.sheet, self.trait)}"

    def why_not(self, actor: Actor) -> str | None:
        own = self.trait in actor.sheet.traits and self.trait not in traits.NAMES
        return unless(own, "Only an Ability of your own can be removed.")

    def run(self, actor: Actor) -> None:
        actor.record(TraitSet(self.trait, None, actor.who))

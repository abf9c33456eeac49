"""Writing the sheet's lists: items, Abilities of the player's own, and the effects in force."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from garou_desktop.content.abilities import is_standard
from garou_desktop.content.translated import translated
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import ItemSet, TraitSet
from garou_desktop.core.fold import fold_sheet
from garou_desktop.core.items import BY_LEVEL, Item, Kind
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Effect, Gain
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ABILITY_GROUPS, STANDARD_TRAITS, id_for
from garou_desktop.rules.character import modifiers, shooting, silver, tracks, traits
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.play.gains import gain
from garou_desktop.rules.play.item_use import NOT_ON_THE_SHEET
from garou_desktop.rules.sheet.editing import fit_status_to_sheet, why_no_room

GLORY_TO_HEAL_A_SCAR = 1  # temporary


def items_of(sheet: Sheet, *kinds: Kind) -> dict[str, Item]:
    return {id: item for id, item in sheet.items.items() if item.kind in kinds}


def in_order(sheet: Sheet, *kinds: Kind) -> dict[str, Item]:
    """As they are listed: Gifts, rites and fetishes by level and shown name, then the rest as written."""

    def place(keyed: tuple[str, Item]) -> tuple[bool, int, str]:
        item = keyed[1]
        if item.kind not in BY_LEVEL:
            return True, 0, ""
        return False, item.level, searchable(translated(item.wording(item.name)))

    return dict(sorted(items_of(sheet, *kinds).items(), key=place))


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


def _why_unwritable(value: Item | Trait) -> Message | None:
    """Nothing may be saved that would not read back."""
    try:
        msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    except (msgspec.MsgspecError, UnicodeError) as error:
        return say("unwritable", error=str(error))
    return None


def _totem_name(sheet: Sheet) -> str:
    return next((item.name for item in sheet.items.values() if item.kind is Kind.TOTEM), "")


def put_item(actor: Actor, id: str, item: Item | None) -> None:
    """The sheet's Totem field follows the totem in the list, unless it holds the player's own words."""
    carried, totem = silver.carried(actor), _totem_name(actor.sheet)
    actor.record(ItemSet(id, item, actor.who))
    if actor.sheet.totem in ("", totem) and _totem_name(actor.sheet) != totem:
        actor.write(totem=_totem_name(actor.sheet))
    if item is None:  # its key may be used again
        shooting.reload(actor, id)
    silver.linger(actor, carried)
    fit_status_to_sheet(actor)


def already_on_the_sheet(what: Words) -> Message:
    return say("already_on_the_sheet", what=what)


def _add(what: Words) -> Message:
    return say("add", what=what)


def _remove(what: Words) -> Message:
    return say("remove", what=what)


def copies_of(sheet: Sheet, item: Item) -> list[str]:
    """The keys of what the sheet has of its entry or, if it has no entry, of its name."""
    held = items_of(sheet, item.kind).items()
    if item.entry:
        return [key for key, each in held if each.entry == item.entry]
    return [key for key, each in held if not each.entry and each.name == item.name]


class AddItem(Bookkeeping, frozen=True):
    """A talen that is already held adds to its count."""

    id = "add_item"
    item: Item
    earns_glory: bool = True  # a scar that is only copied from paper has had its Glory

    def label(self, actor: Actor) -> Words:
        return _add(self.item.title)

    def _placed(self, sheet: Sheet) -> tuple[str, Item]:
        for key in copies_of(sheet, self.item) if self.item.kind is Kind.TALEN else ():
            if (held := sheet.items[key]).option == self.item.option:
                return key, replace(held, count=held.count + self.item.count)
        return next_id(sheet.items), self.item

    def why_not(self, actor: Actor) -> Message | None:
        return _why_unwritable(self._placed(actor.sheet)[1]) or why_no_room(
            actor, with_items(actor.sheet, self.item)
        )

    def run(self, actor: Actor) -> None:
        put_item(actor, *self._placed(actor.sheet))
        if self.item.kind is Kind.SCAR and self.item.level > 0 and self.earns_glory:
            gain(actor, Gain.GLORY, self.item.level)
            actor.note(say("scar_earns_glory", level=self.item.level))


class EditItem(Bookkeeping, frozen=True):
    id = "edit_item"
    key: str
    item: Item

    def label(self, actor: Actor) -> Words:
        old, item = actor.sheet.items.get(self.key), self.item.title
        if old and old.active != self.item.active:
            return say("take_up", item=item) if self.item.active else say("put_away", item=item)
        return say("edit_item", item=item)

    def why_not(self, actor: Actor) -> Message | None:
        return (
            unless(self.key in actor.sheet.items, NOT_ON_THE_SHEET)
            or _why_unwritable(self.item)
            or why_no_room(actor, fold_sheet(actor.sheet, ItemSet(self.key, self.item)))
        )

    def run(self, actor: Actor) -> None:
        if self.item != actor.sheet.items[self.key]:
            put_item(actor, self.key, self.item)


class RemoveItem(Bookkeeping, frozen=True):
    id = "remove_item"
    key: str

    def label(self, actor: Actor) -> Words:
        item = actor.sheet.items.get(self.key)
        return _remove(item.title) if item else super().label(actor)

    def why_not(self, actor: Actor) -> Message | None:
        if self.key not in actor.sheet.items:
            return NOT_ON_THE_SHEET
        return why_no_room(actor, fold_sheet(actor.sheet, ItemSet(self.key, None)))

    def run(self, actor: Actor) -> None:
        effects.end(actor, lambda effect: effect.item == self.key)
        actor.set(used_this_scene=tuple(id for id in actor.status.used_this_scene if id != self.key))
        put_item(actor, self.key, None)


class HealScar(RemoveItem, frozen=True):
    id = "heal_scar"

    def label(self, actor: Actor) -> Words:
        return say("heal_scar")

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.key in items_of(actor.sheet, Kind.SCAR), say("no_such_scar"))

    def run(self, actor: Actor) -> None:
        super().run(actor)
        gain(actor, Gain.GLORY, -GLORY_TO_HEAL_A_SCAR)


class EndEffect(Bookkeeping, frozen=True):
    id = "end_effect"
    source: str

    def _effect(self, actor: Actor) -> Effect | None:
        return next((effect for effect in actor.status.effects if effect.source == self.source), None)

    def label(self, actor: Actor) -> Words:
        effect = self._effect(actor)
        return say("end_effect", what=effect.name) if effect else super().label(actor)

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self._effect(actor), say("effect_not_in_force"))

    def run(self, actor: Actor) -> None:
        effects.end(actor, lambda effect: effect.source == self.source)


class SetSituation(Bookkeeping, frozen=True):
    id = "set_situation"
    when: str
    holds: bool

    def label(self, actor: Actor) -> Words:
        name = modifiers.situation_name(self.when)
        return (
            say("situation_begins", situation=name) if self.holds else say("situation_ends", situation=name)
        )

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.when in modifiers.situations(actor), say("no_such_situation"))

    def run(self, actor: Actor) -> None:
        modifiers.set_situation(actor, self.when, holds=self.holds)


class AddAbility(Bookkeeping, frozen=True):
    id = "add_ability"
    name: str
    group: Group

    @property
    def trait(self) -> Trait:
        return Trait(name=" ".join(self.name.split()), group=self.group)

    def label(self, actor: Actor) -> Words:
        return _add(self.trait.name)

    def why_not(self, actor: Actor) -> Message | None:
        id = id_for(self.name)
        taken = traits.group_of(actor.sheet, id) or id in tracks.TRACK_IDS or is_standard(self.name)
        return (
            unless(id, say("ability_needs_name"))
            or unless(self.group in ABILITY_GROUPS, say("not_an_ability_group"))
            or unless(not taken, already_on_the_sheet(self.trait.name))
            or _why_unwritable(self.trait)
        )

    def run(self, actor: Actor) -> None:
        actor.record(TraitSet(id_for(self.name), self.trait, actor.who))


class RemoveAbility(Bookkeeping, frozen=True):
    id = "remove_ability"
    trait: str

    def label(self, actor: Actor) -> Words:
        return _remove(traits.name_of(actor.sheet, self.trait))

    def why_not(self, actor: Actor) -> Message | None:
        own = self.trait in actor.sheet.traits and self.trait not in STANDARD_TRAITS
        return unless(own, say("only_own_abilities_go"))

    def run(self, actor: Actor) -> None:
        actor.record(TraitSet(self.trait, None, actor.who))

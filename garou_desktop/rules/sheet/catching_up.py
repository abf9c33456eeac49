"""Bringing a character's items up to date with the catalogue, and keeping the player's own words."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.earlier_entries import earlier_entry
from garou_desktop.content.matching import entry_meant
from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import ENGLISH, current
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.sheet.editing import why_no_room
from garou_desktop.rules.sheet.possessions import put_item

_LEVEL_IS_THE_PLAYERS = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW, Kind.TOTEM, Kind.SCAR)
_BASICS = ("gnosis", "rite", "silver")


class Update(Struct, frozen=True):
    """An item, and what it would become."""

    old: Item
    new: Item

    @property
    def loses_own_mechanics(self) -> bool:
        """Whether the player has given it mechanics of their own, which the update would replace."""
        old = self.old
        as_copied = old.revision or earlier_entry(old).fingerprint
        was_set = (getattr(old, field) not in (None, 0, getattr(self.new, field)) for field in _BASICS)
        return bool(old.modifiers or old.uses or old.weapon or any(was_set)) and old.fingerprint != as_copied


def _entry_of(item: Item) -> Item | None:
    """An item of the player's own is matched by the name that they typed.

    Every start asks this, so no translation is read for it but the one in use.
    """
    if not item.entry:
        return entry_meant(item.kind, item.name, item.level, among=dict.fromkeys((ENGLISH, current())))
    versions = catalogue.versions(item)
    return next((each for each in versions if each.option == item.option), versions[0] if versions else None)


def with_entry(item: Item, entry: Item) -> Item:
    """The entry's mechanics, with the item's name, notes and pencil marks.

    A use that works only once doesn't come back, and a fetish that was in use needs no new attuning.
    """
    keeps_level = item.kind in _LEVEL_IS_THE_PLAYERS and (item.level or item.kind is Kind.BACKGROUND)
    earlier_words = earlier_entry(item).text
    return replace(
        entry,
        name=item.name or entry.name,
        text=item.text.replace(earlier_words, "", 1).strip() if earlier_words else item.text,
        level=item.level if keeps_level else entry.level,
        uses=(*(use for use in item.uses if use.once), *(use for use in entry.uses if not use.once)),
        active=item.active,
        attuned=entry.gnosis > 0 and entry.kind is not Kind.TALEN and (item.attuned or not item.gnosis),
        dedicated=item.dedicated,
        count=item.count,
        pinned=item.pinned,
    )


def updates(sheet: Sheet) -> dict[str, Update]:
    """By key: the items whose entry has changed what they would do, since it was last compared with them."""
    found = {}
    for key, item in sheet.items.items():
        entry = None if item.kind is Kind.ROLL else _entry_of(item)
        as_last_seen = item.revision or earlier_entry(item).fingerprint
        if entry and entry.revision != as_last_seen:
            new = with_entry(item, entry)
            if new.fingerprint != item.fingerprint:
                found[key] = Update(item, new)
    return found


class CatchUp(Bookkeeping, frozen=True):
    """Updates some items. Those `kept` as they are won't be offered again until their entry changes."""

    id = "catch_up"
    updated: tuple[str, ...]
    kept: tuple[str, ...] = ()

    def label(self, actor: Actor) -> Words:
        return say("catch_up", count=len(self.updated)) if self.updated else say("keep_own_mechanics")

    def _changed(self, sheet: Sheet) -> dict[str, Item]:
        offered = updates(sheet)
        kept = {
            key: replace(offered[key].old, revision=offered[key].new.revision)
            for key in self.kept
            if key in offered
        }
        return kept | {key: offered[key].new for key in self.updated if key in offered}

    def why_not(self, actor: Actor) -> Message | None:
        changed = self._changed(actor.sheet)
        after = replace(actor.sheet, items=actor.sheet.items | changed)
        return unless(changed, say("nothing_to_catch_up")) or why_no_room(actor, after)

    def run(self, actor: Actor) -> None:
        changed = self._changed(actor.sheet)
        for key, item in changed.items():
            put_item(actor, key, item)
        if titles := [item.title for key, item in changed.items() if key in self.updated]:
            actor.note(say("caught_up", items=titles))

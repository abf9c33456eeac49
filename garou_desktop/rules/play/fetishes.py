"""Attuning a fetish, and dedicating gear so that it goes where its owner does."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import ItemSet
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.terms import Purpose
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health, item_uses, tracks
from garou_desktop.rules.character.pool_building import attempt, trait_pool, why_not_traits
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.engine.action import Action, take_action, unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.play.unknowns import can_be_dedicated


class Attune(Action, frozen=True):
    """One success against the fetish's Gnosis binds it to its owner."""

    id = "attune"
    item: str

    def label(self, actor: Actor) -> Words:
        item = actor.sheet.items.get(self.item)
        return say("attune", item=item.title) if item else super().label(actor)

    def build(self, actor: Actor) -> Pool:
        item = actor.sheet.items[self.item]
        pool = (item_uses.activating_track(item).value,)
        return trait_pool(actor, pool, item.gnosis, purpose=Purpose.ITEM, label=self.label(actor))

    def why_not(self, actor: Actor) -> Message | None:
        item = actor.sheet.items.get(self.item)
        if not (item and item_uses.needs_attuning(item)):
            return say("nothing_to_attune")
        return (
            frenzy.why_barred(actor, frenzy.Barred.FETISHES)
            or health.why_no_action(actor)
            or why_not_traits(actor, (item_uses.activating_track(item).value,))
            or self.build(actor).why_not()
        )

    def run(self, actor: Actor) -> None:
        item = actor.sheet.items[self.item]
        take_action(actor)
        tracks.mark_used(actor, item_uses.activating_track(item))
        if attempt(actor, self.build(actor)).successes:
            actor.record(ItemSet(self.item, replace(item, attuned=True), actor.who))
            actor.note(say("attuned", item=item.title))
        else:
            actor.note(say("attuning_fails", item=item.title))


def why_no_more_dedicated(actor: Actor) -> Message | None:
    """A Garou can have as many dedicated things as dots of Gnosis."""
    most = actor.sheet.permanent_gnosis
    held = sum(item.dedicated and not item.attuned for item in actor.sheet.items.values())
    return unless(held < most, say("dedicated_limit", count=most))


class Dedicate(Bookkeeping, frozen=True):
    """Marks a thing as dedicated, or no longer. The rite does this too, when it succeeds."""

    id = "dedicate"
    item: str
    dedicated: bool = True

    def label(self, actor: Actor) -> Words:
        if not (item := actor.sheet.items.get(self.item)):
            return super().label(actor)
        return say("dedicate", item=item.title) if self.dedicated else say("undedicate", item=item.title)

    def why_not(self, actor: Actor) -> Message | None:
        item = actor.sheet.items.get(self.item)
        if not self.dedicated:
            return unless(item and item.dedicated, say("not_dedicated"))
        return unless(item and can_be_dedicated(item), say("cannot_be_dedicated")) or why_no_more_dedicated(
            actor
        )

    def run(self, actor: Actor) -> None:
        item = actor.sheet.items[self.item]
        actor.record(ItemSet(self.item, replace(item, dedicated=self.dedicated), actor.who))


def note_what_stays_behind(actor: Actor) -> None:
    """Only what is dedicated or attuned crosses the Gauntlet."""
    if left := [item.title for item in actor.sheet.items.values() if item.active and can_be_dedicated(item)]:
        actor.note(say("stays_behind", items=left, count=len(left)))

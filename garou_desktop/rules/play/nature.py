"""Willpower that comes and goes by a character's Nature. The Storyteller judges when."""

from garou_desktop.content.lists import archetype_written
from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.terms import Track
from garou_desktop.rules.character import tracks
from garou_desktop.rules.engine.action import Action, unless


def _nature(actor: Actor) -> Words:
    archetype = archetype_written(actor.sheet.nature)
    return archetype.title if archetype else actor.sheet.nature.strip()


class RegainFromNature(Action, frozen=True):
    """A Nature in the player's own words counts too."""

    id = "regain_from_nature"

    def why_not(self, actor: Actor) -> Message | None:
        return unless(_nature(actor), say("no_nature")) or unless(
            actor.status.willpower < tracks.highest(actor, Track.WILLPOWER), say("willpower_full")
        )

    def run(self, actor: Actor) -> None:
        actor.note(say("nature_fulfilled", nature=_nature(actor)))
        tracks.add(actor, Track.WILLPOWER, 1)


class LoseToNature(Action, frozen=True):
    """For an archetype that says when Willpower is lost."""

    id = "lose_to_nature"

    def why_not(self, actor: Actor) -> Message | None:
        archetype = archetype_written(actor.sheet.nature)
        return unless(archetype and archetype.lose, say("nature_takes_nothing")) or unless(
            actor.status.willpower, say("none_left", track=Track.WILLPOWER)
        )

    def run(self, actor: Actor) -> None:
        actor.note(say("nature_denied", nature=_nature(actor)))
        tracks.add(actor, Track.WILLPOWER, -1)

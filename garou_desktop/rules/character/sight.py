"""Acting blind, or in the dark."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Quality
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.engine.remembering import remembered

_UNSEEING, _BY_SCENT = Part(say("cannot_see"), 2), Part(say("going_by_scent"), 1)


@remembered
def cannot_see(actor: Actor) -> bool:
    if has_quality(actor, Quality.BLINDED):
        return True
    sees = anatomy(actor).sees_in_the_dark or has_quality(actor, Quality.SEES_IN_THE_DARK)
    return has_quality(actor, Quality.IN_DARKNESS) and not sees


@remembered
def is_groping(actor: Actor) -> bool:
    """Unable to see, with no other sense to go by. It leaves no defence."""
    return cannot_see(actor) and not has_quality(actor, Quality.GOES_BY_SCENT)


@remembered
def hindrance(actor: Actor) -> tuple[Part, ...]:
    """What not seeing adds to the difficulty of an action."""
    if not cannot_see(actor):
        return ()
    return (_UNSEEING,) if is_groping(actor) else (_BY_SCENT,)

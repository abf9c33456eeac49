"""Rage, Willpower and Gnosis: their limits, spending them, and what follows when they run out."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Form, Frenzy, Track
from garou_desktop.rules.character.forms import become, breed_form
from garou_desktop.rules.rage import MAX_RAGE, rage_rules

MAX_PERMANENT = 10
MAX_TEMPORARY_RENOWN = 99
TRACK_IDS = frozenset(Track)


def current(actor: Actor, track: Track) -> int:
    return int(getattr(actor.status, track))


def permanent(actor: Actor, track: Track) -> int:
    return int(getattr(actor.sheet, f"permanent_{track}"))


def highest(actor: Actor, track: Track) -> int:
    """The most that a track can hold. Only Rage runs past its dots."""
    return MAX_RAGE if track is Track.RAGE else permanent(actor, track)


def is_held(actor: Actor) -> bool:
    return rage_rules(actor).why_held(actor) is not None


def frenzy_form(frenzy: Frenzy) -> Form:
    """The form that a frenzy takes when nobody is asked (F8, R3, R8)."""
    return Form.LUPUS if frenzy is Frenzy.FOX else Form.CRINOS


def set_track(actor: Actor, track: Track, value: int) -> None:
    """Set a track, held to its range. A frenzy that was held in breed form breaks out (R3, C4)."""
    held_frenzy = actor.status.frenzy is not Frenzy.NONE and is_held(actor)
    top = max(highest(actor, track), current(actor, track))  # a file may hold more than the rules allow
    actor.set(**{track.value: max(0, min(value, top))})
    if held_frenzy and not is_held(actor):
        become(actor, frenzy_form(actor.status.frenzy))
        actor.note(say("beast_returns", form=actor.status.form), "R3")


def add(actor: Actor, track: Track, points: int) -> None:
    set_track(actor, track, current(actor, track) + points)


def hold_in_breed_form(actor: Actor) -> None:
    """Whoever has run out of Rage drops to breed form (R3, C4).

    This comes last in an action, so an emptied track still gets what it bought.
    """
    if actor.status.form is not breed_form(actor) and (reason := rage_rules(actor).why_held(actor)):
        become(actor, breed_form(actor))
        actor.note(reason, "R3")


def why_not_spend(actor: Actor, track: Track, points: int = 1) -> Message | None:
    left = current(actor, track)
    if left < points:
        return (
            say("none_left", track=track)
            if left <= 0
            else say("too_few_points", points=points, track=track, left=left)
        )
    rules = rage_rules(actor)
    return rules.why_not_spend(actor, points) if track is Track.RAGE else rules.why_not_use(actor, track)


def mark_used(actor: Actor, track: Track) -> None:
    if track is not Track.WILLPOWER:
        actor.set(**{f"used_{track}": True})


def spend(actor: Actor, track: Track, points: int = 1) -> int:
    """Pay through the Rage rules in force. Returns the number of Bestial Failures."""
    mark_used(actor, track)
    if track is not Track.RAGE:
        add(actor, track, -points)
        return 0
    payment = rage_rules(actor).pay(actor, points)
    actor.set(rage_spent=actor.status.rage_spent + points)
    add(actor, track, payment.change)
    return payment.bestial_failures

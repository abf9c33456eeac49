"""Rage, Willpower and Gnosis: their limits, spending them, and what follows when they run out."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Form, Frenzy, Track
from garou_desktop.rules.body.forms import become, breed_form
from garou_desktop.rules.rage import MAX_RAGE, rage_rules

MAX_PERMANENT = 10
MAX_TEMPORARY_RENOWN = 99
TRACK_IDS = frozenset(Track)


def current(garou: Actor, track: Track) -> int:
    return int(getattr(garou.status, track))


def permanent(garou: Actor, track: Track) -> int:
    return int(getattr(garou.sheet, f"permanent_{track}"))


def highest(garou: Actor, track: Track) -> int:
    """The most that a track can hold. Only Rage runs past its dots."""
    return MAX_RAGE if track is Track.RAGE else permanent(garou, track)


def is_held(garou: Actor) -> bool:
    return rage_rules(garou).why_held(garou) is not None


def frenzy_form(frenzy: Frenzy) -> Form:
    """The form that a frenzy takes when nobody is asked (F8, R3, R8)."""
    return Form.LUPUS if frenzy is Frenzy.FOX else Form.CRINOS


def set_track(garou: Actor, track: Track, value: int) -> None:
    """Set a track, held to its range. A frenzy that was held in breed form breaks out (R3, C4)."""
    held_frenzy = garou.status.frenzy is not Frenzy.NONE and is_held(garou)
    top = max(highest(garou, track), current(garou, track))  # a file may hold more than the rules allow
    garou.set(**{track.value: max(0, min(value, top))})
    if held_frenzy and not is_held(garou):
        become(garou, frenzy_form(garou.status.frenzy))
        garou.note(f"The Beast returns, and the frenzy takes {garou.status.form.label}.", "R3")


def add(garou: Actor, track: Track, points: int) -> None:
    set_track(garou, track, current(garou, track) + points)


def hold_in_breed_form(garou: Actor) -> None:
    """R3, C4. This comes last in an action, so an emptied track still gets what it bought."""
    if garou.status.form is not breed_form(garou) and (reason := rage_rules(garou).why_held(garou)):
        become(garou, breed_form(garou))
        garou.note(reason, "R3")


def why_not_spend(garou: Actor, track: Track, points: int = 1) -> str | None:
    left = current(garou, track)
    if left < points:
        return (
            f"No {track.label} left."
            if left <= 0
            else f"That takes {points} {track.label}, with {left} left."
        )
    rules = rage_rules(garou)
    return rules.why_not_spend(garou, points) if track is Track.RAGE else rules.why_not_use(garou, track)


def mark_used(garou: Actor, track: Track) -> None:
    if track is not Track.WILLPOWER:
        garou.set(**{f"used_{track}": True})


def spend(garou: Actor, track: Track, points: int = 1) -> int:
    """Pay through the Rage rules in force. Returns the number of Bestial Failures."""
    mark_used(garou, track)
    if track is not Track.RAGE:
        add(garou, track, -points)
        return 0
    payment = rage_rules(garou).pay(garou, points)
    garou.set(rage_spent=garou.status.rage_spent + points)
    add(garou, track, payment.change)
    return payment.bestial_failures

"""Rage, Willpower and Gnosis: their limits, spending them, and what follows when they run out."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Change, Quality
from garou_desktop.core.terms import Form, Frenzy, Track, Verdict
from garou_desktop.rules.character import modifiers
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.forms import become, breed_form, why_fixed_in_form
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import MAX_RAGE, Feature, has, rage_rules

MAX_PERMANENT = 10
MAX_TEMPORARY_RENOWN = 99
TRACK_IDS = frozenset(Track)


def current(actor: Actor, track: Track) -> int:
    points: int = getattr(actor.status, track)
    return points


def permanent(actor: Actor, track: Track) -> int:
    return int(getattr(actor.sheet, f"permanent_{track}"))


def rating_parts(actor: Actor, track: Track) -> list[Part]:
    """A track's dots, and then any limit on them."""
    parts = [Part(track.message, permanent(actor, track))]
    for cap in modifiers.parts(actor, Change.CAP, track):
        if (excess := sum([part.amount for part in parts]) - max(0, cap.amount)) > 0:
            parts.append(replace(cap, amount=-excess))
    return parts


@remembered
def highest(actor: Actor, track: Track) -> int:
    """The most that a track can hold. Rage runs past its dots, and no modifier takes a track past ten."""
    usual = MAX_RAGE if track is Track.RAGE else sum([part.amount for part in rating_parts(actor, track)])
    return max(0, min(max(usual, MAX_PERMANENT), usual + modifiers.total(actor, Change.BOXES, track)))


def why_not_gain_rage(actor: Actor) -> Message | None:
    if has_quality(actor, Quality.CANNOT_GAIN_RAGE):
        return say("no_rage_comes")
    return rage_rules(actor).why_not_gain(actor)


def why_not_use(actor: Actor, track: Track) -> Message | None:
    """Any bar on rolling or spending Rage or Gnosis this turn."""
    reason = rage_rules(actor).why_not_use(actor, track)
    return None if reason and has_quality(actor, Quality.RAGE_WITH_GNOSIS) else reason


def is_held(actor: Actor) -> bool:
    return rage_rules(actor).why_held(actor) is not None


def frenzy_form(frenzy: Frenzy) -> Form:
    """The form that a frenzy takes when nobody is asked (F8, R3, R8)."""
    return Form.LUPUS if frenzy is Frenzy.FOX else Form.CRINOS


def set_track(actor: Actor, track: Track, value: int) -> None:
    """Set a track, held to its range. A frenzy that was held in breed form breaks out (R3, C4)."""
    before = current(actor, track)
    if value > before:  # a file may hold more than the rules allow
        value = min(value, max(highest(actor, track), before))
    held_frenzy = value > before and actor.status.frenzy is not Frenzy.NONE and is_held(actor)
    actor.set(**{track: max(0, value)})
    if held_frenzy and not is_held(actor) and not why_fixed_in_form(actor):
        become(actor, frenzy_form(actor.status.frenzy))
        actor.note(say("beast_returns", form=actor.status.form), "R3")


def fit_to_their_boxes(actor: Actor) -> None:
    for track in Track:
        set_track(actor, track, min(current(actor, track), highest(actor, track)))


def add(actor: Actor, track: Track, points: int) -> None:
    set_track(actor, track, current(actor, track) + points)


def change_rage(actor: Actor, points: int) -> None:
    """By a payment or a trigger. Where the track has no room for it all, its red dice say so (R2)."""
    if not points:
        return
    before = actor.status.rage
    set_track(actor, Track.RAGE, before + points)
    if (gained := actor.status.rage - before) < points:
        if has(actor, Feature.RED_DIE):
            actor.conclude(Verdict.RAGE_CHANGED if gained else Verdict.RAGE_IS_FULL, gained)
        actor.note(say("rage_track_is_full"), "R2")


def hold_in_breed_form(actor: Actor) -> None:
    """Whoever has run out of Rage drops to breed form (R3, C4).

    This comes last in an action, so an emptied track still gets what it bought.
    """
    if (reason := rage_rules(actor).why_held(actor)) and actor.status.form is not breed_form(actor):
        become(actor, breed_form(actor))
        actor.note(reason, "R3")


def why_not_spend(actor: Actor, track: Track, points: int = 1) -> Message | None:
    if points and not anatomy(actor).has_points:
        return say("has_no_points")
    left, is_rage = current(actor, track), track is Track.RAGE
    if left < (_rage_owed(actor, points) or points if is_rage else points):
        return (
            say("none_left", track=track)
            if left <= 0
            else say("too_few_points", points=points, track=track, left=left)
        )
    if not is_rage:
        return why_not_use(actor, track)
    if has_quality(actor, Quality.CANNOT_SPEND_RAGE):
        return say("rage_out_of_reach")
    return why_not_use(actor, track) or rage_rules(actor).why_not_spend(actor, points)


def _rage_owed(actor: Actor, points: int) -> int:
    """Where a turn's lone point is free, a second point makes the first one due as well."""
    if not has_quality(actor, Quality.LONE_RAGE_IS_FREE):
        return points
    spent = actor.status.rage_spent
    return 0 if spent + points == 1 else points + (spent == 1)


def mark_used(actor: Actor, track: Track) -> None:
    if track is Track.RAGE:
        actor.set(used_rage=True)
    elif track is Track.GNOSIS:
        actor.set(used_gnosis=True)


def spend(actor: Actor, track: Track, points: int = 1) -> int:
    """Pay through the Rage rules in force. Returns the number of Bestial Failures."""
    mark_used(actor, track)
    if track is not Track.RAGE:
        add(actor, track, -points)
        return 0
    owed = _rage_owed(actor, points)
    actor.set(rage_spent=actor.status.rage_spent + points)
    if not owed:
        actor.note(say("lone_rage_is_free"))
        return 0
    payment = rage_rules(actor).pay(actor, owed)
    change_rage(actor, payment.change)
    return payment.bestial_failures

"""The five moons: what each does to Rage, and which is in the sky."""

from datetime import UTC, datetime

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.state import State
from garou_desktop.core.terms import Auspice, Moon

RAGE_DIFFICULTY = {Moon.NEW: 8, Moon.CRESCENT: 7, Moon.HALF: 6, Moon.GIBBOUS: 5, Moon.FULL: 4}  # F1
AUSPICE_MOON = {
    Auspice.RAGABASH: Moon.NEW,
    Auspice.THEURGE: Moon.CRESCENT,
    Auspice.PHILODOX: Moon.HALF,
    Auspice.GALLIARD: Moon.GIBBOUS,
    Auspice.AHROUN: Moon.FULL,
}
_BY_FULLNESS = (Moon.NEW, Moon.CRESCENT, Moon.HALF, Moon.GIBBOUS, Moon.FULL)


def under_moon(state: State, moon: Moon) -> Actor:
    """The player's character as they would stand under another moon."""
    actor = view(state)
    actor.draft.set(moon=moon)
    return actor


def moon_at(time: datetime) -> Moon:
    """The nearest of the month's eight phases, waxing and waning counted alike."""
    import astronomy  # only Tonight needs it, so start-up doesn't pay for it

    degrees = float(astronomy.MoonPhase(astronomy.Time.Make(*time.astimezone(UTC).timetuple()[:6])))
    return _BY_FULLNESS[round(min(degrees, 360 - degrees) / 45)]

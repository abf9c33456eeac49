"""Which part of a journal was played in an evening."""

from datetime import date, datetime, timedelta

from garou_desktop.core.chronicle import Evening
from garou_desktop.core.events import Entry, EveningSet, Rolled, StatusSet, TableSet
from garou_desktop.core.journal import Journal

_SMALL_HOURS = timedelta(hours=5)
_GRAPHED = frozenset({"rage", "willpower", "frenzy"})


def evening_of(time: datetime) -> date:
    """Play that runs past midnight belongs to the day before."""
    # The calendar's first day has none before it.
    return time.date() if time.date() == date.min else (time - _SMALL_HOURS).date()


def _is_play(entry: Entry) -> bool:
    return any(
        isinstance(event, Rolled | TableSet)
        or (isinstance(event, StatusSet) and not _GRAPHED.isdisjoint(event.values))
        for event in entry.events
    )


def _closes(entry: Entry) -> str | None:
    """The key of the evening that an entry closed."""
    for event in entry.events:
        if isinstance(event, EveningSet) and event.values and event.values.get("closed"):
            return event.id
    return None


def played_in(journal: Journal, shown: int, key: str, evening: Evening) -> range:
    """The numbers of an evening's entries, among the first `shown`.

    They lie between the closing before it and its own. Of those, it has the ones played on its date or, if
    there are none, on the last date of play. An evening that was imported without its history has none.
    """
    entries, latest_first = journal.entries, reversed(range(journal.play_begins, shown))
    if evening.closed and not any(_closes(entries[number]) == key for number in latest_first):
        return range(0)
    by_day: dict[date, list[int]] = {}
    for number in latest_first:  # goes on from the closing, where the search above stopped
        day = evening_of(entries[number].time)
        if _closes(entries[number]) or (by_day and day < evening.day and day not in by_day):
            break
        if _is_play(entries[number]):
            by_day.setdefault(day, []).append(number)
    if not by_day:
        return range(0)
    numbers = by_day.get(evening.day) or by_day[max(by_day)]
    return range(numbers[-1], numbers[0] + 1)

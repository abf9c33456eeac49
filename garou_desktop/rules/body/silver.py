"""The Gnosis dice lost to silver, which stay lost until it is put away and a day has passed."""

from garou_desktop.core.draft import Actor
from garou_desktop.rules.tracks import MAX_PERMANENT


def carried(garou: Actor) -> int:
    on_the_sheet = sum(item.silver for item in garou.sheet.items.values() if item.active)
    return max(0, min(MAX_PERMANENT, garou.status.silver_carried + on_the_sheet))


def penalty(garou: Actor) -> int:
    return max(carried(garou), garou.status.silver_put_away)


def linger(garou: Actor, carried_before: int) -> None:
    if carried(garou) < carried_before:
        garou.set(silver_put_away=max(garou.status.silver_put_away, carried_before))

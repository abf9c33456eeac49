"""The Gnosis dice lost to silver, which stay lost until it is put away and a day has passed."""

from garou_desktop.core.draft import Actor
from garou_desktop.rules.character.tracks import MAX_PERMANENT


def in_items(actor: Actor) -> int:
    """That of the things on the sheet which are not put away."""
    return sum(item.silver for item in actor.sheet.items.values() if item.active)


def carried(actor: Actor) -> int:
    return max(0, min(MAX_PERMANENT, actor.status.silver_carried + in_items(actor)))


def penalty(actor: Actor) -> int:
    return max(carried(actor), actor.status.silver_put_away)


def linger(actor: Actor, carried_before: int) -> None:
    if carried(actor) < carried_before:
        actor.set(silver_put_away=max(actor.status.silver_put_away, carried_before))

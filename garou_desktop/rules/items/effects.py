"""Effects that a use leaves in force, and when they lapse."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Effect, Lasts


def begin(garou: Actor, effect: Effect) -> None:
    """A second use takes the place of the first, and never adds to it."""
    garou.set(effects=(*(other for other in garou.status.effects if other.name != effect.name), effect))


def end(garou: Actor, ends: Callable[[Effect], bool]) -> None:
    if ended := [effect for effect in garou.status.effects if ends(effect)]:
        garou.set(effects=tuple(effect for effect in garou.status.effects if effect not in ended))
        garou.note(f"Ended: {', '.join(effect.name for effect in ended)}.")


def use_up(garou: Actor, parts: Iterable[Part]) -> None:
    """After a roll with these parts."""
    if garou.status.effects:
        names = {part.name for part in parts}
        end(garou, lambda effect: effect.lasts is Lasts.ONE_ROLL and effect.name in names)


def end_turn(garou: Actor) -> None:
    if garou.status.effects:
        end(garou, lambda effect: effect.turns == 1)
        garou.set(
            effects=tuple(replace(e, turns=e.turns - 1) if e.turns else e for e in garou.status.effects)
        )


def end_scene(garou: Actor) -> None:
    end(garou, lambda effect: effect.lasts is not Lasts.A_DAY)


def end_day(garou: Actor) -> None:
    end(garou, lambda effect: True)
    garou.set(used_this_scene=())

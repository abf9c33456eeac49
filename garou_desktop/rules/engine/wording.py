"""Numbers in the words of the log and the sheet."""

from collections.abc import Iterable

from garou_desktop.core.events import Part


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def dice(number: int) -> str:
    return count(number, "die", "dice")


def successes(number: int) -> str:
    return count(number, "success", "successes")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Never rounds a possible thing to 0% or an uncertain one to 100%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-12:
        return ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.095 or 0.99 < chance <= 0.999 else f"{chance:.0%}"


def sum_of(parts: Iterable[Part]) -> str:
    """Such as "Dexterity 3 + Crinos 1 − Injured 1"."""
    text = " ".join(f"{'−' if part.amount < 0 else '+'} {part.name} {abs(part.amount)}" for part in parts)
    return text.removeprefix("+ ")

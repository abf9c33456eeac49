"""Puts a message into words.

A template names each gap, with an optional style: "{name} falls to {kind:lower} damage." A pair of
templates is the singular and the plural, chosen by the argument `count`. A style may also name another
family of templates for a term: "{moon:moon_phase}" says "moon_phase.full" in place of "moon.full".
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from garou_desktop.core.events import Part
from garou_desktop.core.language import current, fill, formatted
from garou_desktop.core.messages import Message, Sayable, Words, say
from garou_desktop.core.spelling import one_line, searchable
from garou_desktop.text.english import TEMPLATES

_SEVERAL = 2  # the plural of a count that is no whole number, such as a formula


def words(what: Words | Sayable, **more: Any) -> str:
    """`more` fills the gaps that a message leaves to its reader, such as the name of whom a note is about."""
    message = getattr(what, "message", what)
    if not isinstance(message, Message):
        return one_line(formatted(message) if isinstance(message, float) else str(message))
    values, translations = message.args | more, current().translations
    if message.id == "entry" and isinstance(text := values.get("name"), str):
        return one_line(translations.pgettext(str(values.get("id")), text))
    template = TEMPLATES.get(message.id)
    if template is None:  # a damaged file must still be read
        return message.id.rpartition(".")[2].replace("_", " ").capitalize()
    if isinstance(template, str):
        return fill(translations.pgettext(message.id, template), values, _styled)
    number = values.get("count")
    whole = int(number) if isinstance(number, int | float) and number % 1 == 0 else _SEVERAL
    return fill(translations.npgettext(message.id, *template, whole), values, _styled)


def capitalised(what: Words | Sayable) -> str:
    text = words(what)
    return text[:1].upper() + text[1:]


def as_sentence(text: str) -> str:
    return f"{capitalised(text).removesuffix('.')}." if text else ""


def sentence(id: str, /, **args: Any) -> str:
    """The words of a message that is only shown, and never recorded."""
    return words(say(id, **args))


def _styled(value: Any, style: str) -> str:
    if isinstance(value, tuple):
        if style == "sum":
            return _sum(
                (each.args.get("name", ""), each.args.get("amount", 0))
                for each in value
                if isinstance(each, Message)
            )
        return listed([words(each) for each in value], style)
    if isinstance(value, int | float) and style in _NUMBER_STYLES:
        return _NUMBER_STYLES[style](value)
    if isinstance(value, Message) and (id := f"{style}.{value.id.partition('.')[2]}") in TEMPLATES:
        return words(Message(id))
    if style == "capital":
        return capitalised(value)
    return words(value).lower() if style == "lower" else words(value)


def listed(things: Sequence[str], joint: str = "") -> str:
    """With commas, or else joined by "and", "or" or "plus"."""
    if joint == "plus":
        return " + ".join(things)
    if not joint or len(things) < 2:
        return ", ".join(things)
    if _begins_with(things[-1], sentence(f"list.other_{joint}_before")):
        joint = f"other_{joint}"
    return sentence(f"list.{joint}", most=", ".join(things[:-1]), last=things[-1])


def _begins_with(text: str, beginnings: str) -> bool:
    """`beginnings` is such as "i hi -hie", where "-" marks an exception."""
    if beginnings == "-":
        return False
    text = searchable(text)
    found = [each for each in beginnings.split() if text.startswith(searchable(each.removeprefix("-")))]
    return bool(found) and not any(each.startswith("-") for each in found)


def signed(number: float) -> str:
    return formatted(number, "+").replace("-", "−")


def in_percent(chance: float, decimals: int = 0) -> str:
    return sentence("percent", number=formatted(100 * chance, f".{decimals}f"))


def percent(chance: float) -> str:
    """Never rounds a possible thing to 0% or an uncertain one to 100%."""
    if 0 < chance < 0.001:
        return f"<{in_percent(0.001, 1)}"
    if 0.999 < chance < 1 - 1e-12:
        return f">{in_percent(0.999, 1)}"
    return in_percent(chance, 1 if 0 < chance < 0.095 or 0.99 < chance <= 0.999 else 0)


def _sum(shares: Iterable[tuple[Any, Any]]) -> str:
    terms = [(f"{words(name)} {str(amount).lstrip('-')}", str(amount)) for name, amount in shares]
    return " ".join(
        f"{'−' if amount.startswith('-') else '+'} {text}" for text, amount in terms
    ).removeprefix("+ ")


def sum_of(parts: Iterable[Part]) -> str:
    """Such as "Dexterity 3 + Crinos 1 − Injured 1"."""
    return _sum((part.name, part.amount) for part in parts)


def dice(number: int) -> str:
    return sentence("dice", count=number)


def successes(number: int) -> str:
    return sentence("successes", count=number)


_NUMBER_STYLES: dict[str, Callable[[float], str]] = {
    "signed": signed,
    "percent": percent,
    "tenths": lambda number: formatted(number, ".1f"),
}

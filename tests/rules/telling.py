"""Checks that what was recorded can be put into words, whatever those words are."""

from functools import cache
from string import Formatter

from msgspec import Struct
from msgspec.structs import astuple

from garou_desktop.core.events import Note, Rolled
from garou_desktop.core.messages import Message
from garou_desktop.core.moves import NOBODY
from garou_desktop.text import log
from garou_desktop.text.account import account
from garou_desktop.text.english import TEMPLATES


def as_read(journal):
    """Each entry's lines and details in the log, and its account."""
    return [
        (log.lines(entry, before), log.details(entry), account(entry, before, after))
        for entry, before, after in zip(journal.entries, journal.states, journal.states[1:], strict=False)
    ]


@cache
def _gaps(id):
    template = TEMPLATES[id]
    if isinstance(template, tuple):
        return {"count", *(gap for each in template for _, gap, _, _ in Formatter().parse(each) if gap)}
    return {gap for _, gap, _, _ in Formatter().parse(template) if gap}


def _given_by(note):
    """The gaps that the log fills from the note itself."""
    other = () if note.other == NOBODY else ("other",)
    return "name", *other, *(("effect", "modifiers", "duration") if note.effect else ())


def unworded(value, given=()):
    """A complaint for each message anywhere in a value that has no template, or leaves a gap empty."""
    if isinstance(value, Message):
        if value.id not in TEMPLATES:
            yield f"{value.id} has no template"
        elif empty := _gaps(value.id) - {*value.args, *given}:
            yield f"{value.id} lacks {sorted(empty)}"
        yield from unworded(value.args)
    elif isinstance(value, Note):
        yield from unworded(value.text, _given_by(value))
        yield from unworded(value.effect)
    elif isinstance(value, Struct):
        if isinstance(value, Rolled) and value.verdict:
            yield from unworded(value.verdict.message, ("amount", "detail") if value.detail else ("amount",))
        yield from unworded(astuple(value))
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from unworded(each)

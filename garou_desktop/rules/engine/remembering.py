"""Keeps what is derived from a character's body, so that a thousand fights don't derive it anew.

A remembered function may read the sheet, the moon and the fields of the status in `_body`, and nothing else.
Its arguments must be hashable, and nobody may change what it returns.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from garou_desktop.core.draft import Actor
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Status

_Function = TypeVar("_Function", bound=Callable[..., object])
_Results = dict[object, Any]
_MOST_SHEETS, _MOST_BODIES = 32, 1024
# By the sheet's identity. Holding the sheet keeps its id from being used again.
_known: dict[int, tuple[Sheet, dict[object, _Results]]] = {}


def _body(status: Status) -> object:
    return (
        status.form,
        status.frenzy,
        status.effects,
        status.situations,
        status.rage > status.willpower,
        status.bashing + status.lethal + status.aggravated,
        status.pain_ignored,
        status.extra_actions,
    )


def _look_up(actor: Actor) -> _Results:
    sheet, body = actor.sheet, (_body(actor.status), actor.draft.table.moon)
    known = _known.get(id(sheet))
    if known is None or len(known[1]) > _MOST_BODIES:
        if len(_known) >= _MOST_SHEETS:
            _known.clear()
        known = _known[id(sheet)] = (sheet, {})
    results = known[1].setdefault(body, {})
    actor.memo = (actor.status, sheet, results)
    return results


def remembered(function: _Function) -> _Function:
    """For a function of a character and positional arguments."""

    @wraps(function)
    def recall(actor: Actor, *arguments: object) -> object:
        status, sheet, results = actor.memo
        if status is not actor.status or sheet is not actor.sheet:
            results = _look_up(actor)
        key = (function, arguments) if arguments else function
        try:
            return results[key]
        except KeyError:
            pass
        found = results[key] = function(actor, *arguments)
        return found

    return cast(_Function, recall)

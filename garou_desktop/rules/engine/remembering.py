"""Keeps what is derived from a character's body, so that a thousand fights don't derive it anew.

A remembered function may read the sheet, the moon and the facts of the status in `_body`, and nothing else.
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
    """Each field that it reads must be in `core.state.BODY`."""
    return (
        status.form,
        status.frenzy,
        status.effects,
        status.situations,
        status.rage > status.willpower,
        status.bashing + status.lethal + status.aggravated,
        status.pain_ignored,
        status.extra_actions,
        status.fallen_to,
        status.standing,
        status.dead,
        status.fuel_spent,
    )


def _look_up(actor: Actor) -> _Results:
    sheet, body = actor.sheet, (_body(actor.status), actor.draft.table.moon)
    known = _known.get(id(sheet))
    if known is None or len(known[1]) > _MOST_BODIES:
        if len(_known) >= _MOST_SHEETS:
            _known.clear()
        known = _known[id(sheet)] = (sheet, {})
    results = known[1].get(body)
    if results is None:
        results = known[1][body] = {}
    actor.derived, actor.derived_for = results, actor.status
    return results


def remembered(function: _Function) -> _Function:
    """For a function of a character and positional arguments."""

    def recall(actor: Actor) -> object:
        results = actor.derived if actor.derived_for is actor.status else _look_up(actor)
        try:
            return results[function]
        except KeyError:
            pass
        found = results[function] = function(actor)
        return found

    def recall_with(actor: Actor, *arguments: object) -> object:
        results = actor.derived if actor.derived_for is actor.status else _look_up(actor)
        try:
            return results[function, arguments]
        except KeyError:
            pass
        found = results[function, arguments] = function(actor, *arguments)
        return found

    return cast(_Function, wraps(function)(recall if function.__code__.co_argcount == 1 else recall_with))

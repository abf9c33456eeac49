"""The limits that a record's types can't state."""

from collections.abc import Iterable

from garou_desktop.core import limits
from garou_desktop.core.events import (
    Acted,
    Chose,
    Declared,
    Entry,
    Joined,
    Note,
    Retyped,
    StatusSet,
    Struck,
    TableSet,
    Telling,
)
from garou_desktop.core.fight import Fighter
from garou_desktop.core.language import marked, tr
from garou_desktop.core.moves import NOBODY, Move, Order, SplitPool, Targeted, UsePower
from garou_desktop.core.progress import still_working
from garou_desktop.core.prose import prose_in
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State, Table

_ONE_BRACKET = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


class OutOfBounds(Exception):
    """The message names the limit, or the index that points at nobody."""


def too_deep() -> str:
    return tr("it is nested deeper than the limit of {limit} levels", limit=limits.MAX_DEPTH)


def check_size(size: int) -> None:
    if size > limits.MAX_FILE_BYTES:
        raise OutOfBounds(
            tr("the file is larger than the limit of {limit}", limit=limits.megabytes(limits.MAX_FILE_BYTES))
        )


def check_lists(items: int, ledger_rows: int) -> None:
    _at_most(
        items,
        limits.MAX_ITEMS,
        marked("there are more than the limit of {limit:,} Gifts, possessions and other items"),
    )
    _at_most(
        ledger_rows,
        limits.MAX_LEDGER_ROWS,
        marked("there are more than the limit of {limit:,} rows of experience"),
    )


def check_entries(count: int) -> None:
    _at_most(
        count, limits.MAX_ENTRIES, marked("there are more than the limit of {limit:,} entries of history")
    )


def check_depth(json: bytes) -> None:
    """Of UTF-8 JSON, before a parser recurses into it."""
    marks = json.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_ONE_BRACKET, _NOT_STRUCTURE)
    still_working()
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    brackets += b"]" * (brackets.count(b"[") - brackets.count(b"]"))
    for _ in range(limits.MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")  # the innermost level
    if b"[" in brackets.rstrip(b"["):
        raise OutOfBounds(too_deep())


def check_state(state: State) -> None:
    _at_most(
        len(state.cast),
        limits.MAX_COMBATANTS,
        marked("there are more than the limit of {limit:,} combatants"),
    )
    _check_table(state.table, len(state.cast))
    for character in state.cast:
        _check_character(character, len(state.cast))


def check_entry(entry: Entry, after: State) -> None:
    """Only what the entry touches is looked at."""
    cast = len(after.cast) - len(entry.all_of(Joined))
    for event in entry.events:
        if isinstance(event, Joined):
            cast += 1
            _check_newcomer(event.character, cast, after.table)
        elif isinstance(event, StatusSet):
            if "fighter" in event.values:
                _check_fighter(event.values["fighter"], cast)
        elif isinstance(event, TableSet):
            _check_table(after.table, len(after.cast))
        elif event.who >= cast:
            _check_among([event.who], cast)
        elif isinstance(event, Note):
            _check_among([event.other], cast, NOBODY)
        elif isinstance(event, Struck):
            _check_among([event.target], cast)
        elif isinstance(event, Declared | Acted):
            _check_moves([event.move], cast)
        elif isinstance(event, Chose):
            _check_moves([*event.first, event.move], cast)
        elif isinstance(event, Retyped):
            text = prose_in(after.cast[event.who].sheet, event.of, event.id)
            _at_most(
                len(text),
                limits.MAX_TEXT,
                marked("there are more than the limit of {limit:,} characters in a text"),
            )
        elif not isinstance(event, Telling):
            _check_sheet(after.cast[event.who].sheet)


def _at_most(count: int, limit: int, complaint: str) -> None:
    if count > limit:
        raise OutOfBounds(tr(complaint, limit=limit))


def _check_character(character: Character, cast: int) -> None:
    _check_sheet(character.sheet)
    _check_fighter(character.status.fighter, cast)


def _check_newcomer(character: Character, cast: int, table: Table) -> None:
    if table.fight is None:
        raise OutOfBounds(tr("someone joins a fight, and there is none"))
    _at_most(cast, limits.MAX_COMBATANTS, marked("there are more than the limit of {limit:,} combatants"))
    _check_character(character, cast)


def _check_sheet(sheet: Sheet) -> None:
    check_lists(len(sheet.items), len(sheet.ledger))
    _at_most(
        len(sheet.traits),
        limits.MAX_TRAITS,
        marked("there are more than the limit of {limit:,} Attributes and Abilities"),
    )
    _at_most(
        len(sheet.evenings),
        limits.MAX_EVENINGS,
        marked("there are more than the limit of {limit:,} evenings"),
    )
    _at_most(
        len(sheet.people), limits.MAX_PEOPLE, marked("there are more than the limit of {limit:,} people met")
    )
    _at_most(
        len(sheet.deeds),
        limits.MAX_DEEDS,
        marked("there are more than the limit of {limit:,} deeds of Renown"),
    )


def _check_among(indices: Iterable[int], cast: int, lowest: int = 0) -> None:
    for who in indices:
        if not lowest <= who < cast:
            raise OutOfBounds(
                tr(
                    "it refers to character {who}, and its cast runs from 0 to {last}",
                    who=who,
                    last=cast - 1,
                )
            )


def _check_moves(moves: Iterable[Move | None], cast: int) -> None:
    for move in moves:
        if isinstance(move, SplitPool):
            _check_moves(move.parts, cast)
        elif isinstance(move, Order):
            _check_among([move.target, move.to], cast, NOBODY)
        elif isinstance(move, Targeted):
            _check_among([move.target], cast, NOBODY if isinstance(move, UsePower) else 0)


def _check_table(table: Table, cast: int) -> None:
    if table.question:
        _check_among([table.question.who], cast)
    if fight := table.fight:
        _check_among([fight.player, *fight.order, *(step.who for step in fight.agenda)], cast)
        _check_among(fight.by_hand or (), cast)
        _check_among([step.other for step in fight.agenda], cast, NOBODY)
        _check_moves([step.move for step in fight.agenda], cast)


def _check_fighter(fighter: Fighter, cast: int) -> None:
    others = (fighter.held_by, fighter.studied, fighter.evading, fighter.evaded, fighter.quarry)
    _check_among([*others, fighter.harrier], cast, NOBODY)
    _check_among(fighter.set_upon_by, cast)
    _check_moves([*fighter.plan, fighter.order], cast)

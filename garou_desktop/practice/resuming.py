"""Whether a saved fight can go on. It names manoeuvres and items by id, which a file may get wrong."""

from garou_desktop.core.events import Chose, Joined, Note, Setting
from garou_desktop.core.fight import Phase
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.moves import Abort, Manoeuvre, Move, Ready, SplitPool, TakeTheBlow, UsePower, kind_of
from garou_desktop.core.state import State
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.storage.codec import Unreadable


def check(journal: Journal) -> None:
    """Raises `Unreadable`."""
    for state in journal.states:
        if state.table.fight is None:
            raise Unreadable(tr("it holds no fight"))
        for step in state.table.fight.agenda:
            if step.move:
                _check_move(state, step.other if step.phase is Phase.DEFENCE else step.who, step.move)
        for who, character in enumerate(state.cast):
            for move in character.status.fighter.plan:
                _check_move(state, who, move)
    for entry, before in zip(journal.entries, journal.states, strict=False):
        if entry.all_of(Joined) and not all(isinstance(event, Setting | Note) for event in entry.events):
            raise Unreadable(tr("it is damaged (someone joins in the middle of a beat)"))
        for chose in entry.all_of(Chose):
            _check_choice(before, chose)


def _check_choice(state: State, chose: Chose) -> None:
    is_a_plan = chose.move is not None and not chose.answer
    is_an_answer = chose.move is None and not chose.first and bool(chose.answer)
    if not (is_a_plan or is_an_answer):
        raise Unreadable(tr("it is damaged (a choice in it is neither a plan nor an answer)"))
    for move in (*chose.first, chose.move) if chose.move else ():
        _check_names(state, chose.who, move)


def _check_move(state: State, who: int, move: Move) -> None:
    if isinstance(move, SplitPool | Abort | TakeTheBlow):
        raise Unreadable(
            tr('it is damaged (its move "{move}" is not one that can be planned)', move=kind_of(move))
        )
    _check_names(state, who, move)


def _check_names(state: State, who: int, move: Move) -> None:
    for part in move.parts if isinstance(move, SplitPool) else ():
        _check_names(state, who, part)
    no_manoeuvre = isinstance(move, Manoeuvre) and move.manoeuvre not in MANOEUVRES
    no_item = isinstance(move, UsePower | Ready) and move.item not in state.cast[who].sheet.items
    if no_manoeuvre or no_item:
        raise Unreadable(tr('it is damaged (its move "{move}" names something unknown)', move=kind_of(move)))

"""Whether a saved fight can go on. It names moves, forms and Gifts by id, which a file may get wrong."""

from garou_desktop.core.draft import view
from garou_desktop.core.fight import Move, Phase
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.rules.beast.rage_rolls import Cause
from garou_desktop.rules.combat import moves
from garou_desktop.storage.codec import Unreadable


def check(journal: Journal) -> None:
    """Raises `Unreadable`."""
    for state in journal.states:
        if state.table.fight is None:
            raise Unreadable("it holds no fight")
        for step in state.table.fight.agenda:
            if step.phase is Phase.RAGE_ROLL and step.about not in list(Cause):
                raise Unreadable("it is damaged (a Rage roll in it has an unknown cause)")
            if step.move:
                _check_move(state, step.other if step.phase is Phase.DEFENCE else step.who, step.move)
        for who, character in enumerate(state.cast):
            for move in character.status.fighter.plan:
                _check_move(state, who, move)


def _check_move(state: State, who: int, move: Move) -> None:
    try:
        moves.label(view(state, who), move)  # looks up every id in it
    except (LookupError, ValueError) as error:
        raise Unreadable(f'it is damaged (its move "{move.kind[:60]}" names something unknown)') from error

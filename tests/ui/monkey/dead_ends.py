"""Places that a player could not get on from. Each check yields its faults in words."""

from PySide6.QtWidgets import QAbstractButton

from garou_desktop.ui.play.question_bar import QuestionBar
from garou_desktop.ui.practice.board import Board
from tests.ui import audit


def _can_be_pressed(widget):
    return any(each.isVisible() and each.isEnabled() for each in widget.findChildren(QAbstractButton))


def dead_ends(window):
    for widget in audit.shown(window):
        if isinstance(widget, QuestionBar):
            session = widget.session
            asks = session.typed_roll or session.state.table.question
            if asks and not session.in_flight and not _can_be_pressed(widget):
                yield f"{widget.title.text()!r} has no answer"
        if isinstance(widget, Board) and not (widget.session.fight.result or widget.session.in_flight):
            if reason := widget.session.why_not(widget.session.suggestion()):
                yield f"the fight can't go on: {reason}"
            elif widget.decision.choice and (reason := widget.session.why_not(widget.decision.choice)):
                yield f"the selected plan is refused: {reason}"
            elif not (widget.choice.commit.isVisible() or _can_be_pressed(widget.real_dice)):
                yield "the fight offers nothing to do"

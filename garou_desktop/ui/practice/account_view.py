"""The account of a fight. What has happened since the player's last move is in full ink."""

from html import escape

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit

from garou_desktop.core.events import Declared, Entry
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.practice import fight
from garou_desktop.text.account import account, is_routine, opening
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Panel, announce, column, is_restyle
from garou_desktop.ui.practice.session import FightSession

_EARLIER_BEATS = 12


class Account(Panel):
    """`beats` runs from the opening to the latest, and `news` is the first since the player's last move."""

    dice_wanted = Signal(Entry)

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self._journal = Journal(State())  # as far as it has been told
        self._chosen: list[bool] = []
        self.beats: list[str] = []
        self.news = 0
        self.text = QTextEdit(readOnly=True)
        self.text.setAccessibleName("What has just happened")
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setProperty("role", "ringed")
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.text.document().setDocumentMargin(2)
        self.text.verticalScrollBar().rangeChanged.connect(self._show_the_end)
        self.setLayout(column(self.text, margins=(8, 2)))
        session.watch(self.refresh)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(126))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def refresh(self) -> None:
        shown = self._session.shown
        journal = self._session.journal.up_to(shown)
        shared = journal.states_shared(self._journal)
        del self.beats[shared:], self._chosen[shared:]
        for n in range(shared, shown + 1):
            before, after = journal.states[max(0, n - 1)], journal.states[n]
            self.beats.append(account(journal.entries[n - 1], before, after) if n else opening(after))
            self._chosen.append(not n or bool(before.table.question or fight.prompt(before)))
        self._journal = journal
        self.news = max(n for n, chosen in enumerate(self._chosen) if chosen)
        self._write()
        if self.beats[-1] != self.accessibleDescription():
            self.setAccessibleDescription(self.beats[-1])
            announce(self, self.beats[-1])

    def _is_routine(self, beat: int) -> bool:
        if not beat:
            return False
        entry = self._session.journal.entries[beat - 1]
        is_news = beat == len(self.beats) - 1 and bool(entry.rolls or entry.all_of(Declared))
        return is_routine(entry) and not is_news

    def _write(self) -> None:
        """Above the moves there is little room, so the beats run on, without what the combatants show."""
        cramped = self._session.prompt or self._session.fight.result
        numbers = range(max(0, self.news - _EARLIER_BEATS), len(self.beats))
        kept = [n for n in numbers if not (cramped and self._is_routine(n))] or [numbers[-1]]
        told = []
        for n in kept:
            ink = theme.colour("text" if n >= self.news else "muted").name()
            weight = "bold" if n == kept[-1] else "normal"
            told.append(f'<span style="color: {ink}; font-weight: {weight}">{escape(self.beats[n])}</span>')
        body = " ".join(told) if cramped else "".join(f'<p style="margin: 3px 0">{b}</p>' for b in told)
        self.text.setHtml(f'<div style="font-size: {theme.px(14 if cramped else 16)}px">{body}</div>')
        self._show_the_end()

    def _show_the_end(self) -> None:
        bar = self.text.verticalScrollBar()
        bar.setValue(bar.maximum())

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self.beats:
            self.updateGeometry()
            self._write()
        super().changeEvent(event)

"""The Practice page, which stands in for the sheet. It reads the real character, and never changes it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.state import State
from garou_desktop.practice import hard_night
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.rage import rage_rules
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.files.autosave import Autosave
from garou_desktop.ui.files.documents import Document
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import Button, ShortLabel, column, holding, row
from garou_desktop.ui.practice.board import Board
from garou_desktop.ui.practice.coaching import Coaching
from garou_desktop.ui.practice.fight_file import saved_fight
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.practice.setting_up import SettingUp

_GAP = 6


class PracticePage(QWidget):
    left = Signal()

    def __init__(self, document: Document, preferences: Preferences) -> None:
        super().__init__()
        self._document, self._preferences = document, preferences
        file, journal, messages = saved_fight(document.path, document.session.journal)
        self.session = FightSession(journal or Journal(State()), parent=self)
        self.notice, self.setting_up = Notice(), SettingUp(document)
        self.coaching = Coaching(self.session, self)
        self.board: Board | None = None
        self.autosave = Autosave(self.session, file)
        document.moved.connect(self._follow_the_character)
        self.autosave.failed.connect(self._show_failure)
        self.autosave.saved.connect(self._end_failure)
        self.setting_up.failed.connect(self.notice.say)
        self.coaching.failed.connect(self.notice.say)
        self.setting_up.begun.connect(self.begin)
        self.session.concluded.connect(self.setting_up.note_result)
        self._frenzied = self._warned = False
        self._lay_out()
        preferences.changed.connect(self._follow_preferences)
        self._follow_preferences()
        self.session.changed.connect(self._show_header)
        if journal and (not self.session.fight.result or hard_night.coming(self.session.state)):
            self.show_board()
        if messages:
            self.notice.say(" ".join(messages))

    def _lay_out(self) -> None:
        self.title, self.subtitle = ShortLabel(role="heading"), ShortLabel(role="muted")
        self.resume = Button(tr("Return to the fight"), self.show_board)
        names = column(self.title, self.subtitle, spacing=0)
        self._top = row(
            Button(tr("Back to the sheet"), self.left.emit), 6, names, self.resume, margins=(8, 2)
        )
        self._top.setStretchFactor(names, 1)
        self._header = holding(self._top)
        self._stack = QStackedLayout()
        body = column(self.notice, self._stack, spacing=_GAP, margins=(_GAP, _GAP))
        body.setStretch(1, 1)
        layout = column(self._header, body, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._stack.addWidget(scrolling(self.setting_up))  # with no parent yet, it would show as a window
        QShortcut(QKeySequence("Ctrl+Shift+F"), self, self.left.emit)

    @property
    def fighting(self) -> bool:
        return self._stack.currentIndex() > 0

    @property
    def session_in_view(self) -> FightSession:
        """While a fight is being set up, there is nothing to undo."""
        return self.session if self.fighting else FightSession(Journal(State()))

    def may_close(self, notice: Notice) -> bool:
        """Saves the fight. The first time that this fails, it warns instead."""
        if self.autosave.flush() or self._warned:
            return True
        self._warned = True
        notice.say(tr("The practice fight could not be saved. Close again to lose what is unsaved of it."))
        return False

    def put_away(self) -> None:
        self.coaching.close()
        self.autosave.flush()
        self.autosave.stop()

    def _follow_the_character(self) -> None:
        self.autosave.stop()
        self.autosave.file = saved_fight(self._document.path, self._document.session.journal)[0]
        if self.session.state.table.fight:
            self.autosave.schedule()

    def _show_failure(self, message: str) -> None:
        self.notice.hold(
            message + " " + tr("The fight goes on in this window, and saving will be tried again.")
        )

    def _end_failure(self) -> None:
        self._warned = False
        if self.notice.held:
            self.notice.release()

    def _follow_preferences(self) -> None:
        self.session.animate = self._preferences.flag("animate", default=True)

    def begin(self, state: State) -> None:
        if self.board:
            self.board.decision.forget()
        self.session.replace(Journal(state))
        self.autosave.schedule()
        self.show_board()

    def _go_on_with_the_night(self) -> None:
        try:
            if following := hard_night.next_fight(self.session.state):
                self.begin(following)
        except Refused as refusal:
            self.notice.say(words(refusal.reason))

    def show_board(self) -> None:
        if self.board is None:
            self.board = Board(self.session, self.coaching, self._preferences)
            self.board.another_wanted.connect(self.show_setting_up)
            self.board.review.next_wanted.connect(self._go_on_with_the_night)
            self.board.lesson.gauge.failed.connect(self.notice.say)
            self.board.lesson.begun.connect(self.begin)
            self.board.lesson.drill_wanted.connect(self.setting_up.begin_drill)
            self._stack.addWidget(scrolling(self.board))
            self._top.addWidget(self.board.controls)
        self._stack.setCurrentIndex(1)
        self._show_header()
        self.board.take_keys()

    def show_setting_up(self) -> None:
        self._stack.setCurrentIndex(0)
        self.setting_up.refresh()
        self._show_header()
        self.setting_up.setFocus()

    def _show_header(self) -> None:
        session, fighting = self.session, self.fighting
        name = name_of_character(self._document.session.actor.sheet)
        moon = sentence("moon", moon=session.state.table.moon)
        terms = f"{moon} · {words(rage_rules(session.actor).name)}"
        self.title.setText(words(session.fight.name) if fighting else tr("Practice"))
        self.subtitle.setText(
            terms if fighting else tr("The app plays the Storyteller against {name}.", name=name)
        )
        self.resume.setVisible(not fighting and session.state.table.fight is not None)
        if self.board:
            self.board.controls.setVisible(fighting)
        if self._frenzied != (fighting and frenzy.in_frenzy(session.actor)):
            self._frenzied = not self._frenzied
            self.update()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.show_board() if self.fighting else self.show_setting_up()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("blood" if self._frenzied else "window"))
            header = self._header.geometry()
            painter.fillRect(header, theme.colour("alarm" if self._frenzied else "panel"))
            painter.fillRect(header.adjusted(0, header.height(), 0, 1), theme.colour("line"))

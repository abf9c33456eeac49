"""The choice between the two sets of Rage rules, each explained in a line."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from garou_desktop.core.language import tr
from garou_desktop.core.terms import RageSystem
from garou_desktop.rules.rage import RAGE_RULES
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.kit.widgets import Button, Label, row, tip


class RageChoice(QWidget):
    """A button for each, of which the one in force is down."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.buttons: dict[RageSystem, Button] = {}
        self.line = row(spacing=16)
        self.setLayout(self.line)
        for system, rules in RAGE_RULES.items():
            button = self.buttons[system] = Button(words(rules.name), partial(self._click, system))
            button.setCheckable(True)
            button.setAccessibleName(tr("{system} Rage rules", system=words(rules.name)))
            button.setAccessibleDescription(words(rules.summary))
            option = row(button, Label(words(rules.summary), "muted", wrap=True), spacing=8)
            option.setStretch(1, 1)
            self.line.addLayout(option, len(words(rules.summary)))
        session.watch(self.refresh)

    def _click(self, system: RageSystem) -> None:
        self.session.flush_edits.emit()
        self.choose(system)
        self.refresh()

    def choose(self, system: RageSystem) -> None:
        self.session.dispatch(Write("rage_rules", system))

    def refresh(self) -> None:
        for system, button in self.buttons.items():
            button.setChecked(system is self.session.actor.sheet.rage_rules)


class FirstRageChoice(RageChoice):
    """Stands in the notice above an untouched sample, until the player chooses or begins to play."""

    def __init__(self, session: Session, notice: Notice, preferences: Preferences) -> None:
        super().__init__(session, notice)
        self._notice, self._preferences = notice, preferences
        self.line.insertWidget(0, Label(tr("Which Rage rules does your table play?"), "strong"))
        for button in self.buttons.values():
            button.setToolTip(tip(tr("New characters begin with these. Play > Rage rules changes them.")))
        notice.ask(self)
        session.changed.connect(self._leave_for_play)

    def choose(self, system: RageSystem) -> None:
        """It makes no step of undo, so the sample stays untouched and keeps its welcome."""
        self.session.amend(Write("rage_rules", system))
        self._preferences.remember_rage_rules(system)
        self._notice.stop_asking()

    def _leave_for_play(self) -> None:
        if self.session.journal.entries:
            self._notice.stop_asking()


class RageRulesMemory(QObject):
    """Whenever a character's Rage rules are changed, the next new character takes the same."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session)
        self._session, self._preferences = session, preferences
        self._rules = session.actor.sheet.rage_rules
        session.recorded.connect(self._remember)

    def _remember(self) -> None:
        before, self._rules = self._rules, self._session.journal.state.hero.sheet.rage_rules
        if self._rules is not before:
            self._preferences.remember_rage_rules(self._rules)

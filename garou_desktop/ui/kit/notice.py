"""Messages, mostly about files, that stay until they are dealt with."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from garou_desktop.core.language import tr
from garou_desktop.ui.kit.widgets import Button, Label, announce, column, holding, row, set_role

Remedy = tuple[str, Callable[[], object]]


class Notice(QFrame):
    """What is said replaces what was said before. What is held stays above it until it is released."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "alarm")
        self.setAccessibleName(tr("Notice"))
        self.message = Label(wrap=True)
        self.held = ""
        self._held_line: QWidget | None = None
        self._question: QWidget | None = None
        self._remedy: Callable[[], object] | None = None
        self.remedy = Button("", lambda: self._remedy and self._remedy())
        self.remedy.hide()
        self.dismiss = Button(tr("Dismiss"), self.clear, "flat")
        line = row(self.message, self.remedy, self.dismiss)
        line.setStretch(0, 1)
        self._lines = column(line, margins=(10, 4))
        self.setLayout(self._lines)
        self.hide()

    def tell(self, news: str, remedy: Remedy | None = None) -> None:
        """As `say`, where nothing is wrong."""
        self.say(news, remedy)
        if not self.held:
            set_role(self, "news")

    def say(self, message: str, remedy: Remedy | None = None) -> None:
        self.message.setText(message)
        announce(self, message)
        self.remedy.setVisible(remedy is not None)
        if remedy:
            self.remedy.set_text(remedy[0])
            self._remedy = remedy[1]
        self._refresh()

    def add(self, message: str, remedy: Remedy | None = None) -> None:
        """As `say`, after what has been said already."""
        self.say(f"{self.message.text()} {message}".strip(), remedy)

    def clear(self) -> None:
        self.say("")

    def hold(self, message: str, *remedies: Remedy) -> None:
        if message == self.held:  # a retry must not take a button from under the pointer
            return
        self.release()
        line = row(Label(message, "strong", wrap=True), *(Button(*remedy) for remedy in remedies))
        line.setStretch(0, 1)
        self.held, self._held_line = message, holding(line)
        self._lines.insertWidget(0, self._held_line)
        self._held_line.show()
        announce(self, message)
        self._refresh()

    def release(self) -> None:
        if self.isHidden():
            self.clear()
        if self._held_line:
            self._held_line.hide()
            self._held_line.deleteLater()
        self.held, self._held_line = "", None
        self._refresh()

    def ask(self, question: QWidget) -> None:
        """Shows a line of controls under the rest, until `stop_asking` destroys it."""
        self._question = question
        self._lines.addWidget(question)
        question.show()
        self._refresh()

    def stop_asking(self) -> None:
        if self._question:
            self._question.hide()
            self._question.deleteLater()
            self._question = None
            self.setVisible(bool(self.message.text() or self.held))

    def _refresh(self) -> None:
        said = self.message.text()
        set_role(self, "alarm" if said or self.held else "news")
        self.message.setVisible(bool(said))
        self.dismiss.setVisible(bool(said))
        self.setAccessibleDescription(f"{self.held} {said}".strip())
        self.setVisible(bool(said or self.held or self._question))

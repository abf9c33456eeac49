"""A message about files that stays until it is dealt with."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from garou_desktop.ui.widgets import Button, Label, row


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "alarm")
        self.setAccessibleName("Notice")
        self.message = Label(wrap=True)
        self._remedy: Callable[[], object] | None = None
        self.remedy = Button("", lambda: self._remedy and self._remedy())
        self.dismiss = Button("Dismiss", self.hide, "flat")
        layout = row(self.message, self.remedy, self.dismiss, margins=(10, 4))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def say(self, message: str, remedy: tuple[str, Callable[[], object]] | None = None) -> None:
        self.message.setText(message)
        self.setAccessibleDescription(message)
        self.remedy.setVisible(remedy is not None)
        if remedy:
            self.remedy.set_text(remedy[0])
            self._remedy = remedy[1]
        self.show()

"""Editors for whichever evening or person is chosen. Each reads its value again when the choice changes."""

from typing import Any

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy

from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_LINE
from garou_desktop.core.spelling import searchable
from garou_desktop.ui.binding.fields import Binding, LineField, SharedUndo, TextField
from garou_desktop.ui.growth.entering import HOW_TO_WRITE_A_DAY, day_in
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import is_restyle, tip


class _OfOneRecord(Binding):
    """Typing joins the step of undo before it only if that was in the same record."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding.session, binding._read, binding._write)
        self.run = object()

    def set(self, value: Any, *, typing: bool = False) -> bool:
        self.session.land()
        return value == self.get() or self.session.dispatch(self._write(value), typing=self.run)


class NameField(LineField):
    def __init__(self, binding: Binding, name: str) -> None:
        bound = _OfOneRecord(binding)
        super().__init__(bound, name)
        self._bound = bound
        self.setAccessibleName(name)
        self.setMaxLength(MAX_LINE)

    def read_again(self) -> None:
        self._bound.run = object()
        self._typing.refresh()


class NotesField(TextField):
    def __init__(self, binding: Binding, name: str, placeholder: str) -> None:
        bound = _OfOneRecord(binding)
        super().__init__(bound, placeholder)
        self._bound = bound
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(theme.px(48))

    def read_again(self) -> None:
        self._bound.run = object()
        self._typing.refresh()


def select_word(editor: QPlainTextEdit, word: str) -> None:
    """Where it first stands, with or without its accents."""
    text = editor.toPlainText()
    letters = [searchable(letter) for letter in text]
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    if (wanted := searchable(word)) and (at := "".join(letters).find(wanted)) >= 0:
        places = [place for place, letter in enumerate(letters) for _ in letter]
        editor.find(text[places[at] : places[at + len(wanted) - 1] + 1])
    editor.setFocus()


class DayField(QLineEdit):
    """A date is taken once it is finished, as half of one can be another."""

    def __init__(self, binding: Binding, name: str) -> None:
        super().__init__()
        self._binding = binding
        self.setAccessibleName(name)
        self.setToolTip(tip(tr("{name}: year, month and day", name=name)))
        self.setFixedWidth(theme.px(96))
        SharedUndo(self)
        # The focus may be leaving because a change is being shown, and nothing can be sent until it is.
        self.editingFinished.connect(lambda: QTimer.singleShot(0, self, self._finish))
        binding.session.flush_edits.connect(self._send)
        binding.session.watch(self._refresh)

    def read_again(self) -> None:
        self.setText(self._binding.get().isoformat())

    def _refresh(self) -> None:
        if not self.isModified() and day_in(self.text()) != self._binding.get():
            self.read_again()

    def _send(self) -> None:
        if self.isModified() and (day := day_in(self.text())):
            self.setModified(False)
            self._binding.set(day)

    def _finish(self) -> None:
        self._send()
        if self.isModified():
            self._binding.session.refused.emit(tr(HOW_TO_WRITE_A_DAY))
        self.read_again()

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event):
            self.setFixedWidth(theme.px(96))
        super().changeEvent(event)

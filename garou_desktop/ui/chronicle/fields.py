"""Editors for whichever evening or person is chosen. Each reads its value again when the choice changes."""

from typing import Any

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy

from garou_desktop.core.limits import MAX_LINE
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
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    editor.find(word)
    editor.setFocus()


class DayField(QLineEdit):
    """A date is taken once it is finished, as half of one can be another."""

    def __init__(self, binding: Binding, name: str) -> None:
        super().__init__()
        self._binding = binding
        self.setAccessibleName(name)
        self.setToolTip(tip(f"{name}: year, month and day"))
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
            self._binding.session.refused.emit(HOW_TO_WRITE_A_DAY)
        self.read_again()

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event):
            self.setFixedWidth(theme.px(96))
        super().changeEvent(event)

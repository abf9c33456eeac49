"""Editors bound to the session: each reads its value from the character and turns an edit into an action."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QMimeData, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QTextOption, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from garou_desktop.core.draft import Actor
from garou_desktop.core.limits import MAX_LINE
from garou_desktop.core.spelling import one_line
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.suggestions import Suggestions
from garou_desktop.ui.kit.widgets import Label, literal

_TYPING_PAUSE_MS = 300


class Binding:
    """Where an editor's value comes from, and the action that changes it."""

    def __init__(
        self, session: Session, read: Callable[[Actor], Any], write: Callable[[Any], Action]
    ) -> None:
        self.session, self._read, self._write = session, read, write

    @classmethod
    def to_sheet(cls, session: Session, field: str) -> "Binding":
        return cls(session, lambda actor: getattr(actor.sheet, field), lambda value: Write(field, value))

    def through(self, read: Callable[[Any], Any], write: Callable[[Any], Any]) -> "Binding":
        """A binding to something made from this one's value, and turned back into it."""
        return Binding(
            self.session, lambda actor: read(self._read(actor)), lambda new: self._write(write(new))
        )

    def field(self, name: str) -> "Binding":
        """A binding to one field of this one's record."""
        return self.through(
            lambda record: getattr(record, name), lambda new: replace(self.get(), **{name: new})
        )

    def element(self, number: int, absent: Any = None) -> "Binding":
        """A binding to one place in this one's tuple, which reads as `absent` while that is too short."""
        return self.through(
            lambda values: values[number] if number < len(values) else absent,
            lambda new: tuple(new if place == number else old for place, old in enumerate(self.get())),
        )

    def remove(self, number: int) -> None:
        """Takes one place out of this one's tuple."""
        self.session.flush_edits.emit()  # or what was just typed would land in the next one
        self.set((*self.get()[:number], *self.get()[number + 1 :]))

    def get(self) -> Any:
        return self._read(self.session.actor)

    def set(self, value: Any, *, typing: bool = False) -> bool:
        self.session.land()
        return value == self.get() or self.session.dispatch(
            self._write(value), typing=self if typing else None
        )


class SharedUndo(QObject):
    """Keeps an editor from taking the keys of Undo and Redo, which belong to the journal."""

    def __init__(self, editor: QWidget) -> None:
        super().__init__(editor)
        editor.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
        )


class SharedKeys(QObject):
    """For a box that holds only a few characters of play. It leaves the window's shortcuts to the window."""

    _EDITING = (Qt.Key.Key_A, Qt.Key.Key_C, Qt.Key.Key_V, Qt.Key.Key_X)

    def __init__(self, editor: QWidget) -> None:
        super().__init__(editor)
        editor.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        key, with_control = event.key(), bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        is_a_letter = Qt.Key.Key_A <= key <= Qt.Key.Key_Z
        return key == Qt.Key.Key_Slash or (with_control and is_a_letter and key not in self._EDITING)


class _Typing(QTimer):
    """Sends typed text a moment after it is typed, so it is saved without an entry for each key."""

    def __init__(
        self, editor: QWidget, binding: Binding, get: Callable[[], str], put: Callable[[str], None]
    ) -> None:
        super().__init__(editor, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._editor, self._binding, self._get, self._put = editor, binding, get, put
        self._sending = False
        SharedUndo(editor)
        self.timeout.connect(self._send)
        binding.session.flush_edits.connect(self.flush)
        binding.session.watch(self.refresh)

    def typed(self) -> None:
        if not self.isActive():
            self.start()

    def flush(self) -> None:
        if self.isActive():
            self.stop()
            self._send()

    def left(self) -> None:
        """The focus may be leaving because a change is being shown, and nothing can be sent until it is."""
        if self.isActive():
            QTimer.singleShot(0, self, self.flush)

    def _send(self) -> None:
        self._sending = True
        try:
            accepted = self._binding.set(self._get(), typing=True)
        finally:
            self._sending = False
        if not accepted:
            self.refresh()

    def refresh(self) -> None:
        if not (self.isActive() or self._sending) and (text := self._binding.get()) != self._get():
            with QSignalBlocker(self._editor):
                self._put(text)


class LineField(QLineEdit):
    def __init__(self, binding: Binding, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self._typing = _Typing(self, binding, self.text, self._put)
        self.textEdited.connect(self._typing.typed)
        self.returnPressed.connect(self._typing.flush)

    def _put(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._typing.left()
        super().focusOutEvent(event)


class TextField(QPlainTextEdit):
    def __init__(self, binding: Binding, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True)
        self._typing = _Typing(self, binding, self.toPlainText, self._put)
        self.textChanged.connect(self._typing.typed)

    def _put(self, text: str) -> None:
        self._wrap_for(text)
        self.setPlainText(text)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._wrap_for(self.toPlainText() + source.text())
        super().insertFromMimeData(source)

    def _wrap_for(self, text: str) -> None:
        """To break between words, Qt measures all the rest of a word for each line that it fills."""
        endless, modes = max(map(len, text.split()), default=0) > MAX_LINE, QTextOption.WrapMode
        self.setWordWrapMode(modes.WrapAnywhere if endless else modes.WrapAtWordBoundaryOrAnywhere)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._typing.left()
        super().focusOutEvent(event)


class Combo(QComboBox):
    """Chooses among values by their labels. The wheel scrolls the page and never changes the choice."""

    def __init__(self, options: Mapping[Any, str]) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(16)
        self.set_options(options)

    def set_options(self, options: Mapping[Any, str]) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))

    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def set_value(self, value: Any) -> None:
        """A value that is not on offer is added, never lost."""
        if value not in self._values:
            self._values.append(value)
            self.addItem(one_line(str(value)))
        self.setCurrentIndex(self._values.index(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Spin(QSpinBox):
    def __init__(self, low: int, high: int, prefix: str = "") -> None:
        super().__init__(minimum=low, maximum=high, prefix=prefix)
        SharedUndo(self)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: int) -> None:
        """Shows even a value outside the range, without signalling."""
        with QSignalBlocker(self):
            if value != self.value():  # even the same range would be laid out and painted afresh
                self.setRange(min(value, self.minimum()), max(value, self.maximum()))
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class ChoiceField(Combo):
    def __init__(self, binding: Binding, options: Mapping[Any, str]) -> None:
        super().__init__(options)
        self._binding = binding
        self.activated.connect(self._send)
        binding.session.watch(self.refresh)

    def _send(self) -> None:
        self._binding.set(self.value())
        self.refresh()

    def refresh(self) -> None:
        self.set_value(self._binding.get())


class OpenChoiceField(Combo):
    """A line of text with a list of suggestions, any or none of which may be taken."""

    def __init__(self, binding: Binding, suggestions: Iterable[str]) -> None:
        super().__init__({text: text for text in suggestions})
        self._line = QLineEdit()
        self.setLineEdit(self._line)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(Suggestions(self.model(), self._line))
        self._typing = _Typing(self, binding, self.currentText, self._put)
        self._put(binding.get())
        self._line.textEdited.connect(self._typing.typed)
        self._line.returnPressed.connect(self._typing.flush)
        self.activated.connect(self._chosen)

    def _put(self, text: str) -> None:
        self.setCurrentIndex(self.findText(text))
        self.setEditText(text)
        self._line.setCursorPosition(0)

    def _chosen(self) -> None:
        self._typing.typed()
        self._typing.left()  # a choice is also made as the focus leaves

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._typing.left()
        super().focusOutEvent(event)


class NumberField(Spin):
    def __init__(self, binding: Binding, low: int, high: int, prefix: str = "") -> None:
        super().__init__(low, high, prefix)
        self._binding = binding
        self.valueChanged.connect(self._send)
        binding.session.watch(self.refresh)

    def _send(self) -> None:
        self._binding.set(self.value(), typing=True)
        self.refresh()

    def refresh(self) -> None:
        self.show_value(self._binding.get())


class CheckField(QCheckBox):
    def __init__(self, binding: Binding, text: str) -> None:
        super().__init__(literal(text))
        self._binding = binding
        self.clicked.connect(self._send)
        binding.session.watch(self.refresh)

    def _send(self) -> None:
        self._binding.set(self.isChecked())
        self.refresh()

    def refresh(self) -> None:
        self.setChecked(self._binding.get())


def form(*rows: tuple[str, QWidget]) -> QFormLayout:
    """Labelled editors, each with its label as its accessible name."""
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setVerticalSpacing(4)
    for name, editor in rows:
        editor.setAccessibleName(editor.accessibleName() or name)
        layout.addRow(Label(name), editor)
    return layout

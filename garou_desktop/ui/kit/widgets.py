"""The small parts that every panel is built from. Text given to them is never read as HTML."""

import html
from collections.abc import Callable

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from garou_desktop.core.spelling import one_line
from garou_desktop.ui.kit import theme

STRETCH = None
Cell = QWidget | QLayout | int | None  # an int is a gap in pixels


def tip(text: str | None) -> str:
    """Text for a tooltip, which would otherwise guess whether it is HTML."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def literal(text: str) -> str:
    """Text for a button or menu, where & would otherwise mark a shortcut."""
    return " ".join(text.split()).replace("&", "&&")


def set_title(window: QWidget, text: str) -> None:
    """In a window's title, [*] would otherwise stand for the mark of unsaved work."""
    window.setWindowTitle(one_line(text).replace("[*]", "[*][*]"))


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say it, wherever the focus is."""
    if text:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


class Label(QLabel):
    """Roles are those of resources/style.qss."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)

    def say(self, text: str, role: str = "muted") -> None:
        self.setText(text)
        set_role(self, role)


class ShortLabel(Label):
    """Takes the room that it is given, and ends in an ellipsis where that is too little."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(one_line(text))
            self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Button(QPushButton):
    def __init__(self, text: str, on_click: Callable[[], object] | None = None, role: str = "") -> None:
        super().__init__(literal(text))
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_text(self, text: str) -> None:
        self.setText(literal(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, and not the main one of its form."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Panel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")


def _fill(layout: QBoxLayout, cells: tuple[Cell, ...], spacing: int, margins: tuple[int, int]) -> QBoxLayout:
    layout.setContentsMargins(*margins, *margins)
    layout.setSpacing(spacing)
    for cell in cells:
        if cell is STRETCH:
            layout.addStretch(1)
        elif isinstance(cell, int):
            layout.addSpacing(cell)
        elif isinstance(cell, QWidget):
            layout.addWidget(cell, int(isinstance(cell, ShortLabel) and isinstance(layout, QHBoxLayout)))
        else:
            layout.addLayout(cell)
    return layout


def row(*cells: Cell, spacing: int = 6, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _fill(QHBoxLayout(), cells, spacing, margins)


def column(*cells: Cell, spacing: int = 4, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _fill(QVBoxLayout(), cells, spacing, margins)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def size_for_screen(window: QWidget, width: int, height: int) -> None:
    """The size grows with the text, as far as the screen allows."""
    room = window.screen().availableSize() - QSize(0, 40)  # less a title bar
    window.resize(QSize(theme.px(width), theme.px(height)).boundedTo(room))


def is_restyle(event: QEvent) -> bool:
    """Whether an event says that the theme or text size has changed."""
    return event.type() == QEvent.Type.StyleChange


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def fresh_menu(owner: QWidget) -> QMenu:
    """A new one, in place of the owner's last."""
    for old in owner.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        old.deleteLater()
    return QMenu(owner)


def open_under(menu: QMenu, button: QWidget) -> None:
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))


def delete_with(owner: QWidget, widget: QWidget) -> None:
    """For a widget with no parent, which garbage collection would destroy in the middle of some event."""
    owner.destroyed.connect(widget.deleteLater)


def keep_room(widget: QWidget) -> None:
    """Hiding it then moves nothing else."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()

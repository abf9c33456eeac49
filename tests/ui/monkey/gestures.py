"""What a hand can do to whatever is on screen. It goes by Qt's kinds of widget, and knows none of ours."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QTabBar,
)
from shiboken6 import isValid

from tests.ui import audit

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
TEXTS = (
    "Ash",
    "",
    "7",
    "3 9 10",
    "-1",
    "<b>&amp;</b>",
    "a\nb",
    "狼 🐺",
    "ذئب",
    "../con",
    "{0} %s",
    "w" * 300,
    "Moth\nStrength 3, Dexterity 2, Stamina 3, Brawl 2\nGifts: Razor Claws, <b>",
)
KEYS = (
    *(Key.Key_Up, Key.Key_Down, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End),
    *(
        Key.Key_Return,
        Key.Key_Space,
        Key.Key_Tab,
        Key.Key_Delete,
        Key.Key_F2,
        Key.Key_1,
        Key.Key_4,
        Key.Key_R,
    ),
)


class Gesture(NamedTuple):
    name: str  # the same for the same control in any window
    make: Callable[[], object]


def press(key):
    """Wherever the focus is once the last key has done its work. Enter in a cell only queues its commit."""
    QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
    if widget := QApplication.activePopupWidget() or QApplication.focusWidget():
        QTest.keyClick(widget, key)


def click(widget, point):
    """A press lands the dice, which may hide what was pressed. A real mouse then gives that no click."""
    QTest.mousePress(widget, LEFT, pos=point)
    if isValid(widget):
        QTest.mouseRelease(widget, LEFT, pos=point if widget.isVisible() else QPoint(-9, -9))


def _stem(text):
    return re.split(r"[:\t\d]", text)[0].replace("&", "")


def _kind_of(widget):
    """Buttons differ by their words. The rest are all alike to the monkey, within one kind of panel."""
    panel = widget.parentWidget()
    while panel and type(panel).__module__.startswith("PySide6"):
        panel = panel.parentWidget()
    words = _stem(widget.text()) if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} {words!r} in {type(panel).__name__}"


class Hand:
    def __init__(self, chance, files):
        self.chance, self.files = chance, files

    def gestures(self, window):
        """All that can be done in a window, a dialog or a popup."""
        if isinstance(window, QFileDialog):
            saving = window.acceptMode() is QFileDialog.AcceptMode.AcceptSave
            paths = [self.files[0].with_name("new")] if saving else self.files
            title = window.windowTitle()
            return [Gesture(f"{title}: {each.name}", partial(self._name, window, each)) for each in paths]
        if isinstance(window, QMenu):
            return list(self._items(window))
        return [each for widget in audit.shown(window) if widget.isEnabled() for each in self._on(widget)]

    def _on(self, widget):
        name = _kind_of(widget)
        if isinstance(widget, QMenuBar):
            yield from self._items(widget)
        elif isinstance(widget, QTabBar):
            for tab in range(widget.count()):
                yield Gesture(f"tab {widget.tabText(tab)}", partial(self._turn_to, widget, tab))
        elif isinstance(widget, QAbstractButton):
            yield Gesture(name, partial(click, widget, self._on_the_text(widget)))
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            yield Gesture(name, partial(self._type, widget))
        elif isinstance(widget, QComboBox | QAbstractSpinBox):
            yield Gesture(name, partial(self._keys, widget))
        elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield Gesture(f"click {name}", partial(self._click, widget))
            yield Gesture(f"keys {name}", partial(self._keys, widget))
            yield Gesture(f"lean on Enter in {name}", partial(self._lean_on_enter, widget))

    def _items(self, menu):
        for item in menu.actions():
            if item.isEnabled() and item.isVisible() and not item.isSeparator():
                yield Gesture(f"menu {_stem(item.text())}", partial(self._choose, menu, item))

    def _choose(self, menu, item):
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())
        if QApplication.activePopupWidget() is menu:  # a submenu opens by itself only after a pause
            press(Key.Key_Right)

    def _turn_to(self, bar, tab):
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(tab).center())

    def _on_the_text(self, button):
        """A check box takes no click in the room to its right."""
        return QPoint(min(12, button.width() // 2), button.height() // 2)

    def _type(self, editor):
        editor.setFocus()
        if self.chance.random() < 0.5:
            editor.selectAll()
        QApplication.clipboard().setText(self.chance.choice(TEXTS))
        QTest.keyClick(editor, Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(
            editor, self.chance.choice((Key.Key_A, Key.Key_Return, Key.Key_Tab, Key.Key_Backspace))
        )

    def _keys(self, widget):
        widget.setFocus()
        for key in self.chance.choices(KEYS, k=3):
            press(key)

    def _lean_on_enter(self, widget):
        """As a player hurries a fight to its end."""
        widget.setFocus()
        window = widget.window()
        for _ in range(self.chance.choice((1, 2, 40))):
            if (
                isValid(window)
                and QApplication.activeWindow() is window
                and QApplication.focusWidget() is widget
            ):
                press(Key.Key_Return)
                widget = QApplication.focusWidget()

    def _click(self, widget):
        surface = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        area = surface.rect()
        if isinstance(widget, QAbstractItemView) and (rows := widget.model().rowCount()):
            row = widget.visualRect(widget.model().index(self.chance.randrange(rows), 0))
            area = area.intersected(row) or area
        point = QPoint(*(self.chance.randint(*span) for span in _spans(area)))
        click(surface, point)
        again = self.chance.random()
        if isValid(surface) and surface.isVisible() and not QApplication.activePopupWidget():
            if again < 0.15:
                QTest.mouseDClick(surface, LEFT, pos=point)
            elif again < 0.3:
                menu = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, surface.mapToGlobal(point))
                QApplication.sendEvent(surface, menu)

    def _name(self, dialog, path):
        """Only the monkey's own files, so that it never wanders about the disk."""
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()


def _spans(area):
    return (area.left(), max(area.left(), area.right())), (area.top(), max(area.top(), area.bottom()))

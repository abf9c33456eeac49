"""Keys that differ between systems, and moving about the main window by keys."""

import sys
from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QTabBar, QTabWidget, QWidget

from garou_desktop.ui.kit.scrolling import scrollers_of

REMOVING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # the key that a Mac calls delete is Backspace


def named(keys: str) -> str:
    """As this system writes them: Qt's Ctrl is a Mac's Command key."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def keys_of_page(number: int) -> str:
    """From 1. On a Mac, Option and a digit types a character such as #."""
    return f"Ctrl+Alt+{number}" if sys.platform == "darwin" else f"Alt+{number}"


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for number in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(number)):
            widget = item.widget()
            yield from [widget] if widget else _laid_out(item.layout())


def _parts(widget: QWidget) -> list[QWidget | None]:
    if isinstance(widget, QTabWidget):
        return [widget.tabBar(), widget.cornerWidget(), widget.currentWidget()]
    if isinstance(widget, QScrollArea):
        return [widget.widget()]
    if isinstance(widget, QSplitter):
        return [widget.widget(number) for number in range(widget.count())]
    return list(_laid_out(widget.layout()))


def _in_order(widget: QWidget | None, focus: QWidget | None = None) -> Iterator[QWidget]:
    """What is on show, in the order of its layouts, and the `focus` even if it has just been hidden."""
    if widget and (widget.isVisible() or (focus and widget.isAncestorOf(focus))):
        yield widget
        for part in _parts(widget):
            yield from _in_order(part, focus)


def _is_stop(widget: QWidget) -> bool:
    by_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    return bool(by_tab) and widget.isVisible() and widget.isEnabled() and not widget.focusProxy()


def tab_stops(root: QWidget) -> Iterator[QWidget]:
    return filter(_is_stop, _in_order(root))


def tab_on(root: QWidget, *, forward: bool) -> bool:
    """Qt's own order is that in which widgets were made, and pages are made when first shown."""
    focus = root.window().focusWidget()
    order = list(_in_order(root, focus))
    here = max((n for n, each in enumerate(order) if focus and each.isAncestorOf(focus)), default=0)
    others = order[here + 1 :] + order[:here]
    stop = next(filter(_is_stop, others if forward else reversed(others)), None)
    if stop:
        _take_focus(stop)
    return stop is not None


def _take_focus(widget: QWidget) -> None:
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    for area in scrollers_of(widget):
        area.ensureWidgetVisible(widget)


def next_area(areas: Sequence[QWidget], step: int) -> None:
    """Gives the focus to the first control of the next area that has one."""
    firsts = {area: first for area in areas if (first := next(tab_stops(area), None))}
    if firsts:
        focus = areas[0].window().focusWidget()
        here = next((n for n, area in enumerate(firsts) if focus and area.isAncestorOf(focus)), -1)
        _take_focus(list(firsts.values())[(here + step) % len(firsts)])


def _tabs_in_view(root: QWidget) -> QTabBar | None:
    return next((each for each in tab_stops(root) if isinstance(each, QTabBar)), None)


def turn_to_page(root: QWidget, number: int) -> None:
    """The pages are those in view: the sheet's, the steps of creation, or the ways to practise."""
    if (tabs := _tabs_in_view(root)) and tabs.isTabVisible(number):
        _take_focus(tabs)
        tabs.setCurrentIndex(number)


def turn_page(root: QWidget, step: int) -> None:
    if tabs := _tabs_in_view(root):
        shown = [number for number in range(tabs.count()) if tabs.isTabVisible(number)]
        turn_to_page(root, shown[(shown.index(tabs.currentIndex()) + step) % len(shown)])

"""Checks that any screen should pass. Each yields its faults in words.

`python -m tests.ui.audit THEME TEXT_SIZE` prints those of the look of every screen.
"""

import sys
from collections import Counter
from itertools import product
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QAbstractListModel, QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QColor, QFontMetricsF, QPaintDevice, QPaintEngine, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QScrollArea,
    QTabBar,
    QWidget,
)

from garou_desktop.ui.practice.stage.night import Stamp
from tests.ui.screens import tour

Text = QAccessible.Text
_CELLS = (QAccessible.Role.Cell, QAccessible.Role.ListItem)
_Role = Qt.ItemDataRole
_TEXT_ROLES = (
    _Role.DisplayRole,
    _Role.ToolTipRole,
    _Role.AccessibleTextRole,
    _Role.AccessibleDescriptionRole,
)
_CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)
_COMPOUND = (QAbstractSpinBox, QComboBox, QLineEdit, QTabBar, QAbstractItemView)


def shown(root):
    every = (root, *root.findChildren(QWidget))
    return [each for each in every if each.isVisible() and each.window() is root.window()]


def controls(root):
    """Without the parts of a control, such as the line in a spin box."""
    return [
        each
        for each in shown(root)
        if (isinstance(each, _CONTROLS) or each.focusPolicy() & Qt.FocusPolicy.TabFocus)
        and not isinstance(each, QHeaderView)
        and not isinstance(each.parentWidget(), _COMPOUND)
        and not each.focusProxy()
    ]


def _name(widget):
    face = QAccessible.queryAccessibleInterface(widget)
    # On Linux a drop-down list gives its value as its name, and a screen reader asks for its label.
    return widget.accessibleName() or ("" if isinstance(widget, QComboBox) else face.text(Text.Name))


def _called(widget):
    return f"{type(widget).__name__} {_name(widget)!r} in {type(widget.parentWidget()).__name__}"


def unnamed(root):
    for widget in controls(root):
        face = QAccessible.queryAccessibleInterface(widget)
        if not any(letter.isalpha() for letter in _name(widget)):
            yield f"{_called(widget)} has no name"
        may_be_blank = isinstance(widget, QComboBox) and widget.isEditable()
        if isinstance(widget, QAbstractSpinBox | QComboBox) and not (may_be_blank or face.text(Text.Value)):
            yield f"{_called(widget)} has no value"
        if isinstance(widget, QAbstractItemView):
            for cell in map(face.child, range(face.childCount())):
                if cell.role() in _CELLS and not cell.text(Text.Name):
                    yield f"{_called(widget)} has a cell with no name"


def _spoken(face):
    """All that a screen reader can be told of a widget, and of the cells, tabs and items in it."""
    yield from (face.text(kind) for kind in (Text.Name, Text.Description, Text.Value, Text.Help))
    for child in map(face.child, range(face.childCount())):
        if child and not isinstance(child.object(), QWidget):
            yield from _spoken(child)


def _cells(model):
    columns = 1 if isinstance(model, QAbstractListModel) else model.columnCount()
    for row, column in product(range(model.rowCount()), range(columns)):
        yield from (model.index(row, column).data(role) for role in _TEXT_ROLES)


def _items(actions):
    for action in actions:
        yield from (action.text(), action.toolTip())
        for menu in action.associatedObjects():
            if isinstance(menu, QMenu) and menu.menuAction() is action:
                yield from _items(menu.actions())


def _texts(widget):
    yield from (
        widget.toolTip(),
        widget.windowTitle(),
        widget.accessibleName(),
        widget.accessibleDescription(),
    )
    yield from map(widget.property, ("text", "plainText", "placeholderText"))
    yield from _spoken(QAccessible.queryAccessibleInterface(widget))
    yield from _items(widget.actions())
    if isinstance(widget, QAbstractItemView | QComboBox) and not isinstance(widget, QHeaderView):
        yield from _cells(widget.model())
    if isinstance(widget, QTabBar):
        yield from map(widget.tabToolTip, range(widget.count()))


def readable(root):
    """Each text that is painted, in a tooltip or told to a screen reader, with its widget."""
    yield from ((widget, run.text) for widget, run in written(root))
    for widget in shown(root):
        yield from ((widget, text) for text in _texts(widget) if isinstance(text, str))


def unworded(root):
    """A message that has not been through `words` shows as its repr."""
    raw = ((widget, text) for widget, text in readable(root) if "Message(" in text)
    yield from dict.fromkeys(f"{type(widget).__name__} has an unworded {text!r}" for widget, text in raw)


def _tab():
    focus = QApplication.focusWidget()
    QTest.keyClick(focus, Qt.Key.Key_Tab)
    QTest.keyRelease(QApplication.focusWidget(), Qt.Key.Key_Tab)
    return QApplication.focusWidget()


def tab_stops():
    """Presses Tab until the focus comes round. A table may keep it for a few of its cells."""
    stops = [_tab()]
    for _ in range(400):
        if (stop := _tab()) is stops[0] and len(stops) > 1:
            break
        if stop is not stops[-1]:
            stops.append(stop)
    return stops


def _is_one_of_a_set(widget, stops):
    """Arrow keys go round a set of which only one can be chosen."""
    return (
        isinstance(widget, QAbstractButton)
        and (widget.autoExclusive() or widget.group())
        and any(stop.parentWidget() is widget.parentWidget() for stop in stops)
    )


def _shows_focus(widget):
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    QTest.keyRelease(widget, Qt.Key.Key_Tab)
    focused = widget.grab().toImage()
    widget.clearFocus()
    changed = focused != widget.grab().toImage()
    widget.setFocus()
    return changed


def beyond_the_keyboard(root):
    if isinstance(root, QMenu):
        return
    if not QApplication.focusWidget():
        yield "nothing has the focus"
        return
    stops = tab_stops()
    stops += tab_stops()  # a list's buttons appear once it has had the focus
    for widget in controls(root):
        if widget not in stops:
            if widget.isEnabled() and not _is_one_of_a_set(widget, stops):
                yield f"Tab misses {_called(widget)}"
        elif not _shows_focus(widget):
            yield f"{_called(widget)} doesn't show the focus"


class Run(NamedTuple):
    text: str
    ink: QColor
    rect: QRect
    inked: QRect  # a selection is painted through a stencil


class _TextEngine(QPaintEngine):
    """Draws nothing, and notes each run of text."""

    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.runs = []

    def drawTextItem(self, point, item):
        if item.text().strip():
            painter = self.painter()
            rect = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(point)
            whole, place = rect.toRect(), painter.transform().mapRect
            inked = painter.clipRegion().intersected(whole).boundingRect() if painter.hasClipping() else whole
            self.runs.append(Run(item.text(), painter.pen().color(), place(whole), place(inked)))

    def type(self):
        return QPaintEngine.Type.User

    def _accept(self, *_):
        return True

    def _ignore(self, *_):
        pass

    begin = end = _accept
    updateState = drawPixmap = drawTiledPixmap = drawImage = drawPath = drawPolygon = _ignore
    drawRects = drawLines = drawEllipse = drawPoints = _ignore


class _TextDevice(QPaintDevice):
    def __init__(self, widget):
        super().__init__()
        self.engine, self._widget = _TextEngine(), widget

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        kind, widget = QPaintDevice.PaintDeviceMetric, self._widget
        sizes = {kind.PdmWidth: widget.width(), kind.PdmHeight: widget.height(), kind.PdmDepth: 32}
        ratios = {kind.PdmDevicePixelRatio: 1, kind.PdmDevicePixelRatioScaled: 0x10000}
        return (sizes | ratios).get(metric, widget.logicalDpiX())


def unstamped():
    """The stage then draws its lettering afresh, where it would copy a picture of it."""
    return patch.object(Stamp, "paint", lambda stamp, painter, draw, look=None: draw(painter))


def written(root):
    """Each run of text that is really painted, with its widget."""
    for widget in shown(root):
        if type(widget) is not QWidget or isinstance(widget.parentWidget(), QAbstractScrollArea):
            device = _TextDevice(widget)
            with unstamped():
                QWidget.render(widget, device, QPoint(), QRegion(), QWidget.RenderFlag(0))
            yield from ((widget, run) for run in device.engine.runs)


def _light(colour):
    parts = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def contrast(ink, ground):
    """As WCAG defines it."""
    pairs = zip(ink.getRgbF()[:3], ground.getRgbF()[:3], strict=True)
    seen = QColor.fromRgbF(*(over * ink.alphaF() + under * (1 - ink.alphaF()) for over, under in pairs))
    return max(_light(seen), _light(ground)) / min(_light(seen), _light(ground))


def faint(root, runs):
    """The ground is the commonest colour round the letters, in a picture of the whole window."""
    picture = root.window().grab().toImage()
    ratio = picture.devicePixelRatio()
    for widget, run in runs:
        box = run.inked.adjusted(0, -1, 0, 1)
        if box.width() > 2 and (QRegion(box) - widget.visibleRegion()).isEmpty():
            box.translate(widget.mapTo(root.window(), QPoint()))
            across = range(box.left(), box.right() + 1, max(1, box.width() // 6))
            edge = (
                picture.pixel(int(x * ratio), int(y * ratio))
                for x in across
                for y in (box.top() - 1, box.top(), box.bottom(), box.bottom() + 1)
            )
            ground = QColor(Counter(edge).most_common(1)[0][0])
            if (found := contrast(run.ink, ground)) < 4.5:
                yield f"{run.text!r} is {run.ink.name()} on {ground.name()}, {found:.1f}:1"


def _scrolls_sideways(widget):
    parent = widget.parentWidget()
    if isinstance(parent, QHeaderView):
        parent = parent.parentWidget()
    if isinstance(parent, QAbstractScrollArea):
        return parent.horizontalScrollBar().isVisible()
    if isinstance(widget, QTabBar):
        return widget.usesScrollButtons()
    return isinstance(widget, QLineEdit) and not isinstance(parent, QAbstractSpinBox)


def clipped(runs):
    for widget, run in runs:
        across = 9999 if _scrolls_sideways(widget) else 2  # font metrics round outward
        down = 9999 if isinstance(widget.parentWidget(), QAbstractScrollArea) else 1
        if not widget.rect().adjusted(-across, -down, across, down).contains(run.rect):
            yield f"{run.text!r} is clipped in {type(widget).__name__}"


def _is_cut_off(widget):
    while not widget.isWindow():
        parent = widget.parentWidget()
        if isinstance(parent.parentWidget(), QScrollArea):
            widget = parent.parentWidget()
        elif parent.rect().contains(widget.geometry()):
            widget = parent
        else:
            return True
    return False


def out_of_reach(root):
    window, screen = root.window(), root.screen().availableSize()
    if window.size().boundedTo(screen) != window.size():
        yield f"{window.size().toTuple()} is too big for a screen of {screen.toTuple()}"
    yield from cut_off(root)


def cut_off(root):
    return (f"{_called(each)} is cut off" for each in controls(root) if _is_cut_off(each))


def look(root):
    runs = list(written(root))
    if not runs:
        yield "no text was seen"
    yield from faint(root, runs)
    yield from clipped(runs)


if __name__ == "__main__":
    app = QApplication([])
    for name, root in tour(sys.argv[1], int(sys.argv[2])):
        for fault in dict.fromkeys((*look(root), *out_of_reach(root))):
            print(f"{name}: {fault}")
    print("Done")

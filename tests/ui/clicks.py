"""Works the main window as a player does, with controls found by the words that they show.

Those words are given as text, or as the message or term that they come from.
"""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from garou_desktop.core import language
from garou_desktop.core.dice import GivenDice
from garou_desktop.core.events import Part
from garou_desktop.core.terms import Moon, Track
from garou_desktop.text.wording import sum_of, words
from garou_desktop.ui.sheet.tracks import Strip
from garou_desktop.ui.shell.main_window import SMALLEST_FULL_VIEW

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
Key = Qt.Key


def sit_down(window, *faces):
    """Shows a window at the smallest size that must hold everything, and loads its dice."""
    window.showNormal()
    window.resize(SMALLEST_FULL_VIEW)
    activate(window)
    load(window, *faces)
    return window


def activate(window):
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)


def load(window, *faces):
    """The next faces to be thrown. Those loaded before must all have been."""
    unused = getattr(window.session.dice, "unused", ())
    assert not unused, f"dice left over: {unused}"
    window.session.dice = GivenDice(faces)


def status(window):
    return window.session.actor.status


def sheet(window):
    return window.session.actor.sheet


def parts(*shares):
    """How a pool's parts are shown. Each share is a name and a number of dice."""
    return sum_of(Part(getattr(name, "message", name), amount) for name, amount in shares)


def bar_text(window):
    bar = window.play_area.question_bar
    return f"{bar.title.text()}\n{bar.detail.text()}"


def click(widget, point=None, button=LEFT):
    QApplication.processEvents()
    assert widget.isVisible(), f"{widget} is hidden"
    QTest.mouseClick(widget, button, pos=point or widget.rect().center())
    QApplication.processEvents()


def _plain(text):
    return "&".join(part.replace("&", "") for part in text.split("&&"))


def _translations(english):
    """A test may name a control in English, whatever the window speaks."""
    known = getattr(language.current().translations, "_catalog", {})
    texts = {key: _plain(key.rpartition("\x04")[2]) for key in known if isinstance(key, str)}
    found = (_plain(known[key]) for key, text in texts.items() if text.rstrip("…") == english.rstrip("…"))
    return tuple(found)


def _named(things, text):
    """The one whose text is this, or else the one whose text starts so."""
    text, texts = words(text), [(_plain(each.text()), each) for each in things]
    for wanted in ((text,), _translations(text)):
        found = [each for shown, each in texts if shown in wanted] or [
            each for shown, each in texts if shown.startswith(wanted)
        ]
        if found:
            break
    assert len(found) == 1, f"{len(found)} called {text!r} among {[shown for shown, _ in texts]}"
    return found[0]


def button(parent, text):
    return _named([each for each in parent.findChildren(QAbstractButton) if each.isVisible()], text)


def press(parent, text, *items):
    """Clicks a button, and then the items of the menu that it opens."""
    click(button(parent, text))
    choose(*items)


def answer(window, text):
    press(window.play_area.question_bar, text)


def open_menu():
    popup = QApplication.activePopupWidget()
    assert isinstance(popup, QMenu), "no menu is open"
    return popup


def choose(*items):
    """Clicks an item of the open menu, then one of its submenu, and so on."""
    for text in items:
        popup = open_menu()
        item, window = _named(popup.actions(), text), popup.parentWidget().window()
        assert item.isEnabled(), item.toolTip()
        QTest.mouseClick(popup, LEFT, pos=popup.actionGeometry(item).center())
        QApplication.processEvents()
        if QApplication.activePopupWidget() is popup:  # a submenu opens by itself only after a pause
            QTest.keyClick(popup, Key.Key_Right)
    if items:
        _back_from_popup(window)


def _back_from_popup(window):
    # With no window manager, nothing hands the keyboard back.
    while window.parentWidget():
        window = window.parentWidget().window()
    if window.isVisible() and not QApplication.activePopupWidget():
        activate(window)


def menu(window, title, *items):
    bar = window.menuBar()
    click(bar, bar.actionGeometry(_named(bar.actions(), title)).center())
    choose(*items)


def keys(window, *sequences):
    """Presses keys such as "Ctrl+Z" or "Tab", wherever the focus is."""
    for sequence in sequences:
        combination = QKeySequence(sequence)[0]
        QTest.keyClick(window.focusWidget() or window, combination.key(), combination.keyboardModifiers())
        QApplication.processEvents()


def type_in(editor, text, then=Key.Key_Tab):
    """Replaces an editor's text with ASCII keys, and ends with the key `then` unless that is None."""
    assert editor.isVisible()
    editor.setFocus()
    QTest.keyClick(editor, Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(editor, Key.Key_Delete)
    for number, line in enumerate(text.split("\n")):
        if number:
            QTest.keyClick(editor, Key.Key_Return)
        QTest.keyClicks(editor, line)
    if then is not None:
        QTest.keyClick(editor, then)
    QApplication.processEvents()


def type_roll(window, text, then=Key.Key_Return):
    """Types into the roll line, which one key reaches."""
    keys(window, "/")
    line = window.play_area.pool_builder.line
    assert line.hasFocus()
    QTest.keyClicks(line, text)
    if then is not None:
        QTest.keyClick(line, then)
    QApplication.processEvents()


def difficulty(window, number):
    row = window.play_area.pool_builder.difficulty
    click(row, row.cell(number).center().toPoint())


def right_click(widget, *items):
    """Opens its menu, and chooses from it."""
    centre = widget.rect().center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, centre, widget.mapToGlobal(centre))
    QApplication.sendEvent(widget, event)
    choose(*items)


def in_force(window):
    """The chips of the strip under the pages."""
    return [chip.state.name for chip in window.play_area.states.chips if chip.isVisible()]


def last_rolls(window):
    journal = window.session.journal
    return [(roll.label, roll.dice, roll.successes) for roll in journal.entries[journal.cursor - 1].rolls]


def select(combo, text):
    """Walks a drop-down list to a choice with the arrow keys."""
    click(combo)
    row, popup = combo.findText(words(text)), combo.view()
    assert row >= 0, f"{words(text)!r} is not on offer"
    for key in (Key.Key_Home, *[Key.Key_Down] * row, Key.Key_Return):
        QTest.keyClick(popup, key)
    _back_from_popup(combo.window())


def page(window, title):
    """Clicks a tab, and returns its page."""
    tabs = window.play_area.pages.tabBar()
    click(tabs, tabs.tabRect([tabs.tabText(n) for n in range(tabs.count())].index(title)).center())
    return window.play_area.pages.page(window.play_area.pages.current)


def moon(window, phase):
    click(window.play_area.header.moons.buttons[Moon(phase)])


def _row(view, number):
    QApplication.processEvents()
    return QRectF(view.visualRect(view.model().index(number, 0))), view.model().rows[number]


def _track(window, track, line, number):
    view = window.play_area.vitals.tracks[Track(track)]
    rect, _ = _row(view, line)
    click(view.viewport(), QPoint(int(rect.width() * (number - 0.5) / 10), int(rect.center().y())))


def track_name(window, track):
    _track(window, track, Strip.NAME, 1)


def track_dot(window, track, number):
    _track(window, track, Strip.DOTS, number)


def track_box(window, track, number):
    _track(window, track, Strip.BOXES, number)


def health_box(window, number, button=LEFT):
    """The first box is 1."""
    view = window.play_area.vitals.health
    rect, _ = _row(view, number - 1)
    click(view.viewport(), QPoint(int(rect.right()) - 12, int(rect.center().y())), button)


def token(window, number):
    view = window.play_area.vitals.tokens
    click(view.viewport(), view.itemDelegate().cells(*_row(view, 0))[number - 1].center().toPoint())


def _trait(window, id):
    return next(
        (view, *_row(view, number))
        for view in window.play_area.sheet.views.values()
        for number, row in enumerate(view.model().rows)
        if row.id == id
    )


def trait_row(window, id):
    """What the sheet draws for a trait."""
    return _trait(window, id)[2]


def pick(window, *ids):
    """Clicks the names of traits."""
    for id in ids:
        view, rect, _ = _trait(window, id)
        click(view.viewport(), QPoint(20, int(rect.center().y())))


def trait_dot(window, id, number):
    view, rect, row = _trait(window, id)
    click(view.viewport(), view.itemDelegate().dot_cells(rect, row)[number - 1].center().toPoint())

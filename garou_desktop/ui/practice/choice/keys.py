"""The keys that set up a plan."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from garou_desktop.ui.practice.choice.form_picker import FormPicker
from garou_desktop.ui.practice.choice.menus import MENU_KEYS
from garou_desktop.ui.practice.choice.move_list import KEYS
from garou_desktop.ui.practice.choice.panel import ChoicePanel

_SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_UP_AND_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_MENU_OF = {letter: group for group, letter in MENU_KEYS.items()}


def _in_the_menu(panel: ChoicePanel, event: QKeyEvent, number: int) -> bool:
    menus, key = panel.menus, Qt.Key(event.key())
    if number >= 0:
        menus.list.choose(number)
    elif key in _SIDEWAYS:
        menus.step(_SIDEWAYS[key])
    elif key is Qt.Key.Key_Escape:
        return menus.close_menu()
    else:
        return menus.list.walk(event)
    return True


def _in_the_split(panel: ChoicePanel, event: QKeyEvent, number: int) -> bool:
    split, key = panel.menus.split, Qt.Key(event.key())
    if number >= 0:
        split.offer_moves(number)
    elif key in _SIDEWAYS:
        split.shift_a_die(split.current, _SIDEWAYS[key])
    elif key in _UP_AND_DOWN:
        split.step(_UP_AND_DOWN[key])
    elif key is Qt.Key.Key_T:
        split.aim_at_the_next()
    else:
        return key is Qt.Key.Key_Escape and panel.menus.close_menu()
    return True


def _among_the_cards(panel: ChoicePanel, forms: FormPicker, event: QKeyEvent, number: int) -> bool:
    decision, key = panel.decision, Qt.Key(event.key())
    choices = decision.choices
    if 0 <= number < len(choices):
        decision.select(choices[number])
    elif key in _SIDEWAYS and decision.choice:
        decision.select(choices[(choices.index(decision.choice) + _SIDEWAYS[key]) % len(choices)])
    elif key in _UP_AND_DOWN:
        forms.step(_UP_AND_DOWN[key])
    else:
        return False
    return True


def press(panel: ChoicePanel, forms: FormPicker, event: QKeyEvent) -> bool:
    """Whether the key was one of them. Numbers and arrows belong to an open menu or split."""
    if panel.decision.choice is None:
        return False
    letter = chr(event.key()) if Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z else ""
    number = KEYS.find(event.text()) if event.text() else -1
    if letter in _MENU_OF:
        panel.menus.toggle(_MENU_OF[letter])
    elif letter in panel.toggles:
        panel.toggles[letter].step()
    elif letter == "X":
        panel.menus.toggle_split()
    elif panel.menus.is_splitting:
        return _in_the_split(panel, event, number)
    elif letter == "T":
        panel.decision.aim_at_the_next()
    elif panel.menus.open:
        return _in_the_menu(panel, event, number)
    else:
        return _among_the_cards(panel, forms, event, number)
    return True

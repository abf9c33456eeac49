"""The items of a menu that can be ticked."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu


def add_tick(menu: QMenu, caption: str, choose: Callable[[], object], *, ticked: bool) -> QAction:
    item = menu.addAction(caption, choose)
    item.setCheckable(True)
    item.setChecked(ticked)
    return item

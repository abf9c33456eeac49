"""The page of keyboard shortcuts, read from the menus themselves."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from garou_desktop.core.language import tr
from garou_desktop.text.wording import listed
from garou_desktop.ui.help.manual import Page

SHORTCUTS = "shortcuts"


def _name(text: str) -> str:
    """Undo and Redo go on to name a step, after a colon."""
    return re.sub(r"&(.)", r"\1", text).partition(":")[0].rstrip("…")


def _is_common(keys: QKeySequence) -> bool:
    """Qt also binds keys that few keyboards have, such as F14 and a key marked Open."""
    return bool(keys[0].key() <= Qt.Key.Key_F12)  # type: ignore[index]


def _submenus(parent: QMenu | QMenuBar) -> list[QMenu]:
    return parent.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)


def _rows(menu: QMenu, within: str = "") -> Iterator[str]:
    for item in menu.actions():
        keys = [
            each.toString(QKeySequence.SequenceFormat.NativeText)
            for each in item.shortcuts()
            if _is_common(each)
        ]
        if keys:
            shown = listed(["**" + re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", key) + "**" for key in keys], "or")
            yield f"| {within}{_name(item.text())} | {shown} |"
    for submenu in _submenus(menu):
        yield from _rows(submenu, f"{within}{_name(submenu.title())}: ")


def shortcuts_page(bar: QMenuBar) -> Page:
    lines = [
        "# " + tr("Keyboard shortcuts"),
        "",
        tr(
            "These are the keys of the menus. [Keys](keys.md) has those of the sheet and the graph, "
            "and those of [a practice fight](keys.md#in-a-practice-fight)."
        ),
    ]
    heads = " | ".join((tr("Command"), tr("Keys")))
    for menu in _submenus(bar):
        if rows := list(_rows(menu)):
            lines += ["", f"## {_name(menu.title())}", "", f"| {heads} |", "|---|---|", *rows]
    return Page(SHORTCUTS, "\n".join(lines))

"""Asks which file is to be opened, or where one is to be saved."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from garou_desktop.core.language import tr


def file_kinds(*kinds: tuple[str, str]) -> str:
    """What a file dialog offers: each kind's name with its patterns, and then all files."""
    return ";;".join(f"{name} ({patterns})" for name, patterns in (*kinds, (tr("All files"), "*")))


def ask_what_to_open(parent: QWidget, title: str, folder: Path, *kinds: tuple[str, str]) -> Path | None:
    """None if the player cancels. The kinds are those of `file_kinds`."""
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), file_kinds(*kinds))
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget, title: str, kinds: str, suggested: Path) -> Path | None:
    """None if the player cancels. A name typed with no ending gets that of `suggested`."""
    dialog = QFileDialog(parent, title, str(suggested.parent), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(suggested.name)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path

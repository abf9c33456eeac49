"""How this player likes the app, kept beside the characters."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from garou_desktop.core.terms import RageSystem
from garou_desktop.storage.library import data_folder, whereabouts
from garou_desktop.ui.kit import theme

FIT_THE_WINDOW = 0  # a text size
_RECENT_FILES = 10


class Preferences(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._settings = QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat, self)

    def set(self, key: str, value: Any) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()
        self.changed.emit()

    def text(self, key: str) -> str:
        return str(self._settings.value(key, ""))

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(self._settings.value(key, default, bool))

    def blob(self, key: str) -> QByteArray:
        value = self._settings.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    @property
    def theme(self) -> theme.Mode:
        return next((mode for mode in theme.Mode if mode == self.text("theme")), theme.Mode.SYSTEM)

    @property
    def language(self) -> str:
        """A code, or empty to follow the system."""
        return self.text("language")

    @property
    def text_size(self) -> int:
        return next(
            (size for size in theme.TEXT_SIZES if str(size) == self.text("text_size")), FIT_THE_WINDOW
        )

    @property
    def has_chosen_rage_rules(self) -> bool:
        return self.text("rage_rules") in set(RageSystem)

    @property
    def rage_rules(self) -> RageSystem:
        """Those that the player chose last, with which new characters and samples begin."""
        return RageSystem(self.text("rage_rules")) if self.has_chosen_rage_rules else RageSystem.RED_DICE

    def remember_rage_rules(self, chosen: RageSystem) -> None:
        if chosen != self.text("rage_rules"):
            self.set("rage_rules", chosen.value)

    @property
    def recent_files(self) -> list[Path]:
        """The newest first."""
        return self._paths("recent_files")

    @property
    def open_files(self) -> list[Path]:
        """Those that had a window when the app last ran."""
        return self._paths("open_files")

    def remember_open(self, paths: list[Path]) -> None:
        if paths != self.open_files:
            self.set("open_files", [str(path) for path in paths])

    def _paths(self, key: str) -> list[Path]:
        paths: Any = self._settings.value(key, [], list)
        return [whereabouts(Path(path)) for path in paths if isinstance(path, str) and path]

    def remember_file(self, path: Path, instead_of: Path | None = None) -> None:
        others = [other for other in self.recent_files if other not in (path, instead_of)]
        self.set("recent_files", [str(each) for each in [path, *others][:_RECENT_FILES]])

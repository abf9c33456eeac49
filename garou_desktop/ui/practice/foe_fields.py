"""The editors of a foe, or of a piece of its gear, by the field that each one edits."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit

from garou_desktop.content.foe_file import Foe
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Combo, Spin, form

Editor = QLineEdit | Spin | Combo | QCheckBox


class Fields(dict[str, Editor]):
    """They show the foe's texts translated, and give back the original of any that is left as it was."""

    def __init__(self, foe: Foe) -> None:
        super().__init__()
        self._foe = foe
        self._originals: dict[tuple[str, str], str] = {}  # by the field, and what it showed

    def form(self, **rows: tuple[str, Editor]) -> QFormLayout:
        self.update({field: editor for field, (_, editor) in rows.items()})
        return form(*rows.values())

    def show(self, record: object) -> None:
        for field, editor in self.items():
            value = getattr(record, field)
            match editor:
                case QLineEdit():
                    editor.setText(words(self._foe.wording(value)))
                    editor.setCursorPosition(0)
                    self._originals[field, editor.text().strip()] = value
                case Spin():
                    editor.show_value(value)
                case Combo():
                    editor.set_value(value)
                case QCheckBox():
                    editor.setChecked(value)

    def value(self, field: str) -> Any:
        editor = self[field]
        if isinstance(editor, QLineEdit):
            typed = editor.text().strip()
            return self._originals.get((field, typed), typed)
        return editor.isChecked() if isinstance(editor, QCheckBox) else editor.value()

    def read(self) -> dict[str, Any]:
        return {field: self.value(field) for field in self}

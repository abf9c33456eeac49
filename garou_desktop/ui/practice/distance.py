"""The field for how far off a foe begins."""

from PySide6.QtWidgets import QSpinBox

from garou_desktop.core.language import tr, tr_count


class Distance(QSpinBox):
    def __init__(self, farthest: int) -> None:
        super().__init__(minimum=1, maximum=farthest)
        self.setAccessibleName(tr("Distance"))
        self.valueChanged.connect(self._name_the_unit)
        self.setValue(10)

    def _name_the_unit(self, yards: int) -> None:
        # Translators: it follows the number in a field.
        self.setSuffix(" " + tr_count("yard", "yards", yards))

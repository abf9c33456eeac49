"""The Tribal Trait, among the Advantages. It is there only under Rage rules that have one."""

from PySide6.QtWidgets import QWidget

from garou_desktop.rules.rage import Feature, has
from garou_desktop.ui.binding.fields import Binding, CheckField, LineField, TextField
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.modifier_editor import ModifierEditor
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Label, column, tip


class TribalTraitEditor(QWidget):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session, trait = session, Binding.to_sheet(session, "tribal_trait")
        self.name, self.text = (
            LineField(trait.field("name"), "Name"),
            TextField(trait.field("text"), "Effect"),
        )
        self.name.setAccessibleName("Tribal Trait's name")
        self.text.setAccessibleName("Tribal Trait's effect")
        self.text.setFixedHeight(theme.px(56))
        self.always_on = CheckField(trait.field("always_on"), "Always on")
        self.always_on.setToolTip(tip("And not only while Rage is over Willpower"))
        self.modifiers = ModifierEditor(trait.field("modifiers"))
        self.setLayout(
            column(Label("Tribal Trait", "group"), self.name, self.text, self.always_on, self.modifiers)
        )
        session.watch(self.refresh)

    def refresh(self) -> None:
        self.setVisible(has(self.session.actor, Feature.TRIBAL_TRAIT))

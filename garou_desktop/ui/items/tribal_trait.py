"""The Tribal Trait, among the Advantages. It is there only under Rage rules that have one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from garou_desktop.content.translated import translated
from garou_desktop.core.language import tr, tr_as
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text.modifiers import describe_modifiers
from garou_desktop.text.wording import as_sentence
from garou_desktop.ui.binding.fields import Binding, CheckField, LineField, TextField, form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.binding.translated import by_wording
from garou_desktop.ui.items.modifier_editor import ModifierEditor
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    ShortLabel,
    column,
    holding,
    row,
    size_for_screen,
)

_SHOWN = 200  # characters of its text


class TribalTraitEditor(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Edit the Tribal Trait"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        trait = Binding.to_sheet(session, "tribal_trait")
        wording = session.actor.sheet.trait_wording
        self.name = LineField(by_wording(trait.field("name"), wording))
        self.text = TextField(by_wording(trait.field("text"), wording))
        self.text.setFixedHeight(theme.px(56))
        self.always_on = CheckField(
            trait.field("always_on"), tr("Always on, not only while Rage is over Willpower")
        )
        self.modifiers = ModifierEditor(trait.field("modifiers"))
        fields = column(
            form((tr("Name"), self.name), (tr("Effect"), self.text)), self.always_on, self.modifiers, STRETCH
        )
        self.setLayout(
            column(
                scrolling(holding(fields)),
                row(STRETCH, Button(tr("Done"), self.accept, "primary")),
                margins=(12, 10),
            )
        )
        self.finished.connect(session.flush_edits)
        size_for_screen(self, 600, 300)
        QShortcut(QKeySequence.StandardKey.Undo, self, session.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, session.redo)


class TribalTraitSummary(QWidget):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.name, self.detail = ShortLabel(role="strong"), Label(role="muted", wrap=True)
        self.detail.setMinimumWidth(1)
        edit = Button(tr("Edit"), lambda: TribalTraitEditor(self, session).open())
        edit.setAccessibleName(tr("Edit the Tribal Trait"))
        head = row(Label(tr("Tribal Trait"), "group"), edit)
        head.setStretch(0, 1)
        self.setLayout(column(head, column(self.name, self.detail, spacing=0, margins=(4, 0)), spacing=2))
        session.watch_state(self.refresh)

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        trait = sheet.tribal_trait
        self.setVisible(has(self.session.actor, Feature.TRIBAL_TRAIT))
        name, text = (translated(sheet.trait_wording(each)) for each in (trait.name, trait.text))
        self.name.setText(name or tr_as("Tribal Trait", "None"))
        does = as_sentence(describe_modifiers(sheet, trait.modifiers))
        self.detail.setText("\n".join(filter(None, (text[:_SHOWN], does))))

"""Choosing a Nature or a Demeanor, and the Willpower that a Nature gives."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from garou_desktop.content.lists import Archetype, archetype_named, archetypes
from garou_desktop.rules.play.nature import LoseToNature, RegainFromNature
from garou_desktop.ui.binding.commands import ActionButton
from garou_desktop.ui.binding.fields import Binding, OpenChoiceField
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.widgets import Label, row, tip


def _conditions(archetype: Archetype) -> str:
    return f"{archetype.regain} {archetype.lose}".strip()


def describe_nature(nature: str) -> str:
    """When a Nature, as the sheet has it, gives or takes Willpower."""
    if archetype := archetype_named(nature):
        return _conditions(archetype)
    if nature.strip():
        return "Regain Willpower when the Storyteller agrees that you were true to this Nature."
    return "Being true to a Nature gives Willpower back."


class ArchetypeField(OpenChoiceField):
    """Offers the archetypes, and takes the player's own words too."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding, (each.name for each in archetypes().values()))
        for number, archetype in enumerate(archetypes().values()):
            self.setItemData(number, tip(_conditions(archetype)), Qt.ItemDataRole.ToolTipRole)


class NatureRule(QWidget):
    """What the character's Nature does, with the buttons that do it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.conditions = Label(role="muted", wrap=True)
        hint = "When the Storyteller agrees"
        self.regain = ActionButton(session, RegainFromNature(), "Regain 1", hint=hint)
        self.regain.setAccessibleName("Regain 1 Willpower")
        self.lose = ActionButton(session, LoseToNature(), "Lose 1")
        self.lose.setAccessibleName("Lose 1 Willpower")
        layout = row(self.conditions, self.regain, self.lose)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        session.watch(self.refresh)

    def refresh(self) -> None:
        nature = self.session.actor.sheet.nature
        archetype = archetype_named(nature)
        self.conditions.setText(archetype.regain if archetype else describe_nature(nature))
        self.lose.hint = archetype.lose if archetype else ""
        self.lose.refresh()
        self.lose.setVisible(bool(archetype and archetype.lose))

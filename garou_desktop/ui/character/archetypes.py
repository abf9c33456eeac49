"""Choosing a Nature or a Demeanor, and the Willpower that a Nature gives."""

from PySide6.QtWidgets import QWidget

from garou_desktop.content.lists import Archetype, archetype_named, archetypes, as_kept
from garou_desktop.core.language import tr
from garou_desktop.core.spelling import searchable
from garou_desktop.rules.play.nature import LoseToNature, RegainFromNature
from garou_desktop.text.names import archetype_name
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.binding.commands import ActionButton
from garou_desktop.ui.binding.fields import Binding, OpenChoiceField
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.binding.translated import by_name
from garou_desktop.ui.kit.suggestions import Suggestions
from garou_desktop.ui.kit.widgets import Label, row, tip

_SEARCHED = Role.UserRole + 1


def _conditions(archetype: Archetype) -> str:
    return " ".join(words(archetype.wording(text)) for text in (archetype.regain, archetype.lose) if text)


def _how_to_regain(nature: str) -> str:
    if archetype := archetype_named(nature):
        return words(archetype.wording(archetype.regain))
    if nature.strip():
        return tr("Regain Willpower when the Storyteller agrees that you were true to this Nature.")
    return tr("Being true to a Nature gives Willpower back.")


class _ArchetypeSuggestions(Suggestions):
    """Matches the names in `_SEARCHED`, and writes the one that is shown."""

    def splitPath(self, typed: str) -> list[str]:
        return [searchable(typed)]

    def pathFromIndex(self, index: Index) -> str:
        return str(index.data())


class ArchetypeField(OpenChoiceField):
    """Offers the archetypes, and takes the player's own words too. An archetype is stored in English."""

    def __init__(self, binding: Binding) -> None:
        listed = sorted(archetypes().values(), key=lambda each: searchable(words(each.title)))
        super().__init__(by_name(binding, archetype_name, as_kept), (words(each.title) for each in listed))
        for number, archetype in enumerate(listed):
            self.setItemData(number, tip(_conditions(archetype)), Role.ToolTipRole)
            self.setItemData(number, searchable(f"{words(archetype.title)}\n{archetype.name}"), _SEARCHED)
        suggestions = _ArchetypeSuggestions(self.model(), self._line)
        suggestions.setCompletionRole(_SEARCHED)
        self.setCompleter(suggestions)


class NatureRule(QWidget):
    """What the character's Nature does, with the buttons that do it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.conditions = Label(role="muted", wrap=True)
        hint = tr("When the Storyteller agrees")
        self.regain = ActionButton(session, RegainFromNature(), tr("Regain 1"), hint=hint)
        self.regain.setAccessibleName(tr("Regain 1 Willpower"))
        self.lose = ActionButton(session, LoseToNature(), tr("Lose 1"))
        self.lose.setAccessibleName(tr("Lose 1 Willpower"))
        layout = row(self.conditions, self.regain, self.lose)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        session.watch(self.refresh)

    def refresh(self) -> None:
        nature = self.session.actor.sheet.nature
        archetype = archetype_named(nature)
        self.conditions.setText(_how_to_regain(nature))
        self.lose.hint = words(archetype.wording(archetype.lose)) if archetype else ""
        self.lose.refresh()
        self.lose.setVisible(bool(archetype and archetype.lose))

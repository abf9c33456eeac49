"""The dialog in which a Storyteller says how a combatant stands."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QGridLayout, QSpinBox, QWidget

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.ground import Cover
from garou_desktop.core.language import marked, tr
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.terms import Term
from garou_desktop.practice import overruling
from garou_desktop.practice.overruling import TRACKS, WOUNDS, Matter, Value
from garou_desktop.practice.reins import Overrule
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.fields import form
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, row
from garou_desktop.ui.practice.reins.dialog import RulingDialog
from garou_desktop.ui.practice.session import FightSession

_POINTS = (Matter.FUEL, *WOUNDS, *TRACKS)
_STATE = (
    Matter.PRESENCE, Matter.FORM, Matter.FRENZY, Matter.STUNNED_TURNS, Matter.PRONE, Matter.HELD_BY,
    Matter.COVER, Matter.AT,
)  # fmt: skip
_COVERS = {
    None: marked("In the open"),
    Cover.WALL: marked("Behind cover"),
    Cover.HEAD_ONLY: marked("Only the head shows"),
}
_LIST_WIDTH = 16  # characters


def _short_list() -> QComboBox:
    """A long name doesn't widen it."""
    box = QComboBox(minimumContentsLength=_LIST_WIDTH)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


class _Field:
    """One matter's label and editor, and what it was before the Storyteller touched it."""

    def __init__(self, matter: Matter, names: Sequence[str]) -> None:
        self._matter, self._names = matter, names
        is_a_number = matter in (*_POINTS, Matter.STUNNED_TURNS, Matter.AT)
        self.label, self.editor = Label(), QSpinBox() if is_a_number else _short_list()
        self._options: list[Value] = []
        self.was: Value = None

    def show_for(self, actor: Actor, allowed: Sequence[Value] | None) -> None:
        for widget in (self.label, self.editor):
            widget.setVisible(allowed is not None)
        if allowed is None:
            return
        self.was, name = overruling.value_of(actor, self._matter), overruling.name_of(actor, self._matter)
        self.label.setText(words(name))
        self.editor.setAccessibleName(words(name))
        if isinstance(self.editor, QComboBox):
            self._options = [*allowed, *([] if self.was in allowed else [self.was])]
            self.editor.clear()
            self.editor.addItems([self._caption(each) for each in self._options])
            self.editor.setCurrentIndex(self._options.index(self.was))
        elif isinstance(allowed, range) and isinstance(self.was, int):
            self.editor.setRange(min(allowed.start, self.was), max(allowed.stop - 1, self.was))
            self.editor.setValue(self.was)

    def _caption(self, value: Value) -> str:
        if value is None or isinstance(value, Cover):
            return tr(_COVERS[value])
        if isinstance(value, Term):
            return words(value)
        if self._matter is Matter.PRONE:
            return tr("Prone") if value else tr("Upright")
        return tr("Nobody") if value == NOBODY else self._names[value]

    @property
    def value(self) -> Value:
        editor = self.editor
        return self._options[editor.currentIndex()] if isinstance(editor, QComboBox) else editor.value()


class OverruleDialog(RulingDialog):
    """It shows the matters that the combatant's kind of body has. Only what is changed is ruled on."""

    def __init__(self, parent: QWidget, session: FightSession, who: int) -> None:
        super().__init__(parent, session, tr("Overrule"), tr("Overrule"))
        self._names = short_names(session.state)
        self.who = _short_list()
        self.who.addItems(self._names)
        self.who.setCurrentIndex(who)
        body, columns = column(form((tr("Combatant"), self.who)), spacing=10), row(spacing=24)
        self.fields: dict[Matter, _Field] = {}
        for heading, matters in ((tr("Health and points"), _POINTS), (tr("State and place"), _STATE)):
            grid = QGridLayout()
            grid.setVerticalSpacing(4)
            grid.setColumnStretch(1, 1)
            for line, matter in enumerate(matters):
                field = self.fields[matter] = _Field(matter, self._names)
                grid.addWidget(field.label, line, 0)
                grid.addWidget(field.editor, line, 1)
            columns.addLayout(column(Label(heading, "heading"), grid, STRETCH), 1)
        body.addLayout(columns, 1)
        self.lay_out(body)
        self.setMinimumWidth(theme.px(560))
        self.who.currentIndexChanged.connect(self._show_combatant)
        self._show_combatant()
        self.who.setFocus()

    def _show_combatant(self) -> None:
        state = self.session.state
        actor = view(state, self.who.currentIndex())
        self._allowed = overruling.choices(actor)
        for matter, field in self.fields.items():
            field.show_for(actor, self._allowed.get(matter))
        other = state.player if actor.who != state.player else (actor.who + 1) % len(state.cast)
        yard = state.cast[other].status.fighter.at
        self.remark.say(sentence("stands_at_yard", name=self._names[other], yards=yard))

    def ruling(self) -> Overrule:
        fields = {matter: self.fields[matter] for matter in self._allowed}
        changes = {matter: field.value for matter, field in fields.items() if field.value != field.was}
        return Overrule(self.who.currentIndex(), changes)

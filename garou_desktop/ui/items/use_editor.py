"""Edits the ways in which an item is used: cost, roll, duration and effect."""

from typing import Any

from PySide6.QtWidgets import QWidget

from garou_desktop.core.items import Against, Lasts, Takes, Use
from garou_desktop.core.terms import Track
from garou_desktop.rules.character import tracks
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.text.names import trait_names
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import (
    Binding,
    CheckField,
    ChoiceField,
    Combo,
    LineField,
    NumberField,
    form,
)
from garou_desktop.ui.items.modifier_editor import ModifierEditor, form_ticks
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, holding, row

_MOST_TURNS = 99


def _line(*editors: tuple[str, QWidget]) -> QWidget:
    for name, editor in editors:
        editor.setAccessibleName(name)
    return holding(row(*(editor for _, editor in editors)))


def _pool_choice(pool: Binding, place: int, options: dict[str, str]) -> ChoiceField:
    def changed(id: Any) -> tuple[str, ...]:
        ids = [*pool.get(), "", ""][:2]
        ids[place] = id
        alone = not ids[0] or ids[0] in tracks.TRACK_IDS
        return tuple(dict.fromkeys(filter(None, ids[:1] if alone else ids)))

    return ChoiceField(pool.through(lambda ids: [*ids, "", ""][place], changed), options)


class UseForm(QWidget):
    def __init__(self, use: Binding) -> None:
        super().__init__()
        self._use, field = use, use.field
        names = trait_names(use.session.actor.sheet)
        self.rage, self.rage_up_to, self.willpower, self.gnosis = (
            NumberField(field(name), 0, tracks.MAX_PERMANENT, prefix)
            for name, prefix in (
                ("rage", "Rage "),
                ("rage_up_to", "or up to "),
                ("willpower", "Willpower "),
                ("gnosis", "Gnosis "),
            )
        )
        self.rage_up_to.setSpecialValueText("and no more")
        self.takes = ChoiceField(field("takes"), {takes: words(takes) for takes in Takes})
        self.once = CheckField(field("once_a_scene"), "Once a scene")
        self.once_only = CheckField(field("once"), "Once only")
        self.first = _pool_choice(
            field("pool"), 0, {"": "No roll"} | {t.value: words(t) for t in Track} | names
        )
        self.second = _pool_choice(
            field("pool"), 1, {"": "alone"} | {id: f"+ {n}" for id, n in names.items()}
        )
        self.difficulty = NumberField(field("difficulty"), MIN_DIFFICULTY, MAX_DIFFICULTY, "difficulty ")
        against = {key: f"The target’s {words(key)}" for key in Against}
        self.against = ChoiceField(field("against"), against | {Against.NOBODY: "Nobody"})
        self.resisted_at = NumberField(field("resisted_at"), 0, MAX_DIFFICULTY, "By Willpower, difficulty ")
        self.resisted_at.setSpecialValueText("No")
        self.lasts = ChoiceField(field("lasts"), {lasts: words(lasts) for lasts in Lasts})
        self.turns = NumberField(field("turns"), 1, _MOST_TURNS)
        self.name = LineField(field("name"), "Needed only to tell several uses apart")
        self.modifiers = ModifierEditor(field("modifiers"), of_use=True)
        self._lay_out()
        use.session.watch(self.refresh)

    def _lay_out(self) -> None:
        cost = _line(
            ("Rage cost", self.rage),
            ("Most Rage that may be paid", self.rage_up_to),
            ("Willpower cost", self.willpower),
            ("Gnosis cost", self.gnosis),
        )
        roll = _line(
            ("First trait", self.first), ("Second trait", self.second), ("Difficulty", self.difficulty)
        )
        self._fields = form(
            ("Cost", cost),
            (
                "Takes",
                _line(("Takes", self.takes), ("Once a scene", self.once), ("Once only", self.once_only)),
            ),
            ("Roll", roll),
            ("Against", self.against),
            ("Effect", self.modifiers),
            ("Lasts", _line(("Lasts", self.lasts), ("Turns", self.turns))),
            ("Resisted", self.resisted_at),
            ("Only in", form_ticks(self._use.field("forms"), "Usable")),
            ("Called", self.name),
        )
        self.setLayout(column(self._fields))

    def refresh(self) -> None:
        use = self._use.get()
        self.second.setVisible(bool(use.pool) and use.pool[0] not in tracks.TRACK_IDS)
        self.difficulty.setVisible(bool(use.pool))
        self._fields.setRowVisible(self.against, bool(use.pool))
        self.turns.setVisible(use.lasts is Lasts.TURNS)


class UsesEditor(QWidget):
    """Shows one use at a time."""

    def __init__(self, uses: Binding) -> None:
        super().__init__()
        self._uses = uses
        self.forms: list[UseForm] = []
        self._titles: dict[int, str] = {}
        self.which = Combo({})
        self.which.setAccessibleName("Which use")
        self.which.setMinimumContentsLength(16)
        self.which.activated.connect(self.refresh)
        self.add = Button("Add a use", self._add)
        self.remove = Button("Remove this use", lambda: uses.remove(self.which.value()), "flat")
        self._hint = Label("A use pays a cost, makes a roll and leaves an effect, in one click.", "muted")
        self._stack = column()
        self.setLayout(column(self._hint, row(self.which, self.add, STRETCH, self.remove), self._stack))
        uses.session.watch(self.refresh)

    def _add(self) -> None:
        if self._uses.set((*self._uses.get(), Use())):
            self.which.setCurrentIndex(self.which.count() - 1)
            self.refresh()

    def refresh(self) -> None:
        titles = {number: use.name or f"Use {number + 1}" for number, use in enumerate(self._uses.get())}
        shown = min(max(0, self.which.currentIndex()), len(titles) - 1)
        if titles != self._titles:
            self._titles = titles
            self.which.set_options(titles)
            self.which.setCurrentIndex(shown)
        while len(self.forms) <= shown:
            self.forms.append(UseForm(self._uses.element(len(self.forms), Use())))
            self._stack.addWidget(self.forms[-1])
        for number, editor in enumerate(self.forms):
            editor.setVisible(number == shown)
        self.which.setVisible(len(titles) > 1)
        self.remove.setVisible(bool(titles))
        self._hint.setVisible(not titles)

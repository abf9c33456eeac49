"""Edits the ways in which an item is used: cost, roll, duration and effect."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from garou_desktop.core import formulas
from garou_desktop.core.formulas import Formula
from garou_desktop.core.language import tr, tr_as, tr_count
from garou_desktop.core.messages import Words
from garou_desktop.core.modifiers import COUNTED, Lasts
from garou_desktop.core.terms import Track
from garou_desktop.core.uses import TOUCH, Answers, Takes, Use
from garou_desktop.rules.character import item_uses, tracks
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.text.formulas import formula_text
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
from garou_desktop.ui.binding.translated import by_wording
from garou_desktop.ui.items.modifier_editor import ChangingChoice, ModifierEditor, form_ticks
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, holding, row

_MOST_TURNS = 12
_RANGES = (5, 10, 20, 30, 50, 100)
_AGAINST = (
    "asked", "gauntlet", "moon", "target.willpower", "target.willpower + 3", "target.rage", "target.gnosis",
    "target.current_rage or 5", "target.rank + 5", "target.wits + 3", "target.stamina + 3",
    "target.stamina + target.athletics", "target.wits + target.subterfuge",
)  # fmt: skip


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


def _formula_choice(
    use: Binding, name: str, numbers: Mapping[int, str], others: Sequence[str] = ()
) -> ChoiceField:
    """Offers some numbers and formulas, and the one that the use has now."""
    field = use.field(name)

    def options() -> dict[Formula, str]:
        sheet, now = use.session.actor.sheet, field.get()
        written = (*others, *([] if now in numbers else [now]))
        return dict([*numbers.items(), *((each, formula_text(sheet, use.get(), each)) for each in written)])

    return ChangingChoice(field, options)


class UseForm(QWidget):
    def __init__(self, use: Binding, wording: Callable[[str], Words]) -> None:
        super().__init__()
        self._use, field = use, use.field
        names = trait_names(use.session.actor.sheet)
        self.rage, self.willpower, self.gnosis = (
            NumberField(field(track), 0, tracks.MAX_PERMANENT, f"{words(track)} ") for track in Track
        )
        self.more = ChangingChoice(use.through(item_uses.open_cost, self._with_open_cost), self._open_costs)
        self.takes = ChoiceField(field("takes"), {takes: words(takes) for takes in Takes})
        self.once = CheckField(field("once_a_scene"), tr("Once a scene"))
        self.once_only = CheckField(field("once"), tr("Once only"))
        self.first = _pool_choice(
            field("pool"), 0, {"": tr("No roll")} | {t.value: words(t) for t in Track} | names
        )
        self.second = _pool_choice(
            field("pool"), 1, {"": tr_as("of a use", "alone")} | {id: f"+ {n}" for id, n in names.items()}
        )
        difficulties = {
            n: tr("difficulty {difficulty}", difficulty=n) for n in range(MIN_DIFFICULTY, MAX_DIFFICULTY + 1)
        }
        self.difficulty = _formula_choice(
            use, "difficulty", {0: tr("its usual difficulty")} | difficulties, _AGAINST
        )
        self.resisted_at = _formula_choice(use, "resisted_at", {0: tr("No")} | difficulties)
        self.answers = ChoiceField(
            field("answers"),
            {None: tr("On your own turn")}
            | {each: tr("In answer to {attack}", attack=words(each)) for each in Answers},
        )
        ranges = {0: tr("at its usual range"), TOUCH: tr("by touch")} | {
            n: tr_count("within {count} yard", "within {count} yards", n) for n in _RANGES
        }
        self.range = _formula_choice(use, "range", ranges)
        self.lasts = ChoiceField(field("lasts"), {lasts: words(lasts) for lasts in Lasts})
        counts = {count: str(count) for count in range(1, _MOST_TURNS + 1)}
        self.turns = _formula_choice(use, "turns", counts, [formulas.SUCCESSES])
        self.count = _formula_choice(use, "count", counts, [formulas.SUCCESSES])
        self.lingers = CheckField(field("lingers"), tr("List it as in force"))
        self.name = LineField(
            by_wording(field("name"), wording), tr("Needed only to tell several uses apart")
        )
        self.modifiers = ModifierEditor(field("modifiers"), of_use=True)
        self._lay_out()
        use.session.watch(self.refresh)

    def _open_costs(self) -> dict[tuple[Track, Formula] | None, str]:
        now = item_uses.open_cost(self._use.get())
        limits = [(track, most) for track in Track for most in (3, tracks.MAX_PERMANENT)] + [now] * bool(now)
        sheet = self._use.session.actor.sheet
        return {None: tr("and no more")} | {
            limit: tr(
                "or up to {most} {track}",
                most=formula_text(sheet, self._use.get(), limit[1]),
                track=words(limit[0]),
            )
            for limit in filter(None, limits)
        }

    def _with_open_cost(self, limit: tuple[Track, Formula] | None) -> Use:
        use: Use = self._use.get()
        return replace(
            use, **{f"{track}_up_to": limit[1] if limit and limit[0] is track else 0 for track in Track}
        )

    def _lay_out(self) -> None:
        cost = _line(
            (tr("Rage cost"), self.rage),
            (tr("Willpower cost"), self.willpower),
            (tr("Gnosis cost"), self.gnosis),
            (tr("The most that may be paid"), self.more),
        )
        roll = _line(
            (tr("First trait"), self.first),
            (tr("Second trait"), self.second),
            (tr("Difficulty"), self.difficulty),
        )
        self._fields = form(
            (tr("Cost"), cost),
            (
                tr_as("of a use", "Takes"),
                _line(
                    (tr_as("of a use", "Takes"), self.takes),
                    (tr("Once a scene"), self.once),
                    (tr("Once only"), self.once_only),
                ),
            ),
            (tr_as("of a use", "Roll"), roll),
            (tr("Effect"), self.modifiers),
            (
                tr_as("of a use", "Lasts"),
                _line(
                    (tr_as("of a use", "Lasts"), self.lasts),
                    (tr("Turns"), self.turns),
                    (tr("How many"), self.count),
                    (tr("List it as in force"), self.lingers),
                ),
            ),
            (tr_as("of a use", "Resisted"), self.resisted_at),
            (
                tr("In a fight"),
                _line((tr("When in a fight"), self.answers), (tr_as("of a use", "Range"), self.range)),
            ),
            (
                tr("Only in"),
                form_ticks(self._use.field("forms"), lambda form: tr("Usable only in {form}", form=form)),
            ),
            (tr_as("of a use", "Called"), self.name),
        )
        self.setLayout(column(self._fields))

    def refresh(self) -> None:
        use = self._use.get()
        self.second.setVisible(bool(use.pool) and use.pool[0] not in tracks.TRACK_IDS)
        self.difficulty.setVisible(bool(use.pool or use.difficulty))
        self.turns.setVisible(use.lasts is Lasts.TURNS)
        self.count.setVisible(use.lasts in COUNTED)


class UsesEditor(QWidget):
    """Shows one use at a time. `wording` is that of their item."""

    def __init__(self, uses: Binding, wording: Callable[[str], Words]) -> None:
        super().__init__()
        self._uses, self._wording = uses, wording
        self.forms: list[UseForm] = []
        self._titles: dict[int, str] = {}
        self.which = Combo({})
        self.which.setAccessibleName(tr("Which use"))
        self.which.setMinimumContentsLength(16)
        self.which.activated.connect(self.refresh)
        self.add = Button(tr("Add a use"), self._add)
        self.remove = Button(tr("Remove this use"), lambda: uses.remove(self.which.value()), "flat")
        self._hint = Label(tr("A use pays a cost, makes a roll and leaves an effect, in one click."), "muted")
        self._stack = column()
        self.setLayout(column(self._hint, row(self.which, self.add, STRETCH, self.remove), self._stack))
        uses.session.watch(self.refresh)

    def _add(self) -> None:
        if self._uses.set((*self._uses.get(), Use())):
            self.which.setCurrentIndex(self.which.count() - 1)
            self.refresh()

    def refresh(self) -> None:
        titles = {
            number: words(self._wording(use.name)) or tr("Use {number}", number=number + 1)
            for number, use in enumerate(self._uses.get())
        }
        shown = min(max(0, self.which.currentIndex()), len(titles) - 1)
        if titles != self._titles:
            self._titles = titles
            self.which.set_options(titles)
            self.which.setCurrentIndex(shown)
        while len(self.forms) <= shown:
            self.forms.append(UseForm(self._uses.element(len(self.forms), Use()), self._wording))
            self._stack.addWidget(self.forms[-1])
        for number, editor in enumerate(self.forms):
            editor.setVisible(number == shown)
        self.which.setVisible(len(titles) > 1)
        self.remove.setVisible(bool(titles))
        self._hint.setVisible(not titles)

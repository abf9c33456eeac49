"""The next roll: its parts by name, its exact odds, and the button that throws it."""

from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from garou_desktop.rules.character import costs
from garou_desktop.rules.character.pool_building import has_specialty_dots
from garou_desktop.rules.character.traits import SPECIALTY_DOTS
from garou_desktop.rules.dice.scoring import MAX_DIFFICULTY, MIN_DIFFICULTY
from garou_desktop.rules.play.paying import MAX_FOCUS
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import wording
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.fields import Spin
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import Button, Label, Panel, ShortLabel, column, row, tip
from garou_desktop.ui.play.odds_chart import OddsChart
from garou_desktop.ui.play.roll_options import RollOptions

_MOST_EXTRA_DICE = 20
_NO_SPECIALTY = f"No trait here has the {SPECIALTY_DOTS} dots for a specialty."
_SWITCHES = ("reflexive", "ignore_wounds", "among_garou")


class PoolBuilder(Panel):
    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__()
        self.next_roll, self.session = next_roll, next_roll.session
        self.dice, self.parts = Label(role="strong"), Label(role="muted", wrap=True)
        self.success, self.botch = Label(), Label(role="muted")
        self.chart = OddsChart()
        self.difficulty = self._spin("difficulty", "Difficulty", MIN_DIFFICULTY, MAX_DIFFICULTY, "")
        self.extra_dice = self._spin(
            "extra_dice", "Extra", -_MOST_EXTRA_DICE, _MOST_EXTRA_DICE, "The Storyteller's bonus or penalty"
        )
        self.focus = self._spin("focus", "Focus", 0, MAX_FOCUS, "Combat Focus: a die for each Rage spent")
        self.willpower = self._toggle(
            "willpower", "Willpower", f"{words(costs.SUCCESS)} buys a success that no 1 can cancel"
        )
        self.specialty = self._toggle(
            "specialty", "Specialty", "The specialty applies, so 10s count for more"
        )
        self.more = Button("More…", lambda: self.options.open())
        self.terms = ShortLabel(role="accent")
        self.terms.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.split = Button("", lambda: self.options.open_split(), "chip")
        self.split.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.roll = ExplainedButton(
            self.session, "Roll", "primary", f"Throw the dice ({keyboard.named('Ctrl+R')})"
        )
        self.roll.setMinimumWidth(theme.px(104))
        self.roll.clicked.connect(lambda: next_roll.throw())
        for label in (self.success, self.botch):
            label.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setLayout(
            column(
                row(Label("Next roll", "heading"), self.terms, self.split, self.dice),
                self.parts,
                row(self.difficulty, self.extra_dice, self.focus, spacing=4),
                row(self.willpower, self.specialty, self.more, spacing=4),
                row(self.chart, column(self.success, self.botch, self.roll, spacing=0), spacing=8),
                spacing=3,
                margins=(10, 6),
            )
        )
        next_roll.changed.connect(self.refresh)
        self.session.watch(self.refresh)

    def _spin(self, field: str, name: str, low: int, high: int, hint: str) -> Spin:
        spin = Spin(low, high, f"{name} ")
        spin.setAccessibleName(name)
        spin.setAccessibleDescription(hint)
        spin.setToolTip(tip(hint))
        spin.setMinimumWidth(1)
        spin.valueChanged.connect(lambda value: self.next_roll.set(**{field: value}))
        return spin

    def _toggle(self, field: str, name: str, hint: str) -> ExplainedButton:
        button = ExplainedButton(self.session, name, hint=hint)
        button.setCheckable(True)
        button.clicked.connect(partial(self._flip, field))
        return button

    def _flip(self, field: str, _checked: bool = False) -> None:
        self.next_roll.set(**{field: not getattr(self.next_roll.roll, field)})

    @cached_property
    def options(self) -> RollOptions:
        return RollOptions(self.next_roll, self.more)

    def _show_terms(self) -> None:
        """What sets this roll apart from a plain one, in the heading's line."""
        actor, roll, split = self.session.actor, self.next_roll.roll, self.next_roll.split
        terms = [words(roll.label(actor))] if roll.attack or roll.purpose else []
        if roll.against:
            terms.append(f"against {roll.against}")
        extended = actor.status.extended
        if roll.goal:
            total = extended.total if extended and extended.pool == roll.identity else 0
            terms.append(f"{total} of {roll.goal}")
        elif extended:
            terms.append(f"{extended.total} of {extended.goal} in {words(extended.label)}")
        self.terms.setText(" · ".join(terms))
        self.split.set_text(f"Split ({len(split)})…")
        self.split.setVisible(bool(split))

    def refresh(self) -> None:
        actor, roll = self.session.actor, self.next_roll.roll
        for field in ("difficulty", "extra_dice", "focus"):
            getattr(self, field).show_value(getattr(roll, field))
        self.focus.setVisible(has(actor, Feature.COMBAT_FOCUS) or bool(roll.focus))
        self.willpower.setChecked(roll.willpower)
        self.willpower.explain(None)
        self.specialty.setChecked(roll.specialty)
        eligible = roll.specialty or has_specialty_dots(actor, roll.pool)
        self.specialty.explain(None if eligible else _NO_SPECIALTY)
        switched = sum(getattr(roll, field) for field in _SWITCHES) + len(actor.status.situations)
        self._show_terms()
        self.more.set_text(f"More ({switched})…" if switched else "More…")
        pool = roll.build(actor) if roll.pool else None
        self.roll.explain(self.session.why_not(roll) if pool else "Click an Attribute or an Ability first.")
        self.dice.setText(wording.dice(max(0, pool.dice)) if pool else "")
        self.parts.setText(working(pool) if pool else "Click an Attribute's name, then an Ability's.")
        odds = pool.odds if pool and pool.dice > 0 else None
        self.chart.show_odds(odds, roll.needed)
        aim = "hit" if roll.attack else "succeed"
        self.success.setText(f"{wording.percent(odds.at_least(roll.needed))} to {aim}" if odds else " ")
        self.botch.setText(f"{wording.percent(odds.botch)} to botch" if odds else " ")

"""The next roll: its parts by name, its exact odds, and the button that throws it."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QSizePolicy

from garou_desktop.core.language import marked, tr, tr_as
from garou_desktop.rules.character import costs
from garou_desktop.rules.character.pool_building import specialties_of, why_no_specialty, willpower_gives
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.dice.scoring import MAX_DICE
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play.paying import MAX_FOCUS
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.rage import Feature, has
from garou_desktop.text import wording
from garou_desktop.text.prospects import chance_of, dice_at, pool_of, risk_of_frenzy
from garou_desktop.text.rolls import working
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit import keyboard, theme
from garou_desktop.ui.kit.widgets import Button, Label, Panel, ShortLabel, column, row
from garou_desktop.ui.play.difficulty_row import DIFFICULTIES, DifficultyRow
from garou_desktop.ui.play.odds_chart import OddsChart
from garou_desktop.ui.play.roll_forms import why_nothing_to_keep
from garou_desktop.ui.play.roll_options import RollOptions
from garou_desktop.ui.play.typed_line import TypedLine

_HOW_TO = marked(
    "Or click an Attribute, then an Ability. What you set here goes onto your next roll or attack."
)
_FEWEST_EXTRA_DICE = -20
_SWITCHES = ("ignore_wounds", "among_garou")


class PoolBuilder(Panel):
    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__()
        self.next_roll, self.session = next_roll, next_roll.session
        self.line = TypedLine(next_roll)
        self.dice, self.parts = Label(role="strong"), Label(role="muted", wrap=True)
        self.success, self.botch = Label(), Label(role="muted")
        self.chart, self.difficulty = OddsChart(), DifficultyRow()
        self.difficulty.actionTriggered.connect(
            lambda: next_roll.adjust(difficulty=self.difficulty.sliderPosition())
        )
        self.fewer = self._adjuster(tr("− Die"), tr("One die fewer"), partial(self._add_dice, -1))
        self.extra = self._adjuster(
            tr("+ Die"), tr("One more die. With no trait, plain dice"), partial(self._add_dice, 1)
        )
        self.willpower = self._toggle(tr_as("little room", "Willpower"), "", partial(self._flip, "willpower"))
        self.specialty = self._toggle(tr_as("little room", "Specialty"), "", partial(self._flip, "specialty"))
        self.focus = self._toggle(
            tr_as("Combat Focus", "Focus"),
            tr("Combat Focus: each click buys a die with Rage"),
            self._add_focus,
        )
        self.more = Button(tr("More…"), lambda: self.options.open(), "flat")
        self.terms = ShortLabel(role="accent")
        self.terms.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.split = Button("", lambda: self.options.open_split(), "chip")
        self.split.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.roll = ExplainedButton(
            self.session,
            tr_as("verb", "Roll"),
            "primary",
            tr("Throw the dice (Enter in the line, or {keys})", keys=keyboard.named("Ctrl+R")),
        )
        self.roll.setMinimumWidth(theme.px(104))
        self.roll.clicked.connect(self._go)
        self.line.emptied.connect(self.refresh)
        for label in (self.success, self.botch):
            label.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setLayout(
            column(
                row(Label(tr("Next roll"), "heading"), self.terms, self.split, self.dice),
                row(self.line, self.more, spacing=2),
                self.parts,
                self.difficulty,
                row(self.fewer, self.extra, self.willpower, self.specialty, self.focus, spacing=2),
                row(self.chart, column(self.success, self.botch, self.roll, spacing=0), spacing=8),
                spacing=3,
                margins=(9, 5),
            )
        )
        next_roll.changed.connect(self.refresh)
        self.session.watch_state(self.refresh)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.Polish) and self.layout():
            # Room for two lines, so that the difficulties don't move under the pointer.
            self.parts.setMinimumHeight(2 * QFontMetrics(theme.font(14)).height() + 2)
        return super().event(event)

    def _adjuster(self, name: str, hint: str, run: Callable[[], object]) -> ExplainedButton:
        button = ExplainedButton(self.session, name, "choice", hint)
        button.clicked.connect(lambda: run())
        button.explain(None)
        return button

    def _toggle(self, name: str, hint: str, run: Callable[[], object]) -> ExplainedButton:
        button = self._adjuster(name, hint, run)
        button.setCheckable(True)
        return button

    def _flip(self, field: str) -> None:
        self.next_roll.adjust(**{field: not getattr(self.next_roll.roll, field)})

    def _add_dice(self, more: int) -> None:
        dice = self.next_roll.roll.extra_dice + more
        self.next_roll.adjust(extra_dice=max(_FEWEST_EXTRA_DICE, min(MAX_DICE, dice)))

    def _add_focus(self) -> None:
        self.next_roll.adjust(focus=(self.next_roll.roll.focus + 1) % (MAX_FOCUS + 1))

    @cached_property
    def options(self) -> RollOptions:
        return RollOptions(self.next_roll, self.more)

    def _show_terms(self) -> None:
        """What sets this roll apart from a plain one, in the heading's line."""
        actor, roll, split = self.session.actor, self.next_roll.roll, self.next_roll.split
        terms = [words(roll.label(actor))] if roll.attack_of(actor) or roll.purpose else []
        if roll.reflexive:
            terms.append(tr("no action"))
        if roll.against:
            terms.append(sentence("against", against=roll.against))
        extended = actor.status.extended
        if roll.goal:
            total = extended.total if extended and extended.pool == roll.identity else 0
            terms.append(tr("{total} of {goal}", total=total, goal=roll.goal))
        elif extended:
            terms.append(
                tr(
                    "{total} of {goal} in {roll}",
                    total=extended.total,
                    goal=extended.goal,
                    roll=words(extended.label),
                )
            )
        self.terms.setText(" · ".join(terms))
        self.split.set_text(tr("Split ({rolls})…", rolls=len(split)))
        self.split.setVisible(bool(split))
        switched = sum(getattr(roll, field) for field in _SWITCHES)
        self.more.set_text(tr("More ({options})…", options=switched) if switched else tr("More…"))

    def _show_adjustments(self) -> None:
        actor, roll = self.session.actor, self.next_roll.roll
        self.focus.setVisible(has(actor, Feature.COMBAT_FOCUS) or bool(roll.focus))
        self.focus.set_text(
            tr("Focus {dice}", dice=roll.focus) if roll.focus else tr_as("Combat Focus", "Focus")
        )
        self.focus.setChecked(roll.focus > 0)
        self.willpower.hint = tr(
            "{cost} buys {gain}", cost=words(costs.SUCCESS), gain=words(willpower_gives(actor))
        )
        self.willpower.setChecked(roll.willpower)
        self.willpower.explain(None)
        written = wording.listed(specialties_of(actor, roll.pool), "or")
        self.specialty.hint = (
            tr("{specialty} applies, so 10s count for more", specialty=written)
            if written
            else tr("A specialty applies, so 10s count for more")
        )
        self.specialty.setChecked(roll.specialty)
        is_settled = roll.pool and not (roll.specialty or roll.is_attack or roll.purpose)
        reason = why_no_specialty(actor, roll.pool) if is_settled else None
        self.specialty.explain(words(reason) if reason else None)

    def _show_odds(self, action: Action, pool: Pool | None, needed: int) -> None:
        odds = pool.odds if pool and pool.dice > 0 else None
        self.chart.show_odds(odds, needed)
        if pool is None or odds is None:
            success = botch = " "
        elif (risk := risk_of_frenzy(self.session.actor, action, pool)) is not None:
            success, botch = tr("{chance} to frenzy", chance=wording.percent(risk)), " "
        else:
            chance = wording.percent(odds.at_least(needed))
            if isinstance(action, Roll) and action.is_attack:
                success = tr("{chance} to hit", chance=chance)
            else:
                success = tr("{chance} to succeed", chance=chance)
            botch = tr("{chance} to botch", chance=wording.percent(odds.botch))
        self.success.setText(success)
        self.botch.setText(botch)

    def refresh(self) -> None:
        """It shows the roll being put together, or else whatever other action is being typed."""
        roll, typed = self.next_roll.roll, self.line.chosen
        action = typed.action if typed and not isinstance(typed.action, Roll) else roll
        self._show_terms()
        self._show_adjustments()
        nothing = why_nothing_to_keep(self.next_roll) if action is roll else None
        pool, needed = (None if nothing else pool_of(self.session.actor, action)) or (None, 1)
        self.roll.explain(nothing or self.session.why_not(action))
        self.roll.set_text(tr_as("verb", "Roll") if pool or nothing else tr("Do it"))
        is_moved = pool is not None and pool.scoring.difficulty != roll.difficulty
        self.dice.setText(
            "" if pool is None else dice_at(pool) if is_moved else wording.dice(max(0, pool.dice))
        )
        self.parts.setText(working(pool) if pool else typed.title if typed else tr(_HOW_TO))
        chances = (
            {each: chance_of(pool.at(each), needed) for each in DIFFICULTIES}
            if pool and action is roll
            else {}
        )
        self.difficulty.show_chances(roll.difficulty, chances)
        self._show_odds(action, pool, needed)

    def _go(self) -> None:
        if self.line.chosen:
            self.line.run()
        else:
            self.next_roll.throw()

"""The panel that shows the chosen fight, takes its terms and begins it."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from garou_desktop.content.lists import Encounter
from garou_desktop.content.puzzle_file import Puzzle
from garou_desktop.core.language import tr
from garou_desktop.core.state import State
from garou_desktop.core.terms import RageSystem
from garou_desktop.practice.coach.weighing import Chance
from garou_desktop.practice.lessons.drill import Drill
from garou_desktop.text import puzzles as told
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit.widgets import Button, Label, Panel, announce, column, holding, row, tip
from garou_desktop.ui.practice.picking.terms import Terms
from garou_desktop.ui.practice.picking.vignette import Vignette, in_war_form


def _odds(encounter: Encounter, chance: Chance) -> str:
    if encounter.night:
        return sentence("night.chance", chance=told.chance_text(chance))
    if not encounter.id:  # a fair fight may have a chance that a ready encounter's grade would call hard
        return sentence("ungraded_chance", chance=told.chance_text(chance))
    return told.chance_sentence(chance)


class Billing(Panel):
    def __init__(self, terms: Terms, begin: Callable[[], None]) -> None:
        super().__init__()
        self._terms = terms
        self.picture, self.name, self.text = Vignette(), Label(role="heading", wrap=True), Label(wrap=True)
        self.odds, self.summary = Label(role="accent", wrap=True), Label(role="muted", wrap=True)
        self.odds.setToolTip(tip(sentence("billing.how_measured")))
        self.rules = QComboBox()
        self.rules.setAccessibleName(tr("Rage rules of the drill"))
        self.rules.addItems([tr("Your character's own"), *map(words, RageSystem)])
        choice = row(Label(tr("Rage rules"), "heading"), self.rules, spacing=10)
        choice.setStretch(1, 1)
        self._rules = holding(choice)
        self.start = Button("", begin, "primary")
        about = column(self.name, self.text, self.odds, spacing=2)
        parts = (self.picture, about, terms, self._rules, self.summary, self.start)
        layout = column(*parts, spacing=8, margins=(10, 10))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def chosen_rules(self) -> RageSystem | None:
        """For a drill that holds under both. None is the character's own."""
        return (None, *RageSystem)[self.rules.currentIndex()]

    def _show(
        self, start: State | None, name: str, text: str, summary: str, button: str, odds: str = ""
    ) -> None:
        self.picture.show_scene(start)
        self.name.setText(name)
        self.text.setText(text)
        self.odds.setText(odds)
        self.odds.setVisible(bool(odds))
        self.summary.say(summary)
        self.start.set_text(button)

    def show_encounter(
        self, encounter: Encounter, start: State | None, chance: Chance | None, *, measuring: bool
    ) -> None:
        self._terms.show()
        self._rules.hide()
        waiting = sentence("billing.measuring") if measuring and start else ""
        odds = _odds(encounter, chance) if chance else waiting
        summary = sentence("billing.fight", rules=start.hero.sheet.rage_rules) if start else ""
        scene = start and in_war_form(start)
        if encounter.night:
            self._show(
                scene, sentence("night.name"), sentence("night.text"), summary, tr("Begin the night"), odds
            )
        else:
            self._show(
                scene,
                words(encounter.title),
                words(encounter.wording(encounter.text)),
                summary,
                tr("Begin the fight"),
                odds,
            )

    def show_drill(self, drill: Drill, start: State) -> None:
        self._terms.hide()
        self._rules.setVisible(drill.rules is None)
        summary = sentence("billing.drill", rules=start.hero.sheet.rage_rules)
        self._show(start, words(drill.name), words(drill.lesson), summary, tr("Begin the drill"))

    def show_puzzle(self, puzzle: Puzzle, start: State) -> None:
        self._terms.hide()
        self._rules.hide()
        summary = sentence("billing.puzzle", name=name_of_character(start.hero.sheet), rules=puzzle.rules)
        self._show(
            start,
            words(puzzle.title),
            words(puzzle.wording(puzzle.question)),
            summary,
            tr("Begin the puzzle"),
        )

    def refuse(self, reason: str) -> None:
        self.summary.say(reason, "warning")
        announce(self, reason)

"""The Create page: a tab for each step, with the budgets beside it unless the character is being entered."""

from collections.abc import Callable
from functools import partial
from secrets import randbits

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabBar, QWidget

from garou_desktop.core.language import marked, tr, tr_count
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS
from garou_desktop.rules.character import lineage
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.making.creation import (
    FinishCreation,
    MakingStep,
    Surprise,
    TurnTo,
    choices_of,
    step_of,
    steps_of,
)
from garou_desktop.rules.making.entering import ChoosePath
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.creation import cards, dots, entering, lists, review
from garou_desktop.ui.house_rules.window import show_house_rules
from garou_desktop.ui.kit import keyboard
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import (
    STRETCH,
    Button,
    Label,
    Panel,
    ShortLabel,
    announce,
    column,
    holding,
    row,
    tip,
)

_SURPRISE = marked(
    "Makes a random, legal character. A name, concept, Nature, Demeanor, breed, auspice or tribe that you "
    "chose is kept, and the rest is replaced. {undo} takes it back."
)
_STEP_PAST_THE_MENU = 9  # the View menu has keys only for as many pages as the sheet has
_MAKERS: dict[MakingStep, Callable[[Session], QWidget]] = {
    MakingStep.BIRTH: cards.BirthStep,
    MakingStep.TRIBE: cards.TribeStep,
    MakingStep.ATTRIBUTES: partial(dots.traits_step, ATTRIBUTE_GROUPS),
    MakingStep.ABILITIES: partial(dots.traits_step, ABILITY_GROUPS),
    MakingStep.BACKGROUNDS: dots.backgrounds_step,
    MakingStep.BOUGHT: lists.BoughtStep,
    MakingStep.GIFTS: cards.GiftsStep,
    MakingStep.FREEBIES: dots.freebies_step,
    MakingStep.FINISH: review.FinishStep,
    MakingStep.WHO: entering.WhoStep,
    MakingStep.DOTS: entering.dots_step,
    MakingStep.LISTS: entering.ListsStep,
}


def _advice(sheet: Sheet) -> str:
    allowed, costs = sheet.house_rules.budgets, sheet.house_rules.freebie_costs
    placing = tr(
        "Click the dots. The group with the most gets the biggest budget, unless you set priorities."
    )
    flaws = tr_count(
        "Flaws give up to {count} more freebie, and Merits cost them.",
        "Flaws give up to {count} more freebies, and Merits cost them.",
        allowed.most_from_flaws,
    )
    prices = tr(
        "On earlier steps, freebies buy an Attribute dot for {attribute}, an Ability dot for {ability}, "
        "a Background dot for {background} and a Gift for {gift}.",
        attribute=costs.attribute,
        ability=costs.ability,
        background=costs.background,
        gift=costs.gift,
    )
    return {
        MakingStep.BIRTH: tr("Name your Garou, and choose what they were born as and under which moon."),
        MakingStep.TRIBE: tr(
            "Restricted Backgrounds need the Storyteller's leave. Discouraged ones cost freebies."
        ),
        MakingStep.ATTRIBUTES: placing + " " + tr("Each Attribute has its first dot free."),
        MakingStep.ABILITIES: placing
        + " "
        + tr("A dot above {dots} costs freebies.", dots=allowed.highest_ability),
        MakingStep.BACKGROUNDS: tr_count(
            "Share out {count} dot among what your Garou can call on.",
            "Share out {count} dots among what your Garou can call on.",
            allowed.backgrounds,
        ),
        MakingStep.BOUGHT: tr(
            "Choose what your dots in the Backgrounds Rites, Fetish and Totem have bought."
        ),
        MakingStep.GIFTS: tr_count(
            "Choose one from each column. Each further Gift costs {count} freebie.",
            "Choose one from each column. Each further Gift costs {count} freebies.",
            costs.gift,
        ),
        MakingStep.FREEBIES: f"{flaws} {prices}",
        MakingStep.FINISH: tr(
            "You can start with points unspent or a rule broken. Everything can be edited in play."
        ),
        MakingStep.WHO: tr("Copy your sheet as it stands. No budget or restriction applies."),
        MakingStep.DOTS: tr(
            "Click the highest dot of each trait, or use the arrow keys and type its number."
        ),
        MakingStep.LISTS: tr(
            "Type the name of a Gift, rite, fetish, Merit or anything else, and press Enter."
        ),
    }[step_of(sheet)]


class CreatePage(QWidget):
    """Only the present step is built."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.setAccessibleName(tr("Create"))
        self.title, self.lineage = ShortLabel(role="title"), Label(role="accent")
        self.advice, self.refusal = Label(wrap=True), ShortLabel(role="warning")
        self.other_path = Button("", self._change_path)
        self.surprise = Button(tr("Surprise me"), lambda: self._do(Surprise(randbits(32))))
        self.surprise.setToolTip(tip(tr(_SURPRISE, undo=keyboard.named("Ctrl+Z"))))
        house_rules = Button(tr("House rules…"), self._show_house_rules)
        house_rules.setToolTip(tip(tr("Your table's budgets, prices and dice rules, set here or imported")))
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(tr("Steps"))
        self._steps: tuple[MakingStep, ...] = ()
        self.tabs.currentChanged.connect(self._turn_to)
        last_step = QShortcut(QKeySequence(keyboard.keys_of_page(_STEP_PAST_THE_MENU)), self)
        last_step.activated.connect(lambda: keyboard.turn_to_page(self, _STEP_PAST_THE_MENU - 1))
        self.back = Button(tr("Back"), lambda: self._turn_to(self.tabs.currentIndex() - 1))
        self.next = Button("", self._go_on, "primary")
        self.step = QWidget()
        self.tally, self._area = review.Tally(session), scrolling(self.step)
        self._built_for: object = None
        main, self._side = Panel(), Panel()
        main.setLayout(column(self.advice, self._area, spacing=10, margins=(14, 10)))
        self._side.setLayout(column(scrolling(self.tally)))
        body = row()
        body.addWidget(main, 7)
        body.addWidget(self._side, 2)
        head = row(self.title, self.lineage, 8, self.other_path, house_rules, self.surprise, margins=(6, 0))
        layout = column(head, row(self.tabs, STRETCH), body, row(self.refusal, self.back, self.next))
        layout.setStretch(2, 1)
        self.setLayout(layout)
        session.refused.connect(self._refuse)
        session.watch(self.refresh)

    def _refuse(self, reason: str) -> None:
        self.refusal.setText(reason)
        announce(self, reason)

    def _do(self, action: Action) -> None:
        self.session.flush_edits.emit()
        self.session.dispatch(action)

    def _show_house_rules(self) -> None:
        show_house_rules(self.session, self.window())

    def _change_path(self) -> None:
        self._do(ChoosePath(not choices_of(self.session.actor.sheet).entering))
        self.setFocus()

    def _turn_to(self, number: int) -> None:
        self.session.flush_edits.emit()
        self.session.amend(TurnTo(self._steps[number]))

    def _go_on(self) -> None:
        if (number := self.tabs.currentIndex() + 1) == len(self._steps):
            self._do(FinishCreation())
            return
        self._turn_to(number)
        if self.step.focusProxy():
            self.step.setFocus()

    def _show_path(self, sheet: Sheet) -> None:
        is_entered = choices_of(sheet).entering
        self._side.setVisible(not is_entered)
        self.surprise.setVisible(not is_entered)
        self.other_path.set_text(words(ChoosePath(not is_entered).label(self.session.actor)))
        self._steps = steps_of(sheet)
        with QSignalBlocker(self.tabs):
            while self.tabs.count():
                self.tabs.removeTab(0)
            for number, step in enumerate(self._steps, 1):
                self.tabs.addTab(f"{number}. {words(step)}")

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        if sheet.creation is None:
            return
        if steps_of(sheet) != self._steps:
            self._show_path(sheet)
        step = step_of(sheet)
        self.title.setText(sheet.name or (tr("Your Garou") if sheet.creation.entering else tr("A new Garou")))
        self.lineage.setText(words(lineage.describe(sheet)))
        self.advice.setText(_advice(sheet))
        self.refusal.setText("")
        number = self._steps.index(step)
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(number)
        self.back.setVisible(number > 0)
        self.other_path.setVisible(number == 0)
        following = self._steps[number + 1 :]
        self.next.set_text(tr("Next: {step}", step=words(following[0])) if following else tr("Start playing"))
        needs = (step, sheet.house_rules, step is MakingStep.GIFTS and lineage.teachers(sheet))
        if needs != self._built_for:
            self._built_for = needs
            self._build(step)

    def _build(self, step: MakingStep) -> None:
        if self._area.isAncestorOf(self.window().focusWidget() or self):
            self.tabs.setFocus()
        old = self._area.takeWidget()
        old.setParent(self)
        old.hide()
        old.deleteLater()
        self.step = _MAKERS[step](self.session)
        content = holding(column(self.step))
        content.setObjectName("scrolled")
        self._area.setWidget(content)
        content.setAutoFillBackground(False)
        self.setFocusProxy(self.step.focusProxy() or self.tabs)

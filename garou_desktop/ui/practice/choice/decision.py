"""The decision on show: its cards, the player's own plan, and which of them is selected."""

from enum import StrEnum, auto

from PySide6.QtCore import QObject, Signal

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.fight import Phase
from garou_desktop.core.messages import say
from garou_desktop.core.moves import NOBODY, Attacking, BuyRageAction, target_of
from garou_desktop.core.state import Question, State
from garou_desktop.core.terms import Form
from garou_desktop.practice.coach.shortlist import follow_up
from garou_desktop.practice.coach.weighing import Weighing
from garou_desktop.practice.fight import Choice, Choose, Prompt, why_not_plan
from garou_desktop.rules.combat import board, instinct
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play import questions
from garou_desktop.text.wording import words
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.coaching import Coaching
from garou_desktop.ui.practice.session import FightSession


class CoachMode(StrEnum):
    ON = auto()
    AFTER = auto()  # it speaks once a plan is committed
    OFF = auto()


def _is_clearly_worse(weighing: Weighing, choice: Choice) -> bool:
    """While play-outs are coming in, that takes margins which don't even overlap."""
    ours, best = weighing.chance(choice), weighing.chance(weighing.best)
    if not (ours and best) or weighing.is_as_good(choice):
        return False
    return weighing.settled or weighing.shortfall(choice) > ours.margin + best.margin


class Decision(QObject):
    """Holds what the player has picked and not yet committed. Nothing else about a fight is kept here."""

    opened = Signal()  # the fight has moved, to a decision or not; `changed` follows
    changed = Signal()  # the selection
    committing = Signal()  # the selected choice is about to be made
    weighed = Signal()  # only the chances
    settled = Signal()  # the last of them have come in

    def __init__(
        self, session: FightSession, coaching: Coaching, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.session, self.coaching, self._preferences = session, coaching, preferences
        self.prompt: Prompt | None = None
        self.question: Question | None = None
        self.follow_up: Choose | None = None  # a Rage action that is played without asking
        self.cards: list[Choice] = []
        self.reasons: list[str] = []  # for each card; a puzzle's give nothing away
        self.own: Choose | None = None
        self.choice: Choice | None = None
        self.target = NOBODY
        self.touched = False
        self._last: dict[int, Choose] = {}  # each one's latest plan, which is offered again with no coach
        self._state: State | None = None
        self._terms = (session.in_flight, self.mode)  # on which that state was dealt
        coaching.changed.connect(self._follow_the_weighing)
        preferences.changed.connect(self._refresh)
        session.watch(self._refresh)

    @property
    def mode(self) -> CoachMode:
        saved = self._preferences.text("practice_coach")
        return CoachMode(saved) if saved in set(CoachMode) else CoachMode.ON

    def set_mode(self, mode: CoachMode) -> None:
        self._preferences.set("practice_coach", mode.value)

    @property
    def asks_at_rage_actions(self) -> bool:
        return self._preferences.flag("practice_ask")

    def toggle_asking(self) -> None:
        self._preferences.set("practice_ask", not self.asks_at_rage_actions)
        if self.follow_up:  # which now has to be asked
            self._state = None
            self._refresh()

    @property
    def is_coached(self) -> bool:
        return self.mode is CoachMode.ON and not self.session.is_puzzling

    @property
    def shows_chances(self) -> bool:
        """A drill's dice are loaded."""
        return self.is_coached and not self.session.is_drilling

    @property
    def weighing(self) -> Weighing | None:
        return self.coaching.weighing() if self.choice and self.shows_chances else None

    @property
    def actor(self) -> Actor:
        """Whoever is to decide, or else was the last to."""
        if self.prompt:
            return self.prompt.actor
        return view(self.session.state, self.question.who) if self.question else self.session.actor

    @property
    def plan(self) -> Choose | None:
        return self.choice if isinstance(self.choice, Choose) else None

    @property
    def choices(self) -> list[Choice]:
        """The cards, and then the player's own plan."""
        return [*self.cards, self.own] if self.own else self.cards

    @property
    def foe(self) -> int:
        """Whom the menus' attacks are at: the target, unless that is a packmate who can't be attacked."""
        actor = self.actor
        targets = [
            each for each in instinct.possible_targets(actor) if not instinct.why_not_target(actor, each.who)
        ]
        nearest = board.nearest(actor, targets)
        return nearest.who if nearest and self.target not in [each.who for each in targets] else self.target

    def forget(self) -> None:
        self._last, self._state = {}, None

    def _refresh(self) -> None:
        session = self.session
        if self._state is session.state and self._terms == (session.in_flight, self.mode):
            return
        self._state, self._terms = session.state, (session.in_flight, self.mode)
        self.prompt = session.prompt
        self.question = None if session.in_flight else session.state.table.question
        self.follow_up = self._follow_up()
        self.cards, self.reasons, self.own, self.choice, self.touched = [], [], None, None, False
        self.target = NOBODY
        if self.follow_up:
            self.prompt = None
        elif self.prompt or self.question:
            self._deal()
        self.opened.emit()
        self.changed.emit()

    def _follow_up(self) -> Choose | None:
        """One that the player has come back to is theirs to choose."""
        session = self.session
        asks = self.asks_at_rage_actions or session.journal.can_redo
        is_lesson = session.is_drilling or session.is_puzzling
        return follow_up(session.journal) if self.prompt and not (asks or is_lesson) else None

    def _deal(self) -> None:
        session = self.session
        if self.is_coached or session.is_drilling or session.is_puzzling:
            cards = session.cards()
            self.cards = [card.choice for card in cards]
            self.reasons = [words(card.why) for card in cards]
        if question := self.question:
            every = questions.choices(self.actor, question)
            answers = [questions.Answer(question.number, each.id) for each in every]
            self.cards += [answer for answer in answers if answer not in self.cards]
        if self.cards:
            self._select(self.cards[0])
        elif self.prompt:
            self.own = self._as_last_time(self.prompt) or plans.plain(self.prompt)
            self._select(self.own)

    def _as_last_time(self, prompt: Prompt) -> Choose | None:
        last = self._last.get(prompt.actor.who)
        if last is None or not isinstance(choosing.first_part(last.move), Attacking):
            return None
        rage_actions = tuple(move for move in last.first if isinstance(move, BuyRageAction))
        return plans.first_allowed(prompt, (Choose(last.move, rage_actions), Choose(plans.bare(last.move))))

    def _select(self, choice: Choice) -> None:
        self.choice = choice
        if not isinstance(choice, Choose) or not self.prompt or self.prompt.step.phase is Phase.DEFENCE:
            return
        actor = self.prompt.actor
        if target_of(choice.move) != NOBODY:
            self.target = target_of(choice.move)
        elif self.target == NOBODY and (nearest := board.nearest(actor, instinct.possible_targets(actor))):
            self.target = nearest.who

    def _follow_the_weighing(self) -> None:
        weighing = self.weighing
        leaves = weighing and self.choice and not self.touched and _is_clearly_worse(weighing, self.choice)
        if weighing and leaves and weighing.best in self.cards:
            self._select(weighing.best)
            self.changed.emit()
        else:
            self.weighed.emit()
        if not self.coaching.busy:
            self.settled.emit()

    def select(self, choice: Choice) -> None:
        """One of `choices`."""
        self.touched = True
        self._select(choice)
        self.changed.emit()

    def make_own(self, plan: Choose) -> bool:
        """Selects the card that has this plan, or else makes it the player's own. If refused, says why."""
        if not self.prompt:
            return False
        if reason := why_not_plan(self.prompt, plan):
            self.session.refused.emit(words(reason))
            return False
        card = next((card for card in self.cards if plans.is_same(card, plan)), None)
        if card is None:
            self.own = plan
        self.select(card or plan)
        if card is None and self.shows_chances:
            self.coaching.weigh_too(plan)
        return True

    def in_form(self, form: Form) -> Choose | None:
        """The selected plan in another form, allowed or not."""
        if not (self.prompt and self.plan):
            return None
        plan = self.plan
        if plans.form_of(self.prompt, Choose(plan.move)) is not self.prompt.actor.status.form:
            plan = Choose(plans.plain(self.prompt).move, plan.first)  # its action was a shift
        return plans.mended(self.prompt, plans.with_form(self.prompt, plan, form), self.target)

    def aim(self, who: int) -> None:
        if not (self.prompt and self.plan) or self.prompt.step.phase is Phase.DEFENCE:
            return
        actor = self.prompt.actor
        if plan := plans.aimed(self.prompt, self.plan, who):
            self.make_own(plan)
        elif instinct.why_not_target(actor, who) is None:
            self.target, self.touched = who, True
            self.changed.emit()
        elif who in [each.who for each in instinct.possible_targets(actor)]:
            self.session.refused.emit(words(instinct.why_not_target(actor, who) or ""))
        else:
            self.session.refused.emit(words(say("nothing_to_aim_at", name=board.name(actor.draft.cast[who]))))

    def targets(self) -> list[int]:
        """Foes first, and then any packmate for whom something can be done."""
        prompt, plan, actor = self.prompt, self.plan, self.actor
        if not (prompt and plan) or self.target == NOBODY:
            return []
        everyone = (each.who for each in (*board.enemies(actor), *board.friends(actor)))
        return [
            who
            for who in everyone
            if not instinct.why_not_target(actor, who) or plans.aimed(prompt, plan, who)
        ]

    def aim_at_the_next(self) -> None:
        if targets := self.targets():
            after = targets.index(self.target) + 1 if self.target in targets else 0
            self.aim(targets[after % len(targets)])

    def commit(self) -> None:
        if self.prompt and self.plan and self.prompt.step.phase is Phase.INTENT:
            self._last[self.actor.who] = self.plan
        if self.choice:
            self.committing.emit()
            self.session.dispatch(self.choice)

"""The best few choices at a decision, at once, each with its reason."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import view
from garou_desktop.core.events import Declared
from garou_desktop.core.fight import Phase, Tactic
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import (
    Abort,
    BuyRageAction,
    ChangeForm,
    CloseIn,
    ComeOut,
    Flee,
    Manoeuvre,
    Move,
    SplitPool,
    StandUp,
    Strike,
    Wait,
)
from garou_desktop.core.state import Question, State
from garou_desktop.core.terms import Ask, Form, ShiftBy
from garou_desktop.practice import fight, tactics
from garou_desktop.practice.fight import Choice, Choose, Prompt
from garou_desktop.practice.setup import with_tactic
from garou_desktop.practice.strategy import playing
from garou_desktop.practice.strategy.options import Option
from garou_desktop.practice.strategy.shapes import why_form
from garou_desktop.rules.beast.frenzy import BERSERK_FORMS
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play.questions import Answer, choices

MOST_CARDS = 4
_WHY_BY_HABIT: dict[type[Move], str] = {
    ComeOut: "why.come_out",
    StandUp: "why.stand_up",
    Flee: "why.flee",
    Strike: "why.hardest_blow",
    CloseIn: "why.close_in",
}


class Card(Struct, frozen=True):
    choice: Choice
    why: Message


def _answers(state: State, question: Question) -> list[Card]:
    actor = view(state, question.who)
    best = playing.answer(FightDraft(actor.draft), question)
    ids = sorted((each.id for each in choices(actor, question)), key=lambda id: id != best)
    if question.ask is Ask.FRENZY_FORM:
        return [Card(Answer(question.number, id), why_form(actor, Form(id))) for id in ids]
    return [Card(Answer(question.number, id), say(f"why.{question.ask}.{id}")) for id in ids]


def _allowed(prompt: Prompt) -> Iterator[Option]:
    """The coach's wishes. Where they hold no action, what habit would do, and then any other action."""
    actor, step, any_action = prompt.actor, prompt.step, False
    for wish in playing.wishes(FightDraft(actor.draft), step):
        if not choosing.why_not(actor, step, wish.move):
            any_action = any_action or not choosing.is_free(actor, wish.move)
            yield wish
    if not any_action:
        habit = tactics.decide(actor, step)
        yield Option(0.0, habit, say(_WHY_BY_HABIT.get(type(habit), "why.little_choice")))
        for move in choosing.offers(actor, step):
            if not choosing.is_free(actor, move) and not choosing.why_not(actor, step, move):
                saves = isinstance(habit, Strike) and move == replace(habit, willpower=False)
                yield Option(0.0, move, say("why.keep_willpower" if saves else "why.also_possible"))


def _plans(
    prompt: Prompt, first: tuple[Move, ...] = (), barred: tuple[type[Move], ...] = ()
) -> Iterator[Card]:
    """After these free moves and any more that the coach would add, each action that it would consider."""
    for move in first:
        if choosing.why_not(prompt.actor, prompt.step, move) or not choosing.is_free(prompt.actor, move):
            return
        prompt = fight.after_free_move(prompt, move)
    while True:
        wishes = (wish for wish in _allowed(prompt) if not isinstance(wish.move, barred))
        best = next(wishes, None)
        if best is None:
            return
        if isinstance(best.move, ComeOut) or not choosing.is_free(prompt.actor, best.move):
            break  # what follows an attempt to come out of a frenzy depends on its dice
        first, prompt = (*first, best.move), fight.after_free_move(prompt, best.move)
    yield Card(Choose(best.move, first), best.why)
    for wish in wishes:
        if not choosing.is_free(prompt.actor, wish.move):
            yield Card(Choose(wish.move, first), wish.why)


def _other_forms(prompt: Prompt, best: Choose) -> Iterator[Card]:
    """The war forms, taken at once. That of a rolled shift comes first."""
    actor = prompt.actor
    planned = next((move.form for move in best.first if isinstance(move, ChangeForm)), actor.status.form)
    rolled = best.move.form if isinstance(best.move, ChangeForm) else None
    for form in sorted(BERSERK_FORMS, key=lambda form: form is not rolled):
        shift = () if form is actor.status.form else (ChangeForm(form, ShiftBy.RAGE),)
        if form is not planned and (card := next(_plans(prompt, shift, (ChangeForm,)), None)):
            yield Card(card.choice, say("why.shift_at_once") if form is rolled else why_form(actor, form))


def _other_pace(prompt: Prompt, best: Choose) -> Iterator[Card]:
    """With a Rage action fewer, or else with one more."""
    kept = list(best.first)
    if BuyRageAction() in kept:
        kept.remove(BuyRageAction())
        first, why = tuple(kept), say("why.keep_rage")
    else:
        first, why = (*kept, BuyRageAction()), say("why.rage_action")
    barred = (BuyRageAction,) if isinstance(best.move, ChangeForm) else (BuyRageAction, ChangeForm)
    if card := next(_plans(prompt, first, barred), None):
        yield Card(card.choice, why)


def _idea(choice: Choice) -> object:
    """What plans have in common that differ only in how they defend or share their dice."""
    if not isinstance(choice, Choose):
        return choice
    match move := choice.move:
        case SplitPool():
            return choice.first, SplitPool, type(move.second)
        case Abort():
            return move.by
        case _:
            return choice.first, move


def shortlist(state: State) -> list[Card]:
    """The coach's own choice is first. Empty if the player has nothing to decide."""
    state = with_tactic(state, Tactic.COACH)
    if question := state.table.question:
        return _answers(state, question)
    prompt = fight.prompt(state)
    if prompt is None:
        return []
    plans = list(_plans(prompt))
    best = plans[0].choice
    assert isinstance(best, Choose)
    found = plans[:2]
    if prompt.step.phase is Phase.INTENT and board.enemies(prompt.actor):
        found += [*_other_pace(prompt, best), *_other_forms(prompt, best)]
    ideas: dict[object, Card] = {}
    for card in (*found, *plans[2:]):
        ideas.setdefault(_idea(card.choice), card)
    return [card for card in ideas.values() if not fight.why_not(state, card.choice)][:MOST_CARDS]


def follow_up(journal: Journal) -> Choose | None:
    """The Rage action that goes on with the turn's plan: a plain blow at the same target, if they stand."""
    prompt = fight.prompt(journal.state)
    if prompt is None or prompt.step.phase is not Phase.RAGE_ACTION:
        return None
    actor, step = prompt.actor, prompt.step
    past = (each for entry in reversed(journal.entries[: journal.cursor]) for each in entry.all_of(Declared))
    declared = choosing.first_part(next((each.move for each in past if each.who == actor.who), Wait()))
    if isinstance(declared, Strike):
        blows = [declared]
    elif isinstance(declared, Manoeuvre | CloseIn):
        blows = [wish.move for wish in _allowed(prompt) if isinstance(wish.move, Strike)]
    else:
        return None
    plain = (replace(blow, focus=0, willpower=False) for blow in blows if blow.target == declared.target)
    return next((Choose(blow) for blow in plain if not choosing.why_not(actor, step, blow)), None)

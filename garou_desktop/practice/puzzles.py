"""Sets a puzzle's position on the board, and reads from the journal how it was answered."""

from datetime import datetime

from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.puzzle_file import Option, Placed, Puzzle
from garou_desktop.content.puzzle_file import puzzles as puzzles
from garou_desktop.core.dice import Dice, SteadyDice
from garou_desktop.core.draft import Draft
from garou_desktop.core.events import Chose
from garou_desktop.core.fight import Phase, Step, Tactic
from garou_desktop.core.fold import fold
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import say
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Purpose
from garou_desktop.practice import fight
from garou_desktop.practice.coach.shortlist import Card
from garou_desktop.practice.encounters import with_fight
from garou_desktop.practice.fight import Choice, Choose, Proceed
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.loaded_dice import LoadedDice
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.character.samples import sample
from garou_desktop.rules.combat import settling, turn
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.play.questions import Answer

_CONDITION = ("form", "rage", "willpower", "bashing", "lethal", "aggravated")


def _placed(character: Character, placed: Placed) -> Character:
    given = {field: value for field in _CONDITION if (value := getattr(placed, field)) is not None}
    fighter = replace(character.status.fighter, at=placed.at)
    return replace(character, status=replace(character.status, fighter=fighter, **given))


def _declared(state: State, everyone: tuple[Placed, ...], dice: Dice) -> State:
    """After initiative, and as many of the declarations as the puzzle gives."""
    board = FightDraft(Draft(with_fight(state, agenda=()), dice))
    settling.settle(board)
    turn.run(board, Step(Phase.INITIATIVE))
    while (step := turn.next_step(board)) and step.phase is Phase.INTENT and everyone[step.who].declares:
        for move in everyone[step.who].declares:
            if reason := choosing.why_not(board.cast[step.who], step, move):
                raise Refused(reason)
            choosing.choose(board, board.agenda.pop(), move)
    board.write_back()
    return board.draft.state


def begin(puzzle: Puzzle) -> State:
    """The moment of the puzzle's question, reached by the rules of any fight. It is always the same."""
    everyone: tuple[Placed, ...] = (puzzle.hero, *puzzle.foes)
    sheet = sample(puzzle.hero.sample, puzzle.rules).hero.sheet
    state = start_fight(
        Character(replace(sheet, permanent_rage=puzzle.hero.permanent_rage or sheet.permanent_rage)),
        [foe_character(foes.bundled()[each.foe]) for each in puzzle.foes],
        name=puzzle.title,
        moon=puzzle.moon,
        tactic=Tactic.COACH,
    )
    state = replace(state, cast=tuple(map(_placed, state.cast, everyone)))
    loads = [{Purpose.INITIATIVE: (each.initiative,), **each.dice} for each in everyone]
    dice = LoadedDice(loads, SteadyDice())
    state = _declared(state, everyone, dice)
    while not (state.table.question or fight.prompt(state)):
        state = fold(state, fight.perform(state, Proceed(), dice, datetime.min).events)
    return with_fight(state, puzzle=puzzle.id)


def choice_of(option: Option, start: State) -> Choice:
    if option.move:
        return Choose(option.move, option.first)
    return Answer(start.table.questions_asked, option.answer)


def cards(puzzle: Puzzle, start: State) -> list[Card]:
    return [
        Card(choice_of(each, start), say("puzzle.idea", idea=puzzle.wording(each.idea)))
        for each in puzzle.options
    ]


def made(journal: Journal) -> Choice | None:
    """What the player chose at the puzzle's question. None while it is open."""
    chosen = journal.entries[0].all_of(Chose) if journal.cursor else ()
    if not chosen:
        return None
    if chosen[0].move:
        return Choose(chosen[0].move, chosen[0].first)
    return Answer(journal.states[0].table.questions_asked, chosen[0].answer)


def picked(puzzle: Puzzle, journal: Journal) -> Option | None:
    """None while the question is open, or if the player made a plan of their own."""
    choice, start = made(journal), journal.states[0]
    return next((option for option in puzzle.options if choice_of(option, start) == choice), None)


def following(puzzle: Puzzle) -> Puzzle | None:
    """The next in the list."""
    every = list(puzzles().values())
    return next(iter(every[every.index(puzzle) + 1 :]), None)

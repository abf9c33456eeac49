"""Opens practice fights in the main window, and reads the board as a player would."""

import pytest
from msgspec.structs import replace

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Chose
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Strike
from garou_desktop.practice.fight import Choose
from garou_desktop.rules.character.samples import samples
from garou_desktop.text.wording import words
from garou_desktop.ui.kit.preferences import Preferences
from tests.fights import Loaded, facing, garou
from tests.ui.clicks import click, keys, press


def runa(**sheet):
    state = samples()["homid"]
    return replace(state, cast=(replace(state.hero, sheet=replace(state.hero.sheet, **sheet)),))


def practise(window, seed=1, pace="step"):
    Preferences().set("practice_pace", pace)
    press(window.play_area.header, "Practice")
    page = window.menus.practice
    page.session.dice = RandomDice(seed)
    return page


def click_row(view, number):
    index = view.model().index(number, 0)
    view.scrollTo(index)
    click(view.viewport(), view.visualRect(index).center())


def begin(page, id):
    click_row(page.setting_up.encounters, list(ready_encounters()).index(id))
    press(page, "Begin the fight")
    return page.board


def enter_until(window, done):
    for _ in range(400):
        if done():
            return
        keys(window, "Return")
    pytest.fail("Enter never got there")


def first_choice(window, hero, *foes, coach="on", rolls=None, **options):
    """The board at the player's first decision, with the `Loaded` dice of `tests.fights`."""
    window.preferences.set("practice_coach", coach)
    page = practise(window)
    page.session.dice = Loaded(rolls or {})
    page.begin(facing(hero, *foes, **options))
    return next_choice(window)


def next_choice(window):
    board = window.menus.practice.board
    enter_until(window, lambda: board.decision.choice)
    return board


def offer_named(board, name):
    """In the open menu."""
    return next(each for each in board.choice.menus.list.offers if each.name == words(name))


def pick(board, menu, name):
    """Clicks a move in a menu, which is opened if it is not."""
    button = next(each for each in board.choice.menus.buttons.values() if each.text() == menu)
    if not button.isChecked():
        click(button)
    moves = board.choice.menus.list
    click_row(moves, moves.offers.index(offer_named(board, name)))


def plain_claw(window, *foes, **values):
    """With no coach, the plan is a claw at the first foe and nothing else."""
    board = first_choice(window, garou(**values), *foes, coach="off")
    pick(board, "Attack…", say("attack.claw"))
    assert board.decision.plan == Choose(Strike(1, "claw"))
    return board


def click_on(board, who):
    click(board.stage, board.stage.place_of(who).center().toPoint())


def plans_made(board):
    journal = board.session.journal
    chosen = (each for entry in journal.entries[: journal.cursor] for each in entry.all_of(Chose))
    return [Choose(each.move, each.first) for each in chosen if each.move]

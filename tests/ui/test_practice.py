"""The Practice page, by clicks and keys."""

from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Struck
from garou_desktop.core.fight import Phase
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Defend, Strike
from garou_desktop.core.terms import (
    Defence,
    Form,
    Frenzy,
    Moon,
    Purpose,
    RageSystem,
)
from garou_desktop.practice import coach, drills, encounters
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.character.samples import rested, samples
from garou_desktop.rules.combat.board import Band
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.dice.reading import foremost
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell.main_window import SMALLEST_FULL_VIEW
from tests.fights import foe, garou
from tests.play import new_file
from tests.ui import audit
from tests.ui.clicks import choose, click, keys, menu, press, select

MARKUP = "<b>&amp;"
CLAW = say("attack.claw")
CLAW_AND_DODGE = say("move_and_defence", move=CLAW, defence=Defence.DODGE)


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
    click(view.viewport(), view.visualRect(view.model().index(number, 0)).center())


def turn_to(page, number):
    bar = page.setting_up.tabs.tabBar()
    click(bar, bar.tabRect(number).center())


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


def labels(board):
    return [offer.label for offer in board.moves.model.rows]


@pytest.fixture
def intent(window_for):
    """In Crinos beside three foes, about to declare."""
    window = window_for(state=runa())
    page = practise(window)
    close = encounters.Encounter(foes=("mercenary",) * 3, distance=2)
    page.begin(encounters.begin(window.session.state.hero, close, moon=Moon.NEW))
    board = page.board
    enter_until(window, lambda: page.session.prompt and page.session.actor.status.form is Form.CRINOS)
    assert page.session.prompt.step.phase is Phase.INTENT
    return window, page, board


@pytest.mark.parametrize("rules", RageSystem)
def test_enter_plays_a_fight_to_its_review_and_the_real_file_is_unchanged(window_for, qtmodeltester, rules):
    window = window_for(state=runa(rage_rules=rules, name=MARKUP))
    saved = window.document.path.read_bytes()
    page = practise(window)
    board = begin(page, "spiral_dancer")
    for model in (board.cast, board.moves.model):
        qtmodeltester.check(model)
    keys(window, "Ctrl+T", "Ctrl+G", "Ctrl+E", "Ctrl+Shift+T")
    enter_until(window, lambda: page.session.fight.result)
    assert board.review.isVisible()
    assert board.review.figures["Turns"].text() == str(page.session.state.table.turn)
    assert any(MARKUP in beat for beat in board.account.beats)
    hero = next(n for n, row in enumerate(board.cast.rows) if row.who == 0)
    assert "&lt;b&gt;&amp;amp;" in board.cast.index(hero, 0).data(3)
    press(board.review, "Again")
    assert page.session.journal.cursor == 0
    window.close()
    assert window.document.path.read_bytes() == saved


def test_undo_and_shortcuts_follow_whichever_is_in_view(window_for):
    window = window_for(state=runa())
    keys(window, "Ctrl+T")
    menu(window, "Play", "Practice")
    page = window.menus.practice
    keys(window, "Ctrl+Z", "Return", "Return", "Return", "Ctrl+Z")
    assert (window.session.journal.cursor, page.session.journal.cursor) == (1, 1)
    keys(window, "Ctrl+Y")
    assert page.session.journal.cursor == 2
    press(page, "Back to the sheet")
    keys(window, "Ctrl+T", "Ctrl+T", "Ctrl+Z")
    assert (window.session.journal.cursor, page.session.journal.cursor) == (2, 2)


def test_going_back_from_a_fight_does_not_widen_the_window(window_for):
    window = window_for(state=runa())
    window.resize(1280, 640)
    menu(window, "Play", "Practice")
    keys(window, "Return", "Return", "Return")
    press(window.menus.practice, "Back to the sheet")
    assert window.width() == 1280


def test_a_clicked_target_and_options_go_into_the_move_of_a_number_key(intent):
    window, page, board = intent
    number, enemy = [(n, row) for n, row in enumerate(board.cast.rows) if row.foe and not row.out][-1]
    click_row(board.combatants, number)
    keys(window, "W", "X", "X")
    claw = labels(board).index(f"{words(CLAW_AND_DODGE)}, Willpower (3 + 3 dice)")
    offer, prompt = board.moves.model.rows[claw], page.session.prompt
    advice = coach.advise(prompt.actor, prompt.step, offer.move)
    assert sentence("chance_to_hit", chance=advice.hit) in offer.outlook
    assert advice.remark.id == "defence_saves" and words(advice.remark) in offer.outlook
    keys(window, str(claw + 1))
    strike, guard = page.session.actor.status.fighter.plan
    assert (strike.attack, strike.target, strike.willpower) == ("claw", enemy.who, True)
    assert (type(guard), guard.defence) == (Defend, Defence.DODGE)


def test_a_split_can_be_uneven(intent):
    window, page, board = intent
    keys(window, "X", "X", "D")
    while board.moves.share.currentData() > 5:
        keys(window, "D")
    assert not board.moves.focus.isVisible()
    assert board.size() == board.parentWidget().size()
    keys(window, str(labels(board).index(f"{words(CLAW_AND_DODGE)} (5 + 1 dice)") + 1))
    assert [move.share for move in page.session.actor.status.fighter.plan] == [5, 1]


def test_all_since_the_last_move_can_be_read_at_the_next(intent):
    window, page, board = intent
    keys(window, str(labels(board).index(words(CLAW)) + 1))
    moved = page.session.journal.cursor
    enter_until(window, lambda: page.session.prompt or page.session.state.table.question)
    assert board.account.news == moved < page.session.shown
    told = zip(page.session.journal.entries, board.account.beats[1:], strict=True)
    blows = [beat for entry, beat in list(told)[moved - 1 :] if entry.all_of(Struck)]
    assert blows
    assert all(beat in board.account.text.toPlainText() for beat in blows)


def test_the_strip_places_everyone_in_a_band_and_a_token_picks_the_target(window_for):
    window = window_for(state=runa(name="Runa"))
    page = practise(window)
    board = begin(page, "mercenaries")
    foes, yards = ["Mercenary", "Turncoat Kin"], say("yards", count=25)
    assert board.account.beats == [sentence("faces", pack=["Runa"], count=1, foes=foes, yards=yards)]
    assert (
        board.ranges.accessibleDescription()
        == f"{words(Band.CLOSE)}: Runa. {words(Band.FAR)}: Mercenary, Turncoat Kin"
    )
    enter_until(window, lambda: page.session.prompt)
    for row, box in list(board.ranges.tokens())[1:]:
        click(board.ranges, box.center().toPoint())
        assert board.moves.target == row.who


def test_the_tray_says_whose_dice_are_whose_and_headlines_the_players(window_for):
    window = window_for(state=runa())
    page = practise(window)
    board = begin(page, "bear")
    enter_until(window, lambda: page.session.fight.order)
    mine, its = (each.status.initiative for each in page.session.state.cast)
    assert [group.caption for group in board.tray.groups] == [f"You: {mine}", f"Blighted bear: {its}"]
    assert foremost(board.tray.groups).footnote.startswith(
        f"{sentence('your_roll', what=Purpose.INITIATIVE)}: "
    )


@pytest.mark.parametrize(
    ("player", "sides"),
    [(1, ["Pack", "You", "Foe"]), (2, ["Foe", "Foe", "You"])],
    ids=["a packmate", "a foe"],
)
def test_a_fight_is_played_as_someone_other_than_the_first_of_the_cast(window_for, player, sides):
    window = window_for(state=runa())
    page, names = practise(window), ["Runa", "Birch", "Brute"]
    page.begin(start_fight(garou(), [foe()], packmates=[garou(name="Birch")], player=player))
    board, session = page.board, page.session
    assert [(row.name, row.side) for row in board.cast.rows] == list(zip(names, sides, strict=True))
    (token,) = (box for row, box in board.ranges.tokens() if row.who == player)
    painted = [run.rect for _, run in audit.written(board.ranges) if run.text == "You"]
    assert [token.contains(rect.center()) for rect in painted] == [True]

    enter_until(window, lambda: session.fight.order)
    whose = ["You" if who == player else name for who, name in enumerate(names)]
    assert [group.caption.partition(":")[0] for group in board.tray.groups] == whose
    assert foremost(board.tray.groups) is board.tray.groups[player]

    enter_until(window, lambda: session.prompt and session.prompt.step.phase is Phase.INTENT)
    assert session.prompt.actor.who == player
    number, enemy = [(n, row) for n, row in enumerate(board.cast.rows) if row.side == "Foe"][-1]
    click_row(board.combatants, number)
    kick = Strike(enemy.who, "kick")
    click_row(board.moves.view, [offer.move for offer in board.moves.model.rows].index(kick))
    assert session.state.cast[player].status.fighter.plan == (kick,)

    enter_until(window, lambda: session.fight.result)
    assert board.review.isVisible()
    assert [row.name for row in board.cast.rows if row.side == "You"] == [names[player]]


def test_a_fight_of_format_3_is_told_by_its_facts_and_logged_as_it_was_written(window_for):
    saved = Path(__file__).parents[1] / "saves" / "v3.garou"
    window = window_for(state=rested(CharacterFile(saved).load().state.hero.sheet))
    kept = data_folder() / "fights" / f"{window.document.path.stem}.fight"
    kept.parent.mkdir()
    kept.write_bytes(saved.read_bytes())
    board = practise(window).board
    declared = [("Gunman", "Heavy pistol", "Runa"), ("Runa", "Claw", "Brute"), ("Brute", "Sword", "Runa")]
    shot, claw, sword = (
        sentence("declares.attack", names=[name], count=1, move=move, target=target)
        for name, move, target in declared
    )
    assert (board.account.beats[3], board.account.beats[5]) == (shot, f"{claw} {sword}")
    assert not [beat for beat in board.account.beats if "Intends" in beat]
    model = board.log.model
    logged = [line for row in range(model.rowCount()) for line in model.index(row).data().splitlines()]
    written = [f"{name}: Intends: {move} → {target}." for name, move, target in declared]
    assert {*written, "Runa: Buys a Rage action."} <= set(logged)
    keys(window, "Ctrl+Z")
    assert board.account.text.toPlainText().endswith(f"{claw} {sword}")
    assert "Intends" not in board.account.text.toPlainText()


def test_an_unnamed_character_is_named_so_in_the_bar(window_for):
    window = window_for(state=runa(name=""))
    page = practise(window)
    board = begin(page, "bear")
    assert board.bar.title.text() == f"Next: {sentence('unnamed')} is stirred to Rage"


@pytest.mark.parametrize("saved", ["slow", "Slow pace"], ids=["its id", "its name in an earlier release"])
def test_the_pace_is_remembered(window_for, saved):
    page = practise(window_for(state=runa()), pace=saved)
    assert begin(page, "bear").pace.currentText() == "Slow pace"


def test_a_refused_move_says_why_and_changes_nothing(intent):
    window, page, board = intent
    cursor = page.session.journal.cursor
    keys(window, "Right")
    click_row(board.moves.view, labels(board).index(sentence("manoeuvre.wishbone")))
    assert board.bar.detail.text() == sentence("needs_a_shifted_packmate")
    assert page.session.journal.cursor == cursor


def test_a_fight_is_resumed_after_a_restart_and_rewound(intent, start_app):
    window, page, _ = intent
    enter_until(window, lambda: page.session.state.table.turn == 2)
    state, path = page.session.state, window.document.path
    window.close()
    page = practise(start_app(path))
    assert page.board.isVisible()
    assert page.session.state == state
    press(page, "Rewind")
    choose("Turn 1")
    assert page.session.state.table.turn == 1
    assert page.session.journal.entries[page.session.shown - 1].label == Purpose.INITIATIVE.message


def test_a_fight_plays_by_itself_and_stops_for_the_player(window_for, qtbot, monkeypatch):
    monkeypatch.setattr("garou_desktop.ui.practice.board._GRACE_MS", 60_000)
    window = window_for(state=runa())
    page = practise(window, pace="")
    board = begin(page, "bear")
    qtbot.waitUntil(lambda: page.session.journal.cursor > 0, timeout=20_000)
    select(board.pace, "Fast pace")
    qtbot.waitUntil(board.moves.isVisible, timeout=20_000)
    assert not [timer for timer in board.findChildren(QTimer) if timer.parent() is board and timer.isActive()]
    cursor = page.session.journal.cursor
    keys(window, "Return")  # meant to hurry the last step
    assert page.session.journal.cursor == cursor


def test_enter_only_lands_dice_that_are_in_the_air(window_for):
    window = window_for(state=runa())
    page = practise(window)
    begin(page, "bear")
    page.session.animate = True
    keys(window, "Return")
    assert page.session.in_flight
    keys(window, "Return")
    assert (page.session.in_flight, page.session.journal.cursor) == (False, 1)


def test_the_board_fits_the_smallest_window(intent):
    window, _, board = intent
    assert window.size() == SMALLEST_FULL_VIEW
    assert board.size() == board.parentWidget().size()


def test_ones_own_mix_with_a_moon_and_a_packmate(window_for):
    window = window_for(state=runa())
    new_file("Mate").save(Journal(samples()["lupus"]))
    page = practise(window)
    setting = page.setting_up
    turn_to(page, 1)
    press(page, "Begin the fight")
    assert setting.summary.text() == sentence("fight_needs_a_foe")
    press(page, "Add to the fight")
    press(page, "Add to the fight")
    click(setting.moons[Moon.FULL])
    click_row(setting.packmates, 0)
    keys(window, "Space", "Space")
    press(page, "Begin the fight")
    assert [row.side for row in page.board.cast.rows] == ["You", "Pack", "Foe", "Foe"]
    assert page.session.state.table.moon is Moon.FULL


def test_a_click_on_a_tab_gives_the_keys_to_its_list(window_for):
    window = window_for(state=runa())
    page = practise(window)
    turn_to(page, 2)
    keys(window, "Down")
    assert page.setting_up.drills.currentRow() == 1


def test_every_drill_reaches_its_lesson_by_enter_alone(window_for):
    window = window_for(state=runa())
    page, frenzies = practise(window), set()
    assert page.setting_up.drills.count() == len(drills.drills())
    for number, drill in enumerate(drills.drills().values()):
        turn_to(page, 2)
        click_row(page.setting_up.drills, number)
        press(page, "Begin the drill")

        def done(drill=drill):
            if page.session.actor.status.frenzy is not Frenzy.NONE:
                frenzies.add(page.board.bar.property("role"))
            return page.board.lesson.text() == sentence("drill_done", moral=drill.moral)

        enter_until(window, done)
        press(page, "New fight")
    assert frenzies == {"alarm"}


def test_a_failed_save_of_the_fight_stays_on_screen_until_one_succeeds(window_for):
    page = practise(window_for(state=runa()))
    (obstacle := data_folder() / "fights").write_text("not a folder")
    begin(page, "thugs")
    assert not page.autosave.flush()
    page.notice.clear()
    assert page.notice.isVisible()
    assert "could not be saved" in page.notice.held
    obstacle.unlink()
    assert page.autosave.flush()
    assert not page.notice.isVisible()

import random

from garou_desktop.core.terms import Frenzy, Track
from garou_desktop.rules.beast.frenzy import BattleFrenzy, CalmDown
from garou_desktop.rules.beast.rage_actions import SpendRage
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.play.turns import NextScene, NextTurn
from garou_desktop.rules.rage.history import RageHistory
from tests.play import Play


def history_of(play):
    history = RageHistory()
    history.follow(play.journal, play.journal.cursor)
    return history


def test_changes_in_one_turn_share_its_width():
    play = Play()
    for action in (Set(Track.RAGE, 7), Set(Track.GNOSIS, 1), Set(Track.WILLPOWER, 2), Set(Track.RAGE, 3)):
        play.do(action)
    play.do(NextScene())
    history = history_of(play)
    assert history.edges == [0, 0.25, 0.5, 0.75, 1, 2]
    assert [(step.rage, step.willpower) for step in history.steps] == [(5, 5), (7, 5), (7, 2), (3, 2), (3, 2)]
    assert history.scenes == [0, 4]
    assert history.steps[history.step_at(0.6)].after == 3


def test_a_bestial_failure_is_marked_though_rage_ends_where_it_began():
    play = Play()
    play.do(SpendRage(2), 1, 10)
    history = history_of(play)
    assert [step.rage for step in history.steps] == [5, 5]
    assert list(history.within(history.bestial, 0, 1)) == [1]
    assert list(history.within(history.bestial, 0.6, 1)) == []


def test_a_frenzy_lasts_until_it_ends_or_until_now():
    play = Play()
    play.do(BattleFrenzy(), 3)
    play.do(NextTurn())
    assert list(history_of(play).frenzies(1.2, 9)) == [(0.5, 2, Frenzy.BATTLE)]
    play.do(CalmDown(), 9, 9, 9, 9, 9)
    assert list(history_of(play).frenzies(0, 9)) == [(0.5, 1.5, Frenzy.BATTLE)]
    assert list(history_of(play).frenzies(1.6, 9)) == []


def test_following_undo_and_new_entries_equals_reading_afresh():
    chance, play, history = random.Random(1), Play(), RageHistory()
    for _ in range(300):
        if chance.random() < 0.2:
            play.journal.move_to(chance.randint(0, len(play.journal.entries)))
        play.do(chance.choice([NextTurn(), NextScene(), Set(Track.RAGE, chance.randint(1, 9))]))
        if chance.random() < 0.2:
            play.journal.move_to(play.journal.cursor - 1)
        history.follow(play.journal, play.journal.cursor)
        assert vars(history) | {"journal": None} == vars(history_of(play)) | {"journal": None}

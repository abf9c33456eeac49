"""What any character that loads must survive."""

import json
from contextlib import suppress
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.draft import view
from garou_desktop.core.journal import Journal
from garou_desktop.exchange import plain_text
from garou_desktop.exchange.summary import summarise
from garou_desktop.practice import encounters, fight, resuming
from garou_desktop.practice.review import review
from garou_desktop.printing.export import exported
from garou_desktop.printing.options import Options, Subject
from garou_desktop.rules.character import checks
from garou_desktop.rules.engine.action import Refused
from garou_desktop.storage.codec import Codec, Unreadable
from garou_desktop.text import account, log, summary
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import words
from garou_desktop.ui.dice import reading
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell.open_windows import OpenWindows
from tests.fights import suggestion
from tests.play import NOW, new_file
from tests.random_play import RandomPlayer

BEATS = ACTIONS = 25


def play_fight(state):
    journal, dice = Journal(state), RandomDice(1)
    with suppress(Refused):
        for _ in range(BEATS):
            journal.append(fight.perform(journal.state, suggestion(journal.state), dice, NOW))


def in_words(journal):
    """`garou show` and its warnings, the log, the tray, and a fight's account and review."""
    state = journal.state
    json.dumps(summarise(state), allow_nan=False)
    list(map(words, checks.warnings(view(state))))
    plain_text.whole_log(journal)
    for entry, before, after in zip(journal.entries, journal.states, journal.states[1:], strict=False):
        log.lines(entry, before)
        log.details(entry)
        log.alarm(entry, before, after)
        summary.summary(entry, before, after)
        account.account(entry, before, after)
        reading.describe([reading.read(roll, short_names(before), before.player) for roll in entry.rolls])
    list(map(words, review(journal).observations))


def without_a_window(journal):
    state = journal.state
    assert Codec().decode(Codec().encode(journal)).state == state
    in_words(journal)
    encounter = Random(len(repr(state))).choice(list(ready_encounters().values()))
    play_fight(encounters.begin(state.hero, encounter, moon=state.table.moon))
    with suppress(Unreadable):
        resuming.check(journal)
        play_fight(state)
    list(RandomPlayer(1, state).steps(ACTIONS))


def on_paper(journal):
    options = Options(scene=journal.state.table.scene)
    assert exported([Subject(journal.state, journal)], options).startswith(b"%PDF")


def in_the_window(journal):
    """pytest-qt fails the test on an exception in a slot or a paint."""
    file, windows = new_file("Fuzzed"), OpenWindows(Preferences())
    file.save(journal)
    windows.open_any(file.path)
    (window,) = windows.characters
    try:
        for page in range(window.play_area.pages.count()):
            window.play_area.pages.setCurrentIndex(page)
            window.grab()
        if not window.play_area.creation:
            window.play_area.header.practice.click()
            state = journal.state
            window.menus.practice.begin(
                encounters.begin(state.hero, ready_encounters()["spiral_dancer"], moon=state.table.moon)
            )
            window.grab()
    finally:
        window.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

"""How long a player waits for the cards and their chances, and the longest stall of the window meanwhile."""

from itertools import pairwise
from statistics import median
from time import perf_counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Phase
from garou_desktop.core.terms import Breed, Moon
from garou_desktop.practice import encounters
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.rules.character.samples import sample
from tests.benchmarks.figures import Figure
from tests.benchmarks.windows import app_window, until_painted, wait

SHARP = 0.1  # the widest margin on a card that has sharpened
SECONDS_TO_SHARPEN, STALL_MS = 2, 150


def _is_declaring(session):
    return session.prompt is not None and session.prompt.step.phase is Phase.INTENT


def _has_margins_within(decision, margin):
    chances = [decision.weighing.chance(card) for card in decision.cards]
    return all(chance and chance.margin <= margin for chance in chances)


def _first_turn(window, state):
    """Milliseconds until the cards are painted, have chances, are sharp and are settled. Then the stall."""
    page = window.menus.practice
    session, ticks, timer = page.session, [], QTimer(interval=5)
    session.dice = RandomDice(1)
    page.show_setting_up()  # which ends the worker processes, as it does between a player's fights
    page.begin(state)
    while not _is_declaring(session):
        wait(300)
        start = perf_counter()
        times = [until_painted(window, session.dispatch, session.suggestion())]
    decision = page.board.decision
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    for is_done in (
        lambda: _has_margins_within(decision, 1),
        lambda: _has_margins_within(decision, SHARP) or decision.weighing.settled,
        lambda: decision.weighing.settled,
    ):
        while not is_done():
            wait(10)
        times.append(1000 * (perf_counter() - start))
    timer.stop()
    return *times, 1000 * max(later - earlier for earlier, later in pairwise(ticks))


def measure():
    QApplication([])
    window = app_window()
    window.preferences.set("animate", False)
    window.preferences.set("practice_pace", "step")
    window.menus.show_practice()
    hero, stalls = sample(Breed.HOMID).hero, []
    for company, is_alone in (("alone", True), ("pack", False)):
        fights = [
            encounters.begin(
                hero, each, moon=Moon.HALF, packmates=ready_packmates(each.rank)[: each.pack - 1]
            )
            for each in ready_encounters().values()
            if (each.pack == 1) == is_alone
        ]
        shown, rough, sharp, settled, stall = zip(
            *(_first_turn(window, each) for each in fights), strict=True
        )
        stalls += stall
        yield Figure(f"Cards shown, {company}", median(shown), "ms", "the slowest", max(shown), STALL_MS)
        for work, times in (
            ("First chances", rough),
            ("Chances to ±10", sharp),
            ("Chances settled", settled),
        ):
            middle, slowest = median(times) / 1000, max(times) / 1000
            yield Figure(f"{work}, {company}", middle, "s", "the slowest", slowest, SECONDS_TO_SHARPEN)
    yield Figure(
        "Longest stall while they come", max(stalls), "ms", "the median fight", median(stalls), STALL_MS
    )
    window.close()

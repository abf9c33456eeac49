"""The chance of every total of 30 dice, and of a botch, with nothing cached."""

from math import isclose
from statistics import median

import icepool

from garou_desktop.rules.dice.odds import odds
from garou_desktop.rules.dice.scoring import Scoring
from tests.benchmarks.figures import Figure, milliseconds

DICE, DIFFICULTY, RUNS = 30, 6, 31


def ours():
    odds.cache_clear()
    found = odds(DICE, Scoring(DIFFICULTY))
    return [*found.successes, found.botch]


def icepools():
    # A die keeps its sums, so each run makes its own.
    faces = range(1, 11)
    net = icepool.Die([(face >= DIFFICULTY) - (face == 1) for face in faces])
    totals = (DICE @ net).clip(0, None)
    best = icepool.Die([2 if face >= DIFFICULTY else int(face == 1) for face in faces]).highest(DICE)
    return [float(chance) for chance in (*totals.probabilities(), best.probability(1))]


def measure():
    assert all(isclose(*pair) for pair in zip(ours(), icepools(), strict=True))
    runs = [(milliseconds(ours), milliseconds(icepools)) for _ in range(RUNS)]
    taken, baseline = map(median, zip(*runs, strict=True))
    yield Figure("Odds of 30 dice", taken, "ms", "icepool", baseline, limit=1 / 3, relative=True, aim=0.1)

"""A difficulty's parts and a specialty are named wherever a roll's dice are explained."""

from garou_desktop.core.events import Entry, Part, Rolled
from garou_desktop.core.messages import say
from garou_desktop.text import log, rolls
from tests.play import NOW

BITE = Rolled(
    "Bite",
    (9, 2, 2, 2, 2),
    parts=(Part("Dexterity", 3), Part("Brawl", 2)),
    difficulty=3,
    successes=1,
    difficulty_parts=(Part(say("target_stunned"), -2),),
    specialties=("Grappling",),
)
REASONS = "at difficulty 3 (Target stunned −2), with the specialty Grappling"


def test_the_log_names_them():
    assert log.details(Entry(NOW, "Bite", (BITE,)))[0] == f"Bite: Dexterity 3 + Brawl 2 {REASONS}"


def test_the_tray_names_them():
    assert rolls.explanation(BITE) == f"5 dice {REASONS}"

import pytest

from garou_desktop.content.deeds import deeds
from garou_desktop.core.messages import Message
from garou_desktop.text.deeds import remarks, search, worth
from garou_desktop.text.wording import words


@pytest.mark.parametrize(
    ("id", "amounts", "more"),
    [
        ("held_post", "+2 Honor, +1 Wisdom", ""),
        ("rude_to_elders", "−1 to −5 Honor", "The Storyteller chooses −1 to −5 Honor."),
        ("did_chores", "+1 Honor", "This counts for each month."),
        ("beat_middling_wyrm_threat", "+3 Glory", "Such as fomori or a Blight Child."),
        ("won_unhurt", "+1 Glory", "Award this on top of the victory itself. Only one source lists this."),
    ],
)
def test_a_deed_is_described(id, amounts, more):
    assert (worth(deeds()[id]), remarks(deeds()[id])) == (amounts, more)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("VAMP", ["beat_minor_wyrm_threat", "beat_mighty_wyrm_threat"]),
        ("litany, broke", ["broke_litany"]),
        ("frenzy thrall", ["thrall", "atrocity_in_thrall"]),
        ("Saved the mayor", []),
        (" ?", []),
    ],
)
def test_deeds_are_found_by_label_group_or_example(typed, found):
    assert [deed.id for deed in search(typed)] == found


def test_a_frenzy_in_an_older_log_keeps_its_words():
    assert words(Message("fled_in_fox_frenzy")) == "Fled in a fox frenzy"

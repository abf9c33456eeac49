"""Using things from the sheet's lists: the bar's questions, fetishes, talens and updates."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.items import Kind
from garou_desktop.rules.character import traits
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.text.wording import sentence
from tests.play import given
from tests.rules.having import holding, named, theurge
from tests.ui import clicks
from tests.ui.clicks import Key, choose, keys, page, press, select, sheet, status, type_in
from tests.ui.test_items import click_on, dialog


@pytest.fixture
def with_things(window_for):
    return lambda *things, faces=(), **values: window_for(*faces, state=holding(given(**values), *things))


def use(window, title, kind, number=0, part="button"):
    click_on(page(window, title).lists[kind], number, part)
    return window.play_area.question_bar.asking_form


def last_roll(window):
    return window.session.journal.entries[-1].rolls[-1]


def test_the_bar_asks_for_the_targets_number_before_anything_is_paid(with_things, qtbot):
    window = with_things("Mother's Touch", faces=(8, 3), empathy=1)
    form = use(window, "Gifts", Kind.GIFT)
    (rage,) = form.numbers.values()
    qtbot.waitUntil(rage.hasFocus)
    assert (status(window).gnosis, window.session.journal.entries) == (3, [])
    keys(window, "8", "Return")
    assert (status(window).gnosis, last_roll(window).difficulty, form.isVisible()) == (2, 8, False)
    assert page(window, "Gifts").lists[Kind.GIFT].view.hasFocus()
    assert use(window, "Gifts", Kind.GIFT).numbers["target.current_rage"].value() == 8


def test_escape_and_undo_let_it_be(with_things, qtbot):
    window = with_things("Open Seal")
    for key in ("Escape", "Ctrl+Z"):
        form = use(window, "Gifts", Kind.GIFT)
        qtbot.waitUntil(form.numbers["gauntlet"].hasFocus)
        keys(window, key)
        assert (form.isVisible(), window.session.journal.entries) == (False, [])


def test_the_bar_shows_the_roll_that_the_numbers_give(with_things):
    window = with_things("Rite of Binding", faces=(5, 2, 2, 2, 2))
    form = use(window, "Gifts", Kind.RITE)
    type_in(form.numbers["target.gnosis"], "7")
    type_in(form.numbers["paid"], "2")
    assert "at difficulty 5" in clicks.bar_text(window)
    press(form, "Roll")
    assert (status(window).gnosis, last_roll(window).difficulty) == (1, 5)


def test_a_question_about_a_thing_goes_when_the_thing_does(with_things):
    window = with_things("Open Seal")
    form = use(window, "Gifts", Kind.GIFT)
    press(page(window, "Gifts").lists[Kind.GIFT], "Remove")
    assert (form.isVisible(), sheet(window).items) == (False, {})


def test_real_dice_are_asked_for_after_the_number(with_things):
    window = with_things("Open Seal")
    window.session.real_dice = True
    press(use(window, "Gifts", Kind.GIFT), "Roll")
    type_in(window.play_area.question_bar.real_dice.typed, "6 5 2", Key.Key_Return)
    assert last_roll(window).successes == 1


def test_ancestors_ask_which_ability(with_things):
    window = with_things(replace(named("Ancestors"), level=2), faces=(9, 9))
    form = use(window, "Advantages", Kind.BACKGROUND)
    select(form.choice, sentence("trait.law"))
    press(form, "Roll")
    assert traits.rating(window.session.actor, "law") == 2


def test_a_fetish_is_attuned_and_activated_and_a_talen_used_up(with_things):
    window = with_things("Nyx's Bangle", "Death Dust", faces=(9,) * 6)
    use(window, "Gear", Kind.FETISH)
    use(window, "Gear", Kind.FETISH, part="menu")
    choose("Without a roll")
    assert (status(window).gnosis, len(status(window).effects)) == (2, 1)
    use(window, "Gear", Kind.TALEN)
    assert page(window, "Gear").lists[Kind.TALEN].model.rows[0].level == "0 left"
    use(window, "Gear", Kind.TALEN, part="menu")
    choose("One more")
    assert sheet(window).items["2"].count == 1


def test_a_merit_that_waits_for_a_situation_is_switched_from_its_row(with_things):
    window = with_things(named("Acute Sense", "smell"))
    difficulties = []
    for _ in range(2):
        use(window, "Advantages", Kind.MERIT)
        difficulties.append(Roll(("perception",)).build(window.session.actor).scoring.difficulty)
    assert difficulties == [4, 6]


def test_gifts_are_grouped_by_level(with_things):
    window = with_things("Exorcism", "Spirit Speech", "Command Spirit", "Mother's Touch")
    rows = page(window, "Gifts").lists[Kind.GIFT].model.rows
    assert [(row.heading, row.key) for row in rows] == [
        ("Level 1", "4"),
        ("", "2"),
        ("Level 2", "3"),
        ("Level 3", "1"),
    ]


def test_an_old_character_is_offered_the_update_and_undo_takes_it_back(window_for, qtbot):
    window = window_for(state=theurge().journal.state)
    before, offer = sheet(window), page(window, "Gifts").catch_up
    qtbot.waitUntil(offer.isVisible)
    press(offer, "Review…")
    review = dialog(window)
    assert [tick.text() for tick in review.ticks.values() if not tick.isChecked()] == ["Razor Claws"]
    press(review, "Update")
    qtbot.waitUntil(offer.isHidden)
    entries = {item.entry: item for item in sheet(window).items.values()}
    assert (entries["exorcism"].uses, entries["razor_claws"].about) == (named("Exorcism").uses, "")
    clicks.activate(window)
    keys(window, "Ctrl+Z")
    qtbot.waitUntil(offer.isVisible)
    assert sheet(window) == before

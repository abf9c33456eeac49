import pytest
from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QColor, QFontDatabase, QImage, QPainter, QPalette, QPdfWriter

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.house_rules import FrenzyDifficulty, HouseRules, Trigger
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Damage, Frenzy, Moon, RageSystem
from garou_desktop.printing.job import page_layout, paint, pdf_bytes, typeset
from garou_desktop.printing.options import CONTENTS, Options, Paper, Section, Subject
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.beast.rage_actions import GainRage
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.play.performing import perform
from garou_desktop.rules.play.turns import NextScene, NextTurn
from garou_desktop.rules.rage.moon import under_moon
from garou_desktop.rules.rage.red_results import RedResult
from garou_desktop.text import wording
from garou_desktop.text.wording import dice, sentence, words
from tests.play import NOW
from tests.printing.characters import awkward, elder, runa
from tests.printing.reading import greys, overprinted, printed, texts

pytestmark = pytest.mark.usefixtures("qapp")
LAST_LEVEL = sentence("health.incapacitated")
TEN_MM = 29  # points, rounded up
SUBJECTS = {
    "sample": lambda: Subject(runa()),
    "blank": lambda: Subject(runa(), blank=True),
    "elder": lambda: Subject(elder()),
    "awkward": lambda: Subject(awkward()),
}


def only(section, state):
    return " ".join(texts(printed(state, sections={section})))


@pytest.mark.parametrize("paper", Paper)
def test_a_starting_character_or_a_blank_is_four_pages_and_the_card(paper):
    for subject in [*map(Subject, samples().values()), Subject(runa(), blank=True)]:
        pages = texts(pdf_bytes([subject], Options(paper)))
        assert len(pages) == 5
        front = ("trait.strength", "trait.technology", "track.willpower", "health.incapacitated")
        assert all(sentence(id) in pages[0] for id in front)
        assert all(
            word in pages[2]
            for word in (f"{words(Kind.GIFT)}s", f"{words(Kind.RITE)}s", "Merits", "Gear", "Pack")
        )


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("who", SUBJECTS)
def test_pages_are_light_with_clear_edges_and_no_text_overlaps(who, paper):
    pdf = pdf_bytes([SUBJECTS[who]()], Options(paper))
    for grey in greys(pdf):
        assert grey.shape == {Paper.A4: (842, 595), Paper.LETTER: (792, 612)}[paper]
        assert grey.min() < 40 and 225 < grey.mean() < 253
        grey[TEN_MM:-TEN_MM, TEN_MM:-TEN_MM] = 255
        assert grey.min() == 255
    assert overprinted(pdf) == []


def test_a_dark_palette_changes_nothing(qapp):
    light, palette = greys(printed(runa())), qapp.palette()
    qapp.setPalette(QPalette(QColor("#111111")))
    try:
        dark = greys(printed(runa()))
    finally:
        qapp.setPalette(palette)
    assert all((one == other).all() for one, other in zip(light, dark, strict=True))


def test_seventy_gifts_and_a_long_history_are_all_there_on_named_and_numbered_pages():
    state = elder()
    pages, sheet = texts(printed(state)), state.hero.sheet
    whole = " ".join(pages)
    assert [item.name for item in sheet.items.values() if item.name not in whole] == []
    assert whole.count("fishermen") == sheet.history.count("fishermen")
    assert "Evening 23" in whole and LAST_LEVEL in pages[0]
    for number, page in enumerate(pages, 1):
        assert page.endswith(f"Runa Breaks-the-Ice Page {number} of {len(pages)}") and len(page) > 300


def test_nothing_awkward_is_cut_or_pushes_health_off_page_1():
    pages = texts(printed(awkward()))
    whole = " ".join(pages)
    assert all(f"Lore no{n}x" in whole for n in range(30)) and "Slight no39x" in whole
    assert whole.count("x") >= 3000 and whole.count("Q") >= 200 and "Finis." in whole
    assert pages[0].count("Ragnhild") == 9 and pages[0].count("W") >= 90 and LAST_LEVEL in pages[0]


def test_the_front_page_alone_still_names_every_gift():
    front = only(Section.FRONT, elder())
    assert all(item.name in front for item in elder().hero.sheet.items.values() if item.kind is Kind.GIFT)


@pytest.mark.parametrize("typed", ["<b>&amp;", "office fjord flask Th", "0123456789", "Волчица Ёж", "Λύκος"])
def test_text_reads_back_as_typed(typed):
    pages = texts(printed(runa(name=typed, notes=f"({typed})")))
    assert all(typed in page for page in pages) and f"({typed})" in pages[3]


@pytest.mark.parametrize(("typed", "script"), [("狼人の物語", "Japanese"), ("ذئب", "Arabic")])
def test_other_scripts_come_from_the_system_fonts(typed, script):
    if not QFontDatabase.families(QFontDatabase.WritingSystem[script]):
        pytest.skip(f"no {script} font is installed, as under Wine")
    assert typed in only(Section.STORY, runa(notes=typed))


@pytest.mark.parametrize("section", Section)
def test_a_section_prints_just_the_words_that_it_declares(section):
    fields = ("player", "chronicle", "concept", "nature", "demeanor", "pack", "totem", "history", "notes")
    kinds = [kind for kind in Kind if kind not in (Kind.ROLL, Kind.WEAPON)]
    items = {kind.value: Item(kind, f"N{kind}N", text=f"T{kind}T") for kind in kinds}
    text = only(section, runa(items=items, **{field: f"F{field}F" for field in fields}))
    declared = CONTENTS[section]
    assert {f for f in fields if f"F{f}F" in text} == set(fields) & set(declared.fields)
    assert {k for k in kinds if f"N{k}N" in text} == set(kinds) & set(declared.kinds)
    assert {k for k in kinds if f"T{k}T" in text} == set(kinds) & set(declared.texts)


def hurt():
    hero = runa().hero
    return State((Character(hero.sheet, replace(hero.status, lethal=4, rage=9)),))


def test_forms_and_attacks_are_worked_out_without_the_wounds_of_the_day():
    text = only(Section.COMBAT, hurt())
    assert f"{sentence('trait.strength')} 4 6 (+2) 8 (+4) 7 (+3) 5 (+1)" in text
    pool = f"{sentence('trait.dexterity')} + {sentence('trait.melee')}"
    assert f"Axe {pool} {dice(6)}, diff. 7 7 {words(Damage.LETHAL).lower()}" in text
    assert f"{dice(8)}, diff. 5 9 {words(Damage.AGGRAVATED).lower()}" in text


def test_boxes_print_as_they_stand_or_empty():
    def front(state, empty):
        return greys(printed(state, sections={Section.FRONT}, empty_boxes=empty))[0]

    assert front(hurt(), False).mean() < front(runa(), False).mean() < front(runa(), True).mean()
    assert (front(hurt(), True) == front(runa(), True)).all()


@pytest.mark.parametrize("system", RageSystem)
def test_the_card_has_the_odds_of_the_rules_in_force(system):
    state = runa(rage_rules=system)
    odds = [rage_rolls.frenzy_odds(under_moon(state, moon)) for moon in Moon]
    row = " ".join(f"{wording.percent(each.frenzy)} ({wording.percent(each.thrall)})" for each in odds)
    text, red = only(Section.RAGE_CARD, state), system is RageSystem.RED_DICE
    assert f"Frenzy at Rage 6 (Thrall) {row}" in text
    assert ("Difficulty in Crinos 7 6 5 4 3" in text) is not red
    assert ("Red Die" in text, words(Frenzy.BATTLE) in text, "Ignore pain" in text) == (red, red, not red)
    assert (f"2–5 {words(RedResult.BLANK)}" in text) is red


def test_the_card_follows_house_rules():
    house = HouseRules(
        frenzy_difficulty=FrenzyDifficulty.SUCCESSES, triggers=(Trigger("own", "Mocked", 4, 2),)
    )
    text = only(Section.RAGE_CARD, runa(house_rules=house))
    gain = sentence("red_dice_gain", count=4, rage=2)
    assert f"Mocked {gain}" in text and "Insulted" not in text and "needs 2" in text


def test_a_blank_sheet_has_nothing_of_the_character():
    whole = " ".join(texts(pdf_bytes([Subject(elder(), blank=True)], Options())))
    own = (
        "Runa",
        sentence("auspice.ahroun"),
        sentence("rank.1"),
        sentence("rank.5"),
        "Chapter",
        "Axe",
        "coward",
    )
    assert not [word for word in own if word in whole]


@pytest.mark.parametrize("who", SUBJECTS)
def test_no_message_is_printed_without_its_words(who):
    assert "Message(" not in " ".join(texts(pdf_bytes([SUBJECTS[who]()], Options())))


def test_a_pack_is_one_job_with_each_member_numbered_apart():
    pages = texts(pdf_bytes([Subject(state) for state in samples().values()], Options()))
    for number, state in enumerate(samples().values()):
        assert pages[6 * number].endswith(f"{state.hero.sheet.name} Page 1 of 6")


def test_a_portrait_keeps_its_shape():
    image, file = QImage(300, 150, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("#707070"))
    image.save(file, "PNG")
    (grey,) = greys(printed(runa(portrait=bytes(file.data().data())), sections={Section.STORY}))
    shown = abs(grey.astype(int) - 0x70) < 3
    assert (shown.sum(0) > 50).sum() / (shown.sum(1) > 120).sum() == pytest.approx(2, rel=0.1)


def test_a_chosen_scene_adds_its_own_log():
    journal = Journal(runa())
    for action in (GainRage("insulted"), NextScene(), GainRage("humiliated"), NextTurn()):
        journal.append(perform(journal.state, action, RandomDice(1), NOW))
    subjects = [Subject(journal.state, journal)]
    *_, last = texts(pdf_bytes(subjects, Options(scene=2)))
    assert "Rage in Scene 2" in last and "Humiliated" in last and "Insulted" not in last
    assert len([*typeset(subjects, Options(scene=9))]) == 5


def test_a_slice_of_pages_fits_a_device_with_other_paper_and_margins():
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setPageLayout(page_layout(Paper.LETTER))
    writer.setPageMargins(QMarginsF(5, 5, 5, 5))
    with QPainter(writer) as painter:
        paint([*typeset([Subject(runa())], Options(Paper.A4))][1:3], painter, writer)
    pdf = bytes(file.data().data())
    assert [page[-11:] for page in texts(pdf)] == ["Page 2 of 5", "Page 3 of 5"]
    for grey in greys(pdf):
        grey[TEN_MM:-TEN_MM, TEN_MM:-TEN_MM] = 255
        assert grey.min() == 255


def test_an_endless_word_is_printed_whole():
    assert only(Section.STORY, runa(notes="ж" * 12_345)).count("ж") == 12_345

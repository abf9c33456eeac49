"""Long names, defences, the order of Gifts, the figures, and packs printed on both sides."""

import numpy
import pytest

from garou_desktop.core.items import Item, Kind, SavedRoll, Weapon
from garou_desktop.core.terms import Defence
from garou_desktop.printing.job import pdf_bytes, typeset
from garou_desktop.printing.options import Handout, Options, Paper, Section, Subject
from garou_desktop.text.wording import dice, sentence, words
from tests.printing.characters import elder, pack, runa, storied
from tests.printing.reading import greys, printed, texts

pytestmark = pytest.mark.usefixtures("qapp")
NAME = "Marisol Hears-the-Deep"


@pytest.mark.parametrize("paper", Paper)
def test_a_deed_name_is_whole_on_the_name_line(paper):
    (page,) = texts(printed(runa(name=NAME), paper=paper, sections={Section.FRONT}))
    assert f"Name {NAME} " in page and "…" not in page


def test_there_is_no_parry_without_hands_or_a_weapon():
    pool = f"{words(Defence.PARRY)} {sentence('trait.dexterity')} + {sentence('trait.melee')}"
    (armed,) = texts(printed(runa(), sections={Section.COMBAT}))
    assert f"{pool} {dice(6)}, diff. 5 {dice(6)}, diff. 5 {dice(7)}, diff. 5 – –" in armed
    assert f"{pool} – – – – –" in texts(printed(runa(items={}), sections={Section.COMBAT}))[0]


def test_a_saved_roll_has_dice_only_in_the_forms_that_can_make_it():
    items = {
        "1": Item(Kind.ROLL, "Snap", roll=SavedRoll(("dexterity", "brawl"), attack="bite")),
        "2": Item(Kind.ROLL, "Fury", roll=SavedRoll(("rage",))),
    }
    (page,) = texts(printed(runa(items=items), sections={Section.COMBAT}))
    assert f"{sentence('trait.brawl')} – {dice(7)}" in page.partition("Snap")[2]
    assert page.partition("Fury")[2].count(f"{dice(6)}, diff.") == 5


@pytest.mark.parametrize("section", [Section.FRONT, Section.GIFTS])
def test_fourteen_gifts_are_by_level(section):
    gifts = {str(n): Item(Kind.GIFT, f"Gift no{n}x", 5 - n % 5) for n in range(14)}
    whole = " ".join(texts(printed(runa(items=gifts), sections={section})))
    levels = [gift.level for gift in sorted(gifts.values(), key=lambda gift: whole.index(gift.name))]
    assert levels == sorted(levels)


@pytest.mark.parametrize("handout", [Handout.SHEET, Handout.CHRONICLE])
def test_each_of_a_pack_starts_a_sheet_of_paper(handout):
    people = [runa(), elder(), storied(1), storied(6), storied(1)]
    pages = [*typeset([*map(Subject, people)], Options(handout=handout))]
    starts = [side for side, page in enumerate(pages) if page.number == 1]
    assert len(starts) >= 3 and [side % 2 for side in starts] == [0] * len(starts)


def test_a_spare_back_is_for_notes_and_can_be_left_out():
    subjects = [*map(Subject, pack(2))]
    assert texts(pdf_bytes(subjects, Options()))[5].startswith("More Notes")
    assert len([*typeset(subjects, Options(spare_backs=False))]) == 10


@pytest.mark.parametrize("blank", [False, True])
def test_the_five_forms_stand_over_their_columns_to_one_scale(blank):
    (grey,) = greys(pdf_bytes([Subject(runa(), blank=blank)], Options(sections={Section.COMBAT})))
    band = grey[57:128, 145:560] < 60
    homid, glabro, crinos, hispo, lupus = (part.any(1).sum() for part in numpy.array_split(band, 5, axis=1))
    assert crinos > glabro > homid > hispo > lupus > 10


def test_the_figures_shrink_to_keep_a_well_armed_character_on_one_page():
    items = {str(n): Item(Kind.WEAPON, f"Blade {n}", weapon=Weapon()) for n in range(4)}
    items |= {kind.value: Item(kind, "Old") for kind in (Kind.ARMOUR, Kind.SCAR)}
    assert len(texts(printed(runa(items=items), paper=Paper.LETTER, sections={Section.COMBAT}))) == 1

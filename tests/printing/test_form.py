"""The fillable PDF: how it looks, and what its fields are."""

import io
import shutil

import pytest
from pypdf import PdfReader

from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.exchange.form.places import Part, Place, place_named
from garou_desktop.exchange.pdf_file import PdfFile
from garou_desktop.printing.export import exported
from garou_desktop.printing.form import writing
from garou_desktop.printing.options import Options, Paper, Subject, Unprintable
from tests.printing.characters import awkward, elder, runa
from tests.printing.forms import (
    drawn_by_pdfium,
    drawn_by_poppler,
    filled_in_pdfium,
    filled_in_pypdf,
    form_of,
    ink_without_a_match,
    values,
    wounded,
)
from tests.printing.reading import texts

pytestmark = pytest.mark.usefixtures("qapp")

POPPLER = pytest.param(
    drawn_by_poppler,
    marks=pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm"),
)
SUBJECTS = {
    "many scripts": lambda: Subject(wounded(runa(name="Ζωή Волкова-Nguyễn Doğan", notes="Вдвоём.\n\nΛέξη."))),
    "blank": lambda: Subject(runa(), blank=True),
    "awkward": lambda: Subject(awkward()),
}


@pytest.mark.parametrize("draw", [drawn_by_pdfium, POPPLER])
@pytest.mark.parametrize(("who", "paper"), list(zip(SUBJECTS, [*Paper, Paper.LETTER], strict=True)))
def test_the_form_looks_like_the_plain_sheet(who, paper, draw):
    plain, form = (exported([SUBJECTS[who]()], Options(paper, fillable=each)) for each in (False, True))
    for page, twin in zip(draw(plain), draw(form), strict=True):
        assert (ink_without_a_match(page, twin), ink_without_a_match(twin, page)) == (0, 0)


def test_every_dot_and_box_is_a_field_that_holds_its_value():
    state = wounded(runa())
    found, sheet = values(form_of(state)), state.hero.sheet
    for id in STANDARD_TRAITS:
        dots = sheet.traits[id].dots if id in sheet.traits else 0
        assert [bool(found[f"{id}-dot-{n}"]) for n in range(1, 6)] == [n < dots for n in range(5)]
    assert sum(bool(found[f"rage-permanent-{n}"]) for n in range(1, 11)) == sheet.permanent_rage
    assert [found[f"damage-box-{n}"] for n in range(1, 8)] == ["*", "X", "/", "", "", "", ""]
    assert (found["name"], found["strength-specialty"]) == (sheet.name, sheet.traits["strength"].specialty)


@pytest.mark.parametrize("who", SUBJECTS)
def test_no_field_lies_on_another_or_off_the_page(who):
    fields = PdfFile(exported([SUBJECTS[who]()], Options(fillable=True))).fields
    assert all(0 < each.left < each.right < 595 and 0 < each.bottom < each.top < 842 for each in fields)
    clashes = [
        (one.name, other.name)
        for number, one in enumerate(fields)
        for other in fields[:number]
        if one.page == other.page
        and min(one.right, other.right) - max(one.left, other.left) > 1
        and min(one.top, other.top) - max(one.bottom, other.bottom) > 3
    ]
    assert clashes == []


def test_a_blank_form_has_a_field_on_every_line_and_nobody_in_it():
    pdf = form_of(runa(), blank=True)
    fields = PdfFile(pdf).fields
    assert not any(each.value for each in fields if not each.is_checkbox)
    for number, page in enumerate(drawn_by_pdfium(filled_in_pypdf(pdf, {"name": "Ash"}))[2:4], 2):
        here = [each for each in fields if each.page == number]
        ruled = [842 - y / 2 for y, row in enumerate(page) if (row < 250).mean() > 0.55 and row.min() > 130]
        assert ruled
        assert [y for y in ruled if not any(f.bottom - 4 < y < f.top for f in here)] == []


def test_each_gap_in_the_blank_tables_of_forms_and_attacks_is_a_field():
    pdf = form_of(runa(), blank=True)
    narrow = [each for each in PdfFile(pdf).fields if each.page == 1 and each.right - each.left < 20]
    assert len(narrow) == texts(pdf)[1].count("___") > 30


def test_a_text_that_runs_over_pages_is_shared_out_among_them_whole():
    state = elder(gifts=3)
    pieces = [value for name, value in values(form_of(state)).items() if name.startswith("history-piece")]
    assert len(pieces) > 1
    assert "".join(pieces) == state.hero.sheet.history


def test_a_new_name_shows_on_every_page():
    form = form_of(runa())
    before, after = drawn_by_pdfium(form), drawn_by_pdfium(filled_in_pdfium(form, {"name": "Ash Morrow"}))
    assert all(ink_without_a_match(new, old) for old, new in zip(before, after, strict=True))
    assert list(PdfReader(io.BytesIO(form)).get_fields()).count("name") == 1


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")
@pytest.mark.parametrize("name", ["Борис", "Ζωή", "ğıễŁ"])
def test_the_embedded_font_has_letters_that_the_sheet_did_not_use(name):
    form = form_of(runa(), blank=True)
    empty, typed = (drawn_by_poppler(filled_in_pypdf(form, {"name": each}))[0] for each in ("", name))
    assert ink_without_a_match(typed, empty) > 20 * len(name)


@pytest.mark.parametrize("key", ["strength", "a.b-c#2%41", "row7", "знание", "dot"])
def test_a_field_name_gives_back_its_place(key):
    for place in (Place(key), Place(key, Part.NEW_DOT, key, 3, who=11), Place(key, row=key)):
        assert "." not in place.name
        assert place_named(place.name) == place


def test_a_pack_too_large_to_read_back_is_refused(monkeypatch):
    monkeypatch.setattr(writing, "MAX_FIELDS", 1000)
    with pytest.raises(Unprintable, match="1,000 fields"):
        form_of(runa(), runa())

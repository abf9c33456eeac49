"""A form is printed in one language, and read back in the same or in another."""

import pytest

from garou_desktop.content import catalogue
from garou_desktop.core.items import Kind
from garou_desktop.core.language import speaking
from garou_desktop.core.terms import Breed, Form
from garou_desktop.exchange import importing
from garou_desktop.exchange.form.places import place_named
from garou_desktop.exchange.imported import Report
from garou_desktop.printing.options import DEFAULT_SECTIONS, Section
from garou_desktop.rules.growth import advancement
from garou_desktop.storage import languages
from garou_desktop.text.names import archetype_name
from garou_desktop.text.wording import words
from tests.exchange.test_filled_form import differences, items, key_of
from tests.printing.characters import elder, runa
from tests.printing.forms import filled_in_pypdf, form_of, values, wounded

pytestmark = pytest.mark.usefixtures("qapp")

across = pytest.mark.parametrize(("printed", "read"), [("es", "es"), ("es", "en"), ("en", "es")])


def say(code, work):
    with speaking(languages.load(code)):
        return work()


def back(state, entries, printed, read, **options):
    pdf = filled_in_pypdf(say(printed, lambda: form_of(state, **options)), entries)
    (journal,), report = say(read, lambda: importing.decode(pdf))
    return journal.state, report


def gift(id, code="es"):
    return say(code, lambda: words(catalogue.entries(Kind.GIFT)[id].title))


def test_the_fields_have_the_same_names_and_spanish_values():
    state = wounded(runa())
    english, spanish = (values(say(code, lambda: form_of(state))) for code in ("en", "es"))

    def filled(fields):  # a longer language leaves room for fewer empty lines
        return {name for name in fields if not place_named(name).part.is_on_an_empty_line}

    assert filled(english) == filled(spanish)
    assert (spanish["breed"], spanish["tribe"]) == ("Homínido", "Camada de Fenris")
    assert spanish["nature"] != english["nature"]
    assert spanish["gifts-row" + key_of(state, "Razor Claws")] == gift("razor_claws") != "Razor Claws"


@across
def test_an_untouched_form_comes_back_unchanged(printed, read):
    state = wounded(elder(gifts=12, chapters=3))
    assert back(state, {}, printed, read) == (state, Report())


@across
def test_the_same_thing_in_the_other_language_or_without_its_accents_is_no_change(printed, read):
    state, other = runa(), "en" if printed == "es" else "es"
    retyped = values(say(other, lambda: form_of(state)))
    names = [name for name, value in values(say(printed, lambda: form_of(state))).items() if value]
    entries = {name: retyped[name] for name in names if retyped[name] != "Yes" and "dot" not in name}
    entries = {name: value for name, value in entries.items() if not name[-1].isdigit() or "row" in name}
    assert back(state, entries | {"breed": "hominido"}, printed, read) == (state, Report())


@across
def test_just_the_real_changes_come_back_and_are_stored_in_english(printed, read):
    before = elder(gifts=2, chapters=2)
    left = advancement.totals(before.hero.sheet).left
    entries = {
        "tribe": "Señores de la Sombra",
        "rank": "Leyenda",
        "nature": say("es", lambda: archetype_name("Judge")),
        "form": "Crinos",
        "gifts-new-row1": gift("falling_touch"),
        "damage-box-1": "c",
        "experience": f"{left + 2} sin gastar",
    }
    after, report = back(before, entries, printed, read)
    sheet, status = after.hero.sheet, after.hero.status
    assert (sheet.tribe, sheet.rank, sheet.nature) == ("shadow_lords", 6, "Judge")
    assert (status.form, status.bashing, advancement.totals(sheet).left) == (Form.CRINOS, 1, left + 2)
    assert items(after, Kind.GIFT).keys() - items(before, Kind.GIFT).keys() == {"Falling Touch"}
    assert (report.unread, report.left_out, report.adjusted) == ([], [], [])
    assert len(report.changed) == len(entries) + 1  # the Tribal Trait follows the tribe
    told = {
        "es": "Tribu: Camada de Fenris → Señores de la Sombra",
        "en": "Tribe: Get of Fenris → Shadow Lords",
    }
    assert told[read] in report.changed
    assert any(gift("falling_touch", read) in line for line in report.changed)


@across
def test_a_form_with_no_backup_makes_the_same_character_as_in_english(printed, read):
    state = runa()
    english, _ = back(state, {}, "en", "en", with_backup=False)
    after, report = back(state, {}, printed, read, with_backup=False)
    assert after.hero.sheet.breed is Breed.HOMID
    assert differences(english, after).keys() <= {"gifts"}  # which are in another order
    assert items(after, Kind.GIFT) == items(english, Kind.GIFT)
    assert (report.unread, report.adjusted) == ([], [])


@pytest.mark.parametrize(
    ("printed", "read", "page"), [("es", "en", "Experience ledger"), ("en", "es", "Cuentas de experiencia")]
)
def test_a_page_that_was_left_out_is_named_in_the_reader_s_language(printed, read, page):
    _, report = back(runa(), {}, printed, read, sections=DEFAULT_SECTIONS - {Section.LEDGER})
    assert [page in line for line in report.left_out] == [True]

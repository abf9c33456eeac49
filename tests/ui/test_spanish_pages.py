"""The lists, the picker, creation and the chronicle in Spanish, and what they store."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from garou_desktop.content import catalogue
from garou_desktop.content.deeds import deeds
from garou_desktop.content.lists import archetypes, tribes
from garou_desktop.core.items import Kind
from garou_desktop.core.language import ENGLISH, speaking, tr
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Auspice, Breed, Group
from garou_desktop.rules.making.creation import MakingStep, new_character
from garou_desktop.rules.making.entering import character_to_enter
from garou_desktop.text.chronicle import Section
from garou_desktop.text.wording import words
from garou_desktop.ui.creation import dots
from garou_desktop.ui.items import finding, kinds
from garou_desktop.ui.items.tribal_trait import TribalTraitEditor
from tests.ui.clicks import Key, click, page, press, sheet, type_in
from tests.ui.test_creation import dot, named, pick, turn_to
from tests.ui.test_items import click_on, dialog, only_item

pytestmark = pytest.mark.usefixtures("spanish")


def razor_claws():
    return catalogue.entries(Kind.GIFT)["razor_claws"]


def type_and_rub_out(window, field):
    field.setFocus()
    QTest.keyClicks(field, "x")
    window.session.flush_edits.emit()
    QTest.keyClick(field, Key.Key_Backspace)
    window.session.flush_edits.emit()


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.ROLL])
def test_every_name_finds_its_own_entry_in_either_language(kind):
    entries = finding.entries(kind)
    for entry in entries:
        for number, version in enumerate(entry.versions):
            for name in (version.name, kinds.name_of(version), searchable(kinds.name_of(version))):
                exact = [hit for hit in finding.search(entries, name) if hit.fit is finding.Fit.EXACT]
                assert (entry, number) in [(hit.entry, hit.version or 0) for hit in exact], name


def test_a_search_finds_teachers_in_either_language_and_forgives_a_slip():
    entries = finding.entries(Kind.GIFT)
    for typed in ("camada fenris garras", "get fenris claws", "garas como cuchilas", "razr claws"):
        assert razor_claws() in [hit.entry.versions[0] for hit in finding.search(entries, typed)], typed


def test_the_catalogue_follows_the_language_and_is_sorted_by_it():
    def names():
        return [entry.name for entry in finding.entries(Kind.BACKGROUND)]

    assert names()[:4] == ["Aliados", "Ancestros", "Contactos", "Destino"]
    assert names().index("Herencia Espiritual") < names().index("Mentor")
    with speaking(ENGLISH):
        assert names()[-2:] == ["Spirit Heritage", "Totem"]


def test_a_gift_picked_in_spanish_is_stored_as_the_catalogue_has_it(window_for):
    window = window_for()
    listing = page(window, "Dones").lists[Kind.GIFT]
    click(listing.add)
    picker = dialog(window)
    assert picker.preview.about.width() <= picker.preview.width()
    type_in(picker.search, "garras como cuch", then=Key.Key_Return)
    assert only_item(window) == razor_claws()
    assert listing.model.rows[0].name == "Garras como Cuchillas"


def test_an_editor_stores_the_original_unless_the_translation_is_changed(holding):
    window = holding(razor_claws())
    listing = page(window, "Dones").lists[Kind.GIFT]
    click_on(listing, 0, "title")
    click(listing.edit)
    editor = dialog(window)
    assert editor.name.text() == "Garras como Cuchillas" and "Camada de Fenris" in editor.sources.text()
    for field in (editor.name, editor.sources):
        field.setFocus()
        field.end(False)
        type_and_rub_out(window, field)
    assert only_item(window) == razor_claws()
    type_in(editor.name, "Navajas")
    type_in(editor.sources, "hominido, Roehuesos, Black Furies")
    assert only_item(window).name == "Navajas"
    assert only_item(window).sources == ("homid", "bone_gnawers", "black_furies")


def test_the_tribal_trait_is_shown_translated_and_stays_the_tribes_own(window_for):
    trait = tribes()["get_of_fenris"].trait
    window = window_for(tribe="get_of_fenris", tribal_trait=trait)
    TribalTraitEditor(window, window.session).open()
    editor = dialog(window)
    assert editor.name.text() not in ("", trait.name)
    for field in (editor.name, editor.text):
        type_and_rub_out(window, field)
    assert sheet(window).tribal_trait == trait


def test_an_archetype_is_stored_in_english_and_other_words_as_typed(window_for):
    window = window_for()
    character, shown = page(window, "Personaje"), words(archetypes()["bravo"].title)
    field = character.nature
    for typed in (searchable(shown), "Bravo"):
        type_in(field, typed, then=None)
        field.completer().popup().hide()
        window.session.flush_edits.emit()
        assert sheet(window).nature == "Bravo"
    type_in(character.demeanor, "Lobo viejo", then=Key.Key_Return)
    assert sheet(window).demeanor == "Lobo viejo"
    for typed in (searchable(shown), "SURVIV"):
        field.completer().setCompletionPrefix(typed)
        assert field.completer().currentCompletion() in (shown, words(archetypes()["survivor"].title))
    type_in(field, "surviv", then=None)
    for key in (Key.Key_Down, Key.Key_Return):
        QTest.keyClick(field.completer().popup(), key)
    QApplication.processEvents()
    window.session.flush_edits.emit()
    assert (sheet(window).nature, field.currentText()) == ("Survivor", words(archetypes()["survivor"].title))


def test_a_character_is_made_from_start_to_finish(window_for):
    window = window_for(state=new_character())
    type_in(named(window, "Nombre"), "Ceniza")
    click(named(window, Breed.LUPUS))
    click(named(window, Auspice.AHROUN))
    turn_to(window, MakingStep.TRIBE)
    click(named(window, "Roehuesos"))
    turn_to(window, MakingStep.ABILITIES)
    dot(window, "brawl", 3)
    talents = [each.name for each in dots.trait_rows(Group.TALENTS, sheet(window))]
    assert talents[:3] == ["Alerta", "Atletismo", "Callejeo"]
    turn_to(window, MakingStep.BACKGROUNDS)
    dot(window, "rites", 1)
    turn_to(window, MakingStep.BOUGHT)
    pick(window, "Ritos", "rito de purificacion")
    turn_to(window, MakingStep.GIFTS)
    click(named(window, "Garras como Cuchillas"))
    summary = [line.text() for line in turn_to(window, MakingStep.FINISH).lines]
    assert {"Pelea 3", "Ritos 1", "Garras como Cuchillas"} <= set(summary)
    click(window.play_area.creation.next)
    made = sheet(window)
    assert (made.creation, made.tribe) == (None, "bone_gnawers")
    assert [item.name for item in made.items.values()] == ["Rites", "Rite of Cleansing", "Razor Claws"]


def test_the_name_box_takes_either_language(window_for):
    window = window_for(state=character_to_enter())
    box = turn_to(window, MakingStep.LISTS).box
    for typed in ("pura raza 2", "Razor Claws", "brillo de la luna 3"):
        type_in(box.name, typed, then=Key.Key_Return)
    held = [(item.name, item.count) for item in sheet(window).items.values()]
    assert held == [("Pure Breed", 1), ("Razor Claws", 1), ("Moon Glow", 3)]


def test_a_listed_deed_is_shown_in_spanish_and_follows_the_language(window_for):
    window = window_for()
    section = page(window, "Crónica").turn_to(Section.RENOWN)
    deed = next(iter(deeds().values()))
    section.award.field.choose(deed)
    assert section.award.field.text() == words(deed.title) != deed.label
    press(section, tr("Award Renown"))
    (row,) = sheet(window).deeds.values()
    assert words(row.text) == words(deed.title)
    with speaking(ENGLISH):
        assert words(row.text) == deed.label


def test_the_chronicle_selects_a_word_that_was_sought_without_its_accent(window_for):
    window = window_for(history="Huyó 🐺 del Túmulo de noche.")
    chronicle = page(window, "Crónica")
    type_in(chronicle.search, "tumulo", then=Key.Key_Return)
    assert chronicle.sections[Section.STORY].history.textCursor().selectedText() == "Túmulo"

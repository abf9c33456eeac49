"""A form goes out, another program changes it, and it comes back."""

import io
import random
from datetime import date

import pytest
from msgspec.structs import replace
from pypdf import PdfWriter

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import LedgerRow, Trait
from garou_desktop.core.terms import Form, Group, RageSystem
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.exchange import importing, pdf_file
from garou_desktop.exchange.imported import Report
from garou_desktop.exchange.summary import summarise
from garou_desktop.printing.options import DEFAULT_SECTIONS, Section
from garou_desktop.rules.character import totem
from garou_desktop.rules.growth import advancement
from garou_desktop.storage.codec import Unreadable
from tests.printing.characters import awkward, elder, runa
from tests.printing.forms import filled_in_pdfium, filled_in_pypdf, form_of, values, wounded

pytestmark = pytest.mark.usefixtures("qapp")


def back(state, entries, fill=filled_in_pypdf, **options):
    (journal,), report = importing.decode(fill(form_of(state, **options), entries))
    return journal.state, report


def differences(before, after):
    old, new = summarise(before), summarise(after)
    return {key: value for key, value in new.items() if value != old[key]}


def items(state, kind):
    return {item.name: item for item in state.hero.sheet.items.values() if item.kind is kind}


def key_of(state, name):
    return next(key for key, item in state.hero.sheet.items.items() if item.name == name)


def ticks(stem, count):
    return {f"{stem}-{number}": True for number in range(1, count + 1)}


@pytest.mark.parametrize("fill", [filled_in_pdfium, filled_in_pypdf])
def test_a_name_dots_and_wounds_come_back_and_nothing_else_changes(fill):
    before = runa()
    entries = {"name": "Ζωή Волкова", "strength-dot-5": True, "damage-box-1": "x", "damage-box-2": "/"}
    after, report = back(before, entries, fill)
    assert differences(before, after) == {
        "name": "Ζωή Волкова",
        "attributes": summarise(before)["attributes"] | {"strength": 5},
        "damage": {"bashing": 1, "lethal": 1, "aggravated": 0},
    }
    assert len(report.changed) == 4
    assert f"Name: {before.hero.sheet.name} → Ζωή Волкова" in report.changed
    assert report.by_heading().keys() == {"Changed on the form"}


@pytest.mark.parametrize(
    "make", [runa, elder, awkward, lambda: runa(name="Two\nlines ", notes="a\r\nb\x00\n")]
)
@pytest.mark.parametrize("fill", [filled_in_pdfium, filled_in_pypdf])
def test_a_form_that_is_only_saved_again_gives_the_backup(make, fill):
    state = wounded(make())
    assert back(state, {}, fill) == (state, Report())


@pytest.mark.parametrize("seed", range(4))
def test_any_ratings_come_back(seed):
    dice, before = random.Random(seed), runa()
    wanted = {id: dice.randint(0, 5) for id in dice.sample(list(STANDARD_TRAITS), 12)}
    after, _ = back(before, {f"{id}-dot-{n}": n <= dots for id, dots in wanted.items() for n in range(1, 6)})
    old, new = (each["attributes"] | each["abilities"] for each in map(summarise, (before, after)))
    assert new == old | wanted
    assert differences(before, after).keys() <= {"attributes", "abilities"}


def test_boxes_left_for_a_pencil_change_only_where_they_are_marked():
    before = wounded(runa())
    after, _ = back(before, ticks("rage-current", 2), empty_boxes=True)
    assert differences(before, after) == {"rage": {"permanent": 6, "current": 2}}


def test_a_lost_dot_takes_its_point_and_both_are_listed():
    after, report = back(runa(), {"willpower-permanent-5": False})
    assert (after.hero.sheet.permanent_willpower, after.hero.status.willpower) == (4, 4)
    assert [line[-5:] for line in report.changed] == ["5 → 4"] * 2


def test_dots_with_a_gap_are_counted_and_that_is_said():
    after, report = back(runa(), {"drive-dot-4": True})
    assert after.hero.sheet.traits["drive"].dots == 2
    assert "gap" in report.adjusted[0]


def test_a_new_auspice_leaves_the_rage_that_the_form_shows():
    before = runa(permanent_rage=5)
    after, _ = back(before, {"auspice": " theurge", "rank": "Fostern", "form": "crinos"})
    assert differences(before, after).keys() - {"soak_tokens"} == {"auspice", "rank", "form"}
    assert (after.hero.sheet.rank, after.hero.status.form) == (2, Form.CRINOS)


def test_a_form_is_named_with_or_without_accents():
    after, report = back(runa(), {"form": "Crinós"})
    assert (after.hero.status.form, report.unread) == (Form.CRINOS, [])


def test_what_cannot_be_used_is_listed_and_kept_in_the_notes():
    before = wounded(runa(notes="Mine."))
    entries = {
        "breed": "Wolfish",
        "damage-box-1": "?",
        "experience": "lots",
        "other-remark-row1-2": "Tail whip",
    }
    after, report = back(before, entries | ticks("gnosis-current", 9))
    assert differences(before, after).keys() == {"notes"}
    assert (len(report.unread), report.changed) == (5, [])
    assert after.hero.sheet.notes.startswith("Mine.\n\n")
    assert after.hero.sheet.notes.endswith("\n".join(report.unread))
    assert all(typed in after.hero.sheet.notes for typed in ("Wolfish", "?", "lots", "Tail whip", ": 9"))


def test_lists_gain_and_lose_lines():
    before = runa()
    entries = {
        f"gifts-row{key_of(before, 'Resist Pain')}": "",
        f"gifts-row{key_of(before, 'Razor Claws')}": "Falling Touch",
        f"backgrounds-row{key_of(before, 'Allies')}": "Allies (the harbour)",
        f"backgrounds-dot-row{key_of(before, 'Allies')}-3": True,
        "gifts-new-row1": "sense wyrm",
        "backgrounds-new-row1": "Mentor",
        **ticks("backgrounds-new_dot-row1", 2),
        "merits-new-row1": "Nightmares",
        "fetishes-new-row1": "Grandmother's flask",
        "fetishes-remark-row1-3": "Dented",
        "talents-new-row1": "Instruction",
        **ticks("talents-new_dot-row1", 3),
    }
    after, report = back(before, entries)
    gifts, backgrounds = items(after, Kind.GIFT), items(after, Kind.BACKGROUND)
    assert {each.entry for each in gifts.values()} == {"master_of_fire", "falling_touch", "sense_wyrm"}
    assert (backgrounds["Allies (the harbour)"].level, backgrounds["Mentor"].level) == (3, 2)
    assert items(after, Kind.FLAW)["Nightmares"].entry
    assert items(after, Kind.GEAR)["Grandmother's flask"].text == "Dented"
    assert after.hero.sheet.traits["instruction"] == Trait(3, name="Instruction", group=Group.TALENTS)
    assert (len(report.changed), len(report.adjusted), report.unread) == (8, 1, [])


def test_a_rating_given_in_figures_loses_one_for_each_dot_rubbed_out():
    before = runa(items={"1": Item(Kind.BACKGROUND, "Totem", 14)})
    last = [name for name in values(form_of(before)) if name.startswith("backgrounds-dot")][-1]
    assert back(before, {last: False})[0].hero.sheet.items["1"].level == 13


def test_a_text_is_edited_on_one_page_and_added_to_on_another():
    before = elder(gifts=3)
    piece = values(form_of(before))["history-piece-2"]
    edited = piece.replace("boat sheds", "barns", 1).strip().replace("\n", "\r")
    after, report = back(before, {"history-piece-2": edited, "notes-new-row1": "Owes Ash a favour."})
    history = before.hero.sheet.history.replace(piece, piece.replace("boat sheds", "barns", 1))
    assert after.hero.sheet.history == history.strip()
    assert after.hero.sheet.notes.endswith("Owes Ash a favour.")
    edit, _ = report.changed
    assert edit.index("boat sheds") < edit.index("→") < edit.index("barns")


def test_experience_goes_into_the_ledger():
    row = {"ledger-day-row1": "2026-03-01", "ledger-new-row1": "The ferry", "ledger-earned-row1": "4"}
    after, _ = back(runa(), row | {"experience": "5 unspent"})
    first, second = after.hero.sheet.ledger.values()
    assert (str(first.day), first.text, first.points, second.points) == ("2026-03-01", "The ferry", 4, 1)


def test_each_member_of_a_pack_gets_their_own_changes():
    pack = runa(name="One"), runa(name="Two"), runa(name="Three")
    journals, report = importing.decode(filled_in_pypdf(form_of(*pack), {"#2-damage-box-1": "*"}))
    assert [each.state.hero.status.aggravated for each in journals] == [0, 1, 0]
    assert [line.partition(":")[0] for line in report.changed] == ["Two"]


def test_a_blank_form_that_has_been_filled_in_is_a_new_character():
    entries = {"name": "Ash", "breed": "Lupus", "tribe": "Red Talon", "gifts-new-row1": "Hare's Leap"}
    entries |= ticks("strength-dot", 3) | ticks("rage-permanent", 4) | ticks("gnosis-permanent", 5)
    after, report = back(runa(rage_rules=RageSystem.CLASSIC), entries | ticks("rage-current", 2), blank=True)
    shown = summarise(after)
    assert [shown[key] for key in ("name", "breed", "tribe", "form")] == [
        "Ash",
        "lupus",
        "Red Talons",
        "lupus",
    ]
    assert (shown["rage"], shown["gnosis"]) == (
        {"permanent": 4, "current": 2},
        {"permanent": 5, "current": 5},
    )
    assert (shown["attributes"]["strength"], shown["rage_rules"]) == (3, "classic")
    assert shown["gifts"][0]["uses"]
    assert any("auspice" in line for line in report.adjusted)


def test_a_blank_form_that_is_still_blank_is_refused():
    with pytest.raises(Unreadable, match="blank"):
        importing.decode(form_of(runa(), blank=True))


def test_a_form_that_has_lost_its_backup_gives_what_its_fields_hold():
    own = {"lore": Trait(2, "Fera", "Lore", Group.KNOWLEDGES)}
    before = wounded(runa(traits=runa().hero.sheet.traits | own, history="Born.\n\nChanged."))
    writer = PdfWriter(clone_from=io.BytesIO(form_of(before)))
    del writer.root_object["/Names"]
    writer.write(stripped := io.BytesIO())
    (journal,), report = importing.decode(stripped.getvalue())
    kept = {
        "name",
        "breed",
        "tribe",
        "attributes",
        "abilities",
        "specialties",
        "rage",
        "glory",
        "damage",
        "history",
    }
    assert differences(before, journal.state).keys().isdisjoint(kept)
    assert items(journal.state, Kind.GIFT).keys() == items(before, Kind.GIFT).keys()
    assert "no backup" in report.left_out[0]
    assert report.unread == []


def test_the_fields_give_away_nothing_of_a_page_left_out():
    state = runa(notes="A secret")
    form = form_of(state, sections=DEFAULT_SECTIONS - {Section.STORY})
    assert "A secret" not in values(form).values()
    (journal,), _ = importing.decode(filled_in_pypdf(form, {"player": "Ann"}))
    assert journal.state.hero.sheet == replace(
        state.hero.sheet, player="Ann", notes="", description="", history=""
    )


def test_too_many_fields_are_refused(monkeypatch):
    form = form_of(runa())
    monkeypatch.setattr(pdf_file, "MAX_FIELDS", 100)
    with pytest.raises(Unreadable, match="limit of 100 form fields"):
        importing.decode(form)


def with_experience(points):
    return runa(ledger={"1": LedgerRow(date(2026, 1, 1), "Evening", points)})


@pytest.mark.parametrize(
    ("typed", "pencil", "unspent", "kept"),
    [
        ("+3", False, 13, False),
        ("-2 XP", True, 8, False),
        ("12", False, 12, False),
        ("12 unspent", True, 12, False),
        ("3", True, 10, True),
        ("3 spent", False, 10, True),
    ],
)
def test_the_figure_for_experience_is_never_guessed(typed, pencil, unspent, kept):
    after, report = back(with_experience(10), {"experience": typed}, empty_boxes=pencil)
    assert (advancement.totals(after.hero.sheet).left, bool(report.unread)) == (unspent, kept)


def test_a_wound_on_a_form_with_empty_boxes_joins_those_that_it_hid():
    after, report = back(wounded(runa()), {"damage-box-1": "/"}, empty_boxes=True)
    assert summarise(after)["damage"] == {"bashing": 2, "lethal": 1, "aggravated": 1}
    assert "empty boxes" in report.adjusted[0]


def test_an_item_moved_up_a_line_keeps_its_own_notes():
    held = {
        "1": Item(Kind.BACKGROUND, "Allies", 2, "The crew"),
        "2": Item(Kind.BACKGROUND, "Kinfolk", 2, "Gran"),
    }
    after, report = back(runa(items=held), {"backgrounds-row1": "Kinfolk", "backgrounds-row2": ""})
    assert list(after.hero.sheet.items.values()) == [held["2"]]
    assert ["Allies" in line for line in report.left_out] == [True]


def test_a_rating_may_be_typed_and_a_second_background_leaves_the_first():
    after, _ = back(runa(), {"backgrounds-new-row1": "Allies 1", "skills-new-row1": "Archery 3"})
    assert [each.level for each in after.hero.sheet.items.values() if each.entry == "allies"] == [2, 1]
    assert after.hero.sheet.traits["archery"].dots == 3


def test_a_misspelt_lineage_is_put_right_and_that_is_said():
    before = runa()
    after, report = back(before, {"tribe": "Get of Fenriss", "auspice": "Theurg", "rank": "3"})
    assert differences(before, after) == {"auspice": "theurge", "rank": 3}
    assert len(report.adjusted) == 2


@pytest.mark.parametrize(("typed", "entries"), [("Bear", ["bear"]), ("", []), ("Old Crow", [""])])
def test_a_totem_among_the_advantages_follows_its_name(typed, entries):
    before = runa(totem="", items={"1": catalogue.entries(Kind.TOTEM)["falcon"]})
    after, report = back(before, {"totem": typed})
    assert [each.entry for each in after.hero.sheet.items.values()] == entries
    assert (totem.name_of(after.hero.sheet), len(report.changed)) == (typed, 1 + len(entries))


def test_an_own_ability_can_be_renamed_but_not_to_a_name_that_is_taken():
    before = runa(traits={"lore": Trait(2, name="Lore", group=Group.KNOWLEDGES)})
    renamed, _ = back(before, {"knowledges-rowlore": "Fera Lore"})
    clashing, report = back(before, {"knowledges-rowlore": "Occult"})
    assert [each.hero.sheet.traits["lore"].name for each in (renamed, clashing)] == ["Fera Lore", "Lore"]
    assert report.unread == ["Ability: Occult"]

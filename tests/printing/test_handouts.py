"""The fight sheet, the roster and the chronicle."""

import io

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import RageSystem
from garou_desktop.printing.export import exported
from garou_desktop.printing.job import pdf_bytes
from garou_desktop.printing.options import Handout, Options, Paper, Subject, Unprintable
from garou_desktop.rules.character import lineage
from garou_desktop.rules.character.samples import rested, samples
from garou_desktop.text import chronicle
from garou_desktop.text.wording import dice, sentence, words
from tests.printing.characters import awkward, elder, endless, entry, mystic, pack, runa, storied
from tests.printing.reading import greys, ink_near_the_edge, overprinted, printed, texts

pytestmark = pytest.mark.usefixtures("qapp")
TEN_MM = 29
NO_ROOM = "No room on this page"


def armoury():
    return runa(items={str(n): Item(Kind.WEAPON, f"Blade no{n}x", weapon=Weapon()) for n in range(40)})


def roster(states, **options):
    return pdf_bytes([*map(Subject, states)], Options(handout=Handout.ROSTER, **options))


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("handout", [Handout.FIGHT, Handout.ROSTER, Handout.CHRONICLE])
def test_nothing_overlaps_or_leaves_the_margins(handout, paper):
    people = [mystic(), elder(), awkward(), armoury(), storied()]
    for subjects in ([*map(Subject, people)], [Subject(endless())], [Subject(runa(), blank=True)]):
        pdf = pdf_bytes(subjects, Options(paper, handout=handout))
        assert (ink_near_the_edge(pdf, TEN_MM), overprinted(pdf)) == ([], [])
        assert "Message(" not in " ".join(texts(pdf))


@pytest.mark.parametrize("handout", Handout)
def test_only_the_sheet_carries_a_backup(handout):
    pdf = PdfReader(io.BytesIO(exported([Subject(storied())], Options(handout=handout))))
    assert bool(list(pdf.attachments)) == (handout is Handout.SHEET)


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("rules", RageSystem)
def test_a_usual_fight_sheet_is_one_page_with_room_for_everything(rules, paper):
    for state in (*samples(rules).values(), mystic()):
        (page,) = texts(printed(state, paper=paper, handout=Handout.FIGHT))
        assert NO_ROOM not in page
        claws = [item.about for item in state.hero.sheet.items.values() if item.entry == "razor_claws"]
        assert all(about in page for about in claws)
        assert all(part in page for part in ("A Turn", "What Rage Buys", "Frenzy", sentence("health.mauled")))


def test_the_fight_sheet_has_the_numbers_of_the_sheet():
    (page,) = texts(printed(runa(), handout=Handout.FIGHT))
    assert "Initiative 1 die +6 1 die +6 1 die +7 1 die +8 1 die +8" in page
    assert "Axe 6 at 7, 7 leth. 6 at 7, 9 leth. 7 at 7, 11 leth. – –" in page
    assert f"{dice(7)}, diff. 5 – – Soak bash. / leth. / agg. 3 / 3 / 0 5 / 5 / 5" in page


def test_the_fight_sheet_has_the_gifts_of_the_combat_page():
    items = {
        "1": entry(Kind.GIFT, "razor_claws"),
        "2": entry(Kind.GIFT, "sense_wyrm"),
        "3": entry(Kind.GIFT, "geas", pinned=True),
        "4": entry(Kind.GIFT, "resist_pain", pinned=False),
    }
    (page,) = texts(printed(runa(items=items), handout=Handout.FIGHT))
    assert [item.name in page for item in items.values()] == [True, False, True, False]
    assert "3/1/1/1/1 dice" in page and items["1"].about in page


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("who", [lambda: elder(gifts=200), armoury, endless])
def test_a_crowded_fight_sheet_is_still_one_page_and_says_so(who, paper):
    (page,) = texts(printed(who(), paper=paper, handout=Handout.FIGHT))
    assert NO_ROOM in page and sentence("attack.bite") in page


def test_a_weapon_with_no_room_is_named_or_counted():
    (page,) = texts(printed(armoury(), handout=Handout.FIGHT))
    missing = sum(f"Blade no{n}x" not in page for n in range(40))
    assert missing > 0 and f"{missing} more" in page


@pytest.mark.parametrize("paper", Paper)
def test_ten_with_flaws_and_totems_of_their_own_are_on_one_page(paper):
    flaws = {str(n): Item(Kind.FLAW, f"A dreadful and lasting shame no{n}x") for n in range(3)}
    states = [rested(replace(s.hero.sheet, items=flaws, totem=f"Owl {n}")) for n, s in enumerate(pack(10))]
    (page,) = texts(roster(states, paper=paper))
    for sheet in (state.hero.sheet for state in states):
        facts = (
            sheet.name,
            sheet.player,
            sheet.totem,
            words(lineage.describe(sheet)),
            *sheet.personal_triggers,
        )
        assert [fact for fact in facts if fact not in page] == []
    assert page.count("shame") == 30


def test_a_large_roster_runs_on_under_its_headings():
    pages = texts(roster(pack(30)))
    assert len(pages) > 1 and all("Initiative" in page for page in pages)
    assert [" ".join(pages).count(f"no{n}x") for n in range(30)] == [1] * 30


def test_the_roster_has_the_pools_and_the_tracks_as_they_stand():
    hero = runa(totem="Stag").hero
    spent = State((Character(hero.sheet, replace(hero.status, rage=2, lethal=3)),))
    (page,) = texts(roster([spent, spent]))
    assert "5 4 6 4 – 4 6/6/7/8/8 3(0)/5/6/6/5 2/6 3/3 5/5" in page
    assert page.count("Stag") == 1
    marked, empty = (greys(roster([state], empty_boxes=True))[0] for state in (spent, runa(totem="Stag")))
    assert (marked == empty).all()


def test_the_chronicle_is_whole_and_oldest_first():
    state = storied(12)
    whole, sheet = " ".join(texts(printed(state, handout=Handout.CHRONICLE))), state.hero.sheet
    places = [whole.index(f"Night no{n}x") for n in range(12)]
    assert places == sorted(places) and whole.count("fishermen") == 3 * 12 + 1
    assert " · ".join(chronicle.awards(sheet, "4")) in whole
    assert "2025-03-29 Deed no4x +2 −1" in whole and "Agnes 2025-03-01 Keeps the light." in whole


def test_an_empty_chronicle_is_refused():
    with pytest.raises(Unprintable, match="no evenings"):
        printed(runa(), handout=Handout.CHRONICLE)

"""The cut-out cards."""

from contextlib import closing

import numpy
import pypdfium2
import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Form
from garou_desktop.core.uses import Use
from garou_desktop.printing.cards.deck import CARD_KINDS
from garou_desktop.printing.job import pdf_bytes
from garou_desktop.printing.options import Handout, Options, Paper, Subject, Unprintable
from garou_desktop.text.wording import dice, sentence, words
from tests.printing.characters import TALE, awkward, endless, entry, mystic, runa
from tests.printing.reading import greys, ink_near_the_edge, overprinted, printed, text_boxes

pytestmark = pytest.mark.usefixtures("qapp")
MM = 72 / 25.4
WIDTH, HEIGHT = 63 * MM, 88 * MM
SIZES = {Paper.A4: (595, 842), Paper.LETTER: (612, 792)}
FORMS = " ".join(words(form) for form in Form)


def places(paper):
    """The left, bottom, right and top of each card of a page."""
    width, height = SIZES[paper]
    for number in range(9):
        left, top = width / 2 + (number % 3 - 1.5) * WIDTH, height / 2 + (1.5 - number // 3) * HEIGHT
        yield left, top - HEIGHT, left + WIDTH, top


def cut_out(pdf):
    """The text of each card."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [page.get_textpage() for page in document]
        found = [page.get_text_bounded(*place) for page in pages for place in places(Paper.A4)]
    return [" ".join(each.replace("\x02", "-").replace("\ufffe", "-").split()) for each in found]


def cards_of(*items, **changes):
    state = runa(items={str(n): item for n, item in enumerate(items)}, **changes)
    return [card for card in cut_out(printed(state, handout=Handout.CARDS)) if not card.startswith("Kind")]


def whole_catalogue():
    items = [item for kind in CARD_KINDS for item in [*catalogue.entries(kind).values()][::7]]
    return runa(items={str(n): item for n, item in enumerate(items)})


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("who", [runa, mystic, awkward, endless, whole_catalogue])
def test_every_letter_is_inside_a_border_and_all_ink_is_printable(who, paper):
    pdf = printed(who(), paper=paper, handout=Handout.CARDS)
    assert (ink_near_the_edge(pdf, 18), overprinted(pdf)) == ([], [])
    inside = numpy.array([*places(paper)]) + numpy.array([8, 8, -8, -8])
    for boxes in text_boxes(pdf):
        for box in boxes:
            assert ((inside[:, :2] < box[:2]) & (inside[:, 2:] > box[2:])).all(1).any(), box


@pytest.mark.parametrize("paper", Paper)
def test_the_cut_marks_are_63_by_88_mm_apart(paper):
    (grey,) = greys(pdf_bytes([Subject(runa(), blank=True)], Options(paper, handout=Handout.CARDS)), scale=4)
    for ink, pitch in ((grey < 200, 63), (grey.T < 200, 88)):
        marks = numpy.flatnonzero(ink[numpy.flatnonzero(ink.any(1))[0] + 2]) / 4 / MM
        assert {round(each - marks[0]) for each in marks} == {0, pitch, 2 * pitch, 3 * pitch}


def test_cards_go_by_kind_and_level_and_each_has_its_owner():
    state = mystic()
    cards = cut_out(printed(state, handout=Handout.CARDS))
    items = sorted(state.hero.sheet.items.values(), key=lambda i: (CARD_KINDS.index(i.kind), i.level, i.name))
    firsts = [next(n for n, card in enumerate(cards) if item.name in card) for item in items]
    assert firsts == sorted(set(firsts))
    assert all("Ζωή Волкова" in card for card in cards)


def test_a_card_has_the_cost_the_action_the_duration_and_both_texts():
    claws = entry(Kind.GIFT, "razor_claws", text="From <b>Bear</b>.")
    (card,) = cards_of(claws)
    facts = ("Level 1", words(claws.uses[0].takes), claws.about, claws.text, "Lasts")
    assert [fact for fact in facts if fact not in card] == []
    assert sentence("cost", points=1, track=sentence("track.rage")).lower() in card.lower()


def test_a_pool_is_the_characters_own_in_each_form_where_it_differs():
    same, differs, nose = cards_of(
        Item(Kind.GIFT, "A", 1, uses=(Use(pool=("wits", "crafts"), difficulty=7),)),
        Item(Kind.GIFT, "B", 1, uses=(Use(pool=("strength", "brawl"), forms=(Form.HOMID, Form.CRINOS)),)),
        Item(Kind.GIFT, "C", 1, uses=(Use(pool=("perception", "alertness"), difficulty=7),)),
    )
    assert f"Pool {dice(5)}" in same and FORMS not in same
    assert f"{FORMS} Dice 8 – 12 – –" in differs
    assert "Dice 5 5 5 5 5 Diff. 7 7 7 6 5" in nose


def test_a_difficulty_that_the_storyteller_sets_is_not_made_up():
    (card,) = cards_of(entry(Kind.GIFT, "sense_wyrm"))
    assert "Diff. ±0 ±0 ±0 −1 −2" in card


def test_an_untrained_knowledge_gives_no_dice():
    (card,) = cards_of(Item(Kind.GIFT, "A", 1, uses=(Use(pool=("wits", "enigmas")),)))
    assert "Pool" not in card and sentence("untrained_knowledge", trait=sentence("trait.enigmas")) in card


def test_a_fetish_weapon_has_its_attack():
    assert "To hit 6 6 7 – – Diff. 6 6 6 – – Damage 6 8 10 – –" in cards_of(entry(Kind.FETISH, "klaive"))[0]


def test_the_wounds_of_the_day_are_not_on_a_card():
    hero = mystic().hero
    hurt = State((Character(hero.sheet, replace(hero.status, lethal=4, form=Form.CRINOS)),))
    assert cut_out(printed(hurt, handout=Handout.CARDS)) == cut_out(printed(mystic(), handout=Handout.CARDS))


def test_a_long_text_continues_and_nothing_is_cut():
    cards = cards_of(entry(Kind.GIFT, "geas", text=TALE * 12 + "Finis."))
    assert " ".join(cards).count("fishermen") == 12 and "Finis." in cards[-1]
    assert len(cards) > 2
    assert all("Geas" in card and f"{n} of {len(cards)}" in card for n, card in enumerate(cards, 1))


def test_blank_cards_hold_nothing_of_the_character():
    cards = cut_out(pdf_bytes([Subject(mystic(), blank=True)], Options(handout=Handout.CARDS)))
    assert cards == ["Kind Name Cost Action Roll Pool Lasts Owner"] * 9


def test_nobody_with_nothing_gets_cards():
    options, bare = Options(handout=Handout.CARDS), Subject(runa(name="Bare", items={}))
    assert not any("Bare" in card for card in cut_out(pdf_bytes([bare, Subject(runa())], options)))
    with pytest.raises(Unprintable, match="no Gifts, rites"):
        pdf_bytes([bare], options)

"""Every kind of page in Spanish, and in a made-up language that is longer still."""

import io
import re
from datetime import date, datetime

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from garou_desktop.content import catalogue
from garou_desktop.core import language
from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.items import Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.sheet import LedgerRow, Trait
from garou_desktop.core.terms import Breed, Group, RageSystem
from garou_desktop.printing.cards.frame import CARD_HEIGHT, CARD_WIDTH
from garou_desktop.printing.export import exported
from garou_desktop.printing.layout import block
from garou_desktop.printing.options import Handout, Options, Paper, Section, Subject
from garou_desktop.rules.beast.rage_actions import GainRage
from garou_desktop.rules.character.samples import rested, sample, samples
from garou_desktop.rules.play.performing import perform
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.storage import languages
from tests import pseudo
from tests.printing.characters import entry, mystic, runa
from tests.printing.forms import wounded
from tests.printing.reading import ink_near_the_edge, overprinted, text_boxes, texts

pytestmark = pytest.mark.usefixtures("qapp")

OWN = "Zed"  # all that the player of `veteran` has written
DAY = date(2025, 3, 1)
TEN_MM, CARD_BORDER = 28, 7
# The smallest share of its size at which a caption may be set.
SMALLEST = {"es": 0.85, pseudo.CODE: 0.7}


def veteran(**changes):
    """With something of every kind, and more Gifts and Abilities than page 1 has room for."""
    items = [each for each in mystic().hero.sheet.items.values() if each.entry]
    items += [
        entry(Kind.FETISH, "klaive", dedicated=True, active=False),
        *(first(kind) for kind in Kind if kind not in (Kind.GIFT, Kind.ROLL, Kind.POWER, Kind.GEAR)),
    ]
    sheet = runa().hero.sheet
    traits = {id: replace(each, specialty=OWN * bool(each.specialty)) for id, each in sheet.traits.items()}
    traits |= {f"own{n}": Trait(2, name=f"{OWN} {n}", group=Group.SKILLS) for n in range(24)}
    written = ("name", "player", "chronicle", "concept", "pack", "description", "history", "notes")
    state = runa(
        **dict.fromkeys(written, OWN),
        totem="",
        traits=traits,
        items={str(n): replace(each, text="") for n, each in enumerate(items)},
        personal_triggers=(OWN,),
        evenings={"1": Evening(DAY, "", OWN, True)},
        ledger={"1": LedgerRow(DAY, OWN, 3, "1")},
        deeds={"1": DeedRow(DAY, OWN, 2, -1, evening="1", rank_lost=True)},
        people={"1": Person(DAY, "", OWN)},
    )
    return wounded(rested(replace(state.hero.sheet, **changes)))


def first(kind):
    return next(iter(catalogue.entries(kind).values()))


def played():
    journal = Journal(veteran())
    for action in (GainRage("insulted"), NextTurn()):
        journal.append(perform(journal.state, action, RandomDice(1), datetime(2025, 3, 1)))
    return Subject(journal.state, journal)


def classic():
    return Subject(
        veteran(
            tribe="black_spiral_dancers",
            rage_rules=RageSystem.CLASSIC,
            house_rules=HouseRules(rage_roll_modifiers=False),
        )
    )


def blank(rules=RageSystem.RED_DICE):
    return Subject(sample(Breed.HOMID, rules), blank=True)


# The subjects and the options of each. They are made once the language has been chosen.
JOBS = {
    "sheet": lambda: ([played()], Options(scene=1)),
    "classic sheet": lambda: ([classic()], Options(sections=frozenset({Section.FRONT, Section.RAGE_CARD}))),
    "samples": lambda: ([*map(Subject, samples().values())], Options()),
    "blank sheet": lambda: ([blank()], Options()),
    "blank classic form": lambda: ([blank(RageSystem.CLASSIC)], Options(fillable=True)),
    **{
        each.value: lambda each=each: ([Subject(veteran())], Options(handout=each)) for each in [*Handout][1:]
    },
    **{f"blank {each}": lambda each=each: ([blank()], Options(handout=each)) for each in [*Handout][1:]},
}


def printed(job, paper=Paper.A4):
    subjects, options = JOBS[job]()
    return exported(subjects, options._replace(paper=paper), with_backup=False)


@pytest.fixture
def shrunk(monkeypatch):
    """Each caption that was too long for its place, with what was printed instead."""
    found, shrink = {}, block.shrunk
    monkeypatch.setattr(
        block, "shrunk", lambda run, width: found.setdefault((run, width), shrink(run, width))
    )
    return found


def off_the_cards(pdf):
    """The box of each letter that is not inside the border of a card."""
    page = PdfReader(io.BytesIO(pdf)).pages[0].mediabox
    left, bottom = (page.width - 3 * CARD_WIDTH) / 2, (page.height - 3 * CARD_HEIGHT) / 2

    def is_inside(start, end, pitch):
        return CARD_BORDER <= start % pitch <= start % pitch + end - start <= pitch - CARD_BORDER

    return [
        box
        for boxes in text_boxes(pdf)
        for box in boxes
        if not is_inside(box[0] - left, box[2] - left, CARD_WIDTH)
        or not is_inside(box[1] - bottom, box[3] - bottom, CARD_HEIGHT)
    ]


def faults(pdf, job, shrunk):
    smallest = SMALLEST[language.current().code]
    found = {
        "cut short": [was.text for (was, _), now in shrunk.items() if now.text != was.text],
        "too small": [
            was.text for (was, _), now in shrunk.items() if now.style.size < was.style.size * smallest - 0.1
        ],
        "elided": re.findall(r"\S*…", " ".join(texts(pdf))),
        "overprinted": overprinted(pdf),
        "out of its place": off_the_cards(pdf) if "cards" in job else ink_near_the_edge(pdf, TEN_MM),
    }
    return {fault: where for fault, where in found.items() if where}


@pytest.mark.parametrize("job", JOBS)
def test_a_longer_language_is_whole_and_fits(job, shrunk):
    pseudo.install()
    pdf = printed(job, Paper.LETTER if len(job) % 2 else Paper.A4)
    assert faults(pdf, job, shrunk) == {}
    if job != "samples":  # whose names are their own
        labels = [each.get("/TU", "") for each in (PdfReader(io.BytesIO(pdf)).get_fields() or {}).values()]
        assert (
            set(pseudo.english_in("\n".join([*texts(pdf), *labels]).replace("/", " "), [OWN, "Garou"]))
            == set()
        )


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("job", JOBS)
def test_spanish_fits(job, paper, spanish, shrunk):
    pdf = printed(job, paper)
    assert faults(pdf, job, shrunk) == {}
    assert re.findall(r"\b(?:the|and|of|with|Rage|Page)\b", " ".join(texts(pdf))) == []


@pytest.mark.parametrize("paper", Paper)
def test_a_sample_takes_no_more_pages_in_spanish_and_loses_nothing_from_the_fight_sheet(paper):
    def pages(**options):
        return [texts(exported([Subject(each)], Options(paper, **options))) for each in samples().values()]

    english = pages()
    language.choose(languages.load("es"))
    assert [len(each) for each in pages()] == [len(each) for each in english]
    apology = language.tr("No room on this page for: {names}. See the full sheet.").partition("{")[0]
    assert [page for (page,) in pages(handout=Handout.FIGHT) if apology in page] == []


def test_page_1_has_the_published_terms_and_its_abilities_in_their_order(spanish):
    page = texts(exported([Subject(runa())], Options()))[0]
    assert all(term in page for term in ("Destreza", "Homínido", "Camada de Fenris", "Magullado"))
    talents = ["Alerta", "Atletismo", "Callejeo", "Empatía", "Pelea", "Subterfugio"]
    assert sorted(talents, key=page.index) == talents

"""Typesetting and writing a PDF, and how that grows with the content."""

from statistics import median

from PySide6.QtGui import QGuiApplication

from garou_desktop.exchange import importing
from garou_desktop.printing.export import exported
from garou_desktop.printing.job import pdf_bytes, typeset
from garou_desktop.printing.options import DEFAULT_SECTIONS, Options, Section, Subject
from tests.benchmarks.figures import Figure, milliseconds
from tests.printing.characters import elder, runa

RUNS = 7
SHEET = Options(sections=DEFAULT_SECTIONS - {Section.RAGE_CARD})


def timed(state):
    return median(milliseconds(pdf_bytes, [Subject(state)], SHEET) for _ in range(RUNS))


def measure():
    app = QGuiApplication([])
    first = milliseconds(pdf_bytes, [Subject(runa())], SHEET)
    assert len([*typeset([Subject(runa())], SHEET)]) == 4
    yield Figure("First PDF of four pages", first, "ms", "each later one", timed(runa()), limit=500)
    long, longer = timed(elder(70, 24)), timed(elder(700, 240))
    yield Figure(
        "PDF of ten times the content", longer, "ms", "70 Gifts, 24 chapters", long, 10, relative=True
    )
    form = milliseconds(exported, [Subject(runa())], Options(fillable=True))
    filled = exported([Subject(runa())], Options(fillable=True))
    read = milliseconds(importing.decode, filled)
    yield Figure("First fillable PDF", form, "ms", "reading it back", read, limit=1000)
    app.shutdown()

"""Long work shows progress and can be cancelled. tests/benchmarks/bench_freeze.py times it."""

import gc

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, QMimeData, QTimer
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from garou_desktop.core.journal import Journal
from garou_desktop.core.progress import counted, watched
from garou_desktop.printing import job
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.storage.library import library_folder
from garou_desktop.ui.history import plot
from garou_desktop.ui.kit import progress, theme
from garou_desktop.ui.printing import dialog as printing
from tests.play import given, new_file
from tests.ui import chronicle, clicks
from tests.ui.screens import tour
from tests.ui.test_pack import open_pack, saved


@pytest.fixture
def cancelling(monkeypatch):
    """Every piece of work counts as long, and is cancelled a third of the way. Lists how far each had got."""
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(progress, "_BETWEEN_LOOKS", 0)
    shares, timer = [], QTimer(interval=0)

    def cancel():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, progress.ProgressDialog) and dialog.bar.value() >= dialog.bar.maximum() / 3:
            shares.append(dialog.bar.value() / dialog.bar.maximum())
            clicks.button(dialog, "Cancel").click()

    timer.timeout.connect(cancel)

    def run(work):
        timer.start()
        work()
        timer.stop()
        assert len(shares) == 1 and shares.pop() < 1

    return run


def test_a_loop_inside_another_shares_its_step():
    shares = []
    with watched(shares.append):
        done = [(outer, inner) for outer in counted("ab") for inner in counted("xy")]
    assert (len(done), shares) == (4, [0, 0, 0.25, 0.5, 0.5, 0.75])


def test_opening_a_long_history_can_be_cancelled(window_for, cancelling):
    window, path = window_for(name="Ash"), saved("Elder", *[NextTurn()] * 30)
    cancelling(lambda: window.open_file(path))
    assert (window.windows.characters, window.notice.isVisible()) == ([window], False)
    window.open_file(path)
    assert window.windows.showing(path)


def test_the_graph_reads_a_long_history_between_events(qtbot, start_app, monkeypatch):
    monkeypatch.setattr(plot, "_ENTRIES_AT_A_TIME", 7)
    graph = start_app(saved("Elder", *[NextTurn()] * 30)).play_area.graph
    qtbot.waitUntil(lambda: bool(graph.plot) and len(graph.plot.history.turns) == 31, timeout=30_000)
    assert graph.plot.span[1] >= 31


@pytest.fixture
def large_pack(window_for):
    for number in range(11):
        new_file(f"Packmate {number}").save(Journal(given(name=f"Packmate {number}")))
    return open_pack(window_for(name="Ash"))


def test_a_large_pack_previews_a_few_and_exports_all_unless_cancelled(
    large_pack, cancelling, monkeypatch, tmp_path
):
    typeset, pages, pdf = [], job._bodies, tmp_path / "pack.pdf"
    monkeypatch.setattr(job, "_bodies", lambda *each: typeset.append(each) or pages(*each))
    monkeypatch.setattr(printing, "ask_where_to_save", lambda *_: pdf)
    clicks.press(large_pack, "Print")
    dialog = large_pack.findChild(printing.PrintDialog)
    assert len(typeset) == 5
    assert "All 12 characters will be printed" in dialog.report.text()
    cancelling(dialog.export.click)
    assert not pdf.exists()
    dialog.export.click()
    assert len(PdfReader(pdf).pages) == len(dialog.preview.pages) // 5 * 12
    dialog.close()


def test_a_cancel_stops_duplicating_between_characters_and_says_who_was_done(large_pack, cancelling):
    large_pack.view.selectAll()
    cancelling(large_pack.duplicate.click)
    copies = len(list(library_folder().iterdir())) - 12
    assert 0 < copies < 12
    assert large_pack.report.text().count(",") == copies - 1


def test_larger_text_reaches_the_window_in_use_at_once_and_the_rest_in_turn(qtbot, window_for):
    window = window_for(name="Ash")
    others = [window.windows.create(given(name=name)) for name in ("Birch", "Cedar")]
    clicks.activate(window)

    def is_large(each):
        fonts = each.play_area.header.name.font(), each.play_area.vitals.gain.font()
        return [font.pixelSize() for font in fonts] == [theme.px(22), theme.px(15)]

    window.preferences.set("text_size", 130)
    assert [is_large(each) for each in (window, *others)] == [True, False, False]
    qtbot.waitUntil(lambda: all(map(is_large, others)), timeout=30_000)
    assert is_large(window.windows.create(given(name="Elm")))


@pytest.mark.parametrize("pasted", [False, True])
def test_an_endless_word_is_broken_anywhere_which_takes_linear_time(window_for, pasted):
    word, data = "x" * 50_000, QMimeData()
    page = chronicle.story(window_for(notes="" if pasted else word))
    if pasted:
        data.setText(word)
        page.notes.insertFromMimeData(data)
    assert (page.notes.toPlainText(), page.notes.wordWrapMode()) == (word, QTextOption.WrapMode.WrapAnywhere)
    assert page.history.wordWrapMode() is QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere


def widgets_alive():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return set(QApplication.allWidgets())


def test_a_window_that_has_shown_practice_leaves_no_widget_behind(window_for):
    windows = window_for().windows
    before = {each for each in widgets_alive() if each.isWindow()}
    window = windows.create(given())
    window.menus.show_practice()
    window.close()
    assert {each for each in widgets_alive() if each.parent() is None} <= before


def test_nor_does_any_other_screen(qapp):
    before = widgets_alive()
    assert sum(1 for _ in tour()) > 20
    assert widgets_alive() <= before


def test_a_closed_window_leaves_no_widget_to_the_garbage_collector(window_for, start_app, qtbot):
    window = window_for()
    qtbot.waitUntil(lambda: window.play_area.graph.plot is not None, timeout=30_000)
    plot_menu = window.play_area.graph.plot.plotItem.ctrlMenu
    clicks.page(window, "Chronicle")
    clicks.keys(window, "Ctrl+Q")
    window = start_app()
    unseen_sheet = window.play_area.sheet
    assert unseen_sheet.parent() is None
    window.close()
    qtbot.waitUntil(lambda: not isValid(unseen_sheet) and not isValid(plot_menu))

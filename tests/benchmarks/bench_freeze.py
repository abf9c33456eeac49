"""The longest that the window goes unanswered, during each of the heaviest things that a player can ask."""

import json
from functools import partial
from itertools import pairwise
from time import perf_counter

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from garou_desktop.content import catalogue
from garou_desktop.core import limits
from garou_desktop.core.items import Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Breed
from garou_desktop.rules.character.samples import sample
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.storage.library import data_folder
from garou_desktop.ui.files import exporting
from garou_desktop.ui.files.restore import RestorePage
from garou_desktop.ui.printing import dialog as printing
from tests.benchmarks.bench_long import played_files
from tests.benchmarks.figures import Figure
from tests.benchmarks.windows import app_window, wait
from tests.exchange.actors import actor_with_gifts
from tests.play import new_file
from tests.ui import chronicle, clicks

PACK, LONG_WORD = 200, 50_000


def freeze(name, work):
    """The longest gap between ticks of a timer, from the request until the window has been quiet a while."""
    ticks, timer = [perf_counter()], QTimer(interval=5)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    work()
    whole = perf_counter() - ticks[0]
    for _ in range(100):
        wait(5)
    timer.stop()
    longest = max(later - earlier for earlier, later in pairwise(ticks))
    return Figure(f"Freeze: {name}", 1000 * longest, "ms", "the whole request", 1000 * whole, limit=1000)


def with_sheet(**values):
    state = sample(Breed.HOMID)
    return replace(state, cast=(replace(state.hero, sheet=replace(state.hero.sheet, **values)),))


def on_the_sheet(windows, state):
    windows.preferences.set("page", "sheet")
    return windows.create(state)


def saving_as(name):
    """In place of the file dialog."""
    exporting.ask_where_to_save = printing.ask_where_to_save = lambda *_: data_folder() / name


def exporting_a_pdf(parent):
    saving_as("sheet.pdf")
    dialog = parent.findChild(printing.PrintDialog)
    dialog.export.click()
    dialog.close()


def every_page(window):
    for number in range(window.play_area.pages.count()):
        window.play_area.pages.setCurrentIndex(number)
        wait(10)


def three_windows(windows):
    opened = [windows.characters[0], *(windows.create(sample(Breed.HOMID)) for _ in range(2))]
    for window in opened:
        every_page(window)
        window.menus.show_practice()
        window.menus.show_practice(shown=False)
    yield freeze("larger text, 3 windows", lambda: windows.preferences.set("text_size", 115))
    yield freeze("theme, 3 windows", lambda: windows.preferences.set("theme", "light"))
    windows.preferences.set("text_size", 100)
    for window in opened[1:]:
        window.close()


def long_history(windows):
    path = played_files()[1]
    yield freeze("opening 100,000 entries", lambda: windows.open_any(path))
    window = windows.showing(path)
    clicks.activate(window)
    saving_as("log.txt")
    yield freeze("exporting their log", lambda: clicks.menu(window, "File", "Export", "The log"))
    yield freeze("saving a copy of them", lambda: window.document.write_copy(data_folder() / "copy.garou"))
    yield freeze("their first change", lambda: clicks.track_box(window, "rage", 1))
    yield freeze("their backup", lambda: windows.show_backups(window))
    yield freeze("restoring it", window.findChild(RestorePage).restore.click)
    yield freeze("closing them", lambda: [each.close() for each in windows.characters[1:]])


def full_sheet(windows):
    gifts = list(catalogue.entries(Kind.GIFT).values())
    prose = (("The pack ran all night. " * 20 + "\n") * 2000)[: limits.MAX_TEXT]
    sheet = with_sheet(items={}, notes=prose, history=prose, description=prose).hero.sheet
    items = with_items(sheet, *(gifts[n % len(gifts)] for n in range(limits.MAX_ITEMS))).items
    state = with_sheet(items=items, notes=prose, history=prose, description=prose)
    yield freeze("opening the fullest sheet", lambda: windows.create(state))
    window = windows.characters[-1]
    yield freeze("its pages", lambda: every_page(window))
    clicks.activate(window)
    yield freeze("a click on it", lambda: clicks.track_box(window, "rage", 1))
    yield freeze("its preview", lambda: clicks.keys(window, "Ctrl+P"))
    yield freeze("its PDF", lambda: exporting_a_pdf(window))
    yield freeze("its Practice page", window.menus.show_practice)
    window.close()


def long_word(windows):
    window = on_the_sheet(windows, with_sheet(notes="x" * LONG_WORD))
    clicks.activate(window)
    yield freeze("a word of 50,000 letters", partial(chronicle.story, window))
    notes = chronicle.story(window).notes
    yield freeze("typing in it", lambda: QTest.keyClicks(notes, "x"))
    yield freeze("printing it", lambda: clicks.keys(window, "Ctrl+P"))
    window.findChild(QDialog).close()
    window.close()
    for name, text in (("word", "x"), ("paragraph", "Run on. ")):
        window = on_the_sheet(windows, with_sheet(notes=text * (limits.MAX_TEXT // len(text))))
        yield freeze(f"the longest {name}", partial(chronicle.story, window))
        window.close()


def large_import(windows):
    path = data_folder() / "actor.json"
    path.write_text(json.dumps(actor_with_gifts(8000)))
    yield freeze("refusing 8,000 Gifts", lambda: windows.open(path, windows.characters[0].notice))


def large_pack(windows):
    for number in range(PACK):
        new_file(f"Packmate {number}").save(Journal(sample(Breed.HOMID)))
    yield freeze("listing a pack of 200", windows.show_pack)
    yield freeze("their print dialog", windows.pack.print.click)
    yield freeze("their PDF", lambda: exporting_a_pdf(windows.pack))
    windows.pack.view.selectAll()
    yield freeze("deleting them", windows.pack.delete.click)


def measure():
    QApplication([])
    windows = app_window().windows
    for requests in (three_windows, long_history, full_sheet, long_word, large_import, large_pack):
        yield from requests(windows)

"""Choosing a language, and what every screen does in one."""

import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMenu

from garou_desktop.core.dice import GivenDice
from garou_desktop.rules.beast.rage_actions import SpendRage
from garou_desktop.storage import languages
from garou_desktop.ui.help.translating import TranslatingDialog
from garou_desktop.ui.kit import speech
from garou_desktop.ui.kit.preferences import Preferences
from tests import pseudo
from tests.ui import audit, clicks
from tests.ui.displays import on_display


def change_to(window, name):
    windows = window.windows
    clicks.menu(window, "View", "Language", name)
    QApplication.processEvents()
    return clicks.sit_down(windows.characters[-1])


def menu_titles(window):
    return [each.text().replace("&", "") for each in window.menuBar().actions()]


def test_view_changes_the_language_at_once_and_play_goes_on(start_app):
    window = start_app()
    window.session.animate, window.session.dice = False, GivenDice([7])
    window.session.dispatch(SpendRage(1))
    window.document.autosave.flush()
    path, saved = window.document.path, window.document.path.read_bytes()

    window = change_to(window, "Español")
    assert menu_titles(window)[:2] == ["Archivo", "Editar"]
    assert "modelo" in window.notice.message.text()
    log = " ".join(text for _, text in audit.readable(window.play_area.log))
    assert "Rabia" in log and "Rage" not in log
    assert (len(window.windows.characters), window.document.path) == (1, path)
    assert not window.notice.held and path.read_bytes() == saved
    assert Preferences().language == "es"

    clicks.keys(window, "Ctrl+Z")
    assert window.document.autosave.flush() and path.read_bytes() != saved
    assert menu_titles(change_to(window, "English"))[:2] == ["File", "Edit"]


def test_every_window_follows_and_practice_stays_open(start_app):
    window = start_app()
    windows = window.windows
    windows.new()
    windows.show_pack()
    window.menus.show_practice()
    clicks.activate(window)
    change_to(window, "Español")
    second, first = windows.characters
    assert first.menus.practising and second.play_area.creation
    assert "modelo" in first.notice.message.text()
    assert menu_titles(first)[0] == menu_titles(second)[0] == "Archivo"
    assert windows.pack.isVisible() and "manada" in windows.pack.windowTitle()


def test_qts_own_dialogs_follow(qapp):
    def cancel():
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        return box.buttons()[0].text().replace("&", "")

    speech.speak("es")
    assert cancel() == "Cancelar"
    speech.speak("en")
    assert cancel() == "Cancel"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its language from the environment")
@pytest.mark.parametrize(("system", "chosen", "word"), [("es_MX", "", "Rabia"), ("es_MX", "en", "Rage")])
def test_a_start_follows_the_system_until_the_player_chooses(system, chosen, word):
    Preferences().set("language", chosen)
    code = (
        "from garou_desktop import app; from garou_desktop.core.terms import Track;"
        "from garou_desktop.text.wording import words; window = app.Application().start([]);"
        "print(words(Track.RAGE), 'modelo' in window.notice.message.text(), flush=True); window.close()"
    )
    spoken = {"LANGUAGE": system, "LC_ALL": "", "LANG": f"{system}.UTF-8"}
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | spoken, capture_output=True, text=True
    )
    assert done.stdout.split() == [word, str(not chosen)]


def test_the_player_gets_a_copy_to_correct_and_a_broken_one_is_named(start_app, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    window = change_to(start_app(), "Español")
    clicks.press(window.notice, "Correct it…")
    dialog = window.findChild(TranslatingDialog)
    clicks.press(dialog, "Show my copy")
    copy = languages.own_file("es")
    assert copy.read_bytes() == (languages.BUNDLED / "es.po").read_bytes()
    assert [url.toLocalFile() for url in opened] == [copy.parent.as_posix()]

    copy.write_text('msgid "Close"\nCerrar\n')
    clicks.press(dialog, "Show my copy")
    assert copy.read_text().endswith("Cerrar\n")
    clicks.press(dialog, "Close")
    clicks.activate(window)
    window = change_to(change_to(window, "English"), "Español")
    assert "es.po" in window.notice.message.text() and "línea 2" in window.notice.message.text()
    assert menu_titles(window)[0] == "Archivo"


@pytest.mark.parametrize("code", ["en", "es"])
def test_no_two_items_of_a_menu_share_a_letter(start_app, code):
    speech.speak(code)
    bar = start_app().menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        letters = [each.text().split("&")[1][0].lower() for each in menu.actions() if "&" in each.text()]
        assert sorted(letters) == sorted(set(letters)), [each.text() for each in menu.actions()]


@pytest.mark.parametrize("code", ["pseudo", "es"])
def test_every_screen_is_translated_and_fits_a_small_laptop(tmp_path, code):
    tour = on_display(tmp_path / code, 1366, 768, 1, "tests.ui.in_language", code)
    assert tour.communicate(timeout=500)[0].splitlines() == ["Done"]


def test_the_pseudo_language_is_longer_and_shows_up_english():
    text = pseudo.translated("Take {count} levels of damage")
    assert "{count}" in text and len(text) > 1.2 * len("Take {count} levels of damage")
    assert pseudo.english_in(f"{text.format(count=3)}, Runa, or else", own=["Runa"]) == ["or", "else"]

"""A character is made, frenzies, fights and is printed, with no English but the player's own."""

import pytest
from PySide6.QtPrintSupport import QPrinterInfo

from garou_desktop.content.surprises import surprise_tables
from garou_desktop.core.dice import GivenDice
from garou_desktop.core.terms import Auspice, Form, Frenzy, Purpose
from garou_desktop.rules.making.creation import new_character
from garou_desktop.ui.kit import speech
from tests import pseudo
from tests.printing.reading import texts
from tests.ui import audit, clicks, fighting, in_language
from tests.ui.test_creation import named
from tests.ui.test_printing import export, shown


@pytest.fixture
def play(window_for, monkeypatch, tmp_path):
    """Gives every text that was on screen along the way, and the text of each printed page."""
    monkeypatch.setattr("garou_desktop.ui.creation.page.randbits", lambda _: 7)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)

    def play(code):
        speech.speak(code)
        window, seen = window_for(state=new_character()), []

        def look(root=window):
            assert code == pseudo.CODE or list(in_language.too_wide(root)) == []
            seen.extend(text for _, text in audit.readable(root))

        clicks.click(named(window, Auspice.AHROUN))
        clicks.press(window.play_area.creation, "Surprise me")
        look()
        clicks.press(window.play_area.creation, "Start playing")
        look()

        window.session.dice = GivenDice([9] * 30)
        clicks.press(window, Purpose.RAGE_ROLL)
        look()
        clicks.answer(window, Form.CRINOS)
        assert clicks.status(window).frenzy is not Frenzy.NONE
        look()

        page = fighting.practise(window)
        fighting.begin(page, "thugs")
        fighting.next_choice(window)
        look()
        fighting.enter_until(window, lambda: page.session.fight.result)
        look()

        clicks.keys(window, "Ctrl+Shift+P")
        dialog = shown(window)
        export(dialog, tmp_path / "1.pdf")
        look(dialog)
        return seen, texts((tmp_path / "1.pdf").read_bytes())

    return play


def test_nothing_is_left_untranslated(play):
    seen, printed = play(pseudo.install().code)
    assert len(seen) > 1000 and len(printed) >= 3
    own = (*surprise_tables().given_names, "Garou")
    assert {text[:80]: left for text in (*seen, *printed) if (left := pseudo.english_in(text, own))} == {}


def test_it_is_in_the_published_spanish(play):
    seen, printed = (" ".join(each).casefold() for each in play("es"))
    for term in ("rabia", "fuerza de voluntad", "trato con animales", "impulso primario", "magullado"):
        assert term in seen and term in printed
    assert "frenesí" in seen and "mordisco" in seen

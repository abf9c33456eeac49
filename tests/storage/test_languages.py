"""A translator's file: what is used of it, and what is said when it can't be read."""

from datetime import date

import pytest

from garou_desktop.core import language
from garou_desktop.core.language import ENGLISH, speaking, tr, tr_as, tr_count, written_date
from garou_desktop.core.messages import named, say
from garou_desktop.storage import languages
from garou_desktop.storage.codec import Unreadable
from garou_desktop.text.wording import percent, words

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "Close"
msgstr "Zamknij"

msgctxt "verb"
msgid "Open"
msgstr "Otwórz"

msgid "{count} character"
msgid_plural "{count} characters"
msgstr[0] "{count} postać"
msgstr[1] "{count} postacie"
msgstr[2] "{count} postaci"

msgctxt "dice"
msgid "{count} die"
msgid_plural "{count} dice"
msgstr[0] "{count} kość"
msgstr[1] "{count} kości!"
msgstr[2] "{count} kości"

msgctxt "gift/balance"
msgid "Balance"
msgstr "Równowaga"
"""


def put(code, data):
    languages.own_folder().mkdir(parents=True, exist_ok=True)
    languages.own_file(code).write_bytes(data.encode() if isinstance(data, str) else data)


def speak(code, data):
    put(code, data)
    language.choose(languages.load(code))


def test_a_new_language_is_one_file_with_plurals_of_its_own():
    speak("pl", POLISH)
    assert languages.codes() == ["en", "es", "pl"]
    assert (tr("Close"), tr_as("verb", "Open"), tr("Open")) == ("Zamknij", "Otwórz", "Open")
    counted = [tr_count("{count} character", "{count} characters", n) for n in (1, 3, 5, 22)]
    assert counted == ["1 postać", "3 postacie", "5 postaci", "22 postacie"]
    assert [words(say("dice", count=n)) for n in (1, 2, 5)] == ["1 kość", "2 kości!", "5 kości"]


def test_a_language_that_babel_lacks_has_english_dates_and_numbers():
    speak("zz", POLISH)
    assert (tr("Close"), percent(0.025)) == ("Zamknij", "2.5%")
    assert written_date(date(2026, 1, 31), "d MMMM y") == "31 January 2026"


def test_a_missing_entry_is_english():
    speak("pl", POLISH)
    assert (tr("Cancel"), words(say("successes", count=2))) == ("Cancel", "2 successes")


def test_a_reworded_name_is_the_players_own():
    speak("pl", POLISH)
    assert words(named("gift", "balance", "Balance")) == "Równowaga"
    assert words(named("gift", "balance", "Close")) == "Close"
    assert words("Balance") == "Balance"


def test_numbers_and_dates_follow_the_language(spanish):
    assert (percent(0.025), tr("{limit:,}", limit=100_000)) == ("2,5%", "100.000")
    assert written_date(date(2026, 1, 31), "d MMMM y") == "31 enero 2026"
    with speaking(ENGLISH):
        assert (percent(0.025), written_date(date(2026, 1, 31), "d MMMM y")) == ("2.5%", "31 January 2026")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "  \n").strip().encode(),
        lambda text: text.replace("UTF-8", "CHARSET").encode(),
        lambda text: text.replace("UTF-8", "ISO-8859-2").encode(),
    ],
    ids=["mark", "UTF-16", "Windows", "old Mac", "spaces", "no charset", "wrong charset"],
)
def test_a_file_reads_the_same_however_an_editor_saves_it(saved):
    speak("pl", saved(POLISH))
    assert (tr_as("verb", "Open"), words(say("dice", count=5))) == ("Otwórz", "5 kości")


def test_the_players_corrections_come_before_the_bundled_file():
    speak("es", 'msgid "Close"\nmsgstr "Ciérralo"\n')
    assert (tr("Close"), tr("Cancel")) == ("Ciérralo", "Cancelar")
    speak("es", 'msgid "Close"\nmsgstr "Fuera"\n')
    assert tr("Close") == "Fuera"


@pytest.mark.parametrize(
    "entry",
    [
        'msgstr "Leyendo {archivo}…"',
        'msgstr "Leyendo {file…"',
        'msgstr "Leyendo {file.upper}…"',
        'msgstr "Leyendo {file:d}…"',
        'msgstr ""',
    ],
)
def test_an_entry_with_a_broken_gap_is_left_out(entry):
    speak("pl", f'{POLISH}\nmsgid "Reading {{file}}…"\n{entry}\n')
    assert (tr("Reading {file}…", file="a"), tr("Close")) == ("Reading a…", "Zamknij")


def test_a_draft_is_not_shown():
    speak("pl", POLISH.replace('msgid "Close"', '#, fuzzy\nmsgid "Close"'))
    assert tr("Close") == "Close"


@pytest.mark.parametrize(
    ("code", "data", "cause"),
    [
        ("pl", POLISH.encode("cp1250"), "UTF-8"),
        ("pl", "", "no entries"),
        ("pl", POLISH + "\nZamknij\n", "line 31"),
        ("pl", POLISH.replace('"Zamknij"', "Zamknij"), "line 8"),
        ("pl", POLISH.replace('"Zamknij"', '"Zamknij'), "line 8"),
        ("pl", POLISH.replace("n==1 ?", "n is 1 ?"), "Plural-Forms"),
        ("pl", POLISH.replace("n==1 ?", "n/0 ?"), "Plural-Forms"),
        ("pl", b"#" * (languages.MAX_BYTES + 1), "limit"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_cannot_be_read_names_the_cause(code, data, cause):
    put(code, data)
    with pytest.raises(Unreadable, match=cause):
        languages.load(code)
    assert [each.code for each in languages.installed()] == ["en", "es"]


def test_a_damaged_cache_is_made_again(home):
    speak("pl", POLISH + "# one\n")
    (kept,) = (home / "cache").iterdir()
    kept.write_bytes(kept.read_bytes()[:40])
    languages._language.cache_clear()
    language.choose(languages.load("pl"))
    assert tr("Close") == "Zamknij"


@pytest.mark.parametrize(
    ("system", "code"),
    [
        (["es-MX", "es"], "es"),
        (["ca-ES", "es-ES"], "es"),
        (["en-US", "es"], "en"),
        (["fi"], "en"),
        ([], "en"),
    ],
)
def test_the_systems_first_known_language_is_taken(system, code):
    assert languages.best_for(system) == code

"""At each limit a file opens. Past it, files and edits are refused with a message that names it."""

import json
from base64 import b64encode
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from garou_desktop.core import limits
from garou_desktop.core.events import Entry, Note, StatusSet
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.exchange import house_rules, importing
from garou_desktop.printing import picture
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.rules.sheet.possessions import AddItem
from garou_desktop.storage.codec import Codec, Unreadable, Unsavable
from garou_desktop.storage.files import CharacterFile
from garou_desktop.ui.binding.session import Session
from tests.play import NOW, given


def file(start=None, entries=(), **more):
    document = {"format": "garou", "version": 3, "cursor": 0, "start": start or {}, "entries": entries}
    return json.dumps(document | more).encode()


def with_sheet(**sheet):
    return file({"cast": [{"sheet": sheet}]})


def rows(count, row):
    return dict.fromkeys(map(str, range(count)), row)


def with_events(*events):
    return file(entries=[{"time": NOW.isoformat(), "label": "", "events": events}])


FILES = [
    (limits.MAX_DEPTH, lambda n: file(unknown=json.loads("[" * (n - 1) + "]" * (n - 1)))),
    (limits.MAX_COMBATANTS, lambda n: file({"cast": [{}] * n})),
    (limits.MAX_ITEMS, lambda n: with_sheet(items=rows(n, {"kind": "gear"}))),
    (limits.MAX_LINE, lambda n: with_sheet(name="x" * n)),
    (limits.MAX_TEXT, lambda n: with_sheet(notes="x" * n)),
    (limits.MAX_LIST, lambda n: with_sheet(personal_triggers=[""] * n)),
    (limits.MAX_HEALTH_BOXES, lambda n: with_sheet(house_rules={"health_boxes": [n] * 7})),
    (limits.HIGHEST_NUMBER, lambda n: with_events({"is": "status", "values": {"lethal": n}})),
    (limits.HIGHEST_COUNT, lambda n: file({"table": {"turn": n}})),
    (limits.MAX_TRAITS, lambda n: with_sheet(traits=rows(n, {}))),
    (
        limits.MAX_LEDGER_ROWS,
        lambda n: with_sheet(ledger=rows(n, {"day": "2026-01-01", "text": "", "points": 1})),
    ),
    (limits.MAX_FACES, lambda n: with_events({"is": "rolled", "label": "", "faces": [1] * n})),
    (limits.MAX_PORTRAIT_BYTES, lambda n: with_sheet(portrait=b64encode(bytes(n)).decode())),
]


@pytest.mark.parametrize(("limit", "make"), FILES)
@pytest.mark.parametrize("read", [Codec().decode, importing.decode])
def test_a_file_opens_at_a_limit_and_is_refused_past_it(read, limit, make):
    assert read(make(limit))
    with pytest.raises(Unreadable, match=f"limit of {limit:,}"):
        read(make(limit + 1))


def test_brackets_in_text_are_not_nesting():
    notes = '\\"' + "[{" * 100 + "\\"
    assert Codec().decode(with_sheet(notes=notes, history=notes)).state.hero.sheet.notes == notes


@pytest.mark.parametrize("text", ["a = " + "[" * 5000, "a." * 40 + "a = 1"])
def test_deep_toml_is_refused(text):
    with pytest.raises(Unreadable, match=f"limit of {limits.MAX_DEPTH} levels"):
        house_rules.decode(text.encode())


def test_a_question_for_nobody_is_refused():
    question = {"ask": "halt_frenzy", "number": 1, "text": "", "who": 1}
    for data in (
        file({"table": {"question": question}}),
        with_events({"is": "table", "values": {"question": question}}),
    ):
        with pytest.raises(Unreadable, match="refers to character 1"):
            Codec().decode(data)


def refusal(journal, action):
    session, said, before = Session(journal), [], list(journal.entries)
    session.refused.connect(said.append)
    assert not session.dispatch(action)
    assert journal.entries == before
    return said[0]


def test_an_edit_past_a_limit_is_refused(qapp):
    assert "limit of 5,000 characters" in refusal(Journal(given()), Write("name", "x" * 5001))
    full = Journal(given(items=rows(limits.MAX_ITEMS, Item(Kind.GEAR))))
    assert "limit of 1,000 Gifts" in refusal(full, AddItem(Item(Kind.GEAR, "Rope")))


@pytest.mark.parametrize(("name", "limit"), [("MAX_ENTRIES", 3), ("MAX_FILE_BYTES", 10_000)])
def test_a_full_history_takes_no_more_and_still_opens(qapp, monkeypatch, name, limit):
    monkeypatch.setattr(limits, name, limit)
    journal = Codec().decode(Codec().encode(Journal(given())))
    session = Session(journal)
    assert not all(session.dispatch(Write("notes", f"{number}" * 1000)) for number in range(20))
    assert "limit of" in refusal(journal, Write("notes", "x" * 2000))
    assert Codec().decode(Codec().encode(journal)).entries == journal.entries


def test_what_would_not_open_is_not_written(tmp_path):
    saved, journal = CharacterFile(tmp_path / "runa.garou"), Journal(State(), [Entry(NOW, "", (Note(""),))])
    saved.save(journal)
    journal.append(Entry(NOW, "", (StatusSet({"glory": 10**6}),)))
    with pytest.raises(Unsavable, match="limit of 9,999"):
        saved.save(journal)
    assert len(saved.load().entries) == 1


@pytest.mark.parametrize("kind", ["jpeg", "png", "bmp", "webp"])
def test_a_picture_cut_short_is_refused(qapp, kind, monkeypatch):
    pixels, target = Random(1).randbytes(64 * 64 * 3), QBuffer()
    assert QImage(pixels, 64, 64, QImage.Format.Format_RGB888).save(target, kind)
    data = bytes(target.data().data())
    assert picture.decode(data + b"trailer").width() == 64
    with pytest.raises(picture.BadPicture):
        picture.decode(data[: len(data) * 3 // 4])
    monkeypatch.setattr(picture, "MAX_PICTURE_PIXELS", 64 * 64 - 1)
    assert picture.image_or_null(data).isNull()


def test_the_manual_gives_every_limit():
    table = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8").split("## Limits")[1]
    for name, limit in vars(limits).items():
        if name.startswith(("MAX_", "HIGHEST_")):
            millions = f"{limit / 10**6:g} megapixels"
            assert any(f" {each}" in table for each in (f"{limit:,}", limits.megabytes(limit), millions)), (
                name
            )

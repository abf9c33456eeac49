import io
import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from pypdf import PdfReader, PdfWriter
from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QImage

from garou_desktop.core.house_rules import HouseRules, Trigger
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.limits import MAX_FILE_BYTES
from garou_desktop.core.modifiers import Change, Effect, Modifier
from garou_desktop.core.sheet import Creation, Sheet
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask
from garou_desktop.exchange import importing, pdf_backup
from garou_desktop.exchange.summary import summarise
from garou_desktop.printing.export import exported, local_paper
from garou_desktop.printing.options import CONTENTS, DEFAULT_SECTIONS, Options, Section, Subject
from garou_desktop.printing.withholding import as_printed
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile
from tests.play import given
from tests.rules.having import holding

SAVE = Path(__file__).parents[1] / "saves" / "v2.garou"


@pytest.fixture
def busy(qapp):
    """With a portrait, an effect running and a question open."""
    state, picture, image = CharacterFile(SAVE).load().state, QBuffer(), QImage(8, 8, QImage.Format_RGB32)
    image.fill(0)
    image.save(picture, "PNG")
    sheet = replace(state.hero.sheet, name="<b>&amp; 狼", portrait=picture.data().data())
    status = replace(state.hero.status, effects=(Effect("gift/razor_claws", "Razor Claws"),))
    table = replace(state.table, question=Question(Ask.HALT_FRENZY, 1, "Halt it?"), questions_asked=1)
    return replace(state, cast=(replace(state.hero, sheet=sheet, status=status),), table=table)


def shown(**changes):
    return json.dumps(summarise(given()) | changes).encode()


def pdf_with(files, password=None):
    writer, out = PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    for name, data in files.items():
        writer.add_attachment(name, data)
    if password:
        writer.encrypt(password)
    writer.write(out)
    return out.getvalue()


def test_a_pdf_brings_back_the_whole_character_and_no_history(busy):
    (journal,), report = importing.decode(exported([Subject(busy, CharacterFile(SAVE).load())], Options()))
    assert (journal.state, journal.entries, report.left_out) == (busy, [], [])


def test_a_difficulty_typed_in_quotes_is_a_number():
    gift = {"name": "Moth Song", "uses": [{"pool": ["gnosis"], "difficulty": "8"}]}
    (journal,), _ = importing.decode(shown(gifts=[gift]))
    (item,) = journal.state.hero.sheet.items.values()
    assert item.uses[0].difficulty == 8


def test_a_pack_comes_back_in_order(qapp):
    pack = [given(name="Twin", rage=number) for number in range(11)]
    data = exported([Subject(state) for state in pack], Options(sections=frozenset({Section.FRONT})))
    assert [journal.state for journal in importing.decode(data).journals] == pack


def test_the_words_of_pages_left_out_are_not_attached(qapp):
    state = holding(
        given(notes="Secret note", history="Secret past", concept="Deckhand"),
        Item(Kind.GIFT, "Known Gift", text="Secret use"),
        Item(Kind.RITE, "Secret rite"),
    )
    status = replace(state.hero.status, effects=(Effect("own/0/2", "Secret rite", item="2"),))
    state = replace(state, cast=(replace(state.hero, status=status),))
    data = exported([Subject(state)], Options(sections=DEFAULT_SECTIONS - {Section.STORY, Section.GIFTS}))
    attached = b"".join(each.content for each in PdfReader(io.BytesIO(data)).attachment_list)
    assert (b"Secret" in attached, b"Known Gift" in attached, b"Deckhand" in attached) == (False, True, True)
    gifts, story = importing.decode(data).report.left_out
    assert Section.GIFTS.label in gifts
    assert Section.STORY.label in story


def test_words_left_out_do_not_linger_in_other_records():
    scar = Item(Kind.SCAR, "Secret scar", modifiers=(Modifier(Change.DICE, "wits", 1, when="Secret fear"),))
    sheet = Sheet(
        concept="Secret concept",
        creation=Creation(drawn=("Secret concept",)),
        house_rules=HouseRules(triggers=(Trigger("own", "Secret trigger", 1, 1),)),
        items={"1": scar},
    )
    state = given()
    member = replace(state.hero, sheet=sheet, status=replace(state.hero.status, situations=("Secret fear",)))
    state = replace(state, cast=(member, member))
    assert "Secret" not in repr(as_printed(state, frozenset({Section.LEDGER})))
    assert as_printed(state, DEFAULT_SECTIONS) == state


def test_a_new_field_of_the_sheet_must_name_its_page_or_be_kept_on_purpose():
    kept = {"name", "breed", "auspice", "tribe", "rank", "primal_instinct", "rage_rules", "creature", "fuel"}
    kept |= {field for field in Sheet.__struct_fields__ if field.startswith("permanent_")}
    kept_in_part = {"traits", "items", "house_rules", "creation"}
    on_a_page = {field for contents in CONTENTS.values() for field in contents.fields}
    assert set(Sheet.__struct_fields__) == kept | kept_in_part | on_a_page


@pytest.mark.parametrize(("blank", "with_backup"), [(True, True), (False, False)])
def test_a_blank_sheet_or_a_pdf_without_its_backup_holds_nobody(busy, blank, with_backup):
    with pytest.raises(Unreadable, match="carries no character"):
        importing.decode(exported([Subject(busy, blank=blank)], Options(), with_backup=with_backup))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_json_of_show_comes_back_but_for_the_question(busy, encoding):
    text = json.dumps(summarise(busy), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    (journal,), report = importing.decode(text.encode(encoding))
    assert (journal.state.hero, report.left_out) == (busy.hero, ["The open question: Halt it?"])


def test_keys_with_no_place_are_listed():
    shown = summarise(given()) | {"Notes": "x", "gifts": [{"name": "Howl", "levle": 2}]}
    left_out = importing.decode(json.dumps(shown).encode()).report.left_out
    assert left_out == ['The value of "gifts.1.levle"', 'The value of "Notes"']


def test_case_spaces_and_numbers_as_text_do_not_matter():
    state = given(breed="lupus", rank=2, rage=7)
    typed = summarise(state) | {"breed": " Lupus", "rank": "2", "rage": {"permanent": 5.0, "current": "7"}}
    assert summarise(importing.decode(json.dumps(typed).encode()).journals[0].state) == summarise(state)


def test_our_own_file_keeps_its_history():
    assert importing.read(SAVE).journals[0].entries == CharacterFile(SAVE).load().entries != []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" ", "empty"),
        (b"{}", "not a character"),
        (b"[1, 2]", "not a character"),
        (b'{"name": "left-pad", "version": "1.0"}', "not a character"),
        (b'{"name": ', "damaged"),
        (b"[" * 100_000, "nested"),
        (b"Dear diary", "not a Garou Desktop character"),
        (b"\x89PNG\r\n", "neither a PDF nor"),
        (b'{"format": "garou", "version": 99}', "newer"),
        (json.dumps(summarise(given()) | {"breed": "cat"}).encode(), "\"breed\" can't be 'cat'"),
        (
            shown(attributes={"wits": 2, "strength": "x"}),
            '^"strength" in "attributes" must be a whole number$',
        ),
        (shown(rage={"current": 10**6}), '^"current" in "rage" must be at most 9999$'),
        (shown(gifts=[{}, {"level": []}]), '^"level" in row 2 in "gifts" must be a whole number$'),
        (
            shown(ledger={"1": {"day": "31/01/2026", "text": "", "points": 1}}),
            '^"day" .* such as 2026-01-31$',
        ),
        (shown(notes=[]), '^"notes" must be text$'),
        (pdf_with({"invoice.xml": b"<a/>"}), "carries no character"),
        (pdf_with({"a.garou": b"{"}), "a character in this PDF can't be read"),
        (pdf_with(pdf_backup.attachments([given()]), "moon"), "encrypted"),
        (pdf_with(pdf_backup.attachments([given()]))[:900], "cut short"),
        (pdf_with({f"{n}.garou": b"" for n in range(pdf_backup.MAX_CHARACTERS + 1)}), "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_character_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        importing.decode(data)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(Unreadable, match="larger than the limit"):
        importing.read(tmp_path / "huge.pdf")


@pytest.mark.parametrize(
    "good",
    [pdf_with(pdf_backup.attachments([given()])), json.dumps(summarise(given())).encode()],
    ids=["pdf", "json"],
)
def test_a_spoilt_file_ends_in_a_character_or_a_refusal(good):
    random, read = Random(1), 0
    for _ in range(200):
        data = bytearray(good)
        data[random.randrange(len(data))] = random.randrange(32, 127)
        with suppress(Unreadable):
            read += len(importing.decode(bytes(data)).journals)
    assert 0 < read < 200


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_paper_follows_the_locale(locale, paper):
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    found = local_paper()
    QLocale.setDefault(before)
    assert found == paper

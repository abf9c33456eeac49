import json
from pathlib import Path

import pytest

from garou_desktop.cli import main
from garou_desktop.exchange import importing
from garou_desktop.exchange.foundry import actor as actor_reader
from garou_desktop.storage.codec import Unreadable
from tests.exchange.actors import actor, actor_with_gifts, item

PACK = Path(__file__).with_name("cases") / "foundry-pack.db"
VAMPIRE = actor() | {"name": "Count", "type": "Vampire", "_id": "v"}


def wolf(name, id="", **changes):
    return actor(**changes) | {"name": name, "_id": id or name}


def lines(*documents, end="\n"):
    return "".join(json.dumps(each, ensure_ascii=False) + end for each in documents)


def read(text, encoding="utf-8"):
    journals, report = importing.decode(text.encode(encoding))
    return [each.state.hero.sheet.name for each in journals], report


def test_the_command_writes_a_file_for_each_werewolf(tmp_path):
    assert main(["import", str(PACK), "-o", f"{tmp_path}/pack/"]) == 0
    assert sorted(path.stem for path in (tmp_path / "pack").iterdir()) == ["Second Wolf", "Test Wolf"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", " \n\n"])
def test_line_ends_and_encodings(end, encoding):
    names, report = read("\n" + lines(wolf("Åsa", notes="a\u2028b"), wolf("Bo"), end=end), encoding)
    assert (names, report.by_heading()) == (["Åsa", "Bo"], {})


def test_a_later_line_replaces_or_deletes_an_earlier_one():
    index, gone = {"$$indexCreated": {"fieldName": "name"}}, {"$$deleted": True, "_id": "Bo"}
    names, report = read(lines(index, wolf("Ann"), wolf("Bo"), wolf("Cy"), gone, wolf("Anna", id="Ann")))
    assert (names, report.by_heading()) == (["Anna", "Cy"], {})


@pytest.mark.parametrize("written", [lambda *each: lines(*each), lambda *each: json.dumps(each, indent=1)])
def test_those_skipped_are_named_and_each_line_says_whose_it_is(written):
    others = (item("Klaive", "Melee Weapon"), {"_id": "j", "name": "Diary", "pages": []})
    wolves = (wolf("Ann", omen="crow"), wolf("Bo", breed=""), wolf("Ann", id="2", omen="owl"))
    names, report = read(written(others[0], VAMPIRE, *wolves, others[1]))
    assert names == ["Ann", "Bo", "Ann"]
    assert report.left_out == [
        'Count is of the Foundry type "Vampire"',
        "Documents that are not actors: Klaive, Diary",
        'Ann: The field "omen": crow',
        'Ann (2): The field "omen": owl',
    ]
    assert [line.partition(".")[0] for line in report.adjusted] == ["Bo: The file gives no breed"]


def test_the_actors_of_an_adventure_are_found():
    names, _ = read(lines({"_id": "a", "name": "Story", "actors": [wolf("Ann")]}, wolf("Bo")))
    assert sorted(names) == ["Ann", "Bo"]


@pytest.mark.parametrize("place", range(3))
def test_a_damaged_line_costs_only_itself(place):
    written = lines(wolf("A"), wolf("B"), wolf("C")).splitlines()
    written[place] = written[place][:200]
    names, report = read("\n".join(written))
    assert names == [name for name in "ABC" if name != "ABC"[place]]
    assert report.left_out == [f"Lines of the file that are damaged: {place + 1}"]


def test_one_past_a_limit_costs_only_itself():
    names, report = read(lines(wolf("Ann"), actor_with_gifts(1001)))
    assert names == ["Ann"]
    assert "limit of 1,000" in report.left_out[0]


def test_a_pack_without_werewolves_says_what_it_has():
    with pytest.raises(Unreadable, match=r"no WoD20 werewolf .*Count is .*Vampire.*Klaive"):
        read(lines(VAMPIRE, item("Klaive", "Melee Weapon")))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (lambda: lines(*(wolf(str(n)) for n in range(501))), "500 werewolves"),
        (lambda: lines(*({"_id": n} for n in range(20_001))), "20,000 documents"),
        (lambda: json.dumps([{}] * 20_001), "20,000 documents"),
        (lambda: lines(wolf("Ann")) + "[" * 99 + "]" * 99, "32 levels"),
    ],
)
def test_a_pack_past_a_limit_is_refused_before_anyone_is_read(text, limit, monkeypatch):
    monkeypatch.setattr(actor_reader, "read", lambda _: pytest.fail("an actor was read"))
    with pytest.raises(Unreadable, match=f"limit of {limit}"):
        read(text())


def test_an_actor_with_too_many_items_of_any_kind_is_refused():
    with pytest.raises(Unreadable, match="limit of 20,000 Foundry items"):
        read(json.dumps(actor(*[{}] * 20_001)))

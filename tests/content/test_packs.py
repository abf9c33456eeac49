"""The loader, and the player's own catalogue."""

import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue, packs
from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.storage.codec import Unreadable

BARK_SKIN = """
[[entry]]
id = "bark_skin"
name = "Bark Skin"
level = 2
sources = ["Black Furies", "theurge", "Oak spirits"]
modifiers = [{ change = "dice", on = "soak", amount = 2, when = "In a city" }]
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def listing(**names):
    return "".join(f'[[entry]]\nid = "{id}"\nname = "{name}"\n' for id, name in names.items())


def names_in(path):
    return packs.listed_in(path, lambda row: row["name"])


def test_a_later_folder_replaces_an_entry_by_its_id_and_in_its_place(tmp_path):
    write(tmp_path / "first" / "list.toml", listing(a="Ash", b="Birch"))
    write(tmp_path / "last" / "list.toml", listing(c="Birch", a="Alder"))
    loaded = packs.load("list.toml", names_in, [tmp_path / name for name in ("first", "none", "last")])
    assert list(loaded.entries.items()) == [("a", "Alder"), ("b", "Birch"), ("c", "Birch")]
    assert loaded.problems == []


def test_a_file_with_a_mistake_is_left_out_whole_and_named_and_the_rest_load(tmp_path):
    write(tmp_path / "trees" / "a.toml", listing(a="Ash"))
    bad = write(tmp_path / "trees" / "b.toml", listing(a="Alder", B="Birch"))
    write(tmp_path / "trees" / "c.TOML", listing(c="Cedar"))
    for ignored in ("._a.toml", "a.bak"):
        write(tmp_path / "trees" / ignored, "no TOML")
    loaded = packs.load("trees", names_in, [tmp_path])
    assert loaded.entries == {"a": "Ash", "c": "Cedar"}
    assert [problem.partition(": entry 2 ")[0] for problem in loaded.problems] == [f"can't read {bad}"]


def test_a_file_in_place_of_a_folder_is_named(tmp_path):
    path = write(tmp_path / "trees", "")
    (problem,) = packs.load("trees", names_in, [tmp_path]).problems
    assert str(path) in problem


def test_a_mistake_in_the_bundled_pack_is_raised(tmp_path, monkeypatch):
    write(tmp_path / "list.toml", listing(A="Ash"))
    monkeypatch.setattr(packs, "BUNDLED", tmp_path)
    with pytest.raises(Unreadable, match=r"list\.toml: entry 1"):
        packs.load("list.toml", names_in, [tmp_path])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (listing(a="Ash") + '[[entry]]\nname = "Birch"', "entry 2 needs an id"),
        (listing(a="Ash") + listing(a="Alder"), 'two entries have the id "a"'),
        *(
            (listing(**{id: "Ash"}), "entry 1 needs an id")
            for id in ("", "Ash", "a b", "a/b", "é", "a" * 101)
        ),
        ('[[entry]]\nid = 7\nname = "Ash"', "entry 1 needs an id"),
        ('[entry]\nid = "a"', r"\[\[entry\]\]"),
        ('[[entries]]\nid = "a"', '"entries" .*"entry"'),
        ("[[entry]]\nid = ash", "line 2"),
    ],
)
def test_a_fault_in_a_list_is_named(tmp_path, text, cause):
    with pytest.raises(Unreadable, match=cause):
        names_in(write(tmp_path / "list.toml", text))


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_the_players_catalogue_adds_to_the_bundled_one_and_may_use_names(home, encoding, newline):
    write(home / "catalogue" / "gift.toml", BARK_SKIN.replace("\n", newline).encode(encoding))
    own = Item(
        Kind.GIFT,
        "Bark Skin",
        2,
        sources=("black_furies", "theurge", "Oak spirits"),
        modifiers=(Modifier(Change.DICE, "soak", 2, when="in_a_city"),),
        entry="bark_skin",
    )
    own = replace(own, revision=own.fingerprint)
    assert catalogue.entries(Kind.GIFT) == catalogue.bundled(Kind.GIFT) | {"bark_skin": own}
    assert (catalogue.find(Kind.GIFT, "bark skin"), catalogue.problems(*Kind)) == (own, [])


def test_the_players_entry_replaces_a_bundled_one_until_its_file_is_gone(home):
    path = write(home / "catalogue" / "weapon.toml", listing(axe="Felling axe") + "weapon = { damage = 5 }")
    assert catalogue.entries(Kind.WEAPON)["axe"].weapon == Weapon(damage=5)
    assert catalogue.bundled(Kind.WEAPON)["axe"].name == "Axe"
    path.unlink()
    assert catalogue.entries(Kind.WEAPON) == catalogue.bundled(Kind.WEAPON)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (BARK_SKIN.replace('"soak"', '"saok"'), ['"saok"', '"soak"', "bark_skin"]),
        (BARK_SKIN + '[[entry.uses]]\nmodifiers = [{ change = "dice", on = "saok" }]', ['"saok"', '"soak"']),
        (BARK_SKIN.replace('"dice"', '"dots"'), ['"soak"', "Bark Skin"]),
        (BARK_SKIN + '[[entry.uses]]\npool = ["wits", "ocult"]', ['"ocult"', '"occult"']),
        (BARK_SKIN.replace("level", "levle"), ['"levle"', '"level"']),
        (BARK_SKIN.replace("level = 2", 'level = "two"'), ["bark_skin: level"]),
        (BARK_SKIN.replace('"Bark Skin"', '" "'), ["bark_skin: it has no name"]),
        (BARK_SKIN + "Level = 3", ['"level" is given twice']),
    ],
)
def test_a_mistake_in_the_players_catalogue_is_named_and_the_bundled_one_stands(home, text, named):
    path = write(home / "catalogue" / "gift.toml", text)
    (problem,) = catalogue.problems(*Kind)
    assert [word for word in (str(path), *named) if word not in problem] == []
    assert catalogue.entries(Kind.GIFT) == catalogue.bundled(Kind.GIFT)

"""Packs: reading them, saving to them, and adding one that somebody sent."""

import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue, foe_file, foes, own_packs, pack_file, pack_saving
from garou_desktop.content.foe_file import Foe
from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.uses import Use
from garou_desktop.storage.codec import Unreadable
from tests.content.test_packs import listing, write

OURS = """# Our table's own things.

[[gift]]
id = "moth_song"
name = "Moth Song"
level = 1

[[gift.uses]]
pool = ["wits", "occult"]

# Made by Runa.
[[weapon]]
id = "oar"
name = "Axe"  # so it is called
weapon = { damage = 4 }

[[foe]]
id = "ferryman"
name = "Ferryman"
weapons = ["Axe"]
gifts = ["moth_song", "Razor Claws"]

[foe.traits]
strength = 4
"""
BAD_GIFT = '\n[[gift]]\nid = "ours_hum"\nname = "Hum"\nlevle = 2\n'


def pack(name="Ours", text=OURS):
    return write(own_packs.folder() / f"{name}.toml", text)


def problems():
    return list(dict.fromkeys(catalogue.problems(*Kind) + foes.problems()))


def gear_of(id):
    return list(foe_file.items(foes.all_foes()[id]))


def test_a_pack_holds_any_kinds_and_its_foe_has_its_items_first():
    pack()
    assert [item.entry for item in gear_of("ferryman")] == ["oar", "moth_song", "razor_claws"]
    assert (foes.all_foes()["ferryman"].traits, problems()) == ({"strength": 4}, [])


@pytest.mark.parametrize(
    ("more", "named"),
    [
        (BAD_GIFT, ["gift ours_hum", '"levle"']),
        ('[[gift]]\nname = "Hum"', ["gift 2", "Hum", "needs an id"]),
        ('[[gift]]\nid = "moth_song"\nname = "Hum"', ['"moth_song"']),
        ('[[gifts]]\nid = "hum"', ['"gifts"', '"gift"']),
        ('[[entry]]\nid = "hum"', ["[[gift]]"]),
        ('[rite]\nid = "hum"', ["[[rite]]"]),
        ('[[foe]]\nid = "rat"\nname = "Rat"\nweapons = ["Tooth"]', ["foe rat", '"Tooth"']),
        ('[[gift]]\nid = "hum"\nname = "Hum"\nuses = [{ pool = ["falconry"] }]', ["hum", '"falconry"']),
    ],
)
def test_a_bad_entry_is_named_and_the_rest_of_its_pack_loads(more, named):
    path = pack(text=OURS + more)
    (problem,) = problems()
    assert [word for word in (str(path), *named) if word not in problem] == []
    assert gear_of("ferryman")[1].name == "Moth Song"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[gift]", "line 1"),
        (b"\xff\xfe\xfd", "UTF-8"),
        ("#" * (pack_file.MAX_BYTES + 1), "1 MB"),
        ("[[gift]]\n" * (pack_file.MAX_ENTRIES + 1), "2,000"),
    ],
    ids=["syntax", "bytes", "size", "entries"],
)
def test_a_bad_pack_is_named_once_is_never_saved_over_and_the_others_load(text, cause):
    pack()
    bad = pack("Bad", text)
    before, (problem,) = bad.read_bytes(), problems()
    assert str(bad) in problem and cause in problem and len(gear_of("ferryman")) == 3
    with pytest.raises(Unreadable, match=cause):
        pack_saving.save_item(bad, Item(Kind.GIFT, "Hum"))
    assert bad.read_bytes() == before


def test_a_bad_entry_of_a_catalogue_file_leaves_the_others(home):
    write(home / "catalogue" / "gift.toml", listing(hum="Hum", drone="Drone") + "levle = 2")
    assert (list(catalogue.own(Kind.GIFT).entries), len(problems())) == (["hum"], 1)


def test_two_packs_with_one_id_are_both_listed_and_each_foe_keeps_its_own():
    pack()
    pack("Theirs", OURS.replace("damage = 4", "damage = 9"))
    assert [gear_of(id)[0].weapon.damage for id in foes.own().entries] == [4, 9]
    assert list(catalogue.own(Kind.GIFT).entries) == ["moth_song"]  # the same in both
    (clash,) = catalogue.problems(*Kind)
    assert all(word in clash for word in ("Ours.toml", "Theirs.toml", '"oar"'))


def test_saving_an_entry_that_shares_its_id_replaces_it_in_its_own_pack():
    pack()
    path = pack("Theirs", OURS.replace("damage = 4", "damage = 9"))
    theirs = catalogue.entries(Kind.WEAPON)["oar@Theirs"]
    assert pack_saving.save_item(path, replace(theirs, name="Paddle")).entry == "oar@Theirs"
    assert [found.value[0].name for found in catalogue.own(Kind.WEAPON).entries.values()] == ["Axe", "Paddle"]


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.ROLL])
def test_every_bundled_item_reads_back_as_it_was_saved_under_an_id_of_its_own(kind):
    path = own_packs.path_for("Ours")
    for versions in catalogue.every_version(kind).values():
        item = versions[-1]
        entry = pack_saving.save_item(path, item)
        assert entry.entry not in catalogue.bundled(kind)
        assert replace(entry, entry=item.entry, option=item.option, level=item.level) == item
        path.unlink()


def test_no_personal_state_is_saved():
    drum = Item(Kind.FETISH, "Drum", 2, gnosis=5, about="It booms.")
    mine = replace(drum, text="Stolen", active=False, attuned=True, dedicated=True, count=3, revision="x")
    entry = pack_saving.save_item(own_packs.path_for("Ours"), mine)
    assert entry == replace(drum, entry="ours_drum", revision=drum.fingerprint)
    assert "revision" not in own_packs.path_for("ours").read_text()


def test_an_item_that_rolls_an_own_ability_reads_back():
    bonus = Modifier(Change.DICE, "hawk_lore", 1, but=("kites",))
    gift = Item(Kind.GIFT, "Stoop", modifiers=(bonus,), uses=(Use(pool=("wits", "falconry")),))
    entry = pack_saving.save_item(own_packs.path_for("Ours"), gift)
    assert (entry.modifiers, entry.uses) == (gift.modifiers, gift.uses)


def test_saving_again_replaces_the_entry_and_keeps_the_comments_and_mistakes_around_it():
    path = pack(text=OURS + BAD_GIFT)
    song = catalogue.entries(Kind.GIFT)["moth_song"]
    pack_saving.save_item(path, replace(song, name="Moth Dirge", uses=()))
    pack_saving.save_item(path, Item(Kind.GIFT, "Hum"))
    text = path.read_text()
    assert text.startswith("# Our table") and (OURS + BAD_GIFT).partition('"occult"]\n')[2] in text
    names = {id: found.value[0].name for id, found in catalogue.own(Kind.GIFT).entries.items()}
    assert names == {"moth_song": "Moth Dirge", "ours_hum_2": "Hum"}


def test_one_version_never_replaces_an_entry_that_has_several():
    options = 'options = [{ id = "a", name = "Mild" }, { id = "b", name = "Dire" }]'
    path = pack(text=f'[[flaw]]\nid = "itch"\nname = "Itch"\n{options}')
    itch = catalogue.entries(Kind.FLAW)["itch"]
    assert pack_saving.save_item(path, itch).entry != "itch" and len(catalogue.versions(itch)) == 2


@pytest.mark.parametrize("name", ["Hum", "Drone"])
def test_a_layout_that_cannot_be_added_to_is_left_alone(name):
    path = pack(text=(text := 'gift = [{ id = "hum", name = "Hum" }]'))
    with pytest.raises(Unreadable, match="by hand"):
        pack_saving.save_item(path, Item(Kind.GIFT, name, 2))
    assert path.read_text() == text


def test_a_saved_foe_takes_its_own_items_with_it(home):
    own = write(home / "catalogue" / "weapon.toml", listing(axe="Felling axe") + "weapon = { damage = 7 }")
    source, path = pack(), own_packs.path_for("For Bo")
    foe = Foe(name="Woodsman", weapons=("axe", "oar"), armour=("thick_hide",), gifts=("Moth Song",))
    id = pack_saving.save_foe(path, foe)
    assert pack_saving.save_foe(path, replace(foe, willpower=9)) == id and problems() == []
    own.unlink()
    source.unlink()
    assert [item.name for item in gear_of(id)] == ["Felling axe", "Axe", "Thick hide", "Moth Song"]
    assert [item.weapon for item in gear_of(id)[:2]] == [Weapon(damage=7), Weapon(damage=4)]
    assert (foes.all_foes()[id].willpower, len(catalogue.own(Kind.WEAPON).entries)) == (9, 2)


def test_every_bundled_foe_reads_back_beside_the_original():
    for foe in foes.bundled().values():
        id = pack_saving.save_foe(path := own_packs.path_for("Ours"), foe)
        assert [replace(item, entry="") for item in gear_of(id)] == [
            replace(item, entry="") for item in gear_of(foe.id)
        ]
        assert id != foe.id and foes.all_foes()[id].traits == foe.traits
        path.unlink()


def test_a_later_version_of_a_pack_replaces_it_and_another_of_its_name_is_kept_beside_it(tmp_path):
    def add(name, text):
        return pack_saving.add(write(tmp_path / f"{name}.toml", text))

    assert not add("Ours", OURS).was_there and add("Copy", OURS).was_there
    assert add("Ours (1)", OURS + BAD_GIFT).older.read_text() == OURS
    assert add("ours", '[[gear]]\nid = "rope"\nname = "Rope"').pack.name == "Ours 2"
    assert (own_packs.folder() / "Ours.toml").read_text() == OURS + BAD_GIFT


@pytest.mark.parametrize(("text", "cause"), [("", "no entries"), ("[[", "TOML"), ("dice = 3", '"dice"')])
def test_a_file_that_is_no_pack_is_not_added(tmp_path, text, cause):
    with pytest.raises(Unreadable, match=cause):
        pack_saving.add(write(tmp_path / "rules.toml", text))
    assert own_packs.read_all() == ([], [])

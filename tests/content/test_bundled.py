"""The bundled pack refers to everything by id. It is read raw here, since the loader also takes names."""

import tomllib

from garou_desktop.content import catalogue, foes, lists, packs
from garou_desktop.core.items import Kind
from garou_desktop.core.terms import Auspice, Breed, Creature
from garou_desktop.practice.drills import drills
from garou_desktop.storage.migration.characters import names


def _under(value, key):
    if isinstance(value, dict):
        if key in value:
            yield from [value[key]] if isinstance(value[key], str) else value[key]
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _under(each, key)


def written(key, files="**/*.toml"):
    """Every word under a key, at any depth."""
    documents = [tomllib.loads(path.read_text(encoding="utf-8")) for path in packs.BUNDLED.glob(files)]
    found = {word for word in _under(documents, key) if isinstance(word, str)}
    assert found
    return found


def test_every_when_is_a_situation_and_every_situation_is_used():
    assert written("when") == lists.situations().keys()


def test_every_source_is_a_breed_an_auspice_a_tribe_or_for_a_power_a_creature():
    of_powers = written("sources", "catalogue/power/*.toml")
    assert of_powers <= set(Creature)
    assert written("sources") - of_powers == {*Breed, *Auspice, *lists.tribes(), *lists.other_lineages()}


def test_every_limit_of_a_tribe_is_on_a_background():
    for key in ("restricted", "discouraged", "required"):
        assert written(key, "tribes.toml") <= catalogue.bundled(Kind.BACKGROUND).keys()


def test_every_encounter_and_drill_has_known_foes():
    assert written("foes", "encounters.toml") <= foes.bundled().keys()
    assert {id for drill in drills().values() for id in drill.foes} == foes.of_the_drills().keys()


def test_every_sample_has_a_known_tribe():
    assert written("tribe", "samples/*.toml") <= lists.tribes().keys()


def test_no_two_situations_tribes_or_teachers_can_be_taken_for_each_other():
    ids = [*Breed, *Auspice, *lists.tribes(), *lists.situations()]
    assert [lists.id_named(lists.name_for(id)) for id in ids] == ids
    assert len(set(ids)) == len(ids)


def test_every_id_that_an_old_file_is_given_still_exists():
    for kind, ids in names().entries.items():
        assert set(ids.values()) <= catalogue.bundled(Kind(kind)).keys()
    assert set(names().words.values()) <= {*Breed, *Auspice, *lists.tribes(), *lists.situations()}
    assert set(names().drills.values()) <= {drill.id for drill in drills().values()}

"""The ready packmates are Garou whom a player could have."""

from itertools import pairwise

import pytest

from garou_desktop.content.packmates import packmates
from garou_desktop.core.draft import view
from garou_desktop.core.items import Kind
from garou_desktop.core.state import State
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.rules.character.checks import warnings


@pytest.mark.parametrize("rank", range(1, 6))
def test_each_has_only_what_their_rank_and_birth_allow_and_the_gnosis_for_pack_tactics(rank):
    for mate in ready_packmates(rank):
        sheet = mate.sheet
        gifts = [item for item in sheet.items.values() if item.kind is Kind.GIFT]
        assert sheet.rank == rank and sheet.permanent_gnosis >= 2
        assert sheet.traits.keys() <= STANDARD_TRAITS.keys()
        assert all(gift.level <= rank for gift in gifts)
        assert all({sheet.breed, sheet.auspice, sheet.tribe} & set(gift.sources) for gift in gifts)
        assert not list(warnings(view(State((mate,)))))


def test_they_only_grow():
    for lower, higher in pairwise(map(ready_packmates, range(1, 6))):
        for before, after in zip(lower, higher, strict=True):
            assert before.sheet.traits != after.sheet.traits
            assert all(after.sheet.traits[id].dots >= each.dots for id, each in before.sheet.traits.items())


def test_a_cub_and_a_legend_have_the_nearest():
    assert (ready_packmates(0), ready_packmates(6)) == (ready_packmates(1), ready_packmates(5))
    assert len(ready_packmates(1)) == len(packmates()) == 4

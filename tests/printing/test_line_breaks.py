"""A player's own text keeps its line breaks, though it passes where the catalogue's is translated."""

import pytest

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.printing.powers import what_it_does
from garou_desktop.text import describing

OWN = "Howl first.\nThen run."


@pytest.mark.parametrize("entry", ["", "my_pack_howl", "razor_claws"])
def test_an_own_description_keeps_its_lines(spanish, entry):
    gift = Item(Kind.GIFT, "Howl", entry=entry, about=OWN)
    assert describing.about(gift) == OWN
    assert OWN in what_it_does(Sheet(), gift)

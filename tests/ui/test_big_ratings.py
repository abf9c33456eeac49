"""A Background may have more dots than its row has room for."""

from garou_desktop.core.items import Kind
from garou_desktop.exchange import importing
from garou_desktop.ui.sheet import view
from tests.exchange.test_foundry_traps import CASES
from tests.printing.reading import printed, texts
from tests.ui.clicks import page


def test_a_totem_of_14_shows_its_number_on_the_page_and_on_paper(holding, monkeypatch):
    state = importing.read(CASES / "foundry-totem-14.json").journals[0].state
    listing = page(holding(*state.hero.sheet.items.values()), "Advantages").lists[Kind.BACKGROUND]
    painted, write = [], view.write
    monkeypatch.setattr(view, "write", lambda *given: painted.append(given[2]) or write(*given))
    listing.view.grab()
    assert {"Totem", "14"} <= set(painted)
    assert "Totem 14" in texts(printed(state))[0]

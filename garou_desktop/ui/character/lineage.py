"""The tribes, as every page offers them."""

from garou_desktop.content.lists import tribes
from garou_desktop.core.spelling import searchable
from garou_desktop.rules.character import lineage
from garou_desktop.text.wording import words


def tribe_names() -> dict[str, str]:
    """By id, in the order of the names."""
    names = {id: words(lineage.tribe_name(id)) for id in tribes()}
    return dict(sorted(names.items(), key=lambda named: searchable(named[1])))

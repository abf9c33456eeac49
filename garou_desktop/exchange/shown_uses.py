"""A use in the JSON of `garou show`, where a key that has always held a number must still hold one."""

import re
from typing import Any

from garou_desktop.content.validating import FORMULAS
from garou_desktop.storage.migration.uses import as_against, upgrade_uses

_SUFFIX = "_formula"


def _uses(item: dict[str, Any]) -> list[dict[str, Any]]:
    uses = item.get("uses")
    return [use for use in uses if isinstance(use, dict)] if isinstance(uses, list | tuple) else []


def set_formulas_apart(item: dict[str, Any]) -> None:
    """A formula moves to a key of its own, unless it is a difficulty that `against` has a word for."""
    for use in _uses(item):
        for key in FORMULAS:
            if isinstance(use.get(key), str):
                formula = use.pop(key)
                use |= (as_against(use, formula) if key == "difficulty" else None) or {key + _SUFFIX: formula}


def put_formulas_back(item: dict[str, Any]) -> None:
    """A number typed in quotes is still a number, and no formula."""
    for use in _uses(item):
        use |= {key: int(use[key]) for key in FORMULAS if re.fullmatch(r"\d{1,9}", str(use.get(key)))}
    upgrade_uses(item)
    for use in _uses(item):
        use |= {key: use.pop(key + _SUFFIX) for key in FORMULAS if key + _SUFFIX in use}

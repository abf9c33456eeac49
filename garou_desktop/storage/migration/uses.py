"""Up to format 5, a use's `against` named one of a few difficulties. Each of them is now a formula."""

from typing import Any

from garou_desktop.core.spelling import plain

_FORMULAS = {
    "willpower": "target.willpower",
    "willpowerplus3": "target.willpower + 3",
    "rage": "target.current_rage or {difficulty}",
    "rageorwillpowerless3": "min(target.rage or target.willpower, target.willpower - 3)",
    "rankplus5": "target.rank + 5",
    "staminaandathletics": "target.stamina + target.athletics",
    "witsandsubterfuge": "target.wits + target.subterfuge",
}


def upgrade_uses(values: Any) -> None:
    """Changes every use in plain data, at any depth. Saved characters, foes and catalogues all hold them."""
    if isinstance(values, dict):
        for key, uses in values.items():
            if plain(key) == "uses" and isinstance(uses, list):
                for use in uses:
                    if isinstance(use, dict):
                        _upgrade(use)
        values = list(values.values())
    for each in values if isinstance(values, list) else ():
        upgrade_uses(each)


def _upgrade(use: dict[str, Any]) -> None:
    keys = {plain(key): key for key in use}
    against = plain(str(use.get(keys.get("against", ""), "")))
    if against in _FORMULAS:
        fixed = use.pop(keys.get("difficulty", ""), 6)
        formula = _FORMULAS[against].format(difficulty=fixed)
        use["difficulty"] = (
            formula.removeprefix("target.") if against == "rage" and _is_for_self(use) else formula
        )
    if against in _FORMULAS or against == "nobody":
        del use[keys["against"]]


def _is_for_self(use: dict[str, Any]) -> bool:
    """Then the target was the user."""
    modifiers = use.get("modifiers")
    if not isinstance(modifiers, list) or not modifiers:
        return False
    return all(isinstance(each, dict) and each.get("to", "self") == "self" for each in modifiers)

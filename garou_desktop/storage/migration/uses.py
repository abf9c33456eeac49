"""Up to format 5, a use's `against` named one of a few difficulties. Each of them is now a formula."""

from typing import Any

from garou_desktop.core.spelling import plain

_USUAL_DIFFICULTY = 6
_FORMULAS = {
    "willpower": "target.willpower",
    "willpower_plus_3": "target.willpower + 3",
    "rage": "target.current_rage or {difficulty}",
    "rage_or_willpower_less_3": "min(target.rage or target.willpower, target.willpower - 3)",
    "rank_plus_5": "target.rank + 5",
    "stamina_and_athletics": "target.stamina + target.athletics",
    "wits_and_subterfuge": "target.wits + target.subterfuge",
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


def _formula(use: dict[str, Any], against: str, difficulty: object) -> str:
    formula = _FORMULAS[against].format(difficulty=difficulty)
    return formula.removeprefix("target.") if against == "rage" and _is_for_self(use) else formula


def _upgrade(use: dict[str, Any]) -> None:
    """Keys and words are matched as loosely as a file written by hand needs."""
    keys = {plain(key): key for key in use}
    given = plain(str(use.get(keys.get("against", ""), "")))
    against = next((word for word in _FORMULAS if plain(word) == given), None)
    if against:
        use["difficulty"] = _formula(use, against, use.pop(keys.get("difficulty", ""), _USUAL_DIFFICULTY))
    if against or given == "nobody":
        del use[keys["against"]]


def as_against(use: dict[str, Any], formula: str) -> dict[str, Any] | None:
    """The way back: the keys that format 5 had for this difficulty, if it could say it."""
    for difficulty in (_USUAL_DIFFICULTY, *range(2, 11)):
        for against in _FORMULAS:
            if _formula(use, against, difficulty) == formula:
                return {"against": against} | (
                    {} if difficulty == _USUAL_DIFFICULTY else {"difficulty": difficulty}
                )
    return None


def _loosely(table: dict[str, Any], key: str) -> Any:
    return next((value for given, value in table.items() if plain(given) == key), None)


def _is_for_self(use: dict[str, Any]) -> bool:
    """Then the target was the user."""
    modifiers = _loosely(use, "modifiers")
    if not isinstance(modifiers, list) or not modifiers:
        return False
    return all(
        isinstance(each, dict) and plain(str(_loosely(each, "to") or "self")) == "self" for each in modifiers
    )

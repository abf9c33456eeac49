"""A character as it stands, with no history: the JSON of `garou show`."""

from typing import Any

import msgspec

from garou_desktop.core.state import State
from garou_desktop.core.terms import Damage, Track
from garou_desktop.rules import traits

# Scripts can rely on these keys, though the sheet has no place for their values.
_RENOWN = ("glory", "honor", "wisdom")
_LISTS = ("backgrounds", "merits", "flaws", "gifts", "rites", "weapons")


def summarise(state: State) -> dict[str, Any]:
    """Plain values, ready for JSON. Dots are as written, without form bonuses."""
    sheet, status = state.hero.sheet, state.hero.status
    written = msgspec.to_builtins(sheet)
    pencilled = msgspec.to_builtins(status)
    # Each key takes its field out of the record, so what remains is printed too and nothing twice.
    summary = {key: written.pop(key) for key in ("name", "breed", "auspice", "tribe", "rank")}
    summary["primal_instinct"] = written.pop("primal_instinct")
    summary["rage_rules"] = written.pop("rage_rules")
    summary["form"] = pencilled.pop("form")
    del written["traits"]
    for key, groups in (("attributes", traits.ATTRIBUTE_GROUPS), ("abilities", traits.ABILITY_GROUPS)):
        summary[key] = {id: traits.trait(sheet, id).dots for g in groups for id in traits.ids_in(sheet, g)}
    summary["specialties"] = {id: t.specialty for id, t in sorted(sheet.traits.items()) if t.specialty}
    for track in Track:
        summary[track.value] = {
            "permanent": written.pop(f"permanent_{track}"),
            "current": pencilled.pop(track.value),
        }
    summary |= {key: {"permanent": 0, "current": 0} for key in _RENOWN}
    summary["damage"] = {kind.value: pencilled.pop(kind.value) for kind in Damage}
    summary |= {key: [] for key in _LISTS}
    summary |= {key: pencilled.pop(key) for key in ("frenzy", "soak_tokens")}
    return {**summary, **written, "conditions": pencilled, **_table(state)}


def _table(state: State) -> dict[str, Any]:
    table = state.table
    return {
        "moon": table.moon.value,
        "scene": table.scene,
        "turn": table.turn,
        "question": table.question.text if table.question else None,
    }

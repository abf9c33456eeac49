"""Values that today's rules forbid. Edits refuse them; a file that holds one loads with a warning."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Track
from garou_desktop.rules.character import health, tracks, traits
from garou_desktop.rules.engine.action import out_of_range

RANGES = {
    "rank": (0, len(traits.RANKS) - 1),
    "primal_instinct": (1, 5),  # R6
    **{f"permanent_{track}": (0, tracks.MAX_PERMANENT) for track in Track},
}
_NAMES = {
    "rank": "Rank",
    "primal_instinct": "Primal Instinct",
    "tribal_trait": "Tribal Trait",
    "rage_rules": "Rage rules",
    **{f"permanent_{track}": f"permanent {track.label}" for track in Track},
}


def field_name(field: str) -> str:
    return _NAMES.get(field) or field.replace("_", " ")


def why_not_value(field: str, value: object) -> str | None:
    if field in RANGES and isinstance(value, int):
        name = field_name(field)
        return out_of_range(name[0].upper() + name[1:], value, *RANGES[field])
    return None


def warnings(actor: Actor) -> list[str]:
    sheet = actor.sheet
    found = [why_not_value(field, getattr(sheet, field)) for field in RANGES]
    found += [out_of_range(t.label, tracks.current(actor, t), 0, tracks.highest(actor, t)) for t in Track]
    found += [
        out_of_range(traits.name_of(sheet, id), trait.dots, 0, traits.MAX_DOTS)
        for id, trait in sheet.traits.items()
    ]
    found.append(out_of_range("Damage", health.marked(actor), 0, len(health.boxes(actor))))
    return [warning for warning in found if warning]

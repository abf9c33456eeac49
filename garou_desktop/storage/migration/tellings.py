"""The facts behind an old entry's sentences: what its rolls were for, its declarations and its blow."""

import re

from garou_desktop.storage.migration.characters import Plain

_PURPOSES = {
    "Soak": "soak",
    "Falling damage": "falling",
    "Initiative": "initiative",
    "Regeneration": "regeneration",
    **dict.fromkeys(("Dodge", "Block", "Parry", "Evasive action"), "defence"),
}
_DECLARATION = re.compile(r"(?:Declares|Intends:) (.*?)(?: → .*)?\.", re.DOTALL)
_ENDS_AN_ATTACK = ("hit", "avoided", "miss")
_BODILY = ("Bite", "Claw", "Punch", "Kick", "Grapple", "Tackle", "Crush")
_KINDS = ("bashing", "lethal", "aggravated")


def upgrade_roll(roll: Plain) -> None:
    label, verdict = roll["label"], roll.pop("verdict", "")
    if roll.get("throw") in ("rage_roll", "rage_spent", "rage_gained"):
        roll["purpose"] = "remaining_active" if label == "Remaining active" else roll["throw"]
    elif purpose := _PURPOSES.get(label) or ("damage" if label.endswith(" damage") else ""):
        roll["purpose"] = purpose
    if roll.get("throw") == "number" and re.fullmatch(r"-?[0-9]{1,9}", verdict):
        roll |= {"verdict": "total", "amount": int(verdict)}
    elif verdict:
        roll["written"] = verdict


def as_declaration(note: Plain, after: list[Plain]) -> Plain:
    """The note itself, unless it declared a move."""
    declared = _DECLARATION.fullmatch(note["text"])
    if not declared:
        return note
    who = note.get("who", 0)
    move, *second = after[who]["status"].get("fighter", {}).get("plan") or [{"kind": "wait"}]
    if second:
        move = {"kind": "split_pool", "first": move, "second": second[0]}
    rest = {key: value for key, value in note.items() if key != "text"}
    return rest | {"is": "declared", "move": move, "name": declared[1], "written": note["text"]}


def blow_in(entry: Plain, before: list[Plain], after: list[Plain]) -> list[Plain]:
    """The event for the blow that an entry holds, if it does. Its roll to hit is marked as one."""
    rolls = [each for each in entry["events"] if each["is"] == "rolled" and "throw" not in each]
    cast = [each["sheet"].get("name") or "Unnamed" for each in before]
    target = next((who for who, name in enumerate(cast) if entry["label"].endswith(f"→ {name}")), None)
    first: dict[str, Plain] = {roll.get("purpose", ""): roll for roll in reversed(rolls)}
    damage, soak = first.get("damage", {}), first.get("soak", {})
    end = next((n for n, roll in enumerate(rolls) if roll.get("written") in _ENDS_AN_ATTACK), None)
    if target is None or (end is None and not damage):
        return []
    name, hit, who = "Crush", True, damage.get("who", 0)
    if end is not None:
        attack = rolls[end - 1] if end and rolls[end].get("purpose") == "defence" else rolls[end]
        attack["purpose"] = "attack"
        name, hit, who = attack["label"], rolls[end]["written"] == "hit", attack.get("who", 0)
    items = before[who]["sheet"].get("items", {}).values()
    blow = {
        "is": "struck",
        "target": target,
        "attack": name.lower() if name in _BODILY else "",
        "name": name,
        "ranged": any(item.get("name") == name and (item.get("weapon") or {}).get("range") for item in items),
        "hit": hit,
        "who": who,
    }
    if damage:
        blow["landed"] = _landed(damage, soak, before[target]["status"], after[target]["status"])
    return [blow]


def _landed(damage: Plain, soak: Plain, before: Plain, after: Plain) -> int:
    tokens = max(0, before.get("soak_tokens", 0) - after.get("soak_tokens", 0))
    marked = sum(after.get(kind, 0) - before.get(kind, 0) for kind in _KINDS)
    return int(max(0, damage.get("successes", 0) - soak.get("successes", 0) - tokens, marked))

"""A fight's moves and steps, which were one record with a string for its kind."""

from garou_desktop.core.spelling import plain
from garou_desktop.storage.migration.characters import Plain, names, upgrade_effect

_RENAMED = {
    "aim": "take_aim",
    "escape": "break_free",
    "stand": "stand_up",
    "pull_out": "pull_out_barbs",
    "hold": "hold_action",
    "extra_action": "buy_rage_action",
    "ignore_pain": "ease_pain",
    "battle_frenzy": "enter_battle_frenzy",
    "pick_target": "pick_targets",
    "calm_down": "come_out",
}
_MANOEUVRES = ("grapple", "tackle", "sweep", "disarm", "hamstring", "jaw_lock", "leaping_rake", "wishbone")
_DELIRIUM = {
    "attacks wildly": "attacks_wildly",
    "is afraid": "afraid",
    "is curious": "curious",
    "wants it dead": "vengeful",
    "is unmoved": "unmoved",
}


def upgraded_move(old: Plain) -> Plain:
    """Of a move in a plan or a step. A split was never saved whole, nor an abort."""
    move = dict(old)
    kind, using = move.pop("kind"), move.pop("using", "")
    if "dice" in move:
        move["share"] = move.pop("dice")
    if kind in ("attack", "burst", "full_auto"):
        return {"kind": "strike", **move, "attack": using, "fire": "single" if kind == "attack" else kind}
    if kind in _MANOEUVRES:
        return {"kind": "manoeuvre", **move, "manoeuvre": kind, "weapon": using}
    if kind in ("dodge", "block", "parry", "evasive"):
        return {"kind": "defend", **move, "defence": kind}
    if kind == "shift":
        return {"kind": "change_form", **move, "form": using, "by": move.get("by") or "roll"}
    if kind == "use":
        use, extra_rage = move.pop("way", 0), move.pop("focus", 0)
        return {"kind": "use_power", **move, "item": using, "use": use, "extra_rage": extra_rage}
    if kind == "ready":
        move["item"] = using
    return {"kind": _RENAMED.get(kind, kind), **move}


def move_as_in_format_3(move: Plain) -> Plain:
    """The other way, since `garou show` goes on printing these keys and values."""
    kind = move["kind"]
    old_kinds = {new: old for old, new in _RENAMED.items()} | {"change_form": "shift", "use_power": "use"}
    old_kinds |= {"strike": move.get("fire", "attack"), "manoeuvre": move.get("manoeuvre", "")}
    keys = dict.fromkeys(("attack", "weapon", "item", "form"), "using")
    keys |= {"use": "way", "extra_rage": "focus", "share": "dice"}
    old = {keys.get(key, key): move[key] for key in move if key not in ("fire", "manoeuvre", "defence")}
    return old | {"kind": move.get("defence") or old_kinds.get(kind, kind)}


def upgrade_fighter(fighter: Plain) -> None:
    if "plan" in fighter:
        fighter["plan"] = [upgraded_move(move) for move in fighter["plan"]]
    for field in ("out", "delirium"):
        if field in fighter:
            fighter[field] = _DELIRIUM.get(fighter[field], fighter[field]) or None
    if fighter.get("tactic", "balanced") not in ("cautious", "balanced", "all_out"):
        del fighter["tactic"]  # it was played as balanced


def upgrade_fight(fight: Plain) -> None:
    if drill := names().drills.get(plain(fight.get("name", ""))):
        fight["drill"] = drill
    for step in fight.get("agenda", ()):
        if about := step.pop("about", ""):
            step["cause" if step["phase"] == "rage_roll" else "trigger"] = about
        if step.get("move"):
            step["move"] = upgraded_move(step["move"])
        if step.get("effect"):
            upgrade_effect(step["effect"], step.get("who", 0), {})

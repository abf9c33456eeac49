"""One werewolf of our own, in each of Foundry's layouts."""

import json

LAYOUTS = ("A data", "A", "B", "C", "D")
_ATTRIBUTES = "strength dexterity stamina charisma manipulation appearance perception intelligence wits"
_ABILITIES = (("talent", "primalurge", 2), ("skill", "craft", 4), ("knowledge", "technology", 1))
_TRACKS = {"rage": (3, 6), "gnosis": (4, 2), "willpower": (5, 4)}
_RENOWN = {"glory": (1, 0), "honor": (3, 7), "wisdom": (2, 0)}


def item(name, kind, subtype="", **fields):
    return {"_id": name, "name": name, "type": kind, "system": {"type": f"wod.types.{subtype}", **fields}}


def _rated(table):
    return {id: {"permanent": dots, "temporary": now, "roll": 9} for id, (dots, now) in table.items()}


def _ability(id, dots, **more):
    return {"value": dots, "speciality": "Boats" * (id == "craft"), "isvisible": True, **more}


def _pc(block, bio):
    fields = {"breed": "wod.bio.breedname.metis", "auspice": "wod.bio.auspicename.philodox"}
    fields |= {"tribe": "wod.bio.werewolf.bonegnawer", "pack": "Low Tide", "totem": "Rat"}
    block["bio"] = bio | {"splatfields": {key: {"value": value} for key, value in fields.items()}}
    block |= {"settings": {"splat": "werewolf", "variant": "general"}, "gear": {"notes": "Rope"}}
    ratings = _rated(_TRACKS | _RENOWN | {"rank": (2, 0)})
    bonus = [{"type": "attribute_buff", "settingtype": "strength", "value": 3}]
    return [
        *(
            item(id, "Ability", id=id, **_ability(id, n, type=f"wod.abilities.{g}"))
            for g, id, n in _ABILITIES
        ),
        item("Sailing", "Ability", id="", value=2, type="wod.abilities.skill"),
        *(item(id, "Advantage", id=id, **rating) for id, rating in ratings.items()),
        item("Hispo", "Trait", "shapeform", label="wod.shapes.hispo", isactive=True, bonuslist=bonus),
    ]


def _werewolf(layout, block, bio):
    block |= bio | {"breed": " METIS", "auspice": "philodox ", "tribe": "bone  gnawers", "gear": "Rope"}
    block |= {"packname": "Low Tide", "packtotem": "Rat", "shapes": {"hispo": {"isactive": True}}}
    block |= _rated(_TRACKS) if layout[0] == "A" else {"advantages": _rated(_TRACKS)}
    block["renown"] = _rated(_RENOWN) | {"rank": "2"}
    block["abilities"] = {group: {id: _ability(id, dots)} for group, id, dots in _ABILITIES}
    block["abilities"]["skill"]["technology"] = {"value": 0, "isvisible": False}
    if layout == "C":
        flat = {id: _ability(id, dots, type=group) for group, id, dots in _ABILITIES}
        block["abilities"] = {"talent": {"primalurge": _ability("", 5)}, **flat}
    return [
        item("Sailing", "Trait", "skillsecondability", value=2),
        item("Strength", "Bonus", type="attribute_buff", settingtype="strength", value=3, parentid="hispo"),
    ]


def actor(*items, layout="B", **changes):
    block = {
        "attributes": {id: {"value": "3", "total": 6} for id in _ATTRIBUTES.split()},
        "health": {"damage": {"bashing": 1, "lethal": "2", "aggravated": ""}, "bruised": {"value": 2}},
        "conditions": {"isfrenzy": True},
    }
    block["attributes"]["resolve"] = {"value": 1, "isvisible": False}
    bio = {"concept": "Ferry pilot", "background": "<p>Born &amp; raised</p><p>by the <b>river</b>.</p>"}
    items = [*(_pc(block, bio) if layout == "D" else _werewolf(layout, block, bio)), *items]
    kind = "PC" if layout == "D" else "Werewolf"
    document = {"name": "Maren Ødegård", "type": kind, "system": block | changes, "items": items}
    return json.loads(json.dumps(document).replace('"system"', '"data"')) if layout == "A data" else document


def actor_with_gifts(count):
    return actor(*(item(f"Gift number {n}", "Power", "gift", level=1) for n in range(count)))

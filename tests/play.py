"""Sets up a character from a scenario's `given`, and plays it through the engine that the window calls."""

from datetime import UTC, datetime

import msgspec

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.draft import view
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import State, Status
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.rules.play.performing import perform
from garou_desktop.rules.play.questions import Answer
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.keeping import new_place
from garou_desktop.storage.migration.characters import upgraded_character

NOW = datetime(2026, 1, 1, 20, tzinfo=UTC)

DEFAULTS = {
    "rage_rules": "red_dice",
    "moon": "half",
    "in_fight": True,
    "breed": "homid",
    "auspice": "ahroun",
    "rank": 1,
    "form": "homid",
    "permanent_rage": 5,
    "rage": 5,
    "permanent_willpower": 5,
    "willpower": 5,
    "permanent_gnosis": 3,
    "gnosis": 3,
    "strength": 3,
    "dexterity": 3,
    "stamina": 3,
    "wits": 3,
    "brawl": 2,
    "primal_urge": 2,
    "primal_instinct": 2,
}


def given(**values):
    """A state from the scenario defaults and any field of the sheet, status or house rules, or any trait."""
    sheet, status, table = {"traits": {}, "house_rules": {}}, {}, {}
    for key, value in msgspec.to_builtins(DEFAULTS | values).items():
        if key in ("moon", "in_fight"):
            table[key] = value
        elif key == "trait_always_on":
            sheet.setdefault("tribal_trait", {})["always_on"] = value
        elif key in STANDARD_TRAITS:
            sheet["traits"][key] = {"dots": value}
        elif key in HouseRules.__struct_fields__:
            sheet["house_rules"][key] = value
        elif key in Status.__struct_fields__:
            status[key] = value
        elif key in Sheet.__struct_fields__:
            sheet[key] = value
        else:
            raise KeyError(f"unknown id in given: {key}")
    hero = upgraded_character({"sheet": sheet, "status": status})  # a scenario may give names for ids
    return msgspec.convert({"cast": [hero], "table": table}, State)


def id_of(words):
    """What tells a message from others, whatever its wording: "trait.wits", or an entry's "gift/razor_claws".

    A player's own text is returned as it is, and no message at all as "".
    """
    if isinstance(words, Message):
        return words.args["id"] if words.id == "entry" else words.id
    return words or ""


class Play:
    def __init__(self, state=None, **values):
        self.journal = Journal(state or given(**values))

    @property
    def actor(self):
        return view(self.journal.state)

    @property
    def sheet(self):
        return self.journal.state.hero.sheet

    @property
    def status(self):
        return self.journal.state.hero.status

    @property
    def question(self):
        return self.journal.state.table.question

    def do(self, action, *faces):
        """Runs an action, which must use exactly these faces. Returns its entry."""
        dice = GivenDice(faces)
        entry = perform(self.journal.state, action, dice, NOW)
        assert not dice.unused, f"dice left over: {dice.unused}"
        self.journal.append(entry)
        return entry

    def answer(self, choice, *faces):
        return self.do(Answer(self.question.number if self.question else 0, choice), *faces)


def new_file(name):
    """A place in the library."""
    return CharacterFile(new_place(name))

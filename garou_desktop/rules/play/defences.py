"""Dodging, blocking, parrying and evasive action, at the table and in a fight alike."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import RollTag
from garou_desktop.core.terms import Defence
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import sight
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY

DEFENCE_DIFFICULTY = 5
DEFENCE_POOLS = {
    Defence.DODGE: ("dexterity", "athletics"),
    Defence.BLOCK: ("dexterity", "brawl"),
    Defence.PARRY: ("dexterity", "melee"),
    Defence.EVASIVE: ("wits", "athletics"),
}
BASIC_DEFENCES = (Defence.DODGE, Defence.BLOCK, Defence.PARRY)  # an action can be given up for one of these


def defence_difficulty(kind: Defence) -> int:
    """Against a fist. A blade or a gun makes it harder."""
    return DEFAULT_DIFFICULTY if kind is Defence.EVASIVE else DEFENCE_DIFFICULTY


def defence_tags(kind: str) -> tuple[str, str]:
    """So that a modifier can single a defence out. Evasive action works as a dodge."""
    return Defence.DODGE.value if kind == Defence.EVASIVE else kind, RollTag.DEFENCE.value


def why_no_defence(actor: Actor) -> Message | None:
    """No frenzy but Battle Frenzy allows a defence (F9, R8), and nor does blindness."""
    return frenzy.why_barred_unless_battle(actor, frenzy.Barred.DEFENCES) or (
        say("no_defence_unseeing") if sight.is_groping(actor) else None
    )

"""The log's terse labels and notes, made into sentences about somebody."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import NOBODY
from garou_desktop.rules.combat import board, moves

# Each pattern is a whole label or sentence. What replaces it follows a name, and "" drops it.
_DEEDS = {
    r"A fight begins": "feels the fight begin",
    r"Wounded": "is stirred by the wound",
    r"Silver wound": "is burnt by the silver",
    r"Botched": "is galled by the botch",
    r"Packmate (hurt|killed)": r"sees a packmate \1",
    r"(Insulted|Humiliated)": r"is provoked",
    r"Rage roll(.*)": r"makes a Rage roll\1",
    r"the test at Rage 10": "faces the test at Rage 10",
    r"Shift (to .*)": r"shifts \1",
    r"Abort to (\w+) \(Willpower roll\)": r"tries to abort to a \1",
    r"Abort to (\w+) (.*)": r"aborts to a \1 \2",
    r"On the Hunt": "goes On the Hunt for a Rage action",
    r"Battle Frenzy": "calls up a Battle Frenzy",
    r"Come out": "tries to come out of the frenzy",
    r"Regenerate": "tries to regenerate",
    r"Roll Rage": "rolls Rage to stay up",
    r"Felled a foe": "stands over the kill",
    r"Take the blow": "takes the blow",
    r"(Crinos|Hispo)": r"frenzies in \1",
    r"Let it come": "lets the frenzy come",
    r"Halt it": "resists",
    r"Stay (.*)": r"stays \1",
    r"Shrug it off": "spends Rage",
    r"(Fall|Die)": "gives way",
    r"Extra action|Do nothing|Stand up|Back off|Flee|Close in → .*|Pull out .*": "",
}
_VERBS = "Runs|Backs|Flees|Gets|Stands|Waits|Buys|Takes|Gives|Breaks|Drops|Falls|Pulls"
_STATES = "Dead|Stunned|Knocked|Unconscious|Berserk|Held by|Pinned|Too slow"


def listed(parts: Iterable[str]) -> str:
    *most, last = parts
    return f"{', '.join(most)} and {last}" if most else last


def familiar(text: str, names: Sequence[str]) -> str:
    """Without deed names, such as that of "Runa Breaks-the-Ice", unless two would then share a name."""
    firsts = [name.partition(" ")[0] for name in names]
    for name, first in zip(names, firsts, strict=True):
        if re.fullmatch(r"\S+ \S+-\S+", name) and firsts.count(first) == 1:
            text = text.replace(name, first)
    return text


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def deed(label: str) -> str:
    """What somebody does under this label, or nothing where the notes tell it."""
    for pattern, told in _DEEDS.items():
        if match := re.fullmatch(pattern, label):
            return match.expand(told)
    what, _, target = label.partition(" → ")
    return f"turns on {target} ({what})" if target else f"uses {what}"


def repeats(note: str, deed: str) -> bool:
    """Whether a note only says again what was done."""
    form = re.fullmatch(r"Takes (\w+) form\.", note)
    return (
        bool(form and deed.startswith(f"shifts to {form[1]}"))
        or (note == "Buys a Rage action." and "Rage action" in deed)
        or (note.startswith("Gives up the action") and deed.startswith("aborts"))
    )


def _predicate(sentence: str) -> str:
    if re.match(rf"({_VERBS})\b", sentence):
        return _lowered(sentence)
    if re.match(rf"({_STATES})\b", sentence) and "the Garou" not in sentence:
        return f"is {_lowered(sentence)}"
    if sentence.startswith("The Delirium: "):
        return f"meets the Delirium and {sentence.partition(': ')[2]}"
    return ""


def about(name: str, notes: Iterable[str], *, named: bool) -> Iterator[str]:
    """Notes that follow one another share a subject. `named` if the last sentence was about the same."""
    sentences = [each for note in notes for each in note.removesuffix(".").split(". ")]
    for personal, run in groupby(sentences, lambda sentence: bool(_predicate(sentence))):
        for text in [f"{name} {listed(map(_predicate, run))}"] if personal else run:
            if not personal:
                text = re.sub(r"\b[Tt]he Garou\b", lambda _: name, text)
                text = re.sub(r"^The frenzy\b", lambda _: f"{name}'s frenzy", text)
            yield f"{text}." if named or name in text else f"{text} ({name})."
            named = True


def intention(actor: Actor) -> str:
    """What follows "will", for the plan just declared."""
    parts = []
    for move in actor.status.fighter.plan:
        what = moves.label(actor, move, with_target=False)
        target = "" if move.target == NOBODY else board.name(actor.draft.cast[move.target])
        if move.kind == "use":
            parts.append(f"use {what} on {target}" if target else f"use {what}")
        elif move.kind == "close_in":
            parts.append(f"close in on {target}")
        elif target:
            parts.append(f"go for {target} ({what})")
        else:
            parts.append("take evasive action" if what == "Evasive action" else _lowered(what))
    return f"{parts[0]} twice" if parts[1:] == parts[:1] != [] else listed(parts or ["do nothing"])

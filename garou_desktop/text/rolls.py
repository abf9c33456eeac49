"""Pools and rolls in words."""

from collections.abc import Iterable

from garou_desktop.core.events import Part, Rolled
from garou_desktop.core.terms import Purpose, Throw
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.rage.red_results import READ_BY_RESULT, RedResult, red_result
from garou_desktop.text import wording
from garou_desktop.text.wording import capitalised, sentence, words

# Their names don't follow a possessive.
_NOT_THINGS = (
    Purpose.COMING_OUT,
    Purpose.REMAINING_ACTIVE,
    Purpose.ABORTING,
    Purpose.RESISTING,
    Purpose.RESISTING_A_PIN,
    Purpose.STANDING_UP,
)


def _moved(parts: Iterable[Part]) -> list[str]:
    return [f"{words(part.name)} {wording.signed(part.amount)}" for part in parts]


def _with_specialty(pool: str, specialties: tuple[str, ...]) -> str:
    return sentence("with_specialty", pool=pool, names=specialties) if specialties else pool


def working(pool: Pool) -> str:
    """A pool's parts, whatever moved its difficulty, and any specialty."""
    text = wording.sum_of(pool.parts)
    if moved := _moved(pool.difficulty_parts):
        text = sentence("working", parts=pool.parts, difficulty=pool.scoring.difficulty, moved=moved)
    return _with_specialty(text, pool.specialties)


def _as_rolled(dice: str, roll: Rolled) -> str:
    if moved := _moved(roll.difficulty_parts):
        dice = sentence("at_moved_difficulty", dice=dice, difficulty=roll.difficulty, moved=moved)
    elif roll.difficulty:
        dice = at_difficulty(dice, roll.difficulty)
    return _with_specialty(dice, roll.specialties)


def pool_of(roll: Rolled) -> str:
    """Such as "Dexterity 3 + Brawl 2 at difficulty 5 (Flank −1), with the specialty Grappling"."""
    return _as_rolled(wording.sum_of(roll.parts) or wording.dice(roll.dice), roll)


def verdict(roll: Rolled) -> str:
    """What came of a roll, in a word or two, or nothing."""
    if roll.verdict is None:
        return roll.written
    return words(roll.verdict, amount=roll.amount, detail=roll.detail)


def result(roll: Rolled) -> str:
    """Such as "3 successes, hit". A red die's result or a total speaks for itself."""
    if roll.throw in READ_BY_RESULT or roll.throw is Throw.NUMBER:
        return verdict(roll)
    score = sentence("botch") if roll.botch else wording.successes(roll.successes)
    return ", ".join(filter(None, (score, verdict(roll))))


def roll_text(roll: Rolled, *, titled: bool = True) -> str:
    """Such as "Claw: 9, 7, 1 at difficulty 6 · 1 success". Faces that the player didn't give go untold."""
    if roll.throw in READ_BY_RESULT:
        dice = ", ".join(
            words(red_result(face)) + ("" if roll.unread else f" ({face})") for face in roll.faces
        )
    else:
        dice = _faces(roll, ", ") or sentence("no_dice")
        dice = at_difficulty(dice, roll.difficulty) if roll.difficulty else dice
    return (f"{words(roll.label)}: " if titled else "") + " · ".join(filter(None, (dice, result(roll))))


def _faces(roll: Rolled, joint: str) -> str:
    return wording.dice(roll.dice) if roll.unread else joint.join(map(str, roll.faces))


def at_difficulty(dice: str, difficulty: int) -> str:
    return sentence("at_difficulty", dice=dice, difficulty=difficulty)


def headline(roll: Rolled, joint: str = ": ") -> str:
    """The tray's large line."""
    said = verdict(roll)
    if roll.throw in READ_BY_RESULT or not roll.difficulty or (roll.purpose is Purpose.DAMAGE and said):
        return capitalised(said) or words(roll.label)
    if roll.botch:
        score = sentence("botch_headline")
    else:
        score = wording.successes(roll.successes) if roll.successes or said else sentence("failure")
    return f"{score}{joint}{said}" if said else score


def explanation(roll: Rolled) -> str:
    """How the faces came to the result."""
    if roll.throw in READ_BY_RESULT:
        results = [red_result(face) for face in roll.faces]
        shown = [each for each in RedResult if each in results]
        return ", ".join(sentence("red_dice_showing", count=results.count(e), result=e) for e in shown)
    if not roll.difficulty:
        total = wording.sum_of(roll.parts)
        added = total if not total or roll.parts[0].amount < 0 else f"+ {total}"
        return f"{_faces(roll, ' + ')} {added}".rstrip()
    dice = wording.sum_of(roll.parts) if len(roll.parts) == 1 else wording.dice(roll.dice)
    pool = _as_rolled(dice, roll)
    if roll.unread or not roll.cancelled:
        return pool
    if all(face < roll.difficulty for face in roll.faces):
        return sentence("ones_and_no_hit", pool=pool, count=roll.cancelled)
    return sentence("ones_cancel", pool=pool, count=roll.cancelled)


def whose_roll(roll: Rolled, owner: str | None) -> str:
    """Such as "Thug's Knife". With no owner it is the player's."""
    if roll.throw in READ_BY_RESULT:
        return sentence("your_red_dice") if owner is None else sentence("their_red_dice", owner=owner)
    if roll.purpose in _NOT_THINGS:
        return sentence("your_plain_roll") if owner is None else sentence("their_plain_roll", owner=owner)
    if owner is None:
        return sentence("your_roll", what=roll.label)
    return sentence("their_roll", owner=owner, what=roll.label)

"""What a Gift, rite, fetish or talen comes to for one character: its dice in each form, and what it does."""

from typing import NamedTuple

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Item
from garou_desktop.core.language import tr
from garou_desktop.core.modifiers import CHOSEN
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Form, Moon
from garou_desktop.core.uses import Use
from garou_desktop.printing.printout import Printout
from garou_desktop.rules.character.forms import BREED_FORM
from garou_desktop.rules.character.pool_building import why_not_traits
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.unknowns import unknowns
from garou_desktop.rules.rage.moon import AUSPICE_MOON
from garou_desktop.text import describing, wording
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import as_sentence, capitalised, sentence, words

NONE, _UNCHANGED = "–", "±0"
_PASSING = {formulas.MOON, formulas.PAID, formulas.WOUND_PENALTY, *formulas.CURRENT}


class PrintedRoll(NamedTuple):
    """`dice` and `difficulties` have an entry for each form, and are empty where they add nothing."""

    text: str
    dice: list[str]
    difficulties: list[str]
    remark: str = ""

    @property
    def same_dice(self) -> str:
        """Such as "5 dice", if the form doesn't change them."""
        numbers = set(self.dice) - {NONE}
        return wording.dice(int(numbers.pop())) if len(numbers) == 1 else ""


def in_each_form(printout: Printout) -> dict[Form, Actor]:
    """Under a moon that is not the character's own, which may ease a Rage roll for one night only."""
    shapes = {form: printout.calm_in(form) for form in Form}
    for actor in shapes.values():
        if actor.draft.table.moon is AUSPICE_MOON[printout.sheet.auspice]:
            actor.draft.set(moon=Moon.CRESCENT if actor.draft.table.moon is Moon.HALF else Moon.HALF)
    return shapes


def _is_settled(use: Use) -> bool:
    """Whether the sheet alone gives the difficulty, whatever the target and the night."""
    return not {*unknowns(use), *_PASSING}.intersection(formulas.names_in(use.difficulty))


def _difficulty(pool: Pool, *, settled: bool) -> str:
    """The number or, where the Storyteller sets that, what the character adds to it."""
    if settled:
        return str(pool.scoring.difficulty)
    change = sum(part.amount for part in pool.difficulty_parts)
    return wording.signed(change) if change else _UNCHANGED


def printed_roll(shapes: dict[Form, Actor], key: str, way: int) -> PrintedRoll | None:
    """None if that use of the item has no roll."""
    sheet = shapes[Form.HOMID].sheet
    actor = shapes[BREED_FORM[sheet.breed]]
    action = UseItem(key, way, chosen=UseItem(key, way).choice(actor))
    use = describing.worded_use(*action.find(actor))
    if not use.pool:
        return None
    text, chosen = describing.describe_roll(sheet, use), action.choice(actor)
    if reason := why_not_traits(actor, [chosen if id == CHOSEN else id for id in use.pool]):
        return PrintedRoll(text, [], [], words(reason))
    remark = tr("The dice are for {trait}.", trait=trait_name(sheet, chosen)) if CHOSEN in use.pool else ""
    pools = [action.build(shapes[form]) if form in (use.forms or Form) else None for form in Form]
    settled = _is_settled(use)
    dice = [str(max(0, pool.dice)) if pool else NONE for pool in pools]
    difficulties = [_difficulty(pool, settled=settled) if pool else NONE for pool in pools]
    first, *others = set(difficulties) - {NONE}
    if not settled:
        if not others and first != _UNCHANGED:
            text = tr("{roll} ({change} difficulty)", roll=text, change=first)
        return PrintedRoll(text, dice, difficulties if others else [], remark)
    text = describing.describe_pool(sheet, use.pool)
    if not others:
        text = sentence("pool_and_difficulty", pool=text, difficulty=first)
        text = text.replace(f" {first}", f"\u00a0{first}")  # the number stays beside its word
    if use.needed > 1:
        text = sentence("needs_successes", roll=text, count=use.needed)
    return PrintedRoll(capitalised(text), dice, difficulties if others else [], remark)


def what_it_does(sheet: Sheet, item: Item) -> str:
    """The catalogue's words, with the mechanics that always work if those words no longer cover them."""
    standing = [] if describing.is_told_by_its_entry(item) else describing.describe_standing(sheet, item)
    return " ".join(filter(None, [*map(as_sentence, standing), describing.about(item)]))


def outcome(sheet: Sheet, item: Item, use: Use) -> str:
    """Of one use. Empty if the catalogue's words cover it."""
    is_told = describing.is_told_by_its_entry(item)
    return "" if is_told else as_sentence(describing.describe_outcome(sheet, use))

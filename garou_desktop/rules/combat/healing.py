"""Which of a combatant's Gifts and other items can heal someone else."""

from collections.abc import Sequence

from garou_desktop.core.draft import Actor
from garou_desktop.core.modifiers import Aim
from garou_desktop.core.uses import Use
from garou_desktop.rules.combat import powers
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play.gains import HEALING_GAINS


def _heals_another(use: Use) -> bool:
    return any(modifier.on in HEALING_GAINS and modifier.to is Aim.ALLY for modifier in use.modifiers)


@remembered
def remedies(actor: Actor) -> Sequence[tuple[str, int]]:
    """Each as the key of an item and the number of its use."""
    return [(move.item, move.use) for move, use in powers.at_hand(actor) if _heals_another(use)]


def can_heal_others(actor: Actor) -> bool:
    return bool(remedies(actor))

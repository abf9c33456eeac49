"""Loading the dice of a blow, and reading back which attacks were made."""

from garou_desktop.core.terms import Purpose
from tests.play import id_of


def blow(who, hits, levels=0):
    """The rolls for `Loaded` that give a combatant's attacks so many successes to hit and on damage."""
    return {(who, Purpose.ATTACK): hits, (who, Purpose.DAMAGE): levels}


def attacks_by(bout, who):
    """Such as "attack.claw" or "weapon/sword", for each roll to hit."""
    return [id_of(roll.label) for roll in bout.rolls(Purpose.ATTACK, who)]

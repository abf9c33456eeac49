"""What each kind of body is and can do. No other rule asks what kind of creature someone is."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Creature


class Anatomy:
    """A body of flesh with two hands. Each kind says how it differs."""

    shifts = False  # it has the five forms, and can join in a pack tactic
    suffers_delirium = False
    has_hands = True  # without them it goes on four legs
    has_limbs = True  # without them it can't be tripped, lamed, held or fought dirty
    sees_in_the_dark = False
    is_unshakable = False  # being harried wears its Willpower down at half the rate

    def rages(self, actor: Actor) -> bool:
        """Whether its Rage is points to gain and spend, with frenzy as their price."""
        return False


class Garou(Anatomy):
    shifts = True
    is_unshakable = True

    def rages(self, actor: Actor) -> bool:
        return True


class Human(Anatomy):
    suffers_delirium = True


class Beast(Anatomy):
    has_hands = False


_KINDS = {
    Creature.GAROU: Garou(),
    Creature.HUMAN: Human(),
    Creature.KINFOLK: Anatomy(),
    Creature.BEAST: Beast(),
    Creature.FOMOR: Anatomy(),
}


def anatomy(actor: Actor) -> Anatomy:
    return _KINDS[actor.sheet.creature]


def rages(actor: Actor) -> bool:
    return _KINDS[actor.sheet.creature].rages(actor)

"""Which form to fight in."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Form
from garou_desktop.practice.strategy import prices, sparring
from garou_desktop.practice.strategy.menaces import Menace
from garou_desktop.practice.strategy.position import Position, is_routed
from garou_desktop.rules.character import attacks
from garou_desktop.rules.combat import board


def toll_in(actor: Actor, form: Form, menaces: list[Menace]) -> float:
    """With an action lost to closing in, if this form can reach nobody who shoots."""
    shifted = sparring.in_form(actor, form)
    position = Position(shifted, menaces)
    shooters = [each.foe for each in menaces if attacks.can_shoot(each.foe)]
    runs = shooters and not any(board.reaches(shifted, each.foe) for each in menaces)
    return position.toll + (prices.CLOSING * position.pressure if runs else 0)


def why_form(actor: Actor, form: Form) -> Message:
    shifted = sparring.in_form(actor, form)
    routs = any(is_routed(foe, shifted) for foe in board.enemies(actor))
    return say("why.delirium" if routs else f"why.form.{form}")


def best_form(actor: Actor, forms: Iterable[Form], menaces: list[Menace]) -> Form:
    return min(forms, key=lambda form: toll_in(actor, form, menaces))

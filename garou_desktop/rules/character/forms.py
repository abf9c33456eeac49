"""The five forms, and what changing between them does."""

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Quality
from garou_desktop.core.terms import Breed, Form
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.engine import effects

ORDER = (Form.HOMID, Form.GLABRO, Form.CRINOS, Form.HISPO, Form.LUPUS)  # a shift passes through each
BREED_FORM = {Breed.HOMID: Form.HOMID, Breed.METIS: Form.CRINOS, Breed.LUPUS: Form.LUPUS}


class Shape(Struct, frozen=True):
    leaving_difficulty: int
    bonuses: dict[str, int] = {}
    perception_difficulty: int = 0
    speed: float = 1.0
    remark: Words = ""


_TO_NOTHING = -99  # ratings stop at 0

SHAPES = {
    Form.HOMID: Shape(6),
    Form.GLABRO: Shape(7, {"strength": 2, "stamina": 2, "manipulation": -2, "appearance": -1}),
    Form.CRINOS: Shape(
        6,
        {"strength": 4, "dexterity": 1, "stamina": 3, "manipulation": -3, "appearance": _TO_NOTHING},
        remark=say("crinos_remark"),
    ),
    Form.HISPO: Shape(
        7,
        {"strength": 3, "dexterity": 2, "stamina": 3, "manipulation": -3},
        perception_difficulty=-1,
        speed=1.5,
        remark=say("hispo_remark"),
    ),
    Form.LUPUS: Shape(
        6,
        {"strength": 1, "dexterity": 2, "stamina": 2, "manipulation": -3},
        perception_difficulty=-2,
        speed=2.0,
        remark=say("lupus_remark"),
    ),
}


def breed_form(actor: Actor) -> Form:
    return BREED_FORM[actor.sheet.breed] if anatomy(actor).shifts else Form.HOMID


def is_changed(actor: Actor) -> bool:
    """Whether the body regenerates, soaks aggravated damage and fears silver: all three go together."""
    changed = actor.sheet.breed is Breed.METIS or actor.status.form is not breed_form(actor)
    return changed and anatomy(actor).shifts and not has_quality(actor, Quality.AS_IN_BREED_FORM)


def become(actor: Actor, form: Form) -> None:
    if form is not actor.status.form and anatomy(actor).shifts:
        actor.set(form=form, soak_tokens=0)  # R14
        effects.end_those_with(actor, Quality.ENDS_WITH_A_SHIFT)


def why_fixed_in_form(actor: Actor) -> Message | None:
    fixed = has_quality(actor, Quality.CANNOT_SHIFT) or not anatomy(actor).shifts
    return say("fixed_in_form", form=actor.status.form) if fixed else None

"""What every pack tactic needs: enough Garou, a totem, and the Gnosis to know it."""

from collections.abc import Collection, Sequence

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Kind
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Form, Frenzy
from garou_desktop.rules.character import health
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.combat import board
from garou_desktop.rules.engine.action import unless

_NO_SHARED_TOTEM = Part(say("no_shared_totem"), 1)


def members(actor: Actor) -> list[Actor]:
    """The Garou of the actor's side, standing or not."""
    side = actor.status.fighter.side
    return [each for each in actor.draft.cast if each.status.fighter.side is side and anatomy(each).shifts]


def able_packmates(actor: Actor, forms: Collection[Form] = tuple(Form)) -> list[Actor]:
    """The other Garou who could join in now."""
    return [
        ally
        for ally in board.allies(actor)
        if anatomy(ally).shifts
        and ally.status.form in forms
        and ally.status.frenzy is Frenzy.NONE
        and not health.why_no_action(ally)
    ]


def tactics_known(actor: Actor) -> int:
    return min((each.sheet.permanent_gnosis for each in members(actor)), default=0)


def why_not_known(actor: Actor, id: str) -> Message | None:
    """The pack knows whichever tactics it tries first, up to its lowest Gnosis."""
    tried = {each for member in members(actor) for each in member.status.fighter.pack_tactics}
    most = tactics_known(actor)
    return None if id in tried or len(tried) < most else say("too_many_pack_tactics", count=most)


def why_no_tactic(actor: Actor, id: str, joining: Sequence[Actor], needed: int) -> Message | None:
    """It takes so many Garou, counting the actor."""
    return (
        unless(anatomy(actor).shifts, say("only_garou_have_pack_tactics"))
        or unless(1 + len(joining) >= needed, say(f"too_few_for.{id}"))
        or why_not_known(actor, id)
    )


def count_as_known(actor: Actor, id: str) -> None:
    if id not in (led := actor.status.fighter.pack_tactics):
        board.mark(actor, pack_tactics=(*led, id))


def without_a_totem(actor: Actor) -> tuple[Part, ...]:
    """What is added to the difficulty where packmates follow different totems of the catalogue."""
    followed = [
        totems
        for member in members(actor)
        if (totems := {i.entry for i in member.sheet.items.values() if i.kind is Kind.TOTEM and i.entry})
    ]
    return (_NO_SHARED_TOTEM,) if followed and not set.intersection(*followed) else ()

"""What a blow can do to a combatant: wound them, trip them or disarm them."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.terms import Cause, Frenzy
from garou_desktop.rules.body.soak import Harm, suffer
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import footing_pool
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.dice.pool import throw
from garou_desktop.rules.sheet.possessions import put_item

_BOXES_LEFT_TO_FEAR = 2


def hurt(fight: FightDraft, attacker: Actor, target: Actor, levels: int, harm: Harm) -> int:
    """Soak and take a hit, and line up what it calls for. Returns the levels that landed."""
    silver = harm.silver and harm.as_it_lands(target).silver
    earlier = target.status.suggested_trigger  # such as a botched defence
    landed = suffer(target, levels, harm)
    if landed <= 0:
        return 0
    target.set(suggested_trigger=earlier)
    afraid = health.room(target) <= _BOXES_LEFT_TO_FEAR
    steps = [
        Step(Phase.GAIN_RAGE, target.who, trigger="silver_wound" if silver else "wounded"),
        Step(Phase.RAGE_ROLL, target.who, cause=Cause.FEAR if afraid else Cause.ANGER),
    ]
    if attacker.status.frenzy is Frenzy.THRALL:
        steps.append(Step(Phase.OVER_THE_KILL, attacker.who, target.who))
    for ally in board.allies(target):
        if anatomy(ally).shifts and ally is not attacker:
            steps += (
                Step(Phase.GAIN_RAGE, ally.who, target.who, trigger="packmate_hurt"),
                Step(Phase.RAGE_ROLL, ally.who, target.who),
            )
    fight.next(*steps)
    return landed


def weapon_in_hand(actor: Actor) -> Attack | None:
    return next((attack for attack in attacks.attacks(actor) if not attack.bodily), None)


def drop(actor: Actor, attack: Attack | None) -> None:
    if attack and not attack.bodily:
        put_item(actor, attack.id, replace(actor.sheet.items[attack.id], active=False))
        board.mark(actor, dropped=(*actor.status.fighter.dropped, attack.id))
        actor.note(say("drops", weapon=actor.sheet.items[attack.id].title))


def keep_feet(actor: Actor, difficulty: int) -> None:
    """A roll not to fall."""
    is_up = not board.is_out(actor) and not actor.status.fighter.prone
    if is_up and not throw(actor, footing_pool(actor, difficulty)).successes:
        board.knock_down(actor)

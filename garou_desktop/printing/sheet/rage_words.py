"""The card's reminders of what Rage buys and how a frenzy runs, worded around the rules' own numbers."""

from collections.abc import Iterator

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.language import tr
from garou_desktop.core.terms import Frenzy
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.body.damage import REMAIN_ACTIVE_DIFFICULTY
from garou_desktop.rules.character import costs
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.character.tracks import frenzy_form
from garou_desktop.rules.play.paying import MAX_FOCUS
from garou_desktop.rules.rage import MAX_RAGE, Feature, has, rage_rules
from garou_desktop.text import wording
from garou_desktop.text.wording import sentence, words

Reminder = tuple[str, str]


def rage_uses(actor: Actor, blank: bool) -> Iterator[Reminder]:
    rules, cost = rage_rules(actor), words(costs.EXTRA_ACTION)
    yield (
        words(rules.extra_action_name),
        tr("{cost} for an extra action. Declare it before you act.", cost=cost)
        if blank
        else tr(
            "{cost} for an extra action, at most {limit} a turn. Declare it before you act.",
            cost=cost,
            limit=rules.extra_action_limit(actor),
        ),
    )
    yield tr("Shift at once"), tr("{cost} for any form, with no roll.", cost=words(costs.SHIFT))
    yield tr("Shrug off a stun"), tr("{cost}, as the hit lands.", cost=words(costs.SHRUG_STUN))
    optional = {
        Feature.COMBAT_FOCUS: (
            tr("Combat Focus"),
            tr("Up to {points} Rage on an attack or defence, a die for each.", points=MAX_FOCUS),
        ),
        Feature.BATTLE_FRENZY: (
            words(Frenzy.BATTLE),
            tr(
                "{cost} and an action, or the turn if not in Crinos. You can defend, and packmates are safe.",
                cost=words(costs.BATTLE_FRENZY),
            ),
        ),
        Feature.STAY_STANDING: (
            tr("Stay standing"),
            tr("{cost} when aggravated damage fills the last box.", cost=words(costs.STAY_STANDING)),
        ),
        Feature.IGNORE_PAIN: (
            tr("Ignore pain"),
            tr("{cost} eases the wound penalty by a level for the turn.", cost=words(costs.IGNORE_PAIN)),
        ),
        Feature.PRIMAL_INSTINCT: (
            tr("The limit"),
            tr("Primal Instinct caps the Rage spent in a turn.")
            if blank
            else tr(
                "Primal Instinct caps the Rage spent in a turn at {limit}.", limit=actor.sheet.primal_instinct
            ),
        ),
    }
    yield from (reminder for feature, reminder in optional.items() if has(actor, feature))
    yield (
        tr("Remain active"),
        tr(
            "When you fall, roll Rage at difficulty {difficulty}, once a scene.",
            difficulty=REMAIN_ACTIVE_DIFFICULTY,
        ),
    )


def _berserk(actor: Actor, blank: bool) -> str:
    forms = wording.listed([words(form) for form in frenzy.BERSERK_FORMS], "or")
    actor.set(frenzy=Frenzy.BERSERK)
    if blank:
        targets = tr("Packmates are safe unless permanent Rage is above permanent Gnosis.")
    elif frenzy.packmates_safe(actor):
        targets = tr("Packmates are safe; nobody else is.")
    else:
        targets = tr(
            "Packmates are not safe: the Storyteller picks targets, unless you pay {cost} that turn.",
            cost=words(costs.PICK_TARGET),
        )
    return " ".join((tr("From anger. Take {forms} and attack.", forms=forms), targets))


def _thrall(actor: Actor, blank: bool) -> str:
    rule = tr(
        "At {successes} nothing halts it, and nobody is safe. For each foe felled, roll Wits at difficulty "
        "{difficulty}. A botch gives the Wyrm its hold.",
        successes=wording.successes(rage_rolls.THRALL_SUCCESSES),
        difficulty=frenzy.OVER_THE_KILL_DIFFICULTY,
    )
    botch = (
        tr("The Wyrm takes hold, and the Garou loses the next turn.")
        if blank
        # Translators: stands for a name, as the subject of a sentence.
        else sentence(f"held_over_the_kill.{actor.sheet.breed}", name=tr("the Garou"))
    )
    return f"{rule} {wording.capitalised(botch)}"


def _coming_out(actor: Actor, blank: bool) -> str:
    if blank:
        return tr(
            "From the next turn, once the cause has passed, roll permanent Willpower against permanent Rage, "
            "once a turn."
        )
    calm = frenzy.calm_pool(actor)
    return tr(
        "From the next turn, once the cause has passed, roll Willpower ({dice}) at difficulty {difficulty}, "
        "once a turn.",
        dice=wording.dice(calm.dice),
        difficulty=calm.scoring.difficulty,
    )


def frenzy_steps(actor: Actor, blank: bool) -> Iterator[Reminder]:
    actor = view(rested(actor.sheet))
    needed, coming_out = wording.successes(rage_rolls.frenzy_threshold(actor)), _coming_out(actor, blank)
    yield (
        tr("Roll Rage"),
        tr(
            "Use current or permanent Rage, whichever is higher. Frenzy comes with {successes}.",
            successes=needed,
        ),
    )
    yield (
        tr("Halt it"),
        tr("{cost} stops it as it starts, and the rest of the turn is lost.", cost=words(costs.HALT_FRENZY)),
    )
    yield words(Frenzy.BERSERK), _berserk(actor, blank)
    yield words(Frenzy.FOX), tr("From fear. Take {form}, run and hide.", form=words(frenzy_form(Frenzy.FOX)))
    yield tr("Thrall"), _thrall(actor, blank)
    yield (
        tr("While it lasts"),
        tr("Bite, claw or run. No wound penalties, and no Gifts, defences or split pools."),
    )
    yield tr("Come out"), coming_out
    if has(actor, Feature.TEST_AT_MAXIMUM):
        yield (
            tr("At Rage {rage}", rage=MAX_RAGE),
            tr(
                "Each turn opens with a test of current Willpower. Fail it and you go berserk, "
                "with no halting."
            ),
        )

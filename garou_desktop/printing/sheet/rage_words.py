"""The card's reminders of what Rage buys and how a frenzy runs, worded around the rules' own numbers."""

from collections.abc import Iterator

from garou_desktop.core.draft import Actor, view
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
    rules = rage_rules(actor)
    limit = "" if blank else f", at most {rules.extra_action_limit(actor)} a turn"
    yield (
        words(rules.extra_action_name),
        f"{words(costs.EXTRA_ACTION)} for an extra action{limit}. Declare it before you act.",
    )
    yield "Shift at once", f"{words(costs.SHIFT)} for any form, with no roll."
    yield "Shrug off a stun", f"{words(costs.SHRUG_STUN)}, as the hit lands."
    optional = {
        Feature.COMBAT_FOCUS: (
            "Combat Focus",
            f"Up to {MAX_FOCUS} Rage on an attack or defence, a die for each.",
        ),
        Feature.BATTLE_FRENZY: (
            words(Frenzy.BATTLE),
            f"{words(costs.BATTLE_FRENZY)} and an action, or the turn if not in Crinos. "
            "You can defend, and packmates are safe.",
        ),
        Feature.STAY_STANDING: (
            "Stay standing",
            f"{words(costs.STAY_STANDING)} when aggravated damage fills the last box.",
        ),
        Feature.IGNORE_PAIN: (
            "Ignore pain",
            f"{words(costs.IGNORE_PAIN)} eases the wound penalty by a level for the turn.",
        ),
        Feature.PRIMAL_INSTINCT: (
            "The limit",
            "Primal Instinct caps the Rage spent in a turn"
            + ("." if blank else f" at {actor.sheet.primal_instinct}."),
        ),
    }
    yield from (reminder for feature, reminder in optional.items() if has(actor, feature))
    yield "Remain active", f"When you fall, roll Rage at difficulty {REMAIN_ACTIVE_DIFFICULTY}, once a scene."


def _targets(actor: Actor, blank: bool) -> str:
    if blank:
        return "Packmates are safe unless permanent Rage is above permanent Gnosis."
    actor.set(frenzy=Frenzy.BERSERK)
    if frenzy.packmates_safe(actor):
        return "Packmates are safe; nobody else is."
    return (
        "Packmates are not safe: the Storyteller picks targets, "
        f"unless you pay {words(costs.PICK_TARGET)} that turn."
    )


def frenzy_steps(actor: Actor, blank: bool) -> Iterator[Reminder]:
    actor = view(rested(actor.sheet))
    needed = wording.successes(rage_rolls.frenzy_threshold(actor))
    forms = " or ".join(words(form) for form in frenzy.BERSERK_FORMS)
    botch = (
        "The Wyrm takes hold, and the Garou loses the next turn."
        if blank
        else sentence(f"held_over_the_kill.{actor.sheet.breed}", name="the Garou")
    )
    calm = frenzy.calm_pool(actor)
    coming_out = (
        "permanent Willpower against permanent Rage"
        if blank
        else f"Willpower ({wording.dice(calm.dice)}) at difficulty {calm.scoring.difficulty}"
    )
    yield "Roll Rage", f"Use current or permanent Rage, whichever is higher. Frenzy comes with {needed}."
    yield "Halt it", f"{words(costs.HALT_FRENZY)} stops it as it starts, and the rest of the turn is lost."
    yield words(Frenzy.BERSERK), f"From anger. Take {forms} and attack. {_targets(actor, blank)}"
    yield words(Frenzy.FOX), f"From fear. Take {words(frenzy_form(Frenzy.FOX))}, run and hide."
    yield (
        "Thrall",
        f"At {wording.successes(rage_rolls.THRALL_SUCCESSES)} nothing halts it, and nobody is safe. "
        f"For each foe felled, roll Wits at difficulty {frenzy.OVER_THE_KILL_DIFFICULTY}. "
        f"A botch gives the Wyrm its hold. {botch}",
    )
    yield "While it lasts", "Bite, claw or run. No wound penalties, and no Gifts, defences or split pools."
    yield "Come out", f"From the next turn, once the cause has passed, roll {coming_out}, once a turn."
    if has(actor, Feature.TEST_AT_MAXIMUM):
        yield (
            f"At Rage {MAX_RAGE}",
            "Each turn opens with a test of current Willpower. Fail it and you go berserk, with no halting.",
        )

"""What can be added to a plan. Each option lists its settings, each as the plan that it would make."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.fight import Phase
from garou_desktop.core.moves import (
    Attacking,
    BuyRageAction,
    EasePain,
    SplitPool,
    share_of_dice,
)
from garou_desktop.core.terms import Defence
from garou_desktop.practice.fight import Choose, Prompt
from garou_desktop.rules.character import health
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.splitting import dice_to_share, parts_of
from garou_desktop.rules.play.paying import MAX_FOCUS
from garou_desktop.rules.rage import Feature, has, rage_rules
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.choice import plans

# By the second half of the split, where None is the same move again.
_SPLITS = {
    None: "Twice",
    Defence.DODGE: "With a dodge",
    Defence.BLOCK: "With a block",
    Defence.PARRY: "With a parry",
    Defence.EVASIVE: "With evasion",
}

Settings = list[tuple[str, Choose]]  # each with its caption; the first is off. Empty hides the option


def _or_else(prompt: Prompt, wish: Choose, instead: Choose) -> Choose:
    """Rage actions and a split rule each other out, and the one that was asked for last wins."""
    return wish if wish == instead else plans.first_allowed(prompt, (wish, instead)) or wish


def _rage_actions(prompt: Prompt, plan: Choose) -> Settings:
    actor = plans.before_the_action(prompt, plans.with_free(plan, BuyRageAction(), 0)).actor
    most = rage_rules(actor).extra_action_limit(actor) - actor.status.extra_actions
    if prompt.step.phase is not Phase.INTENT or most < 1 or not rages(actor):
        return []
    name = words(rage_rules(actor).extra_action_name)
    settings = []
    for n in range(most + 1):
        wish = plans.with_free(plan, BuyRageAction(), n)
        caption = name if most == 1 else sentence("rage_action_count", number=n)
        settings.append((caption, _or_else(prompt, wish, plans.unsplit(wish))))
    return settings


def _focus(prompt: Prompt, plan: Choose) -> Settings:
    barred = prompt.step.phase is Phase.DEFENCE or isinstance(plan.move, SplitPool)
    if barred or not (rages(prompt.actor) and has(prompt.actor, Feature.COMBAT_FOCUS)):
        return []
    return [(sentence("focus_count", number=n), plans.with_roll(plan, focus=n)) for n in range(MAX_FOCUS + 1)]


def _willpower(prompt: Prompt, plan: Choose) -> Settings:
    if not anatomy(prompt.actor).has_points:
        return []
    return [("Willpower", plans.with_roll(plan, willpower=on)) for on in (False, True)]


def _specialty(prompt: Prompt, plan: Choose) -> Settings:
    names = choosing.specialties_for(plans.before_the_action(prompt, plan).actor, plan.move)
    caption = sentence("named_specialty", names=tuple(names))
    return [(caption, plans.with_roll(plan, specialty=on)) for on in (False, True)] if names else []


def _split(prompt: Prompt, plan: Choose) -> Settings:
    if prompt.step.phase is not Phase.INTENT:
        return []
    splits = [(caption, plans.with_split(plan, second)) for second, caption in _SPLITS.items()]
    twice, names = splits[0][1].move, short_names(prompt.actor.draft.state)
    if isinstance(twice, SplitPool) and isinstance(twice.second, Attacking):
        splits += [
            (
                sentence("second_blow_at", name=names[other.who]),
                Choose(replace(twice, second=replace(twice.second, target=other.who)), plan.first),
            )
            for other in board.enemies(prompt.actor)
            if other.who != twice.second.target
        ]
    settings = [("No split", plans.unsplit(plan))]
    for caption, wish in splits:
        if wish in (plan, plans.with_share(plan, 0)):
            settings.append((caption, plan))
        else:
            settings.append((caption, _or_else(prompt, wish, plans.with_free(wish, BuyRageAction(), 0))))
    return settings


def _share(prompt: Prompt, plan: Choose) -> Settings:
    if not isinstance(plan.move, SplitPool):
        return []
    actor = plans.before_the_action(prompt, plan).actor
    dice, evenly = (
        dice_to_share(actor, plan.move),
        share_of_dice(parts_of(actor, plans.with_share(plan, 0).move)[0]),
    )
    return [
        (
            sentence("shares_of_dice", shares=(n, dice - n)),
            plans.with_share(plan, 0 if n == evenly else n),
        )
        for n in (*range(evenly, dice), *range(1, evenly))
    ]


def _pain(prompt: Prompt, plan: Choose) -> Settings:
    """Each point of Rage eases a level, so it is offered for as long as there is a penalty left."""
    if prompt.step.phase is Phase.DEFENCE or not (
        rages(prompt.actor) and has(prompt.actor, Feature.IGNORE_PAIN)
    ):
        return []
    settings = [("Ignore pain", plans.with_free(plan, EasePain(), 0))]
    while plans.are_free_moves_allowed(prompt, last := settings[-1][1]) and health.wound_penalty(
        plans.before_the_action(prompt, last).actor
    ):
        times = len(settings)
        settings.append(
            (sentence("ignore_pain_count", number=times), plans.with_free(plan, EasePain(), times))
        )
    return settings if len(settings) > 1 else []


class Option(Struct, frozen=True):
    key: str
    name: str
    hint: str
    settings: Callable[[Prompt, Choose], Settings]


OPTIONS = (
    Option("E", "Extra actions", "Rage buys another action, at the end of this turn", _rage_actions),
    Option("F", "Combat Focus", "Rage spent for more dice", _focus),
    Option("W", "Willpower", "A point of Willpower adds to the roll", _willpower),
    Option("S", "Specialty", "Take it only if this roll falls within the specialty", _specialty),
    Option("X", "Split the pool", "Share the dice with a second action", _split),
    Option("Z", "Shares of the split", "The dice for the first action, and for the second", _share),
    Option("P", "Ignore pain", "Each point of Rage makes your wounds count a level lighter this turn", _pain),
)

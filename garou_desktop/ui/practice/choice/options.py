"""What can be added to a plan. Each option lists its settings, each as the plan that it would make."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.fight import Phase
from garou_desktop.core.language import marked, tr, tr_as
from garou_desktop.core.moves import NOBODY, BuyRageAction, EasePain, SplitPool
from garou_desktop.practice.fight import Choose, Prompt
from garou_desktop.rules.character import health
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.orders import listeners
from garou_desktop.rules.play.paying import MAX_FOCUS
from garou_desktop.rules.rage import Feature, has, rage_rules
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.choice import plans

Settings = list[tuple[str, Choose]]  # each with its caption; the first is off. Empty hides the option


def _rage_actions(prompt: Prompt, plan: Choose) -> Settings:
    """They take the place of a split that rules them out."""
    actor = plans.before_the_action(prompt, plans.with_free(plan, BuyRageAction(), 0)).actor
    most = rage_rules(actor).extra_action_limit(actor) - actor.status.extra_actions
    if prompt.step.phase is not Phase.INTENT or most < 1 or not rages(actor):
        return []
    name = words(rage_rules(actor).extra_action_name)
    settings = []
    for n in range(most + 1):
        wish = plans.with_free(plan, BuyRageAction(), n)
        caption = name if most == 1 else sentence("rage_action_count", number=n)
        settings.append((caption, plans.first_allowed(prompt, (wish, plans.unsplit(wish))) or wish))
    return settings


def _focus(prompt: Prompt, plan: Choose) -> Settings:
    barred = prompt.step.phase is Phase.DEFENCE or isinstance(plan.move, SplitPool)
    if barred or not (rages(prompt.actor) and has(prompt.actor, Feature.COMBAT_FOCUS)):
        return []
    return [(sentence("focus_count", number=n), plans.with_roll(plan, focus=n)) for n in range(MAX_FOCUS + 1)]


def _willpower(prompt: Prompt, plan: Choose) -> Settings:
    if not anatomy(prompt.actor).has_points:
        return []
    return [
        (tr_as("a tight caption", "Willpower"), plans.with_roll(plan, willpower=on)) for on in (False, True)
    ]


def _specialty(prompt: Prompt, plan: Choose) -> Settings:
    names = choosing.specialties_for(plans.before_the_action(prompt, plan).actor, plan.move)
    caption = sentence("named_specialty", names=tuple(names))
    return [(caption, plans.with_roll(plan, specialty=on)) for on in (False, True)] if names else []


def _spot(prompt: Prompt, plan: Choose) -> Settings:
    spots = choosing.spots_for(plans.before_the_action(prompt, plan).actor, plan.move)
    called = [(sentence(f"shot_called_at.{spot}"), plans.with_spot(plan, spot)) for spot in spots]
    return [(tr("Called shot"), plans.with_spot(plan, None)), *called] if called else []


def _listener(prompt: Prompt, plan: Choose) -> Settings:
    """Who is told the plan's order, where more than one could be."""
    order, mates = plans.order_in(plan), listeners(prompt.actor)
    if order is None or len(mates) < 2:
        return []
    names = short_names(prompt.actor.draft.state)
    captions = {NOBODY: tr("Tell all")} | {
        mate.who: sentence("tell_one", name=names[mate.who]) for mate in mates
    }
    return [(caption, plans.with_order(plan, replace(order, to=who))) for who, caption in captions.items()]


def _pain(prompt: Prompt, plan: Choose) -> Settings:
    """Each point of Rage eases a level, so it is offered for as long as there is a penalty left."""
    if prompt.step.phase is Phase.DEFENCE or not (
        rages(prompt.actor) and has(prompt.actor, Feature.IGNORE_PAIN)
    ):
        return []
    settings = [(tr("Ignore pain"), plans.with_free(plan, EasePain(), 0))]
    while plans.are_free_moves_allowed(prompt, last := settings[-1][1]) and health.wound_penalty(
        plans.before_the_action(prompt, last).actor
    ):
        times = len(settings)
        settings.append(
            (sentence("ignore_pain_count", number=times), plans.with_free(plan, EasePain(), times))
        )
    return settings if len(settings) > 1 else []


class Option(Struct, frozen=True):
    """Its texts are English until they are shown."""

    key: str
    name: str
    hint: str
    settings: Callable[[Prompt, Choose], Settings]
    off: str = ""  # what its list calls the first setting, if not by its caption


OPTIONS = (
    Option(
        "E",
        marked("Extra actions"),
        marked("Rage buys another action, at the end of this turn"),
        _rage_actions,
    ),
    Option("F", marked("Combat Focus"), marked("Rage spent for more dice"), _focus),
    Option("W", marked("Willpower"), marked("A point of Willpower adds to the roll"), _willpower),
    Option(
        "S", marked("Specialty"), marked("Take it only if this roll falls within the specialty"), _specialty
    ),
    Option(
        "P",
        marked("Ignore pain"),
        marked("Each point of Rage makes your wounds count a level lighter this turn"),
        _pain,
    ),
    Option(
        "I",
        marked("Called shot"),
        marked("Harder to land, for what a wound there does"),
        _spot,
        off=marked("No called shot"),
    ),
    Option(
        "O", marked("Who is told"), marked("Give the order to the whole pack, or to one packmate"), _listener
    ),
)

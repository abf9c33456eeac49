"""Gifts, Charms and other powers in a fight."""

TEMPLATES: dict[str, str | tuple[str, str]] = {
    "kind.power": "Power",
    "answers.any": "any attack",
    "answers.close": "a close attack",
    "answers.armed": "a blow with a weapon",
    "answers.ranged": "a shot",
    "ask_halt_incited": "Something from outside is whipping the Beast into a frenzy.",
    "too_little_fuel": "It takes {count} {fuel}.",
    "no_fuel": "It takes Essence or Blood.",
    "times_a_scene": "Only {count} times a scene.",
    "fuel_out_of_reach": "No Essence or Blood can be spent just now.",
    "only_as_an_answer": "It is used as an attack comes.",
    "no_answer_to_this": "It is no answer to this attack.",
    "no_action_to_give_up": "It takes an action, and there is none left to give up.",
    "why.answer": "It takes more from this blow than it costs.",
    "already_in_force": "It is in force already.",
    "beyond_its_range": ("It reaches only {count} yard.", "It reaches only {count} yards."),
    "no_one_it_would_touch": "It would touch nobody.",
    "use_with_choice": "{use} ({trait})",
    "shrugs_it_off": "{name} shrugs off {what}.",
    "turned_aside": (
        "{what} turns aside {count} success.",
        "{what} turns aside {count} successes.",
    ),
    "cannot_be_hit": "{what} leaves nothing there to hit.",
    "vanishes": "{name} vanishes from the fight.",
    "others_may_subtract": (
        "Each target rolls {pool} at difficulty {difficulty}, and takes its successes from these."
    ),
    "recharging": "It is not ready to be used again.",
}

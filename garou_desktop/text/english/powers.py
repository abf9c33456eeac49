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
    "recharging": "It is not ready to be used again.",
}

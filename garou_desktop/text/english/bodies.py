"""Spirits, vampires and the other kinds of body."""

TEMPLATES: dict[str, str | tuple[str, str]] = {
    "fuel.essence": "Essence",
    "fuel.blood": "Blood",
    "field.fuel": "Essence or Blood",
    "attack.lash": "Lash",
    "has_no_points": "A spirit has no points to spend.",
    "dread_of_fire": "Dread of fire",
    "flees_the_fire": "{name} runs from the fire.",
    "fades_into_slumber": "{name} fades into Slumber.",
    "half_gets_through": "{name}'s dead flesh takes only half of it.",
}

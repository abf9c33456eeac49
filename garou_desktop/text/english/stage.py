"""What the stage of a practice fight shows."""

TEMPLATES: dict[str, str | tuple[str, str]] = {
    "look.brawler": "Brawler",
    "look.gunman": "Gunman",
    "look.soldier": "Soldier",
    "look.hunter": "Hunter",
    "look.dog": "Dog",
    "look.bear": "Bear",
    "look.brute": "Brute",
    "look.spitter": "Spitter",
}

"""What else people write for a name. Each list is one text, so that a translator can give any number."""

from garou_desktop.core.language import cache_by_language, tr_as


def _split(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def articles() -> tuple[str, ...]:
    # Translators: every article that people may put before a name or leave out, with commas between them.
    return _split(tr_as("spellings", "the"))


def starts_of_rites() -> tuple[str, ...]:
    # Translators: every way in which a rite's name begins, with commas between them. People leave it out.
    return _split(tr_as("spellings", "rite of"))


@cache_by_language(8)
def other_names() -> dict[str, tuple[str, ...]]:
    """By the id of a breed, an auspice, a form or a tribe."""
    names = {
        # Translators: these "spellings" are never shown. List, with commas, what else a player may type.
        "homid": tr_as("spellings", "human, human born, hominid"),
        "metis": tr_as("spellings", "crinos born"),
        "lupus": tr_as("spellings", "wolf, wolf born"),
        "ragabash": tr_as("spellings", "new moon, no moon"),
        "theurge": tr_as("spellings", "crescent moon"),
        "philodox": tr_as("spellings", "half moon"),
        "galliard": tr_as("spellings", "gibbous moon"),
        "ahroun": tr_as("spellings", "full moon"),
        # Translators: what one member of the tribe is called, of either sex, and any short names for it.
        "black_furies": tr_as("spellings", "Black Fury"),
        "bone_gnawers": tr_as("spellings", "Bone Gnawer"),
        "children_of_gaia": tr_as("spellings", "child of Gaia, CoG"),
        "get_of_fenris": tr_as("spellings", "Get, Fenrir, GoF"),
        "glass_walkers": tr_as("spellings", "Glass Walker"),
        "red_talons": tr_as("spellings", "Red Talon"),
        "shadow_lords": tr_as("spellings", "Shadow Lord"),
        "silent_striders": tr_as("spellings", "Silent Strider"),
        "silver_fangs": tr_as("spellings", "Silver Fang"),
        "stargazers": tr_as("spellings", "Stargazer"),
        "black_spiral_dancers": tr_as("spellings", "Black Spiral Dancer, Black Spiral, Black Spirals, BSD"),
    }
    return {id: _split(text) for id, text in names.items()}

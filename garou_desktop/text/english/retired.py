"""Messages that no rule makes any more, but that saved files still hold."""

TEMPLATES: dict[str, str | tuple[str, str]] = {
    "went_berserk": "Went berserk",
    "fled_in_fox_frenzy": "Fled in a fox frenzy",
    "left_pack_in_fox_frenzy": "Left the pack in a fox frenzy",
    "hurt_garou_while_berserk": "Hurt a Garou while berserk",
    "fell_into_thrall": "Fell into the Thrall",
    "monstrous_in_thrall": "Did something monstrous in the Thrall",
}

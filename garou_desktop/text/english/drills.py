"""The drills."""

TEMPLATES: dict[str, str | tuple[str, str]] = {
    "drill.red_dice.name": "The red dice",
    "drill.red_dice.lesson": "Each point of Rage spent throws a red die, which may give it back.",
    "drill.red_dice.moral": (
        "1 is a Bestial Failure: the point is gone, and the blow that it bought is harder, but hurts "
        "you too. Whatever the die shows, you get what you paid for."
    ),
    "drill.red_dice.1": (
        "This drill loads the dice, to show each face of the red die. When your move comes, choose "
        "“{choice}”: {cost} for an extra action."
    ),
    "drill.red_dice.2": (
        "6 to 9 is a Success: you keep the point. Fight on, and choose “{choice}” again next turn."
    ),
    "drill.red_dice.3": (
        "2 to 5 is a Blank: the point is gone. Fight on, and choose “{choice}” again next turn."
    ),
    "drill.red_dice.4": (
        "10 is a Critical: you keep the point and gain another. Fight on, and choose “{choice}” again"
        " next turn."
    ),
    "drill.rage_10.name": "Rage 10",
    "drill.rage_10.lesson": "A turn that opens on a full Rage track opens with a test of Willpower.",
    "drill.rage_10.moral": (
        "Only bite, claw and run are left. To avoid the test, spend Rage before a turn ends at 10."
    ),
    "drill.rage_10.1": (
        "You are at Rage 9 under a full moon, and the start of a fight stirs Rage. Let the fight "
        "begin. The dice are loaded."
    ),
    "drill.rage_10.2": (
        "Rage 10. The turn opens with your current Willpower against the moon: the fuller, the "
        "harder. One success holds. Go on."
    ),
    "drill.rage_10.3": "No success: you are berserk, and Willpower can't halt this one. Choose “{choice}”.",
    "drill.no_rage.name": "No Rage",
    "drill.no_rage.lesson": "With an empty Rage track you drop to your breed form, and stay there.",
    "drill.no_rage.moral": (
        "Rage is back, so you can shift again. Keep a point in hand: the last one holds your form."
    ),
    "drill.no_rage.1": (
        "You are in Hispo with one point of Rage, and the dice are loaded. When your move comes, "
        "spend it: choose “{choice}”."
    ),
    "drill.no_rage.2": (
        "A Blank, and Rage 0: you drop to breed form and can't shift, though you keep the extra "
        "action. Stand and fight, until a wound stirs your Rage."
    ),
    "drill.halting.name": "Halting a frenzy",
    "drill.halting.lesson": "A point of Willpower stops a frenzy as it starts, and costs the turn.",
    "drill.halting.moral": (
        "A new turn, and every choice is yours. With no Willpower left, the frenzy just comes."
    ),
    "drill.halting.1": (
        "The fomor is wearing your friend's coat, which calls for a Rage roll. Let the fight begin. "
        "The dice are loaded."
    ),
    "drill.halting.2": "Four successes bring frenzy, unless you pay now. Choose “{choice}”.",
    "drill.halting.3": "You keep your head, for {cost} and this turn. Go on, and watch the turn pass.",
    "drill.death_before_dishonor.name": "Death before Dishonor",
    "drill.death_before_dishonor.lesson": (
        "A point of Rage keeps you up when aggravated damage fills the last box."
    ),
    "drill.death_before_dishonor.moral": (
        "You are up, at −5 dice. Each new wound costs another Rage, and you fall if the track is "
        "still full when the scene ends."
    ),
    "drill.death_before_dishonor.1": (
        "You have one health box left, and the hook is already swinging. Let the fight begin. The "
        "dice are loaded."
    ),
    "drill.death_before_dishonor.2": (
        "Aggravated damage fills your track. To fall is to be dying. Choose “{choice}”."
    ),
    "drill.thrall.name": "Thrall of the Wyrm",
    "drill.thrall.lesson": "Six successes on a Rage roll bring a frenzy that nothing halts or steers.",
    "drill.thrall.moral": (
        "Each kill in Thrall calls for Wits, and this botch costs your next turn. You can try to come"
        " out only when no foe is left."
    ),
    "drill.thrall.1": (
        "Rage 8, a full moon, and wolf pelts on the poachers' truck. Let the fight begin with a Rage "
        "roll. The dice are loaded."
    ),
    "drill.thrall.2": "Six successes: the Thrall. Willpower is no help. Choose “{choice}”.",
    "drill.thrall.3": "The frenzy picks your target, and a packmate would do. Bite or claw until one falls.",
}

"""The drills."""

TEMPLATES: dict[str, str | tuple[str, str]] = {
    "drill.done": "{moral} The dice are fair from here.",
    "drill.strayed": "That took the fight away from the lesson. Try again, or fight on with fair dice.",
    "drill.card": "This is what the drill asks for.",
    "drill.plain_card": "It keeps the fight going, and spends nothing.",
    "drill.declaring.name": "Reading the foe",
    "drill.declaring.lesson": "The slowest declare first, so the fastest choose knowing what will come.",
    "drill.declaring.moral": (
        "Faster than a foe, you see the blow coming and can strike first. Slower, you choose blind, so "
        "weigh the worst that could come."
    ),
    "drill.declaring.1": (
        "Each turn opens with initiative. Then everyone declares, slowest first, and acts, fastest first. "
        "Let the fight begin. The dice are loaded."
    ),
    "drill.declaring.2": (
        "You are the fastest, so both foes have declared. Their arrows show the harm to expect: little from "
        "the bruiser, and much from the cutthroat. Play the first card, and claw the cutthroat before he "
        "swings."
    ),
    "drill.declaring.3": (
        "You act first, and a foe who falls never makes the attack that he declared. Watch the turn play out."
    ),
    "drill.declaring.4": (
        "This turn you are the slowest, so you declare first, and there is no arrow to read. The bruiser is "
        "in reach and will act before you. Play the first card, and dodge."
    ),
    "drill.declaring.5": "A declared defence waits for the first attack that hits, even from a faster foe.",
    "drill.forms.name": "The five forms",
    "drill.forms.lesson": "A rolled shift costs your action. A shift by Rage costs a point, and no time.",
    "drill.forms.moral": (
        "Crinos is the strongest and has hands. Hispo is quicker, and has the best bite. Roll to shift "
        "while the foe is far off, and pay Rage once he is close."
    ),
    "drill.forms.1": (
        "You are in Homid, with no claws or fangs, and a fomor is 30 yards off. Let the fight begin. The "
        "dice are loaded."
    ),
    "drill.forms.2": (
        "He needs this whole turn to reach you, so you can spare the action. Play the first card: it rolls "
        "Stamina and Primal-Urge to shift to Crinos, and costs no Rage."
    ),
    "drill.forms.3": "Each success moves you one form, so two take you through Glabro to Crinos.",
    "drill.forms.4": (
        "He is on you, and there is no action to spare. For {cost} you can take any form at once, and still "
        "attack. Play the first card, or pick Hispo among the five figures and then a bite."
    ),
    "drill.forms.5": (
        "Hispo adds two dice to your Dexterity. A bite is 1 easier than a claw, and in Hispo it does an "
        "extra die of damage."
    ),
    "drill.splitting.name": "Splitting a pool",
    "drill.splitting.lesson": (
        "One pool of dice can be shared between two attacks, or an attack and a defence."
    ),
    "drill.splitting.moral": (
        "A split costs no Rage, and each half keeps its whole damage. But half the dice miss more often, "
        "and a turn with Rage actions can't be split."
    ),
    "drill.splitting.1": (
        "Two frail lackeys and a bruiser have you cornered. Let the fight begin. The dice are loaded."
    ),
    "drill.splitting.2": (
        "One hit should fell a lackey, and a hit needs only one success. Play the first card: it splits "
        "your pool, and claws each of them with half."
    ),
    "drill.splitting.3": "Only the dice to hit are shared. Each claw still rolls all of its damage.",
    "drill.splitting.4": (
        "Half of a pool can also defend: the split button, under the cards, offers that. The smaller of the "
        "two pools is the one shared. Play the first card, to claw the bruiser and dodge."
    ),
    "drill.splitting.5": "The claw comes on your initiative. The dodge waits for his blow.",
    "drill.aborting.name": "Aborting to a defence",
    "drill.aborting.lesson": "When a faster foe attacks, you can give up your action to defend.",
    "drill.aborting.moral": (
        "A failed roll keeps your action, and the blow comes undefended. Every abort loses you an attack, "
        "so save it for a blow that could stun or fell you."
    ),
    "drill.aborting.1": (
        "The fomor with the cleaver is quicker than he looks. Let the fight begin. The dice are loaded."
    ),
    "drill.aborting.2": (
        "You are slower, so you declare without knowing his mind. Play the first card, and claw him."
    ),
    "drill.aborting.3": "He declares after you, and acts before you.",
    "drill.aborting.4": (
        "The cleaver is coming, and your claw is not yet made. You can take the blow and keep the claw, or "
        "abort. Play the first card: {cost} turns the claw into a dodge."
    ),
    "drill.aborting.5": (
        "Each success of the dodge takes one from his attack. Your claw is gone for this turn."
    ),
    "drill.aborting.6": "You are slower again. Play the first card, and claw him.",
    "drill.aborting.7": (
        "An abort can also be had for nothing, if you pass a Willpower roll. Play the first card, and roll "
        "for it."
    ),
    "drill.aborting.8": "The roll fails, so there is no dodge. You still have your claw.",
    "drill.silver.name": "Silver",
    "drill.silver.lesson": "Silver can't be soaked, except in the form that you were born to.",
    "drill.silver.moral": (
        "In breed form the same shot was only a bullet, and you soaked it. The price is your war form's "
        "strength. A metis has no such refuge, and plays this drill as a homid."
    ),
    "drill.silver.1": (
        "The gunman has loaded silver, and you are in Crinos. Let the fight begin. The dice are loaded."
    ),
    "drill.silver.2": (
        "His arrow warns of silver. Find out why: play the first card, and claw him as you are."
    ),
    "drill.silver.3": "Watch his shot. Out of breed form, silver is aggravated and gets no soak roll.",
    "drill.silver.4": (
        "Every level of that shot landed. Going back to breed form is free and takes no time. Play the "
        "first card, which drops to it and attacks."
    ),
    "drill.silver.5": "The same shot is coming, with the same dice. Watch for your soak roll.",
    "drill.halting.name": "Halting a frenzy",
    "drill.halting.lesson": "A point of Willpower stops a frenzy as it starts, and costs the turn.",
    "drill.halting.moral": (
        "A new turn, and every choice is yours. With no Willpower left, the frenzy just comes."
    ),
    "drill.halting.1": (
        "The fomor is wearing your friend's coat, which calls for a Rage roll. Let the fight begin. The "
        "dice are loaded."
    ),
    "drill.halting.2": "Four successes bring frenzy, unless you pay now. Choose “{choice}”.",
    "drill.halting.3": "You keep your head, for {cost} and this turn. Go on, and watch the turn pass.",
    "drill.thrall.name": "Thrall of the Wyrm",
    "drill.thrall.lesson": "Six successes on a Rage roll bring a frenzy that nothing halts or steers.",
    "drill.thrall.moral": (
        "Each kill in Thrall calls for Wits, and this botch costs your next turn. You can try to come out "
        "only when no foe is left."
    ),
    "drill.thrall.1": (
        "Rage 8, a full moon, and wolf pelts on the poachers' truck. Let the fight begin with a Rage roll. "
        "The dice are loaded."
    ),
    "drill.thrall.2": "Six successes: the Thrall. Willpower is no help. Choose “{choice}”.",
    "drill.thrall.3": "The frenzy picks your target, and a packmate would do. Bite or claw until one falls.",
    "drill.rage_actions.name": "Rage actions",
    "drill.rage_actions.lesson": "Each point of Rage buys an action, but too many make them all harder.",
    "drill.rage_actions.moral": (
        "You may buy up to half your permanent Rage in actions. Buy more than the lower of Dexterity and "
        "Wits, and all of the turn's actions are 3 harder."
    ),
    "drill.rage_actions.1": (
        "For this drill you have permanent Rage 6 and Wits 2. Let the fight begin. The dice are loaded."
    ),
    "drill.rage_actions.2": (
        "Rage actions are bought as you declare, with the button under the cards, for {cost} each. Play the "
        "first card: a claw, and two actions more."
    ),
    "drill.rage_actions.3": (
        "The Rage is gone for good. Your extra actions come after everyone's ordinary one. Claw with each, "
        "at difficulty 6."
    ),
    "drill.rage_actions.4": (
        "Two extra actions were no more than your Wits could follow. Now overreach: play the first card, "
        "which buys three."
    ),
    "drill.rage_actions.5": (
        "Every claw of this turn is at difficulty 9, the ordinary one too. The 8 and 7 that hit last turn "
        "now miss."
    ),
    "drill.red_dice.name": "The red dice",
    "drill.red_dice.lesson": "Each point of Rage spent throws a red die, which may give it back.",
    "drill.red_dice.moral": (
        "1 is a Bestial Failure: the point is gone, and the blow that it bought is harder, but hurts you "
        "too. Whatever the die shows, you get what you paid for."
    ),
    "drill.red_dice.1": (
        "This drill loads the dice, to show each face of the red die. When your move comes, play the first "
        "card: it attacks with “{choice}”, which pays {cost} for an extra action."
    ),
    "drill.red_dice.2": (
        "6 to 9 is a Success: you keep the point. Fight on, and attack with “{choice}” again next turn."
    ),
    "drill.red_dice.3": (
        "2 to 5 is a Blank: the point is gone. Fight on, and attack with “{choice}” again next turn."
    ),
    "drill.red_dice.4": (
        "10 is a Critical: you keep the point and gain another. Fight on, and attack with “{choice}” again "
        "next turn."
    ),
    "drill.no_rage.name": "No Rage",
    "drill.no_rage.lesson": "With an empty Rage track you drop to your breed form, and stay there.",
    "drill.no_rage.moral": (
        "Rage is back, so you can shift again. Keep a point in hand: the last one holds your form."
    ),
    "drill.no_rage.1": (
        "You are in Hispo with one point of Rage, and the dice are loaded. When your move comes, play the "
        "first card: it spends that point on “{choice}”."
    ),
    "drill.no_rage.2": (
        "A Blank, and Rage 0: you drop to breed form and can't shift, though you keep the extra action. "
        "Fight on as you are, until a wound stirs your Rage."
    ),
    "drill.rage_10.name": "Rage 10",
    "drill.rage_10.lesson": "A turn that opens on a full Rage track opens with a test of Willpower.",
    "drill.rage_10.moral": (
        "Only bite, claw and run are left. To avoid the test, spend Rage before a turn ends at 10."
    ),
    "drill.rage_10.1": (
        "You are at Rage 9 under a full moon, and the start of a fight stirs Rage. Let the fight begin. The "
        "dice are loaded."
    ),
    "drill.rage_10.2": (
        "Rage 10. The turn opens with your current Willpower against the moon: the fuller, the harder. One "
        "success holds. Go on."
    ),
    "drill.rage_10.3": "No success: you are berserk, and Willpower can't halt this one. Choose “{choice}”.",
    "drill.death_before_dishonor.name": "Death before Dishonor",
    "drill.death_before_dishonor.lesson": (
        "A point of Rage keeps you up when aggravated damage fills the last box."
    ),
    "drill.death_before_dishonor.moral": (
        "You are up, at −5 dice. Each new wound costs another Rage, and you fall if the track is still full "
        "when the scene ends."
    ),
    "drill.death_before_dishonor.1": (
        "You have one health box left, and the hook is already swinging. Let the fight begin. The dice are "
        "loaded."
    ),
    "drill.death_before_dishonor.2": (
        "Aggravated damage fills your track. To fall is to be dying. Choose “{choice}”."
    ),
}

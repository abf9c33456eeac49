"""The coach's prices and thresholds, tuned on the random characters of seeds 0-19, 100-119 and 1000-1419."""

# In health levels.
STUN = 2.0  # with no Rage to shrug it off
SHRUGGED_STUN = 0.7
FALL = 2.0  # on top of the last levels
TURN = 0.2  # of any foe still fighting, so that a fight is brought to an end
RAGE = 0.5
WILLPOWER = 0.1
LAST_WILLPOWER = 1.5
QUARRY = 5.0  # a turn, for a foe who must not get away
LOOSE_NEAR_KIN = 2.0  # a turn, for a foe who is free to go for them

# The share that counts of...
PACE = 0.25  # a Rage action, toward the blows a turn for the rest of the fight
GUARDING = 1.25  # what a defence spares, which also keeps the dice from wound penalties
HOLDING = 0.95  # a blow that is held for a foe who may not come
CLOSING = 0.3  # the blow that closing in makes possible
UNDER_COVER = 0.35  # that blow, if the run ends in cover
DEFENCES = 0.2  # the foes' harm in a turn, for being able to defend at all
STUNNING = 0.2  # a foe's fighting life, for a stun
LAMING = 0.5  # a foe's blow, for laming them
TOO_LATE = 0.1  # a blow at a foe who will outlast the time that the pack must hold

BLOWS_IN_TIME = 1.5  # for each of the pace, where the pack need only last
WILLPOWER_TO_KEEP_CALM = 3  # points kept to halt frenzies, where one would lose the fight
SAVAGED = 1.5  # the turns that a foe stays under the pack
CHASING = 2.0  # the turns that each run after a quarry is counted as
RAGING_FOE = 1.7  # the blows a turn of a Garou who has Rage
CHANGING_WAR_FORM = 0.1  # the share of the toll that it must save
ROLL_TO_SHIFT = 0.5  # the least chance of reaching Crinos
RAGE_TO_CHARGE = 7  # with so much, it shifts by Rage and runs in, even if there is time to roll
STUN_WORTH_A_POINT = 0.35  # the chance of a stun or a fall for which a point of Rage is kept
RAGE_BEFORE_FOCUS = 7  # points that never go on Combat Focus
RAGE_BEFORE_CHANGING = 2  # nor on leaving one war form for another

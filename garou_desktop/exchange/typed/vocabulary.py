"""Every word that the reader of typed sheets knows, by the part that it plays.

Each table gives a key's phrases in the current language, parted by commas. `lexicon` looks them up.
"""

from enum import Enum, auto

from garou_desktop.core.language import marked, tr_as

ABILITIES = "talents skills knowledges"  # a key of `Role.HEADING`
VAMPIRE = marked("Vampire")  # a key of `Role.OTHER_GAME`


class Role(Enum):
    FIELD = auto()  # the label of a line of the profile
    BREED = auto()
    AUSPICE = auto()
    TRIBE = auto()
    RANK = auto()
    TRAIT = auto()
    OLDER_ABILITY = auto()  # its key is its group
    SPECIALTY = auto()
    BACKGROUND = auto()
    TALLY = auto()  # Rage, Renown, experience and the like
    QUALIFIER = auto()  # which of a tally's numbers is meant
    RENOWN = auto()  # a heading whose key is the qualifier of the Renown under it
    HEADING = auto()  # its key is the groups of traits under it, if any
    LIST = auto()  # its key is the kinds of item in it
    LEVEL = auto()
    RATING = auto()  # labels the level of the item on the line above
    COMMENT = auto()  # in brackets after a trait, it is no specialty
    NUMERAL = auto()
    TEACHER = auto()  # as in "Tribal Gifts"
    CAPTION = auto()  # of a column in a list
    MARK = auto()  # on an item
    PROSE = auto()  # its key is the sheet's text that takes it
    LOOKS = auto()  # a label whose value joins the description
    NO_PLACE = auto()  # a label whose value the sheet has no place for
    FORMS = auto()  # opens a table of what the rules work out
    HEALTH = auto()
    HEALTH_LEVEL = auto()
    OTHER_GAME = auto()  # its key is the game
    AND = auto()
    FILLER = auto()


def phrases() -> dict[Role, dict[str, str]]:
    return {
        Role.FIELD: {
            # Translators: these are never shown. List, with commas, all that people type for a thing on
            # a sheet, in any number. Case, accents and punctuation don't matter. First come the labels.
            "name": tr_as(
                "spellings",
                "name, character name, char name, full name, human name, birth name, character",
            ),
            "player": tr_as("spellings", "player, player name, played by"),
            "chronicle": tr_as("spellings", "chronicle, campaign"),
            "concept": tr_as("spellings", "concept, character concept"),
            "nature": tr_as("spellings", "nature"),
            "demeanor": tr_as("spellings", "demeanor, demeanour"),
            "pack": tr_as("spellings", "pack, pack name"),
            "totem": tr_as("spellings", "totem, pack totem, totem spirit"),
            "breed": tr_as("spellings", "breed"),
            "auspice": tr_as("spellings", "auspice"),
            "tribe": tr_as("spellings", "tribe"),
            "rank": tr_as("spellings", "rank"),
            "form": tr_as("spellings", "form, current form"),
            "rage_rules": tr_as("spellings", "rage rules"),
            "creature": tr_as("spellings", "creature, type, species, splat"),
        },
        Role.TRAIT: {
            # Translators: a trait's own name is known already. List its abbreviations and other names.
            "strength": tr_as("spellings", "strength, str"),
            "dexterity": tr_as("spellings", "dexterity, dex"),
            "stamina": tr_as("spellings", "stamina, sta, stam, stm"),
            "charisma": tr_as("spellings", "charisma, cha, char, chr"),
            "manipulation": tr_as("spellings", "manipulation, man, manip, mani"),
            "appearance": tr_as("spellings", "appearance, app, appear"),
            "perception": tr_as("spellings", "perception, per, perc, percep"),
            "intelligence": tr_as("spellings", "intelligence, int, intel"),
            "wits": tr_as("spellings", "wits, wit"),
            "alertness": tr_as("spellings", "alertness, alert"),
            "athletics": tr_as("spellings", "athletics, ath, athl, athletic"),
            "brawl": tr_as("spellings", "brawl, brawling"),
            "empathy": tr_as("spellings", "empathy"),
            "expression": tr_as("spellings", "expression"),
            "intimidation": tr_as("spellings", "intimidation, intim, intimidate"),
            "leadership": tr_as("spellings", "leadership"),
            "primal_urge": tr_as("spellings", "primal urge, PU, primal"),
            "streetwise": tr_as("spellings", "streetwise"),
            "subterfuge": tr_as("spellings", "subterfuge, subt"),
            "animal_ken": tr_as("spellings", "animal ken"),
            "crafts": tr_as("spellings", "crafts, craft"),
            "drive": tr_as("spellings", "drive, driving"),
            "etiquette": tr_as("spellings", "etiquette"),
            "firearms": tr_as("spellings", "firearms, firearm"),
            "larceny": tr_as("spellings", "larceny"),
            "melee": tr_as("spellings", "melee"),
            "performance": tr_as("spellings", "performance, perform"),
            "stealth": tr_as("spellings", "stealth"),
            "survival": tr_as("spellings", "survival"),
            "academics": tr_as("spellings", "academics"),
            "computer": tr_as("spellings", "computer, computers"),
            "enigmas": tr_as("spellings", "enigmas, enigma"),
            "investigation": tr_as("spellings", "investigation, invest, investigate"),
            "law": tr_as("spellings", "law"),
            "medicine": tr_as("spellings", "medicine"),
            "occult": tr_as("spellings", "occult"),
            "rituals": tr_as("spellings", "rituals, ritual"),
            "science": tr_as("spellings", "science, sciences"),
            "technology": tr_as("spellings", "technology, tech"),
        },
        Role.OLDER_ABILITY: {
            # Translators: Abilities of earlier editions: Talents, then Skills, then Knowledges.
            "talents": tr_as("spellings", "dodge, awareness, instruction, intuition, seduction, swimming"),
            "skills": tr_as(
                "spellings",
                "repair, security, archery, meditation, demolitions, kailindo, klaive dueling, "
                "martial arts, pilot, ride, traps, tracking",
            ),
            "knowledges": tr_as(
                "spellings",
                "linguistics, politics, bureaucracy, finance, cosmology, herbalism, area knowledge, "
                "wyrm lore, garou lore, spirit lore, hearth wisdom",
            ),
        },
        Role.SPECIALTY: {
            "": tr_as(
                "spellings",
                "specialty, speciality, specialties, specialities, spec, specs, specialization",
            ),
        },
        Role.BACKGROUND: {
            # Translators: other names for each Background.
            "allies": tr_as("spellings", "allies, ally"),
            "ancestors": tr_as("spellings", "ancestors, ancestor, past life"),
            "contacts": tr_as("spellings", "contacts, contact"),
            "fate": tr_as("spellings", "fate"),
            "fetish": tr_as("spellings", "fetish"),
            "kinfolk": tr_as("spellings", "kinfolk"),
            "mentor": tr_as("spellings", "mentor"),
            "pure_breed": tr_as("spellings", "pure breed, purebred"),
            "resources": tr_as("spellings", "resources"),
            "rites": tr_as("spellings", "rites"),
            "spirit_heritage": tr_as("spellings", "spirit heritage"),
            "totem": tr_as("spellings", "totem, pack totem"),
        },
        Role.TALLY: {
            "rage": tr_as("spellings", "rage"),
            "gnosis": tr_as("spellings", "gnosis"),
            "willpower": tr_as("spellings", "willpower, WP, will"),
            "glory": tr_as("spellings", "glory"),
            "honor": tr_as("spellings", "honor, honour"),
            "wisdom": tr_as("spellings", "wisdom"),
            "experience": tr_as("spellings", "experience, XP, exp, experience points"),
            "wounds": tr_as("spellings", "damage, wounds, damage taken"),
            "primal_instinct": tr_as("spellings", "primal instinct"),
            "essence": tr_as("spellings", "essence, power"),
            "blood": tr_as("spellings", "blood, blood pool"),
        },
        Role.QUALIFIER: {
            # Translators: which of the numbers of Rage, Renown, experience or damage is meant, in every
            # gender and number. Include your words from "{earned} earned…" and "(+{count} temporary)".
            "permanent": tr_as("spellings", "permanent, perm, main, max, maximum, rating, dots"),
            "current": tr_as("spellings", "current, curr, cur, temporary, temp, now, pool, points"),
            "earned": tr_as("spellings", "earned, total, gained"),
            "spent": tr_as("spellings", "spent, used"),
            "left": tr_as("spellings", "left, unspent, available, remaining, banked, unused"),
            "bashing": tr_as("spellings", "bashing"),
            "lethal": tr_as("spellings", "lethal"),
            "aggravated": tr_as("spellings", "aggravated, agg"),
        },
        Role.RENOWN: {
            "permanent": tr_as("spellings", "permanent renown, perm renown"),
            "current": tr_as("spellings", "temporary renown, temp renown, current renown"),
        },
        Role.HEADING: {
            # Translators: headings over traits.
            "physical": tr_as("spellings", "physical"),
            "social": tr_as("spellings", "social"),
            "mental": tr_as("spellings", "mental"),
            "talents": tr_as("spellings", "talents, talent"),
            "skills": tr_as("spellings", "skills, skill"),
            "knowledges": tr_as("spellings", "knowledges, knowledge"),
            ABILITIES: tr_as(
                "spellings",
                "abilities, ability, abil, secondary abilities, other abilities",
            ),
            "": tr_as(
                "spellings",
                "attributes, attribute, attr, char, advantages, renown, standing, profile, traits, "
                "other traits, core traits, stat, stats, statistics, identity, basics, basic info, info, "
                "pools, tempers, vitals, tracks, overview",
            ),
        },
        Role.LIST: {
            # Translators: headings over lists.
            "background": tr_as("spellings", "backgrounds, background, BG, BGs"),
            "merit": tr_as("spellings", "merits, merit"),
            "flaw": tr_as("spellings", "flaws, flaw"),
            "gift": tr_as("spellings", "gifts, gift"),
            "rite": tr_as("spellings", "rites, rite, rituals"),
            "fetish talen": tr_as("spellings", "fetishes, fetish"),
            "talen": tr_as("spellings", "talens, talen"),
            "weapon": tr_as("spellings", "weapons, weapon, attacks, attack"),
            "armour": tr_as("spellings", "armour, armor"),
            "gear weapon armour fetish talen": tr_as(
                "spellings",
                "gear, equipment, possessions, inventory, items, belongings",
            ),
            "totem": tr_as("spellings", "totems"),
            "scar": tr_as("spellings", "scars, scar, battle scars, battle scar"),
            "roll": tr_as("spellings", "rolls, saved rolls"),
            "deformity": tr_as(
                "spellings",
                "deformity, deformities, metis deformity, disfigurement, metis disfigurement",
            ),
            "power": tr_as("spellings", "powers, charms, charm, fomori powers, disciplines"),
        },
        Role.LEVEL: {
            # Translators: beside the number of an item's level.
            "": tr_as("spellings", "level, lvl, lv, L, rank, pt, pts, point, points, dot, dots"),
        },
        Role.RATING: {
            # Translators: labels an item's level, on a line of its own.
            "": tr_as("spellings", "rating, value, score, dots, points, cost, level"),
        },
        Role.COMMENT: {
            # Translators: in brackets after a trait, these are no specialty.
            "": tr_as(
                "spellings",
                "freebie, freebies, freebie point, freebie points, FB, FP, XP, exp, edited",
            ),
        },
        Role.NUMERAL: {
            "1": tr_as("spellings", "one, I"),
            "2": tr_as("spellings", "two, II"),
            "3": tr_as("spellings", "three, III"),
            "4": tr_as("spellings", "four, IV"),
            "5": tr_as("spellings", "five, V"),
        },
        Role.TEACHER: {
            # Translators: as in "Tribal Gifts".
            "": tr_as("spellings", "breed, auspice, tribe, tribal, camp, general, other, starting, known"),
        },
        Role.CAPTION: {
            # Translators: over the columns of a table.
            "": tr_as(
                "spellings",
                "name, level, rating, type, notes, note, description, details, effect, cost, roll, "
                "system, source, page, gnosis, damage, difficulty, diff, range, field, value, score, "
                "dots, specialty",
            ),
        },
        Role.MARK: {
            "put_away": tr_as("spellings", "put away"),
            "dedicated": tr_as("spellings", "dedicated"),
        },
        Role.PROSE: {
            # Translators: headings over the player's own paragraphs.
            "description": tr_as("spellings", "appearance, description, physical description, image, looks"),
            "history": tr_as(
                "spellings",
                "history, background, backstory, biography, bio, background story, story, prelude",
            ),
            "notes": tr_as(
                "spellings",
                "notes, note, personality, roleplaying notes, roleplaying hints, quote, goals, evenings, "
                "people met, deeds of renown, XP log, experience log, freebie log, wish list",
            ),
        },
        Role.LOOKS: {
            # Translators: labels whose values join the description.
            "": tr_as(
                "spellings",
                "age, apparent age, sex, gender, hair, eyes, height, weight, build, race, nationality",
            ),
        },
        Role.NO_PLACE: {
            # Translators: labels whose values the sheet has no place for.
            "": tr_as(
                "spellings",
                "sept, caern, camp, deed name, garou name, position, languages, freebies, "
                "freebie points, initiative, soak, cost, roll, system, effect, duration, "
                "tribal weakness, weakness, taints",
            ),
        },
        Role.FORMS: {
            # Translators: headings over the ratings in each form.
            "": tr_as(
                "spellings",
                "forms, glabro, crinos, hispo, glabro form, crinos form, hispo form, lupus form",
            ),
        },
        Role.HEALTH: {
            "": tr_as("spellings", "health, health levels, health track"),
        },
        Role.HEALTH_LEVEL: {
            "0": tr_as("spellings", "OK, bruised"),
            "1": tr_as("spellings", "hurt"),
            "2": tr_as("spellings", "injured"),
            "3": tr_as("spellings", "wounded"),
            "4": tr_as("spellings", "mauled"),
            "5": tr_as("spellings", "crippled"),
            "6": tr_as("spellings", "incapacitated, incap, dead"),
        },
        Role.OTHER_GAME: {
            # Translators: labels that betray another game's sheet. Leave out any that W20's has too.
            VAMPIRE: tr_as(
                "spellings",
                "clan, generation, sire, disciplines, blood pool, humanity, conscience, self-control",
            ),
            marked("Mage"): tr_as("spellings", "arete, spheres, quintessence, paradox, tradition, avatar"),
            marked("Changeling"): tr_as("spellings", "glamour, banality, kith, seeming, arts, realms"),
            marked("Wraith"): tr_as("spellings", "pathos, corpus, arcanoi, fetters, angst"),
            marked("Hunter"): tr_as("spellings", "conviction, creed, edges"),
            marked("Werewolf 5th Edition or Chronicles of Darkness"): tr_as(
                "spellings",
                "composure, resolve, harmony, presence, harano",
            ),
            marked("Dungeons & Dragons"): tr_as(
                "spellings",
                "constitution, con, hit points, armor class, alignment, class",
            ),
        },
        Role.AND: {
            "": tr_as("spellings", "and"),
        },
        Role.FILLER: {
            # Translators: words that say nothing. Include your word from "Damage: none".
            "": tr_as(
                "spellings",
                "of, of the, the, a, an, none, n a, primary, secondary, tertiary, garou, werewolf, W20, "
                "value, score, trait, werewolf the apocalypse, the apocalypse, character sheet, sheet",
            ),
        },
    }


def in_patterns() -> dict[str, str]:
    """Words that are searched for among numbers. Spaces and punctuation do matter in these."""
    return {
        # Translators: between two numbers, as in "Rage 3 of 5".
        "out_of": tr_as("spellings", "of, out of"),
        "dots": tr_as("spellings", "dot, dots"),
        # Translators: from here on, words beside a weapon or armour. Include those that you used in a
        # weapon's description, such as "range {count} yd", so that an exported sheet can be read.
        "difficulty": tr_as("spellings", "difficulty, diff"),
        "strength": tr_as("spellings", "strength, str"),
        "damage": tr_as("spellings", "damage, dmg"),
        "dice": tr_as("spellings", "dice, die"),
        "bashing": tr_as("spellings", "bashing"),
        "lethal": tr_as("spellings", "lethal"),
        "aggravated": tr_as("spellings", "aggravated, agg"),
        # Translators: the capital letters for bashing, lethal and aggravated damage, as in "Str+1 L".
        "bashing_letter": tr_as("spellings", "B"),
        "lethal_letter": tr_as("spellings", "L"),
        "aggravated_letter": tr_as("spellings", "A"),
        "silver": tr_as("spellings", "silver"),
        "range": tr_as("spellings", "range"),
        "rate": tr_as("spellings", "rate"),
        "rounds": tr_as("spellings", "holds, clip, capacity"),
        "natural": tr_as(
            "spellings",
            "bite, bites, claw, claws, fang, fangs, tusk, tusks, horn, horns, gore, talon, talons, "
            "kick, punch, trample, tail, sting",
        ),
        "soak": tr_as("spellings", "soak"),
        "rating": tr_as("spellings", "rating, soak"),
        # Translators: what follows the number in armour's "+1 difficulty on Dexterity".
        "hampers": tr_as("spellings", "difficulty on Dexterity"),
        "penalty": tr_as("spellings", "penalty"),
        "rolled_with": tr_as("spellings", "rolled with"),
        # Translators: as in "Bite for 4 dice".
        "for": tr_as("spellings", "for"),
    }


def creatures() -> dict[str, str]:
    return {
        # Translators: one or two words in a foe's name or type that say what it is.
        "fomor": tr_as("spellings", "fomor, fomori"),
        "spirit": tr_as("spellings", "spirit, bane, gaffling, jaggling, elemental"),
        "vampire": tr_as("spellings", "vampire, leech, kindred"),
        "kinfolk": tr_as("spellings", "kinfolk, kin"),
        "garou": tr_as("spellings", "garou, werewolf, dancer"),
        "beast": tr_as(
            "spellings",
            "animal, beast, dog, hound, wolf, bear, boar, cat, cougar, lion, tiger, horse, rat, "
            "snake, alligator, crocodile, bull, stag, hawk, eagle, shark, ape",
        ),
        "human": tr_as("spellings", "human, mortal"),
    }

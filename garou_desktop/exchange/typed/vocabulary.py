"""Every word that the reader of typed sheets knows, by the part that it plays. Another language adds to this.

Each table gives a key's phrases, parted by commas. Case, spaces and punctuation don't matter in a phrase.
"""

from enum import Enum, auto
from functools import cache

from garou_desktop.content import matching
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Auspice, Breed
from garou_desktop.core.trait_ids import BACKGROUNDS, STANDARD_TRAITS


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


WORDS: dict[Role, dict[str, str]] = {
    Role.FIELD: {
        "name": "name, character name, char name, full name, human name, birth name, character",
        "player": "player, player name, played by",
        "chronicle": "chronicle, campaign",
        "concept": "concept, character concept",
        "nature": "nature",
        "demeanor": "demeanor, demeanour",
        "pack": "pack, pack name",
        "totem": "totem, pack totem, totem spirit",
        "breed": "breed",
        "auspice": "auspice",
        "tribe": "tribe",
        "rank": "rank",
        "form": "form, current form",
        "rage_rules": "rage rules",
        "creature": "creature, type, species, splat",
    },
    Role.TRAIT: {
        "strength": "str", "dexterity": "dex", "stamina": "sta, stam, stm",
        "charisma": "cha, char, chr", "manipulation": "man, manip, mani", "appearance": "app, appear",
        "perception": "per, perc, percep", "intelligence": "int, intel", "wits": "wit",
        "alertness": "alert", "athletics": "ath, athl, athletic", "brawl": "brawling",
        "intimidation": "intim, intimidate", "primal_urge": "PU, primal", "subterfuge": "subt",
        "crafts": "craft", "drive": "driving", "firearms": "firearm", "performance": "perform",
        "computer": "computers", "enigmas": "enigma", "investigation": "invest, investigate",
        "rituals": "ritual", "science": "sciences", "technology": "tech",
    },
    Role.OLDER_ABILITY: {
        "talents": "dodge, awareness, instruction, intuition, seduction, swimming",
        "skills": "repair, security, archery, meditation, demolitions, kailindo, klaive dueling, "
        "martial arts, pilot, ride, traps, tracking",
        "knowledges": "linguistics, politics, bureaucracy, finance, cosmology, herbalism, area knowledge, "
        "wyrm lore, garou lore, spirit lore, hearth wisdom",
    },
    Role.SPECIALTY: {"": "specialty, speciality, specialties, specialities, spec, specs, specialization"},
    Role.BACKGROUND: {
        "allies": "ally", "ancestors": "ancestor, past life", "contacts": "contact", "pure_breed": "purebred",
        "totem": "pack totem",
    },
    Role.TALLY: {
        "rage": "rage", "gnosis": "gnosis", "willpower": "willpower, WP, will",
        "glory": "glory", "honor": "honor, honour", "wisdom": "wisdom",
        "experience": "experience, XP, exp, experience points", "wounds": "damage, wounds, damage taken",
        "primal_instinct": "primal instinct", "essence": "essence, power", "blood": "blood, blood pool",
    },
    Role.QUALIFIER: {
        "permanent": "permanent, perm, main, max, maximum, rating, dots",
        "current": "current, curr, cur, temporary, temp, now, pool, points",
        "earned": "earned, total, gained",
        "spent": "spent, used",
        "left": "left, unspent, available, remaining, banked, unused",
        "bashing": "bashing", "lethal": "lethal", "aggravated": "aggravated, agg",
    },
    Role.RENOWN: {
        "permanent": "permanent renown, perm renown",
        "current": "temporary renown, temp renown, current renown",
    },
    Role.HEADING: {
        "physical": "physical", "social": "social", "mental": "mental",
        "talents": "talents, talent", "skills": "skills, skill", "knowledges": "knowledges, knowledge",
        "talents skills knowledges": "abilities, ability, abil, secondary abilities, other abilities",
        "": "attributes, attribute, attr, char, advantages, renown, standing, profile, traits, other traits, "
        "core traits, stat, stats, statistics, identity, basics, basic info, info, pools, tempers, "
        "vitals, tracks, overview",
    },
    Role.LIST: {
        "background": "backgrounds, background, BG, BGs", "merit": "merits, merit", "flaw": "flaws, flaw",
        "gift": "gifts, gift", "rite": "rites, rite, rituals", "fetish talen": "fetishes, fetish",
        "talen": "talens, talen", "weapon": "weapons, weapon, attacks, attack", "armour": "armour, armor",
        "gear weapon armour fetish talen": "gear, equipment, possessions, inventory, items, belongings",
        "totem": "totems", "scar": "scars, scar, battle scars, battle scar", "roll": "rolls, saved rolls",
        "deformity": "deformity, deformities, metis deformity, disfigurement, metis disfigurement",
        "power": "powers, charms, charm, fomori powers, disciplines",
    },
    Role.LEVEL: {"": "level, lvl, lv, L, rank, pt, pts, point, points, dot, dots"},
    Role.RATING: {"": "rating, value, score, dots, points, cost, level"},
    Role.COMMENT: {"": "freebie, freebies, freebie point, freebie points, FB, FP, XP, exp, edited"},
    Role.NUMERAL: {"1": "one, I", "2": "two, II", "3": "three, III", "4": "four, IV", "5": "five, V"},
    Role.TEACHER: {"": "breed, auspice, tribe, tribal, camp, general, other, starting, known"},
    Role.CAPTION: {
        "": "name, level, rating, type, notes, note, description, details, effect, cost, roll, system, "
        "source, page, gnosis, damage, difficulty, diff, range, field, value, score, dots, specialty",
    },
    Role.MARK: {"put_away": "put away", "dedicated": "dedicated"},
    Role.PROSE: {
        "description": "appearance, description, physical description, image, looks",
        "history": "history, background, backstory, biography, bio, background story, story, prelude",
        "notes": "notes, note, personality, roleplaying notes, roleplaying hints, quote, goals, "
        "evenings, people met, deeds of renown, XP log, experience log, freebie log, wish list",
    },
    Role.LOOKS: {"": "age, apparent age, sex, gender, hair, eyes, height, weight, build, race, nationality"},
    Role.NO_PLACE: {
        "": "sept, caern, camp, deed name, garou name, position, languages, freebies, freebie points, "
        "initiative, soak, cost, roll, system, effect, duration, tribal weakness, weakness, taints",
    },
    Role.FORMS: {"": "forms, glabro, crinos, hispo, glabro form, crinos form, hispo form, lupus form"},
    Role.HEALTH: {"": "health, health levels, health track"},
    Role.HEALTH_LEVEL: {
        "0": "OK, bruised", "1": "hurt", "2": "injured", "3": "wounded", "4": "mauled", "5": "crippled",
        "6": "incapacitated, incap, dead",
    },
    Role.OTHER_GAME: {
        "Vampire": "clan, generation, sire, disciplines, blood pool, humanity, conscience, self-control",
        "Mage": "arete, spheres, quintessence, paradox, tradition, avatar",
        "Changeling": "glamour, banality, kith, seeming, arts, realms",
        "Wraith": "pathos, corpus, arcanoi, fetters, angst",
        "Hunter": "conviction, creed, edges",
        "Werewolf 5th Edition or Chronicles of Darkness": "composure, resolve, harmony, presence, harano",
        "Dungeons & Dragons": "constitution, con, hit points, armor class, alignment, class",
    },
    Role.AND: {"": "and"},
    Role.FILLER: {
        "": "of, of the, the, a, an, none, n a, primary, secondary, tertiary, garou, werewolf, W20, "
        "value, score, trait, werewolf the apocalypse, the apocalypse, character sheet, sheet",
    },
}  # fmt: skip

# Patterns for the numbers of a weapon or of armour.
ARMS = {
    "difficulty": r"\bdiff(?:iculty)?\b\.?:? ?(\d{1,2})\b",
    "strength": r"\bstr(?:ength)?\b\.? ?(?:([-+−]) ?(\d{1,2})(?!\d))?",
    "dice": r"\b(?:damage|dmg):? ?(\d{1,2})(?!\d)|\b(\d{1,2}) ?(?:dice|die|damage|dmg|[BLA]\b)",
    "bashing": r"\bbashing\b|(?-i:(?<![A-Za-z])B\b)",
    "lethal": r"\blethal\b|(?-i:(?<![A-Za-z])L\b)",
    "aggravated": r"\bagg(?:ravated)?\b|(?-i:(?<![A-Za-z])A\b(?! [a-z]))",
    "silver": r"\bsilver\b",
    "range": r"\brange:? ?(\d{1,4})\b",
    "rate": r"\brate:? ?(\d{1,2})\b",
    "rounds": r"\b(?:holds|clip|capacity):? ?(\d{1,3})\b",
    "natural": r"\b(?:bites?|claws?|fangs?|tusks?|horns?|gore|talons?|kick|punch|trample|tail|sting)\b",
    "soak": r"(?<!\d)(\d{1,2}) (?:soak|dice|die)\b|\b(?:rating|soak):? ?\+?(\d{1,2})\b",
    "hampers": r"(?<!\d)(\d) difficulty on Dexterity|\bpenalty:? ?-?(\d)\b",
    "ability": r"\brolled with ([\w -]{1,60})",
    "for": r" for$",
}
# Words in a foe's name or type that say what it is.
CREATURES = {
    "fomor": "fomor, fomori",
    "spirit": "spirit, bane, gaffling, jaggling, elemental",
    "vampire": "vampire, leech, kindred",
    "kinfolk": "kinfolk, kin",
    "garou": "garou, werewolf, dancer",
    "beast": "animal, beast, dog, hound, wolf, bear, boar, cat, cougar, lion, tiger, horse, rat, snake, "
    "alligator, crocodile, bull, stag, hawk, eagle, shark, ape",
    "human": "human, mortal",
}
# Our own text export has both, each at the start of a line.
OUR_MARKS = ("STANDING", "Rage rules:")
OUR_LAST_HEADINGS = ("APPEARANCE", "HISTORY", "EVENINGS", "PEOPLE MET", "DEEDS OF RENOWN")
OUR_LINEAGE = r"(?P<breed>\w+) (?P<auspice>\w+)(?: of the (?P<tribe>.+))? · (?:Rank )?(?P<rank>\w+)"
OUR_UNNAMED = "Unnamed"
OUR_LOG = "The log of "


@cache
def meanings() -> dict[str, dict[Role, str]]:
    """By `plain` phrase: its key in each part that it can play."""
    spellings: dict[Role, dict[str, str]] = {
        Role.BREED: dict(matching.term_spellings(Breed)),
        Role.AUSPICE: dict(matching.term_spellings(Auspice)),
        Role.TRIBE: matching.tribe_spellings(),
        Role.RANK: {title: str(rank) for title, rank in matching.RANKS.items()},
        Role.TRAIT: {plain(id): id for id in STANDARD_TRAITS},
        Role.BACKGROUND: {plain(id): id for id in BACKGROUNDS},
    }
    for role, table in WORDS.items():
        phrases = {plain(phrase): key for key, listed in table.items() for phrase in listed.split(",")}
        spellings[role] = spellings.get(role, {}) | phrases
    found: dict[str, dict[Role, str]] = {}
    for role, phrases in spellings.items():
        for phrase, key in phrases.items():
            found.setdefault(phrase, {})[role] = key
    return found

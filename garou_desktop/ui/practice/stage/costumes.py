"""Which figure stands for someone, in what colours and in what pose."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Look, Out
from garou_desktop.core.ground import Cover, Side
from garou_desktop.core.items import Weapon
from garou_desktop.core.terms import Creature, Damage, Form, Frenzy
from garou_desktop.drawing.skeletons import Pose
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import attacks, health, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.umbra import in_the_umbra
from garou_desktop.ui.practice.stage import tags
from garou_desktop.ui.practice.stage.night import SHADE, SPIRIT, mixed
from garou_desktop.ui.practice.stage.sprites import Costume

_YOURS = "#efe6d3"
_RIVALS, _OF_THE_WYRM = ("#a8664f", "#c07f68", "#b5755f"), ("#7d6f9e", "#9484b0", "#a07c9c")
_PACKMATES = ("#93adc4", "#d2ad6c", "#7fb5ac", "#b9bec6", "#c99aa4", "#7f93d0", "#b7c48f")
_COLOURS = {
    Look.BRAWLER: "#ad544c",
    Look.GUNMAN: "#968c80",
    Look.SOLDIER: "#7f8f70",
    Look.HUNTER: "#a08a56",
    Look.DOG: "#b8835a",
    Look.BEAR: "#96795c",
    Look.BRUTE: "#8fa35c",
    Look.SPITTER: "#a3ad68",
    Look.BOAR: "#a07a62",
    Look.KIN: "#6fa3b8",
    Look.CARAPACE: "#a8703f",
    Look.TENTACLES: "#b07c9a",
    Look.VAMPIRE: "#8c7fa6",
    Look.ELDER_VAMPIRE: "#b8384a",
    Look.BANE: "#9a78c8",
    Look.BANE_HOUND: "#7f9a86",
    Look.SWARM: "#b0a860",
    Look.FLAME: "#ff8a2a",
    Look.SLUDGE: "#6f9a4a",
    Look.JUNK: "#b5693f",
    Look.SPIDER: "#a9c4d8",
}
_EYES, _WYRMS_EYES = "#2a1608", "#c8ff4d"
_OWN_EYES: dict[Form | Look, str] = {
    Look.VAMPIRE: "#e8202a",
    Look.ELDER_VAMPIRE: "#ff3038",
    Look.JUNK: "#ffd24d",
    Look.SPIDER: "#4de1ff",
    **dict.fromkeys(
        (Look.BANE, Look.BANE_HOUND, Look.SWARM, Look.SLUDGE, Look.CARAPACE, Look.TENTACLES), _WYRMS_EYES
    ),
}
_HUMAN_SHAPES = (
    Form.HOMID, Look.BRAWLER, Look.GUNMAN, Look.SOLDIER, Look.HUNTER, Look.KIN, Look.VAMPIRE,
    Look.ELDER_VAMPIRE,
)  # fmt: skip
_BEARS_STRENGTH = 5
_PISTOLS_RANGE, _PISTOLS_DAMAGE = 40, 6  # at most
_BY_CREATURE = {Creature.KINFOLK: Look.KIN, Creature.SPIRIT: Look.BANE, Creature.VAMPIRE: Look.VAMPIRE}
HIDING = {Cover.WALL: Pose.CROUCH, Cover.HEAD_ONLY: Pose.DUCK}
_POSES = {Out.FLED: Pose.RUN, Out.COLLAPSED: Pose.FALLEN, Out.COWERING: Pose.COWER, Out.PLEADING: Pose.COWER}


def look_of(actor: Actor) -> Look:
    """For whoever is not Garou. With none given, it goes by the creature and its weapons."""
    if look := actor.status.fighter.look or _BY_CREATURE.get(actor.sheet.creature):
        return look
    weapons = [item.weapon for item in actor.sheet.items.values() if item.weapon]
    if actor.sheet.creature is Creature.BEAST:
        return Look.BEAR if traits.rating(actor, "strength") >= _BEARS_STRENGTH else Look.DOG
    if actor.sheet.creature is Creature.FOMOR:
        return Look.SPITTER if any(each.range and each.natural for each in weapons) else Look.BRUTE
    if any(each.silver for each in weapons):
        return Look.HUNTER
    if any(each.automatic for each in weapons):
        return Look.SOLDIER
    return Look.GUNMAN if any(each.range for each in weapons) else Look.BRAWLER


def _in_hand(actor: Actor) -> Weapon | None:
    """Whatever reaches furthest."""
    carried = [
        each.weapon
        for each in attacks.attacks(actor)
        if not (each.bodily or each.weapon.natural or each.id in actor.status.fighter.dropped)
    ]
    return max(carried, key=lambda each: (each.ability == "firearms", each.range), default=None)


def _held(body: Form | Look, weapon: Weapon) -> tuple[str, ...]:
    if body is Form.CRINOS and weapon.garou:
        return ("great_blade",)
    if body not in _HUMAN_SHAPES:
        return ()
    if weapon.ability == "archery":
        return ("crossbow",)
    if weapon.ability != "firearms":
        return ("club" if weapon.kind is Damage.BASHING else "knife",)
    is_long = weapon.automatic or weapon.range > _PISTOLS_RANGE or weapon.damage > _PISTOLS_DAMAGE
    return ("long_gun" if is_long else "pistol",)


def _colour(actor: Actor, body: Form | Look, player: int) -> str:
    fighter = actor.status.fighter
    if isinstance(body, Look):
        return _COLOURS[body]
    if fighter.side is Side.FOES:
        coats = _OF_THE_WYRM if fighter.fallen_to_the_wyrm else _RIVALS
        return coats[actor.who % len(coats)]
    if actor.who == player:
        return _YOURS
    return _PACKMATES[(actor.who - (actor.who > player)) % len(_PACKMATES)]


def costume_of(actor: Actor, player: int) -> Costume:
    body = actor.status.form if anatomy(actor).shifts else look_of(actor)
    fallen, weapon = actor.status.fighter.fallen_to_the_wyrm, _in_hand(actor)
    marks = (f"fallen_{body}",) if fallen and isinstance(body, Form) else ()
    colour, bleeds = _colour(actor, body, player), not anatomy(actor).fades
    ethereal = anatomy(actor).fades and in_the_umbra(actor)
    halo = colour if body is Look.FLAME else mixed(colour, SPIRIT, 0.6).name() if ethereal else ""
    return Costume(
        (body.value, *marks, *(_held(body, weapon) if weapon else ())),
        mixed(colour, SHADE, 0.3).name() if health.is_incapacitated(actor) else colour,
        _OWN_EYES.get(body, _WYRMS_EYES if fallen else _EYES),
        silver=bool(weapon and weapon.silver),
        frenzied=frenzy.in_frenzy(actor) and not health.is_incapacitated(actor),
        hurt=min(1, health.marked(actor) / max(1, len(health.boxes(actor)))) if bleeds else 0,
        stripped=actor.status.fighter.stripped > 0,
        ethereal=ethereal,
        burning=body is Look.FLAME,
        halo=tags.stake_ink(actor) or halo,
    )


def pose_of(actor: Actor) -> Pose:
    status, fighter = actor.status, actor.status.fighter
    if health.is_incapacitated(actor):
        return Pose.FALLEN
    if fighter.out:
        return _POSES[fighter.out]
    if fighter.prone:
        return Pose.PRONE
    if status.stunned_turns:
        return Pose.FLINCH
    if fighter.fleeing or status.frenzy is Frenzy.FOX:
        return Pose.RUN
    if frenzy.in_frenzy(actor):
        return Pose.ROAR
    if fighter.cover:
        return HIDING[fighter.cover]
    return Pose.CROUCH if tags.lies_in_wait(actor) else Pose.STAND

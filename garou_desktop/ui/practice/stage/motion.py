"""Where each figure is, and in what pose, at a moment of a beat. A moment runs from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from garou_desktop.drawing.figures import drawing
from garou_desktop.drawing.skeletons import Pose, Stance
from garou_desktop.ui.practice.stage.beats import Blow, Ending
from garou_desktop.ui.practice.stage.cast import Combatant
from garou_desktop.ui.practice.stage.layout import Layout

IMPACT = 0.24  # the moment at which a blow lands
_GROUNDED = (Pose.PRONE, Pose.FALLEN, Pose.COWER)
_POSES_BETWEEN = 8  # on the way from one pose to the next, so that each is painted only once
_GONE = 0.3  # the opacity of whoever has got away or faded


@dataclass(frozen=True)
class Puppet:
    combatant: Combatant
    place: float  # the x of their plate
    x: float
    facing: int
    stance: Stance
    opacity: float = 1
    size: float = 1
    flash: float = 0
    glow: float = 0


def eased(moment: float, start: float, end: float) -> float:
    """From 0 before `start` to 1 after `end`, gently at both."""
    share = max(0, min(1, (moment - start) / (end - start)))
    return share * share * (3 - 2 * share)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _through(moment: float, *keys: tuple[float, Pose]) -> Stance:
    """The stance at a moment, from the poses at others."""
    start, pose = keys[0]
    for end, toward in keys[1:]:
        if moment < end:
            share = round(eased(moment, start, end) * _POSES_BETWEEN) / _POSES_BETWEEN
            return Stance(pose, toward, share) if share and pose is not toward else Stance(pose)
        start, pose = end, toward
    return Stance(pose)


def resting(layout: Layout) -> list[Puppet]:
    return [
        Puppet(
            each,
            layout.x[each.who],
            layout.x[each.who],
            each.facing,
            Stance(each.pose),
            _GONE if each.gone else 1,
        )
        for each in layout.line
    ]


def _poised(each: Combatant, blow: Blow) -> Pose:
    return each.pose if blow.ranged or each.pose in _GROUNDED else Pose.WIND_UP


def winding_up(layout: Layout, blows: Sequence[Blow], moment: float) -> list[Puppet]:
    """While the dice are in the air. It gives away nothing of how the blow will end."""
    puppets = {each.combatant.who: each for each in resting(layout)}
    for blow in blows:
        puppet = puppets[blow.who]
        stance = _through(moment, (0, puppet.combatant.pose), (1, _poised(puppet.combatant, blow)))
        puppets[blow.who] = replace(puppet, stance=stance, facing=_way(layout, blow))
    return list(puppets.values())


def slid(blows: Sequence[Blow], moment: float) -> float:
    """How far everyone has gone to their new places."""
    return eased(moment, 0, IMPACT if blows else 0.7)


def playing(before: Layout, after: Layout, blows: Sequence[Blow], moment: float) -> list[Puppet]:
    """Whoever is changing form has two puppets, one fading into the other."""
    puppets, earlier = [], {each.who: each for each in before.line}
    for end in resting(after):
        now = end.combatant
        if (was := earlier.get(now.who)) is None:  # a newcomer
            puppets.append(replace(end, opacity=eased(moment, 0.3, 0.9)))
            continue
        x = between(before.x[now.who], end.x, slid(blows, moment))
        stance = _through(moment, (IMPACT, was.pose), (0.65, now.pose))
        opacity = between(_GONE if was.gone else 1, end.opacity, moment)
        shown = was if moment < IMPACT else now
        puppet = Puppet(shown, x, x, shown.facing, stance, opacity)
        if was.at != now.at and not blows and was.pose not in _GROUNDED:
            stance = _through(moment, (0, was.pose), (0.15, Pose.RUN), (0.55, Pose.RUN), (0.85, now.pose))
            facing = (1 if now.at > was.at else -1) if moment < 0.8 else now.facing
            puppet = replace(puppet, stance=stance, facing=facing)
        for blow in blows:
            if blow.who == now.who:
                puppet = _striking(puppet, was, now, after, blow, moment)
            elif blow.target == now.who:
                puppet = _struck(puppet, was, now, after, blow, moment)
        shifts = was.costume.figure[0] != now.costume.figure[0]
        puppets += _shifting(puppet, was, now, moment) if shifts else [puppet]
    return puppets


def _way(layout: Layout, blow: Blow) -> int:
    return 1 if layout.x[blow.target] > layout.x[blow.who] else -1


def _striking(
    puppet: Puppet, was: Combatant, now: Combatant, layout: Layout, blow: Blow, moment: float
) -> Puppet:
    way, pose = _way(layout, blow), Pose.SHOOT if blow.ranged else Pose.STRIKE
    facing = way if moment < 0.85 else now.facing
    if was.pose in _GROUNDED:
        return replace(puppet, facing=facing)
    stance = _through(moment, (0.06, _poised(was, blow)), (IMPACT, pose), (0.48, pose), (0.85, now.pose))
    reach = drawing(now.costume.figure, Stance(Pose.STRIKE)).bounds.right() * layout.scale
    lunge = 0 if blow.ranged else max(0, abs(layout.x[blow.target] - layout.x[now.who]) - reach)
    x = puppet.x + way * lunge * (eased(moment, 0, IMPACT) - eased(moment, 0.48, 0.9))
    return replace(puppet, x=x, stance=stance, facing=facing)


def _struck(
    puppet: Puppet, was: Combatant, now: Combatant, layout: Layout, blow: Blow, moment: float
) -> Puppet:
    if blow.ending is Ending.MISSED:
        return puppet
    dodges = blow.ending is Ending.AVOIDED
    start = IMPACT - 0.14 * dodges
    feet = {Ending.AVOIDED: 1.8, Ending.HARMLESS: 0.25, Ending.WOUNDED: 0.9}[blow.ending]
    back = feet * layout.scale * (eased(moment, start, start + 0.1) - eased(moment, 0.45, 0.85))
    puppet = replace(puppet, x=puppet.x + _way(layout, blow) * back)
    if moment >= IMPACT and not dodges:
        puppet = replace(puppet, flash=0.75 * (1 - eased(moment, IMPACT, IMPACT + 0.2)))
    if blow.ending is Ending.HARMLESS or was.pose in _GROUNDED:
        return puppet
    keys = (start, was.pose), (start + 0.08, Pose.FLINCH), (0.45, Pose.FLINCH), (0.8, now.pose)
    return replace(puppet, stance=_through(moment, *keys))


def _shifting(puppet: Puppet, was: Combatant, now: Combatant, moment: float) -> list[Puppet]:
    old, new = (drawing(each.costume.figure, Stance()).bounds.height() for each in (was, now))
    share = eased(moment, 0.2, 0.65)
    height, flash = between(old, new, share), 2.4 * share * (1 - share)
    fading = replace(puppet, combatant=was, opacity=1 - share, size=height / old, flash=flash, glow=flash)
    coming = replace(puppet, combatant=now, opacity=share, size=height / new, flash=flash)
    return [each for each in (fading, coming) if each.opacity]

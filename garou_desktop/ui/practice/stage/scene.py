"""One state of a fight, laid out on the stage and painted: at rest, or on the way from the state before."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from garou_desktop.core.fight import Fight
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.state import State
from garou_desktop.core.terms import Damage
from garou_desktop.drawing.figures import drawing
from garou_desktop.drawing.skeletons import Pose, Stance
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.ui.practice.stage import cast, effects, motion, night, plates, props, shelters, sprites
from garou_desktop.ui.practice.stage.arrows import Arrows
from garou_desktop.ui.practice.stage.backdrop import backdrop, moon_rect, setting_of
from garou_desktop.ui.practice.stage.beats import Beat, Blow, Missile
from garou_desktop.ui.practice.stage.layout import MARGIN, Layout
from garou_desktop.ui.practice.stage.motion import IMPACT, Puppet, between, eased
from garou_desktop.ui.practice.stage.night import GOLD, faded
from garou_desktop.ui.practice.stage.previewing import Preview, ghost_of
from garou_desktop.ui.practice.stage.shelters import Shelter
from garou_desktop.ui.practice.stage.standings import Standings


class Scene:
    """`beat` is what led to this state. Its callouts stay until the next."""

    def __init__(
        self,
        state: State,
        intents: Sequence[Intent],
        beat: Beat,
        size: QSize,
        ratio: float,
        text_scale: float,
    ) -> None:
        self.beat, self._state, self._intents, self._ratio = beat, state, intents, ratio
        fight = state.table.fight or Fight()
        self.layout = layout = Layout(cast.line_of(state), QSizeF(size), text_scale, fight.ground.cover)
        self.cast = {each.who: each for each in layout.line}
        self.plates = plates.plates_of(layout, cast.choosing(state))
        self.shelters = shelters.shelters_of(layout)
        self.setting = setting_of(state)._replace(red=self.cast[state.player].costume.frenzied)
        self.moon = moon_rect(self.setting, size.width(), layout.ground)
        self.standings = Standings(layout, () if fight.result else fight.order, self.setting)
        self._acting = cast.acting(state)
        self._backdrop = backdrop(self.setting, size, ratio, layout.ground)
        self._callouts, self._rehearsed = self._place_callouts(), False
        self.show_preview(None)

    def show_preview(self, preview: Preview | None) -> None:
        intents = preview.intents if preview else self._intents
        self.ghost = (
            ghost_of(preview, self.cast[preview.who], self.layout, self.shelters) if preview else None
        )
        taken = [rect for rect, _ in self._callouts]
        top = self.standings.bottom + 6
        self.arrows = Arrows(
            self._state, self.layout, intents, self.ghost, top, taken, self.moon, self.shelters
        )

    def _place_callouts(self) -> list[tuple[QRectF, QImage]]:
        layout = self.layout
        placed: list[tuple[QRectF, QImage]] = []
        for who, text, ink, loud in self.beat.callouts:
            font = layout.font((30 if loud else 20) * (0.75 if layout.crowded else 1), bold=True)
            image = effects.lettering(night.cut_short(text, font, 220 * layout.zoom), ink, font, self._ratio)
            rect = QRectF(QPointF(), image.deviceIndependentSize())
            left = min(layout.x[who] - rect.width() / 2, layout.size.width() - MARGIN - rect.width())
            top = layout.figure(replace(self.cast[who], pose=Pose.STAND)).top() - rect.height()
            rect.moveTo(round(max(MARGIN, left)), round(max(self.standings.bottom, top)))
            step = -rect.height() if rect.top() - rect.height() > self.standings.bottom else rect.height()
            while any(rect.intersects(other) for other, _ in placed):
                rect.translate(0, step)
            placed.append((rect, image))
        return placed

    def paint(self, painter: QPainter, target: int, thrown: Sequence[Blow], moment: float) -> None:
        """At rest, or winding up for the blows whose dice have been `thrown`."""
        puppets = motion.winding_up(self.layout, thrown, moment)
        painter.drawPixmap(0, 0, self._backdrop)
        if ghost := self.ghost:
            sprite = sprites.ghost_sprite(
                ghost.of.costume.figure, ghost.of.pose, ghost.of.facing, self.layout.scale * self._ratio
            )
            sprites.draw_sprite(painter, sprite, QPointF(ghost.x, self.layout.ground), self.layout.scale)
        self._paint_puppets(painter, puppets, self.shelters, self.layout.scale, target)
        for who, plate in self.plates.items():
            plate.paint(painter, plate.x, self.cast[who].marks)
        self.arrows.paint(painter)
        self.standings.paint(painter, thrown[0].who if thrown else self._acting)
        for rect, image in self._callouts:
            painter.drawImage(rect.topLeft(), image)

    def _rehearse(self, target: int) -> None:
        """Draws its stamps and sprites in a beat's first frame, so that the blow lands without a hitch."""
        self._rehearsed, scrap = True, night.blank(QSizeF(1, 1), self._ratio)
        with QPainter(scrap) as painter:
            self.paint(painter, target, (), 1)

    def paint_coming(self, painter: QPainter, target: int, before: "Scene", moment: float) -> None:
        if not self._rehearsed:
            self._rehearse(target)
        blows, shown = self.beat.blows, before if moment < IMPACT else self
        scale = between(before.layout.scale, self.layout.scale, motion.slid(blows, moment))
        puppets = motion.playing(before.layout, self.layout, blows, moment)
        painter.drawPixmap(0, 0, shown._backdrop)
        cover = list(shelters.sliding(before.shelters, self.shelters, motion.slid(blows, moment)))
        self._paint_puppets(painter, puppets, cover, scale, target, blows)
        by_who = {each.combatant.who: each for each in puppets}
        for who, puppet in by_who.items():
            if who in shown.plates:
                was, now = before.cast.get(who, self.cast[who]), self.cast[who]
                marks = _filling(was.marks, now.marks, eased(moment, IMPACT, 0.7))
                shown.plates[who].paint(painter, puppet.place, marks)
        still = before.layout.x == self.layout.x
        painter.setOpacity(1 if still else eased(moment, 0.55, 0.95))
        if painter.opacity():
            (shown if still else self).arrows.paint(painter)
        painter.setOpacity(1)
        shown.standings.paint(painter, blows[0].who if blows and moment < 0.6 else shown._acting)
        for blow in blows:
            self._paint_blow(painter, blow, by_who[blow.who], by_who[blow.target], moment)
        start = IMPACT if blows else 0
        painter.setOpacity(eased(moment, start, start + 0.06))
        rise = QPointF(0, 1.5 * scale * (1 - eased(moment, start - 0.3, start + 0.45)))
        for rect, image in self._callouts:
            painter.drawImage(rect.topLeft() + rise, image)
        painter.setOpacity(1)

    def _paint_blow(
        self, painter: QPainter, blow: Blow, attacker: Puppet, victim: Puppet, moment: float
    ) -> None:
        scale, ground = self.layout.scale, self.layout.ground
        shape = drawing(attacker.combatant.costume.figure, attacker.stance)
        source = shape.head if blow.missile is Missile.SPIT else shape.hand
        hand = sprites.on_stage(QPointF(attacker.x, ground), scale, attacker.facing).map(source)
        chest = drawing(victim.combatant.costume.figure, victim.stance).chest
        chest = sprites.on_stage(QPointF(victim.place, ground), scale, victim.facing).map(chest)
        effects.draw_blow(
            painter, blow, hand, chest, 1 if victim.place > attacker.place else -1, scale, moment
        )

    def _paint_puppets(
        self,
        painter: QPainter,
        puppets: Sequence[Puppet],
        cover: Sequence[Shelter],
        scale: float,
        target: int,
        blows: Sequence[Blow] = (),
    ) -> None:
        """The fallen lie behind the rest, and whoever strikes is in front. Cover hides only its own."""
        for shelter in cover:
            if shelter.who == NOBODY:
                self._paint_shelter(painter, shelter, scale)
        for puppet in puppets:
            each = puppet.combatant
            half = max(1.5, drawing(each.costume.figure, Stance(each.pose)).bounds.width() * 0.36) * scale
            under = QRectF(puppet.x - half, self.layout.ground - scale * 0.3, half * 2, scale * 0.6)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded("black", 0.38 * puppet.opacity))
            painter.drawEllipse(under)
            if each.who == target:
                painter.setPen(QPen(QColor(GOLD), 2))
                painter.setBrush(faded(GOLD, 0.14))
                painter.drawEllipse(under.adjusted(-scale * 0.4, -2, scale * 0.4, 2))
        strikers = {blow.who for blow in blows}
        for puppet in sorted(
            puppets, key=lambda each: (each.combatant.who in strikers, not each.combatant.out)
        ):
            self._paint_puppet(painter, puppet, scale)
            for shelter in cover:
                if shelter.who == puppet.combatant.who:
                    self._paint_shelter(painter, shelter, scale)

    def _paint_shelter(self, painter: QPainter, shelter: Shelter, scale: float) -> None:
        """One that is free stands a little further back."""
        pixels = max(1, round(round(shelter.height * 2) / 2 * self.layout.scale * self._ratio))
        sprite = props.cover_sprite(self.setting.place, pixels, dark=self.setting.dark)
        base = self.layout.ground + scale * (-0.3 if shelter.who == NOBODY else 0.18)
        sprites.draw_sprite(painter, sprite, QPointF(shelter.x, base), shelter.height * scale)

    def _paint_puppet(self, painter: QPainter, puppet: Puppet, scale: float) -> None:
        costume, pixels = puppet.combatant.costume, self.layout.scale * self._ratio
        sprite = sprites.paint_sprite(costume, puppet.stance, puppet.facing, pixels)
        if puppet.flash:
            sprite = sprites.flashing(sprite, puppet.flash)
        if puppet.glow:
            night.draw_glow(
                painter, QPointF(puppet.x, self.layout.ground - 4 * scale), 7 * scale, GOLD, puppet.glow
            )
        painter.setOpacity(puppet.opacity)
        sprites.draw_sprite(painter, sprite, QPointF(puppet.x, self.layout.ground), scale * puppet.size)
        painter.setOpacity(1)


def _filling(
    old: tuple[Damage | None, ...], new: tuple[Damage | None, ...], share: float
) -> tuple[Damage | None, ...]:
    """The boxes that differ change one after another."""
    if old == new or len(old) != len(new):
        return new if share else old
    differing = [box for box in range(len(new)) if old[box] != new[box]]
    waiting = differing[int(share * len(differing) + 0.999) :]
    return tuple(old[box] if box in waiting else new[box] for box in range(len(new)))

"""What one item's card says, as blocks that can run on to another card."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import cache_by_language, tr, tr_as
from garou_desktop.core.terms import Form
from garou_desktop.core.uses import Takes, Use
from garou_desktop.printing import powers
from garou_desktop.printing.layout.block import Block, height_of, stack
from garou_desktop.printing.layout.tables import line_blocks
from garou_desktop.printing.layout.text import CENTRE, Run, Style, StyledText, starting_side, width_of, wrap
from garou_desktop.rules.character import attacks, costs, item_uses
from garou_desktop.rules.play.item_use import can_skip_roll
from garou_desktop.rules.play.ready_rolls import attack_roll
from garou_desktop.text import describing
from garou_desktop.text.wording import capitalised, successes, words

_LABEL, _FORM_NAME = Style(6.3, capitals=True), Style(7, soft=True)
_LEAST_INDENT, _MOST_INDENT, _PENCIL = 33, 42, 14.5
_BOX, _MOST_BOXES = 8, 11
_MOST_KEPT_TOGETHER = 130
Fact = tuple[str, str | Run | powers.PrintedRoll]  # the key of a label, and what stands beside it


@cache_by_language()
def _labels() -> dict[str, str]:
    """Each stands in a narrow margin."""
    return {
        "": "",
        "name": tr("Name"),
        "cost": tr_as("card", "Cost"),
        "action": tr_as("card", "Action"),
        "roll": tr_as("card", "Roll"),
        "pool": tr_as("card", "Pool"),
        "lasts": tr_as("card", "Lasts"),
        "target": tr_as("card", "Target"),
        "resist": tr_as("card", "Resist"),
        "effect": tr_as("card", "Effect"),
        "attune": tr_as("card", "Attune"),
        "attack": tr_as("card", "Attack"),
        "left": tr_as("card", "Left"),
        "to_hit": tr_as("card", "To hit"),
        "dice": tr_as("card", "Dice"),
        "difficulty": tr_as("card", "Diff."),
        "damage": tr_as("card", "Damage"),
    }


@cache_by_language()
def _indent() -> float:
    widest = max(width_of(_LABEL(label)) for label in _labels().values())
    return max(_LEAST_INDENT, min(_MOST_INDENT, widest + 4))


def _label(block: Block, key: str, baseline: float) -> None:
    block.text(_LABEL(_labels()[key]), 0, baseline, _indent() - 3)


def line_to_write_on(width: float, label: str = "") -> Block:
    block = Block(_PENCIL)
    _label(block, label, _PENCIL - 2)
    block.rule(_indent() if label else 0, width, _PENCIL - 0.5)
    return block


def facts_to_write_in(width: float) -> list[Block]:
    return [line_to_write_on(width, label) for label in ("cost", "action", "roll", "pool", "lasts")]


def _together(blocks: list[Block]) -> list[Block]:
    """Keeps them on one card, unless they are long."""
    return [stack(blocks)] if height_of(blocks) < _MOST_KEPT_TOGETHER else blocks


class Contents:
    """Sets the item with that `key` in type of one `size`."""

    def __init__(self, shapes: dict[Form, Actor], key: str, width: float, size: float) -> None:
        self.shapes, self.key, self.width = shapes, key, width
        self.sheet = shapes[Form.HOMID].sheet
        self.item: Item = self.sheet.items[key]
        self.leading = size * 1.14
        self.plain, self.bold, self.italic = Style(size), Style(size, bold=True), Style(size, italic=True)

    def blocks(self) -> list[Block]:
        """What is the same for every way to use it is said once, before what it does."""
        item, uses = self.item, describing.worded_uses(self.item)
        if uses and not (item.uses or item.gnosis or item.rite):
            ways, first = [], facts_to_write_in(self.width)
        else:
            ways, first = [self._facts(way, use) for way, use in enumerate(uses)], []
        shared = [fact for fact in ways[0] if all(fact in facts for facts in ways)] if ways else []
        blocks = [*self._standing_facts(), *first, *self._set(shared)]
        blocks += self._paragraphs(self.plain(powers.what_it_does(self.sheet, item)))
        for use, facts in zip(uses, ways, strict=False):
            blocks += self._way(use, [fact for fact in facts if fact not in shared], is_titled=len(ways) > 1)
        return [*blocks, *self._paragraphs(self.italic(item.text.strip()))]

    def _paragraphs(self, text: Run) -> Iterator[Block]:
        for paragraph in filter(str.strip, text.text.splitlines()):
            lines = wrap(text.style(paragraph), self.width, starting_side(paragraph))
            yield Block(self.leading * 0.35)
            yield from line_blocks(lines, self.leading)

    def _fact(self, label: str, told: StyledText) -> list[Block]:
        lines, blocks = wrap(self.plain(told) if isinstance(told, str) else told, self.width - _indent()), []
        for line in lines:
            blocks.append(Block(self.leading))
            blocks[-1].lines([line], _indent(), self.leading * 0.8)
        if blocks:
            _label(blocks[0], label, self.leading * 0.8)
            blocks[-1].height += 1.2
        return blocks

    def _by_form(self, rows: Mapping[str, Sequence[str]]) -> Block:
        """Each column has a share of the width that suits its form's name."""
        block, names = Block(12 + self.leading * len(rows)), [_FORM_NAME(words(form)) for form in Form]
        shares, start = [width_of(name) + 4 for name in names], _indent() - 2
        pitches = [(self.width - start) * share / sum(shares) for share in shares]
        columns = list(zip(accumulate(pitches, initial=start), pitches, strict=False))
        for name, (left, pitch) in zip(names, columns, strict=True):
            block.text(name, left + 0.5, 7, pitch - 1, CENTRE)
        block.rule(start + 1, self.width, 9)
        for number, (label, cells) in enumerate(rows.items()):
            baseline = 9.5 + self.leading * (number + 0.8)
            _label(block, label, baseline)
            for cell, (left, pitch) in zip(cells, columns, strict=True):
                block.text(self.bold(cell), left, baseline, pitch, CENTRE)
        return block

    def _standing_facts(self) -> Iterator[Block]:
        item = self.item
        if item.kind is Kind.TALEN:
            yield from self._talens_left()
        if item_uses.needs_attuning(item):
            yield from self._fact("attune", tr("Not attuned yet"))
        if not item_uses.can_be_used(item) and item.kind is Kind.GIFT:
            yield from self._fact("action", tr("None: it is always at work"))
        if item.weapon:
            yield from self._fact("attack", capitalised(describing.describe_weapon(item.weapon)))
            yield from self._blows()

    def _talens_left(self) -> list[Block]:
        """A box for each, to strike as it is used."""
        if not 0 < self.item.count <= _MOST_BOXES:
            return self._fact("left", str(self.item.count))
        block, pitch = Block(_BOX + 4), (self.width - _indent()) / _MOST_BOXES
        _label(block, "left", _BOX)
        for number in range(self.item.count):
            block.box(_indent() + _BOX / 2 + number * pitch, 1.5 + _BOX / 2, _BOX)
        return [block]

    def _blows(self) -> Iterator[Block]:
        columns = []
        for actor in self.shapes.values():
            attack = attacks.find(actor, self.key)
            if attack is None or attacks.why_not_make(actor, attack):
                columns.append([powers.NONE] * 3)
            else:
                hit, damage = attack_roll(attack).build(actor), attacks.damage_after(actor, attack)
                columns.append([str(max(0, n)) for n in (hit.dice, hit.scoring.difficulty, damage.dice)])
        if any(column[0] != powers.NONE for column in columns):
            yield self._by_form(
                dict(zip(("to_hit", "difficulty", "damage"), zip(*columns, strict=True), strict=True))
            )

    def _facts(self, way: int, use: Use) -> list[Fact]:
        sheet, item = self.sheet, self.item
        cost = capitalised(describing.describe_cost(replace(use, takes=Takes.AN_ACTION)))
        takes_its_own_time = item.kind is Kind.RITE and use.takes is Takes.AN_ACTION
        roll = powers.printed_roll(self.shapes, self.key, way)
        if roll:
            remarks = [roll.remark, use.asks.hint if use.asks else ""]
            if can_skip_roll(item, way):
                track = words(item_uses.activating_track(item))
                remarks.append(
                    tr("Or spend {points} {track}, with no roll.", points=costs.ACTIVATION, track=track)
                )
            roll = roll._replace(remark=" ".join(filter(None, remarks)))
        return [
            ("cost", self.bold(cost) if cost else tr_as("cost", "None")),
            ("action", "" if takes_its_own_time else words(use.takes)),
            ("roll", roll or tr_as("roll", "None")),
            ("target", capitalised(describing.describe_reach(sheet, use))),
            ("resist", capitalised(describing.describe_resistance(sheet, use))),
            ("lasts", capitalised(describing.describe_duration(sheet, use))),
            ("effect", powers.outcome(sheet, item, use)),
        ]

    def _set(self, facts: Sequence[Fact]) -> Iterator[Block]:
        for label, told in facts:
            if not isinstance(told, powers.PrintedRoll):
                yield from self._fact(label, told)
                continue
            yield from self._fact(label, told.text)
            if told.same_dice and not told.difficulties:
                yield from self._fact("pool", self.bold(told.same_dice))
            elif told.dice:
                rows = {"dice": told.dice, "difficulty": told.difficulties}
                yield self._by_form({name: cells for name, cells in rows.items() if cells})
            yield from self._fact("", self.italic(told.remark))

    def _way(self, use: Use, facts: Sequence[Fact], *, is_titled: bool) -> list[Block]:
        """What sets one use apart."""
        blocks = [*self._set(facts)]
        if not (blocks or use.tiers):
            return []
        if is_titled and (title := line_blocks(wrap(self.bold(use.name), self.width), self.leading + 1)):
            title[-1].rule(0, self.width, title[-1].height)
            blocks[:0] = [*title, Block(2)]
        blocks = _together([Block(3), *blocks])
        for tier in use.tiers:
            told = [
                self.bold(f"{successes(tier.successes)}: "),
                self.plain(tier.text),
            ]
            blocks += _together(line_blocks(wrap(told, self.width), self.leading))
        return blocks

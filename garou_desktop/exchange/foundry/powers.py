"""What a Gift, a fetish or a Merit does: the catalogue's mechanics if it has any, or else those typed."""

from msgspec.structs import replace

from garou_desktop.core import formulas
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Track
from garou_desktop.core.uses import Asked, Use
from garou_desktop.exchange.foundry import bonuses
from garou_desktop.exchange.foundry.bonuses import Bonus
from garou_desktop.exchange.foundry.dots import rolled_trait, shown_trait
from garou_desktop.exchange.foundry.record import Document
from garou_desktop.rules.character.item_uses import least_costs, open_cost, uses_of
from garou_desktop.text.describing import describe_roll
from garou_desktop.text.wording import words

_USUAL_DIFFICULTY = 6
_USABLE = (Kind.GIFT, Kind.RITE, Kind.FETISH, Kind.TALEN)


def _typed_use(sheet: Sheet, source: Document) -> Use:
    """Its difficulty is 0 where none is typed, and below that where the target sets it."""
    traits = {path: source.label(path) for path in ("dice1", "dice2") if source.word(path)}
    pool = tuple(id for path in traits if (id := rolled_trait(sheet, source, path, "secondaryabilityid")))
    if len(pool) < len(traits):
        roll = " + ".join(map(shown_trait, traits.values()))
        source.lose(
            tr(
                "The roll of {name} ({roll}), which needs a trait that is not on the sheet",
                name=source.name,
                roll=roll,
            )
        )
        source.skip("difficulty")
        pool = ()
    source.expect("difficulty", _USUAL_DIFFICULTY, -1)
    source.skip("secondaryabilityid")
    cost = {track: int(source.flag(f"spend{track}")) for track in Track}
    return Use(
        rage=cost[Track.RAGE],
        willpower=cost[Track.WILLPOWER],
        gnosis=cost[Track.GNOSIS],
        pool=pool,
        difficulty=source.number("difficulty") if pool else 0,
    )


def _typed_gnosis(source: Document) -> int:
    """Of a fetish. Foundry has a difficulty beside it, which starts at 6."""
    if source.type != "fetish":
        return 0
    gnosis = source.number("gnosis")
    source.expect("difficulty", gnosis, _USUAL_DIFFICULTY)
    if gnosis or str(source.peek("difficulty")) == str(_USUAL_DIFFICULTY):
        return gnosis
    return source.number("difficulty")


def _list_differences(sheet: Sheet, item: Item, source: Document, typed: Use, own: list[Bonus]) -> None:
    """Between what is typed and the catalogue's entry. What Foundry leaves unset is no difference."""
    name, uses, difficulty = words(item.title), uses_of(item), max(0, int(typed.difficulty))
    same_pool = [use for use in uses if set(use.pool) == set(typed.pool)]
    if typed.pool and not any(difficulty in (0, use.difficulty) for use in same_pool):
        theirs = describe_roll(sheet, replace(typed, difficulty=difficulty or formulas.ASKED))
        source.adjust(
            tr(
                "{name} works as in the catalogue, without Foundry's roll ({theirs}).",
                name=name,
                theirs=theirs,
            )
        )
    for track in (track for track, points in least_costs(typed).items() if points):
        if not any(least_costs(use)[track] or track in (open_cost(use) or ()) for use in uses):
            source.adjust(
                tr(
                    "{name} costs {track} in Foundry, but not in the catalogue or here.",
                    name=name,
                    track=words(track),
                )
            )
    if (gnosis := _typed_gnosis(source)) and gnosis != item.gnosis:
        source.adjust(
            tr(
                "{name} has Gnosis {gnosis} in Foundry. Here it has the catalogue's {usual}.",
                name=name,
                gnosis=gnosis,
                usual=item.gnosis,
            )
        )
    if own:
        shown = ", ".join(bonus.shown for bonus in own)
        source.adjust(
            tr(
                "{name} works as in the catalogue, in place of Foundry's bonuses ({shown}).",
                name=name,
                shown=shown,
            )
        )


def _as_typed(sheet: Sheet, item: Item, source: Document, use: Use, own: list[Bonus], is_on: bool) -> Item:
    if int(use.difficulty) < 0:
        use = replace(use, difficulty=formulas.ASKED, asks=Asked(tr("Difficulty"), tr("The target sets it.")))
    elif use.difficulty == _USUAL_DIFFICULTY:
        use = replace(use, difficulty=0)
    if source.type == "fetish":
        item = replace(item, gnosis=_typed_gnosis(source) or _USUAL_DIFFICULTY)
    # Foundry switches a power's bonuses on with the power, so those of an idle one are what using it gives.
    is_idle = item.kind in _USABLE and not is_on and not any(bonus.is_on for bonus in own)
    modifiers = bonuses.modifiers(sheet, source, own if is_idle else bonuses.switched_on(source, own))
    if is_idle or (item.kind in _USABLE and (use != Use() or item.gnosis)):
        use, modifiers = replace(use, modifiers=modifiers), ()
    return replace(item, modifiers=modifiers, uses=() if use == Use() else (use,))


def with_mechanics(sheet: Sheet, item: Item, source: Document, own: list[Bonus]) -> Item:
    typed, is_on = _typed_use(sheet, source), source.flag("isactive")
    if item.uses or item.modifiers or item.rite or item.gnosis:
        _list_differences(sheet, item, source, typed, own)
    else:
        item = _as_typed(sheet, item, source, typed, own, is_on)
    is_always_on = item.kind not in _USABLE or (item.modifiers and not item.uses)
    if not is_always_on and (is_on or any(bonus.is_on for bonus in own)):
        name = words(item.title)
        source.adjust(tr("{name} is switched on in Foundry. Here it is off until you use it.", name=name))
    return item

"""The places and props of `resources/backdrops/`, whose files explain their keys."""

from enum import StrEnum, auto
from functools import cache

import msgspec
from msgspec import Struct

from garou_desktop.bundled import RESOURCES

PROP_HEIGHT = 10  # in a prop's own units
_Four = tuple[float, float, float, float]


class Shade(StrEnum):
    BODY = auto()
    LIT = auto()
    DARK = auto()
    LAMP = auto()
    HAZE = auto()


class Floor(StrEnum):
    GRASS = auto()
    STONES = auto()
    PAVING = auto()
    BOARDS = auto()
    PUDDLES = auto()
    ROAD = auto()


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    polygons: list[list[float]] = []
    lines: list[list[float]] = []
    boxes: list[_Four] = []
    ovals: list[_Four] = []
    glows: list[tuple[float, float, float]] = []
    width: float = 0.1
    rounded: bool = False
    shade: Shade = Shade.BODY
    repeat: tuple[int, float, int, float] = (1, 0, 1, 0)
    share: float = 1


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    """One prop, wherever it stands at one depth."""

    prop: str
    size: float
    depth: float = 0
    lift: float = 0
    at: list[float] = []
    span: tuple[float, float] = (0, 1)
    every: float = 0
    shift: float = 0
    ragged: bool = False
    mirrored: bool = False


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    sky: tuple[str, str, str]
    near: str
    earth: str
    floor: Floor
    cover: tuple[str, str]
    scenery: list[Row]
    lamp: str = "#d8a850"
    indoors: bool = False


@cache
def props() -> dict[str, list[Part]]:
    file = RESOURCES / "backdrops" / "props.toml"
    return msgspec.toml.decode(file.read_bytes(), type=dict[str, list[Part]])


@cache
def places() -> dict[str, Place]:
    file = RESOURCES / "backdrops" / "places.toml"
    return msgspec.toml.decode(file.read_bytes(), type=dict[str, Place])

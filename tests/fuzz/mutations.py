"""Seeded damage: to the bytes of a file, or to the values in it."""

import copy
import re
from enum import Enum
from functools import cache

import msgspec
from msgspec import inspect

from garou_desktop.core.limits import HIGHEST_COUNT
from garou_desktop.core.state import State
from garou_desktop.core.trait_ids import ABILITIES, ATTRIBUTES
from garou_desktop.text.english import TEMPLATES

NUMBERS = (-999, -50, -2, -1, 0, 0, 1, 2, 3, 7, 11, 20, 21, 101, 999, 9999, 10**4, 10**9 - 1, 2**31, 10**30)
TEXTS = (
    "",
    " ",
    "?",
    "<img src=x>&",
    "a\nb\0",
    "{0}%s",
    "ע🐺",
    "W" * 300,
    "rage",
    "soak",
    "bite",
    "1",
    "all",
)
ODDITIES = (None, True, 1.5, 1e308, [], {}, [[]], [None], {"": {}}, "3", "9" * 5000, "²", "NaN", -1)
SPLICES = (
    b"\0",
    b"\xff",
    b'"',
    b"\\",
    b"[",
    b"]",
    b"{",
    b"}",
    b",",
    b"\n",
    b"-",
    b"9999",
    b"\\ud800",
    b"e999",
)


def damaged_bytes(random, data):
    data = bytearray(data)
    for _ in range(random.choice((1, 1, 2, 8))):
        at = random.randrange(len(data) + 1)
        end = at + random.choice((1, 1, 4, 60, 600))
        match random.randrange(7):
            case 0:
                del data[at:]
            case 1:
                del data[at:end]
            case 2:
                data[at:at] = data[at:end]
            case 3:
                data[at:at] = random.choice(SPLICES) * random.choice((1, 1, 1, 2000))
            case 4:
                data[at:end] = bytes(end - at)
            case _:
                data[at : at + 1] = random.randbytes(1)
    return bytes(data)


def places(value):
    """Every (container, key) in a document."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damaged_values(random, document):
    document = copy.deepcopy(document)
    found = list(places(document))
    for holder, key in random.sample(found, min(len(found), random.choice((1, 1, 2, 4)))):
        if key in (holder if isinstance(holder, dict) else range(len(holder))):
            _damage(random, holder, key, found)
    return document


def _damage(random, holder, key, found):
    value, luck = holder[key], random.random()
    if luck < 0.1:
        del holder[key]
    elif luck < 0.25:
        holder[key] = copy.deepcopy(random.choice(ODDITIES))
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int):
        holder[key] = random.choice(NUMBERS)
    elif isinstance(value, str):
        kin = [each[key] for each, name in found if name == key and isinstance(each, dict) and key in each]
        holder[key] = copy.deepcopy(random.choice(random.choice((TEXTS, kin or TEXTS))))
    elif isinstance(value, list):
        holder[key] = copy.deepcopy(value) * random.choice((0, 2, 30))
    elif isinstance(value, dict) and value:
        value[random.choice(TEXTS)] = copy.deepcopy(random.choice(list(value.values())))


ARGUMENTS = (
    *(number for number in NUMBERS if number <= HIGHEST_COUNT),
    *TEXTS,
    -0.0,
    1e308,
    5e-324,
    [],
    ["a", {"id": "part"}, {"id": "part", "args": {"name": ["b"], "amount": {"id": "dice"}}}],
    {"id": ""},
    {"id": "list.and", "args": {"most": 1.5}},
)
HUGE = (2**31, 10**30, 10**400, -(10**400))
NOT_ARGUMENTS = (*HUGE, float("nan"), float("inf"), None, True, {}, [1], [[]])


def gaps_of(id):
    template = TEMPLATES.get(id, "")
    return sorted({"count", *re.findall(r"\{(\w+)", "".join(template))})


def damaged_messages(random, document):
    """Mostly within the types of a message, so that they get past the reader to whatever words them."""
    document = copy.deepcopy(document)
    messages = [
        holder[key]
        for holder, key in places(document)
        if isinstance(holder[key], dict) and "id" in holder[key] and holder[key].keys() <= {"id", "args"}
    ]
    for message in random.sample(messages, len(messages) // 3):
        if random.random() < 0.5:
            message["id"] = random.choice(random.choice((TEXTS, sorted(TEMPLATES))))
        gaps = [gap for gap in gaps_of(message["id"]) if random.random() < 0.7]
        message["args"] = {gap: random.choice(ARGUMENTS) for gap in gaps}
    if random.random() < 0.3:
        random.choice(messages)["args"] = {"count": random.choice(NOT_ARGUMENTS)}
    return document


@cache
def _state_shape():
    return inspect.type_info(State)


def odd_state(random, state):
    """Values of the right types but of no sense, so that most get past the reader to what lies behind."""
    return _odd(
        random, _state_shape(), msgspec.json.decode(msgspec.json.encode(state)), random.choice((8, 40))
    )


def _odd(random, shape, value, rarity):
    if isinstance(shape, inspect.UnionType) and value is not None:
        shape = shape.types[0]
    match shape, value:
        case inspect.StructType(fields=fields), dict():
            for field in fields:
                if field.name in value and (field.name == "cast" or random.randrange(rarity)):
                    value[field.name] = _odd(random, field.type, value[field.name], rarity)
                elif field.name in value or not random.randrange(rarity):
                    value[field.name] = _made_up(random, field.type)
        case inspect.VarTupleType(item_type=each), list():
            return [_odd(random, each, item, rarity) for item in value]
        case inspect.DictType(value_type=each), dict():
            return {key: _odd(random, each, item, rarity) for key, item in value.items()}
    return value


def _made_up(random, shape):
    match shape:
        case inspect.UnionType(types=choices):
            return _made_up(random, random.choice(choices))
        case inspect.StructType(fields=fields):
            return {f.name: _made_up(random, f.type) for f in fields if f.required or random.random() < 0.3}
        case inspect.VarTupleType(item_type=each):
            return [_made_up(random, each) for _ in range(random.randrange(3))] * random.choice((1, 2))
        case inspect.TupleType(item_types=types):
            return [_made_up(random, each) for each in types] if random.randrange(4) else [0] * len(types)
        case inspect.DictType(key_type=key, value_type=each):
            return {_made_up(random, key): _made_up(random, each) for _ in range(random.randrange(4))}
        case inspect.EnumType(cls=words) if issubclass(words, Enum):
            return random.choice(list(words)).value
        case inspect.IntType(ge=low, le=high):
            if low is None or high is None or high > 10**4:  # mostly an index into the cast
                return random.choice((0, 0, 0, 0, 0, 0, 1, -1, 9999))
            return random.choice([number for number in NUMBERS if low <= number <= high])
        case inspect.StrType():
            return random.choice(random.choice((TEXTS, ATTRIBUTES, ABILITIES)))
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.DateType():
            return random.choice(("0001-01-01", "2026-02-28", "9999-12-31"))
        case inspect.BytesType():
            return random.choice(("", "/9j/4AAQ", "AAAA"))
    return None

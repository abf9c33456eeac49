"""Forms of our own making, with the field names that MrGone's W20 sheet is reported to have."""

import io

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

from garou_desktop.core.trait_ids import ABILITIES

W20_LABELS = "Breed Auspice Tribe Gifts Rage Gnosis " + " ".join(ABILITIES).replace("_", " ").title()
FIRST_DOTS = {f"dot{8 * n + 1}": True for n in range(9)}
_COLUMNS = (30, 220, 410)


def run(stem, first, count, suffix=""):
    return [f"{stem}{n}{suffix}" for n in range(first, first + count)]


def ticked(stem, first, count, suffix=""):
    return dict.fromkeys(run(stem, first, count, suffix), True)


def _row(page, x, y, name, dots=(), width=120):
    if name:
        yield name, "Ch" if name.lower().startswith(("back", "health", "cost")) else "Tx", page, x, y, width
    for n, dot in enumerate(dots):
        yield dot, "Btn", page, x + (width + 4 if name else 0) + 10 * n, y + 1, 8


def _front(background_dots):
    header = ("name", "player", "chronicle", "breed", "auspice", "tribe", "packname", "totem", "concept")
    for n, name in enumerate(header):
        yield from _row(0, _COLUMNS[n // 3], 740 - 12 * (n % 3), name)
    for n in range(9):
        yield from _row(0, _COLUMNS[n // 3], 690 - 12 * (n % 3), f"attrib{n + 1}", run("dot", 8 * n + 1, 5))
    for n in range(30):
        dots = run("dot", 73 + 8 * n, 5)
        yield from _row(0, _COLUMNS[n // 10], 630 - 12 * (n % 10), f"abilities{n + 1}", dots)
    for n, x in enumerate(_COLUMNS):
        yield from _row(0, x, 510, f"abilities{31 + n}", run("dot", 145 + 80 * n, 5, "qw"))
    for n in range(5):
        yield from _row(0, 30, 470 - 12 * n, f"back{n + 1}", run("dot", background_dots + 8 * n, 5))
    for n in range(10):
        yield from _row(0, _COLUMNS[1 + n // 5], 470 - 12 * (n % 5), f"gifts{n + 1}")
    for n, stem in enumerate(("ragedot", "gnosisdot", "willdot")):
        y = 380 - 40 * n
        yield from _row(0, 30, y, "", run("renowndot", 10 * n + 1, 10))
        yield from _row(0, 30, y - 12, "", run("check", 10 * n + 1, 10))
        yield from _row(0, 220, y, "", run(stem, 1, 10))
        yield from _row(0, 220, y - 12, "", run("check", 10 * n + 31, 10))
    for n, name in enumerate((*run("health", 1, 7), "rank", "experience")):
        yield from _row(0, 410, 380 - 12 * n, name)


def _back():
    for n in range(14):
        x, y = 30 + 290 * (n // 7), 740 - 12 * (n % 7)
        yield from _row(1, x, y, f"{('Merit', 'Flaw')[n // 7]}{n % 7 + 1}")
        yield from _row(1, x + 125, y, f"type{n + 1}", width=60)
        yield from _row(1, x + 190, y, f"cost{n + 1}", width=40)
    for n in range(12):
        yield from _row(1, _COLUMNS[n // 4], 630 - 12 * (n % 4), f"OT{n + 1}", run("dot", 500 + 8 * n, 5))
    for n in range(42):
        yield from _row(1, 30 + 78 * (n // 6), 560 - 12 * (n % 6), f"combat{n + 1}", width=70)
    for n, name in enumerate((*run("fetishes", 1, 10), *run("armor", 1, 6), *run("rites", 1, 3))):
        yield from _row(1, 30, 460 - 12 * n, name)
    for n in range(10):
        x, y = 30 + 290 * (n % 2), 740 - 60 * (n // 2)
        for line, name in enumerate((f"EBtitle{n + 1}", *run("EB", 3 * n + 1, 3 + (n == 9)))):
            yield from _row(2, x, y - 12 * line, name, width=250)
    lines = (*run("history", 1, 15), *run("description", 1, 4), *run("possessions", 1, 4), *run("exp", 1, 3))
    for n, name in enumerate(lines):
        yield from _row(3, 30, 740 - 12 * n, name, width=500)


def _object(value):
    if type(value) is dict:
        return DictionaryObject({NameObject(f"/{key}"): _object(each) for key, each in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_object, value))
    if type(value) is str:
        return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return {int: NumberObject, float: FloatObject}.get(type(value), lambda same: same)(value)


def _stream(writer, text, **entries):
    stream = DecodedStreamObject()
    stream.set_data(text.encode("latin-1"))
    stream.update(_object(entries))
    return writer._add_object(stream)


def form(
    values=(),
    *,
    author="MrGone",
    title="",
    labels=W20_LABELS,
    without=(),
    rename=str,
    background_dots=313,
    tick="/Yes",
):
    """True ticks a box, and False clears it. A value with no field of its own gets one on the last page."""
    values, writer = FIRST_DOTS | dict(values), PdfWriter()
    fields = [each for each in (*_front(background_dots), *_back()) if not each[0].startswith(tuple(without))]
    names = {each[0] for each in fields}
    for n, name in enumerate(each for each in values if each not in names and each not in FIRST_DOTS):
        fields.append((name, "Btn" if values[name] is True else "Tx", 3, 30, 300 - 12 * n, 100))
    fonts = _object({"Font": {"Helv": {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"}}})
    pages = [writer.add_blank_page(612, 792) for _ in range(4)]
    pages[0].update(_object({"Resources": fonts}))
    pages[0][NameObject("/Contents")] = _stream(writer, f"BT /Helv 3 Tf 9 770 Td ({labels}) Tj ET")
    mark, empty = (_stream(writer, ink, BBox=[0, 0, 8, 8], Subtype="/Form") for ink in ("1 1 6 6 re f", ""))
    widgets = []
    for name, kind, page, x, y, width in fields:
        value, place = values.get(name), [x, y, x + width, y + (8 if kind == "Btn" else 11)]
        entries = {"Type": "/Annot", "Subtype": "/Widget", "FT": f"/{kind}", "T": rename(name), "Rect": place}
        if kind == "Btn":
            entries |= {"AP": {"N": {tick[1:]: mark, "Off": empty}}, "AS": tick if value else "/Off"}
            entries |= {} if value is None else {"V": entries["AS"]}
        else:
            entries |= {"Ff": 0x60000, "Opt": [" "], "V": "  "} if kind == "Ch" else {}
            entries |= {"DA": "/Helv 8 Tf 0 g"} | ({"V": TextStringObject(value)} if value else {})
            entries["DA"] = TextStringObject(entries["DA"])
        widgets.append(writer._add_object(_object(entries | {"F": 4})))
        pages[page].setdefault(NameObject("/Annots"), ArrayObject()).append(widgets[-1])
    writer.root_object.update(_object({"AcroForm": {"Fields": widgets, "DR": fonts}}))
    writer.add_metadata({"/Author": author, "/Title": title})
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


MAREN = {
    **{"name": "Maren Ødegård", "player": "Jo", "chronicle": "Low Water", "concept": "Ferry pilot"},
    **{"breed": "Metis", "auspice": "philodox", "tribe": "Bone Gnawer", "packname": "Low Tide"},
    **{"totem": "Rat", "rank": "Fostern", "experience": "12"},
    **ticked("dot", 1, 4) | {"attrib1": "Hauling"} | ticked("dot", 65, 3),
    **ticked("dot", 73, 2) | ticked("dot", 137, 1) | ticked("dot", 161, 4) | {"abilities12": "Boats"},
    **ticked("dot", 305, 5) | ticked("dot", 225, 2, "qw") | {"abilities32": "Sailing"},
    **{"back1": "Contacts", "back3": "Kinfolk"} | ticked("dot", 313, 3) | ticked("dot", 329, 1),
    **{"gifts1": "Resist Pain", "gifts7": "Tide Sense (2)"},
    **ticked("renowndot", 1, 1) | ticked("renowndot", 11, 3) | ticked("renowndot", 21, 2),
    **ticked("check", 1, 2) | ticked("check", 11, 7) | ticked("check", 21, 1),
    **ticked("ragedot", 1, 3) | ticked("gnosisdot", 1, 4) | ticked("willdot", 1, 5),
    **ticked("check", 31, 6) | ticked("check", 41, 2) | ticked("check", 51, 4),
    **{"health1": "*", "health2": "X", "health3": "x", "health4": "/"},
    **{
        "Merit2": "Sea Legs",
        "type2": "Physical",
        "cost2": "1 pt.",
        "Flaw1": "Phobia (fire)",
        "cost8": "3-pt.",
    },
    **{"fetishes5": "Harmony Flute", "rites1": "Rite of Cleansing"},
    **{"EBtitle2": "Contacts", "EB4": "A harbour master,", "EB5": "and two smugglers."},
    **{"history1": "Born and raised", "history2": "by the river.", "description1": "Tall."},
    "possessions1": "Rope",
}

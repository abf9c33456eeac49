"""Lays form fields over the pages of a PDF."""

from collections.abc import Sequence

from pypdf import PageObject, PdfWriter
from pypdf.generic import DictionaryObject, IndirectObject

from garou_desktop.printing.form.font import embed_font
from garou_desktop.printing.form.objects import added, dictionary, name, stream
from garou_desktop.printing.form.widgets import Widget
from garou_desktop.printing.layout.field import TICKED, Field, Input
from garou_desktop.printing.layout.text import CENTRE

_FONT = "Alegreya"
_PRINTS, _MULTILINE, _NO_SPELL_CHECK = 1 << 2, 1 << 12, 1 << 22
# For a reader that draws ticks afresh: a disc and a cross in ZapfDingbats.
_DINGBATS = {Input.DOT: "l", Input.BOX: "8"}
_SIZES = {Input.TITLE: 22, Input.PARAGRAPHS: 9, Input.MARK: 10}  # a line fits itself to its field


def is_tick(field: Field) -> bool:
    return field.input in _DINGBATS


def _rect(widget: Widget, page: PageObject) -> list[float]:
    rect, height = widget.rect, page.mediabox.height
    return [rect.left(), height - rect.bottom(), rect.right(), height - rect.top()]


def appearance(pdf: PdfWriter, widget: Widget, stamp: PageObject) -> IndirectObject:
    """How a field looks when filled in, from a page on which Qt drew nothing else."""
    (left, bottom, right, top), ink = _rect(widget, stamp), stamp.get_contents()
    drawing = b"q 1 0 0 1 %.3f %.3f cm\n%b\nQ" % (-left, -bottom, ink.get_data() if ink is not None else b"")
    if not is_tick(widget.field):  # marks what a reader should replace when the text changes
        drawing = b"/Tx BMC\n%b\nEMC" % drawing
    return _picture(pdf, drawing, right - left, top - bottom, stamp.raw_get("/Resources").clone(pdf))


def _picture(pdf: PdfWriter, drawing: bytes, width: float, height: float, uses: object) -> IndirectObject:
    return stream(
        pdf, drawing, Type=name("XObject"), Subtype=name("Form"), BBox=[0, 0, width, height], Resources=uses
    )


def _meaning(field: Field) -> DictionaryObject:
    """`DV` keeps what the form was made with, which tells the app what a reader has changed."""
    entries = dictionary(T=field.place.name, TU=field.label)
    if is_tick(field):
        entries.update(dictionary(FT=name("Btn")))
    else:
        flags = _NO_SPELL_CHECK | _MULTILINE * (field.input is Input.PARAGRAPHS)
        entries.update(dictionary(FT=name("Tx"), Ff=flags, DA=_type(field)))
    if field.input is Input.MARK:
        entries.update(dictionary(MaxLen=1))
    if field.value:
        value = name(field.value) if is_tick(field) else field.value
        entries.update(dictionary(V=value, DV=value))
    return entries


def _type(field: Field) -> str:
    return f"/{_FONT} {_SIZES.get(field.input, 0)} Tf 0 g"


def _look(widget: Widget, filled: IndirectObject | None, unticked: IndirectObject) -> DictionaryObject:
    field = widget.field
    if is_tick(field):
        return dictionary(
            AP=dictionary(N=dictionary(Off=unticked, **{TICKED: filled})),
            AS=name(field.value or "Off"),
            BS=dictionary(W=0),
            MK=dictionary(CA=_DINGBATS[field.input]),
            DA=f"/ZaDb {widget.rect.height():.1f} Tf 0 g",
        )
    margin = dictionary(W=1)  # a border, which has no colour and so is not drawn
    look = dictionary(DA=_type(field), Q=int(field.align == CENTRE), BS=margin)
    look.update(dictionary(AP=dictionary(N=filled)) if filled else {})
    return look


def add_fields(pdf: PdfWriter, widgets: Sequence[tuple[Widget, IndirectObject | None]]) -> None:
    """Each comes with its `appearance`, unless it is an empty text. Those with one name become one field."""
    pages, unticked = list(pdf.pages), _picture(pdf, b"", 1, 1, dictionary())
    on_page: list[list[IndirectObject]] = [[] for _ in pages]
    named: dict[str, list[tuple[Field, DictionaryObject, IndirectObject]]] = {}
    for widget, filled in widgets:
        page = pages[widget.page]
        annotation = dictionary(
            Type=name("Annot"),
            Subtype=name("Widget"),
            Rect=_rect(widget, page),
            P=page.indirect_reference,
            F=_PRINTS,
        )
        annotation.update(_look(widget, filled, unticked))
        on_page[widget.page].append(reference := added(pdf, annotation))
        named.setdefault(widget.field.place.name, []).append((widget.field, annotation, reference))
    for page, annotations in zip(pages, on_page, strict=True):
        page.update(dictionary(Annots=annotations))
    dingbats = dictionary(Type=name("Font"), Subtype=name("Type1"), BaseFont=name("ZapfDingbats"))
    fonts = dictionary(ZaDb=added(pdf, dingbats), **{_FONT: embed_font(pdf)})
    fields = [_field(pdf, each) for each in named.values()]
    form = dictionary(Fields=fields, DR=dictionary(Font=fonts), DA=f"/{_FONT} 0 Tf 0 g")
    pdf.root_object.update(dictionary(AcroForm=added(pdf, form)))


def _field(pdf: PdfWriter, alike: Sequence[tuple[Field, DictionaryObject, IndirectObject]]) -> IndirectObject:
    field, annotation, reference = alike[-1]
    if len(alike) == 1:
        annotation.update(_meaning(field))
        return reference
    parent = _meaning(field)
    parent.update(dictionary(Kids=[reference for _, _, reference in alike]))
    reference = added(pdf, parent)
    for _, annotation, _ in alike:
        annotation.update(dictionary(Parent=reference))
    return reference

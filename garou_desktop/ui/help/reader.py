"""Shows one page of the manual in the app's own type. It loads nothing but the manual's pictures."""

from collections.abc import Container, Iterator
from pathlib import PurePosixPath

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from garou_desktop.bundled import DOCS
from garou_desktop.core.language import tr
from garou_desktop.ui.help.manual import Page, anchor
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import is_restyle

_MARGIN = 18
_HEADING_PIXELS = {1: 24, 2: 18}
_MOST_MARKS = 300


def destination(link: QUrl, here: str) -> tuple[str, str]:
    """The name of the page, which is empty if the link leaves the manual, and the anchor."""
    path = link.path() or f"{here}.md"
    inside = link.isRelative() and "/" not in path and path.endswith(".md")
    return path.removesuffix(".md") if inside else "", link.fragment()


def _picture(name: str) -> QImage:
    return QImage(str(DOCS / "images" / PurePosixPath(name).name))


class Reader(QTextBrowser):
    def __init__(self, names: Container[str]) -> None:
        super().__init__()
        self.page = Page("", "")
        self._names = names
        self._words: list[str] = []
        self._pictures: dict[int, str] = {}  # by their place in the text
        self._room = 0
        self.setOpenLinks(False)
        self.setProperty("role", "reading")
        self.setAccessibleName(tr("Page"))
        self.document().setUndoRedoEnabled(False)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """An answer of any kind stops Qt from looking elsewhere."""
        return QImage(1, 1, QImage.Format.Format_Alpha8)

    def show_page(self, page: Page) -> None:
        self.page, self._pictures, self._room = page, {}, 0
        document = self.document()
        document.setDefaultFont(theme.font(16))
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(page.markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        document.setDocumentMargin(_MARGIN)
        editing = QTextCursor(document)
        editing.beginEditBlock()
        for block in list(self._blocks()):
            self._style_block(block)
            self._style_runs(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _style_table(frame)
        editing.endEditBlock()
        self._fit_pictures()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.mark(self._words)

    def scroll_to(self, wanted: str) -> None:
        """To the heading with this anchor, or else to the top."""
        headings = (block for block in self._blocks() if block.blockFormat().headingLevel() > 1)
        block = next((each for each in headings if anchor(each.text()) == wanted), self.document().begin())
        self.setTextCursor(QTextCursor(block))
        layout = self.document().documentLayout()
        layout.blockBoundingRect(self.document().lastBlock())  # lays out enough for the bar to reach it
        self.verticalScrollBar().setValue(int(layout.blockBoundingRect(block).top()) - _MARGIN)

    def reveal_mark(self) -> None:
        """Goes on to the first marked word, if a long section has it out of sight."""
        start = self.textCursor().position()
        later = [
            QTextCursor(each.cursor) for each in self.extraSelections() if each.cursor.position() > start
        ]
        if later:
            line, height = self.cursorRect(min(later, key=QTextCursor.position)), self.viewport().height()
            if line.bottom() > height:
                self.verticalScrollBar().setValue(self.verticalScrollBar().value() + line.top() - height // 3)

    def mark(self, words: list[str]) -> None:
        self._words = words
        look = QTextCharFormat()
        look.setBackground(theme.colour("gold"))
        look.setForeground(theme.colour("window"))
        marks: list[QTextEdit.ExtraSelection] = []
        for word in words:
            found = self.document().find(word)
            while not found.isNull() and len(marks) < _MOST_MARKS:
                mark = QTextEdit.ExtraSelection()
                mark.cursor, mark.format = found, look
                marks.append(mark)
                found = self.document().find(word, found)
        self.setExtraSelections(marks)

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _style_block(self, block: QTextBlock) -> None:
        cursor, look = QTextCursor(block), block.blockFormat()
        if look.headingLevel():
            look.setTopMargin(theme.px(18) if block.position() else 0)
            look.setBottomMargin(theme.px(6))
        elif look.hasProperty(QTextFormat.Property.BlockCodeLanguage):
            look.setNonBreakableLines(False)
            look.setBackground(theme.colour("control"))
        elif not cursor.currentTable():
            look.setBottomMargin(theme.px(4 if block.textList() else 9))
        cursor.setBlockFormat(look)

    def _style_runs(self, block: QTextBlock) -> None:
        level = block.blockFormat().headingLevel()
        code = block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeLanguage)
        for start, length, look in [
            (r.start, r.length, QTextCharFormat(r.format)) for r in block.textFormats()
        ]:
            if look.isImageFormat():
                self._pictures[block.position() + start] = look.toImageFormat().name()
            elif level:
                look = QTextCharFormat()
                look.setFont(theme.heading(_HEADING_PIXELS.get(level, 15)))
                look.setForeground(theme.colour("gold" if level > 1 else "text"))
            elif code or look.fontFixedPitch():
                look.clearProperty(QTextFormat.Property.FontPointSize)
                look.setProperty(QTextFormat.Property.FontPixelSize, theme.px(13))
            if look.isAnchor():
                works = destination(QUrl(look.anchorHref()), self.page.name)[0] in self._names
                look.setAnchor(works)
                look.setFontUnderline(works)
                look.setForeground(theme.colour("gold" if works else "text"))
                if not works:
                    look.clearProperty(QTextFormat.Property.AnchorHref)
            self._select(block.position() + start, length).setCharFormat(look)

    def _select(self, start: int, length: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _fit_pictures(self) -> None:
        """Qt's own scaling is too coarse for a screenshot. The room allows for a scroll bar, shown or not."""
        room, density = max(1, self.width() - 2 * _MARGIN - 16), self.devicePixelRatioF()
        if room == self._room:
            return
        self._room = room
        for place, name in self._pictures.items():
            picture = _picture(name)
            if not picture.isNull():
                width = min(room, picture.width())
                fitted = picture.scaledToWidth(
                    int(width * density), Qt.TransformationMode.SmoothTransformation
                )
                fitted.setDevicePixelRatio(density)
                self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), fitted)
                self.document().markContentsDirty(place, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_pictures()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if is_restyle(event) and self.page.name:
            place = self.verticalScrollBar().value()
            self.show_page(self.page)
            self.verticalScrollBar().setValue(place)


def _style_table(table: QTextTable) -> None:
    look = table.format()
    look.setBorder(1)
    look.setBorderBrush(theme.colour("line"))
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    look.setBorderCollapse(True)
    look.setCellSpacing(0)
    look.setCellPadding(theme.px(4))
    look.setTopMargin(theme.px(6))
    look.setBottomMargin(theme.px(6))
    look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))  # its border takes the rest
    if table.columns() == 2:  # a term and its meaning
        look.setColumnWidthConstraints([QTextLength(QTextLength.Type.PercentageLength, n) for n in (36, 64)])
    table.setFormat(look)
    for number in range(table.columns()):
        cell = table.cellAt(0, number)
        shaded = cell.format()
        shaded.setBackground(theme.colour("control"))
        cell.setFormat(shaded)

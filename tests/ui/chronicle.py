"""Reaches the sections of the Chronicle page, by their buttons."""

from garou_desktop.text.chronicle import Section
from tests.ui import clicks


def section(window, which):
    page = clicks.page(window, "Chronicle")
    clicks.click(page.buttons[which])
    return page.sections[which]


def story(window):
    return section(window, Section.STORY)

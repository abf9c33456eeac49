"""The English of every message, by its id. Any of it can be reworded, and nothing else changes."""

from garou_desktop.text.english import (
    account,
    body,
    character,
    chronicle,
    combat,
    deeds,
    drills,
    house_rules,
    items,
    log,
    making,
    play,
    practice,
    rage,
    retired,
    sheet,
    terms,
    uses,
)

TOPICS = (
    account,
    body,
    character,
    chronicle,
    combat,
    deeds,
    drills,
    house_rules,
    items,
    log,
    making,
    play,
    practice,
    rage,
    retired,
    sheet,
    terms,
    uses,
)
TEMPLATES: dict[str, str | tuple[str, str]] = {
    id: template for topic in TOPICS for id, template in topic.TEMPLATES.items()
}

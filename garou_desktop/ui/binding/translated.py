"""Bindings for text that is shown in the player's language, and stored the same in every language."""

from collections.abc import Callable
from typing import Any

from garou_desktop.content.translated import translated
from garou_desktop.core.messages import Words
from garou_desktop.ui.binding.fields import Binding


def by_wording(text: Binding, wording: Callable[[str], Words]) -> Binding:
    """Shows the content's own text translated. Typing that translation back stores the original again."""
    originals: dict[str, str] = {}

    def read(stored: str) -> str:
        if (shown := translated(wording(stored))) != stored:
            originals[shown] = stored
        return shown

    return text.through(read, lambda typed: originals.get(typed, typed))


def by_name(value: Binding, show: Callable[[Any], str], understand: Callable[[str], Any]) -> Binding:
    """For a value that has several spellings. The one that is being typed is left as it is."""
    last_typed = ""

    def read(stored: Any) -> str:
        return last_typed if understand(last_typed) == stored else show(stored)

    def write(typed: str) -> Any:
        nonlocal last_typed
        last_typed = typed
        return understand(typed)

    return value.through(read, write)

"""What the content's records share, so that their texts can be shown in the player's language."""

from typing import TYPE_CHECKING, ClassVar

from garou_desktop.core.messages import Words, named


class Worded:
    """Mixed into a record that has an `id` and a `name`."""

    __slots__ = ()
    listed_as: ClassVar[str]  # the kind under which translators are given its texts

    if TYPE_CHECKING:

        @property
        def id(self) -> str: ...

        @property
        def name(self) -> str: ...

    @property
    def title(self) -> Words:
        return self.wording(self.name)

    def wording(self, text: str) -> Words:
        """One of its texts. The bundled content's own are translated, and a player's are not."""
        return named(self.listed_as, self.id, text) if self.id and text else text

"""What a player keeps of the story: the evenings played, the people met and the deeds done."""

from datetime import date

from msgspec import Struct

from garou_desktop.core.limits import ShortText, Text
from garou_desktop.core.messages import Words
from garou_desktop.core.terms import Number


class Evening(Struct, frozen=True):
    day: date
    title: ShortText = ""
    notes: Text = ""
    closed: bool = False


class Person(Struct, frozen=True):
    day: date  # of the first meeting
    name: ShortText = ""
    notes: Text = ""


class DeedRow(Struct, frozen=True):
    """Temporary Renown won or, where negative, lost."""

    day: date
    text: Words
    glory: Number = 0
    honor: Number = 0
    wisdom: Number = 0
    rank_lost: bool = False
    evening: ShortText = ""  # the key of the evening that was closed with it

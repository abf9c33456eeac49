"""The deeds that win or lose Renown."""

from functools import cache

from msgspec import Struct

from garou_desktop.content.packs import bundled_list
from garou_desktop.core.terms import Renown, Term
from garou_desktop.core.worded import Worded

Amount = int | tuple[int, int]  # a pair is the mildest and the strongest that the Storyteller may choose


class DeedGroup(Term):
    COMBAT = "combat"
    DETECTING = "detecting"
    MYSTIC = "mystic"
    RITES = "rites"
    FETISHES = "fetishes"
    CAERN = "caern"
    TEACHING = "teaching"
    BREED = "breed"
    SOCIETY = "society"
    LAW = "law"
    CONDUCT = "conduct"
    PROTECTION = "protection"
    FRENZY = "frenzy"
    KINFOLK = "kinfolk"


class DeedPeriod(Term):
    """How often a deed counts."""

    ONCE = "once"
    USE = "use"
    MONTH = "month"
    YEAR = "year"


class Deed(Worded, Struct, frozen=True):
    listed_as = "deed"
    id: str
    group: DeedGroup
    label: str
    glory: Amount = 0
    honor: Amount = 0
    wisdom: Amount = 0
    per: DeedPeriod | None = None
    bonus: bool = False  # it adds to the award for a victory
    disgrace: bool = False  # in place of amounts, it costs a Rank and all temporary Renown
    examples: tuple[str, ...] = ()
    note: str = ""
    doubt: str = ""

    @property
    def name(self) -> str:
        return self.label

    def span(self, kind: Renown) -> tuple[int, int]:
        """The mildest and the strongest amount, which are mostly the same."""
        amount: Amount = getattr(self, kind)
        return amount if isinstance(amount, tuple) else (amount, amount)


@cache
def deeds() -> dict[str, Deed]:
    return bundled_list("deeds.toml", Deed)

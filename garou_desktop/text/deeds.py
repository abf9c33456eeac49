"""What a deed of Renown is worth, in words, and the deeds that some typed words find."""

from garou_desktop.content.deeds import Deed, deeds
from garou_desktop.core.language import in_both
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.spelling import plain, searchable
from garou_desktop.core.terms import Renown
from garou_desktop.text.wording import sentence, words


def _amount(deed: Deed, kind: Renown) -> Message:
    mildest, strongest = deed.span(kind)
    if mildest == strongest:
        return say("renown_change", amount=mildest, kind=kind)
    return say("renown_span", mildest=mildest, strongest=strongest, kind=kind)


def worth(deed: Deed) -> str:
    """Such as "+2 Honor, +1 Wisdom"."""
    if deed.disgrace:
        return sentence("cost_of_disgrace")
    return sentence("list", things=[_amount(deed, kind) for kind in Renown if any(deed.span(kind))])


def remarks(deed: Deed) -> str:
    """Whatever there is to know besides the amounts."""
    said: list[Words] = []
    if spans := [_amount(deed, kind) for kind in Renown if len(set(deed.span(kind))) > 1]:
        said.append(say("storyteller_picks_renown", spans=spans))
    if deed.disgrace:
        said.append(say("deed_is_a_disgrace"))
    if deed.bonus:
        said.append(say("deed_is_a_bonus"))
    if deed.per:
        said.append(deed.per.message)
    if deed.examples:
        said.append(say("deed_examples", examples=[deed.wording(each) for each in deed.examples]))
    return " ".join(
        words(each) for each in (*said, deed.wording(deed.note), deed.wording(deed.doubt)) if each
    )


def search(typed: str) -> list[Deed]:
    """The deeds whose label, group or examples have a word that begins with each word typed."""
    wanted = _plain_words(typed)

    def matches(deed: Deed) -> bool:
        texts = (deed.title, deed.group.message, *map(deed.wording, deed.examples))
        held = _plain_words(" ".join(in_both(lambda: " ".join(map(words, texts)))))
        return all(any(word.startswith(start) for word in held) for start in wanted)

    return list(filter(matches, deeds().values())) if wanted else []


def _plain_words(text: str) -> list[str]:
    return [word for word in map(plain, searchable(text).split()) if word]

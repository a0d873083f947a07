"""Makes any label of a zone or a counter fit a sentence: "your play area", "the played cards", "foundation 2"."""

from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from foredeck.games.kit import english


class Noun(NamedTuple):
    words: str  # as they follow "the" or "your"
    plural: bool = False
    numbered: bool = False  # as "pile 2" and "column B" are, which take no "the"


@lru_cache(maxsize=1024)
def noun_for(label: str, numbered: bool = False, is_a_card: bool = False) -> Noun:
    """`numbered` asks for the name of one of several, and `is_a_card` is for a pile that is named after its cards."""
    if is_a_card:
        return Noun(english.PILE_OF.format(card=label))
    words = in_lower_case(label).split() or [label]
    words = words[1:] if len(words) > 1 and words[0].lower() in english.DETERMINERS else words
    phrase, first, last = " ".join(words), words[0].lower(), words[-1].lower()
    if phrase.lower() in english.ZONE_NOUNS:
        return Noun(english.ZONE_NOUNS[phrase.lower()])
    is_a_place = first in english.PREPOSITIONS and (len(words) > 1 or first in english.ADVERBS)
    if is_a_place or last in english.ADVERBS or _is_participle(last):
        template = english.CARDS_THAT_ARE[len(words) == 1 and not is_a_place and last not in english.ADVERBS]
        return Noun((english.ONE_OF_THEM if numbered else template).format(label=phrase), not numbered)
    head = words[words.index("of") - 1] if "of" in words[1:] else last
    plural = head.endswith("s") and not head.endswith(("ss", "us", "is"))
    if plural and numbered and head == last and not last.endswith(("ies", "ses", "xes", "hes")):
        return Noun(phrase[:-1])
    return Noun(phrase, plural and not numbered, last[-1:].isdecimal() or (len(last) == 1 and len(words) > 1))


def noun_for_dice(noun: Noun) -> Noun:
    """A tray called "kept" is the kept dice."""
    words = [english.DICE[0] if word == "cards" else word for word in noun.words.split()]
    return noun._replace(words=" ".join(words), plural=noun.plural or words[-1] == english.DICE[0])


def in_lower_case(label: str) -> str:
    """As it stands inside a sentence. A label with capitals of its own, such as "VP" or "Old Town", keeps them."""
    return (
        label
        if any(map(str.isupper, label.rstrip(ascii_uppercase if label[-2:-1] == " " else "")[1:]))
        else label[:1].lower() + label[1:]
    )


def _is_participle(word: str) -> bool:
    is_regular = len(word) > 3 and word.endswith("ed") and not word.endswith("eed") and word not in english.NOUNS_IN_ED
    return is_regular or word in english.PARTICIPLES

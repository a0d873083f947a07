"""Tells a question from an order, and finds the command that answers it."""

from collections.abc import Iterator, Sequence

from foredeck.engine import View
from foredeck.games.kit import english
from foredeck.games.kit.aids import is_hand
from foredeck.games.kit.voice import Voice
from foredeck.language.parsing.lexicon import Lexicon, Meaning, seat_words
from foredeck.language.parsing.readings import steps_through, unknown_in
from foredeck.language.parsing.tokens import Words, has_phrase, words_of

MARKS = "?？¿؟‽⁇⁈⁉"
QUESTION_WORDS = frozenset(english.QUESTION_WORDS.split())
AUXILIARIES = frozenset(english.AUXILIARIES.split())
PRONOUNS = frozenset(english.PRONOUNS.split())
NEGATIONS = frozenset(english.NEGATIONS.split())
HEDGES = QUESTION_WORDS | AUXILIARIES | PRONOUNS | frozenset(english.HEDGES.split())
BESIDE_A_THING = HEDGES | {
    word
    for part in ("the", "on", "of", "and", "please", "thing", "a card")
    for word in english.SMALL_WORDS[part].split()
}


def has_question_mark(text: str) -> bool:
    return any(mark in text for mark in MARKS)


def is_worded_as_question(words: Words, unknown: Sequence[str]) -> bool:
    """Dictation leaves out the mark. "Will" may be a player, but not in "will I"."""
    if not QUESTION_WORDS.isdisjoint(unknown):
        return True
    opens = len(words) > 1 and words[0] in QUESTION_WORDS | AUXILIARIES
    return opens and (words[0] in unknown or words[1] in PRONOUNS)


def without_opening(words: Words) -> Words:
    return words[1:] if words[0] in AUXILIARIES and not PRONOUNS.isdisjoint(words[1:2]) else words


def may_suggest_a_move(words: Words) -> bool:
    return QUESTION_WORDS.isdisjoint(words) or any(has_phrase(words, phrase) for phrase in english.SUGGESTIONS)


def query_for(view: View, voice: Voice, words: Words) -> str | None:
    """The command that answers a question, going by its wording and by the zone, counter or player that it names."""
    topic = next((name for name, cues in english.TOPICS.items() if any(has_phrase(words, cue) for cue in cues)), None)
    steps = steps_through(words, [_things(view, voice), seat_words(voice.names)])
    named = [meaning for here in steps for meaning, _ in here]
    about_another = any(one.kind == "seat" and one.value != view.seat for one in named)
    queries = [one.value for one in named if one.kind == "name"]
    if queries and topic in (None, "counts", "table", "memory"):
        if queries[0] == "hand" and (about_another or topic == "counts"):
            return "counts"
        # "How many cards are left?" is not about a pile called that.
        is_remainder = topic == "counts" and len(queries) == 1 and not has_phrase(words, f"the {english.LEFT}")
        return "counts" if is_remainder and english.LEFT in words else str(queries[0])
    if topic is not None:
        return topic
    if about_another:
        return "counts"
    if any(has_phrase(words, phrase) for phrase in english.OWN_CARDS):
        return "hand"
    return None


def only_names_things(view: View, voice: Voice, words: Words) -> bool:
    """Whether the line says no more than "the left contract" or "show me Cook's units" does."""
    cues: Lexicon = {words_of(cue): [Meaning("filler")] for cues in english.TOPICS.values() for cue in cues}
    steps = steps_through(words, [_things(view, voice), seat_words(voice.names), cues])
    rest = {words[at] for at in unknown_in([[step for step in here if step[0].kind != "number"] for here in steps])}
    return rest <= BESIDE_A_THING


def _things(view: View, voice: Voice) -> Lexicon:
    """What is on the table, each with the query that tells of it."""
    things, ending = list(_labelled(view, voice)), english.PLURALS[0]
    inflected = {text: query for name, _, query in things for text in (name + ending, name.removesuffix(ending))}
    queries = inflected | {text: query for name, label, query in things for text in (name, label)}
    return {words_of(text): [Meaning("name", query)] for text, query in queries.items() if words_of(text)}


def _labelled(view: View, voice: Voice) -> Iterator[tuple[str, str, str]]:
    for name, family in view.setup.families.items():
        is_stock = family.ordered and family.seen_by == "nobody" and family.shape != "row" and not family.passing
        yield name, voice.wording.zones[name], "hand" if is_hand(family) else "counts" if is_stock else "table"
    for name, label in voice.wording.counters.items():
        yield name, label, "score"

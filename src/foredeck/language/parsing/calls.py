"""In a game of asking for cards, such as Go Fish, "got any threes?" is a move and no question."""

from foredeck.engine import View
from foredeck.engine.moves import Verb
from foredeck.games.kit import everyday
from foredeck.language.parsing.lexicon import Lexicon, Meaning
from foredeck.language.parsing.readings import steps_through
from foredeck.language.parsing.speech import Ear, Speech, phrases
from foredeck.language.parsing.tokens import Words, words_of

WANTED = {"card", "rank", "suit", "name"}


def asking_verb(view: View, lexicon: Lexicon) -> Verb | None:
    """The move that asks another player for cards, if the game has one."""
    named = [meaning for word in everyday.ASKING_VERBS for meaning in lexicon.get((word,), ())]
    for verb in view.setup.box.verbs.values():
        is_asking = Meaning("verb", verb.name) in named or (verb.aloud and "seat" in verb.kinds)
        if is_asking and {"card", "choice"} & set(verb.kinds):
            return verb
    return None


def call_in(view: View, ear: Ear, speech: Speech, marked: bool) -> Speech | None:
    """The call as a plain order. `marked` is whether the line has a question mark."""
    verb = asking_verb(view, ear.lexicons[0])
    if verb is None:
        return None
    seats, name, words = _addressed(ear, speech.words)
    listed = [everyday.CALLS, everyday.DOUBTFUL_CALLS, *[everyday.CALLS_BY_NAME] * bool(name)]
    call = next((one for one in phrases(",".join(listed)) if words[: len(one)] == one), None)
    if call is None:
        return None
    wanted = _singular(ear, call, words[len(call) :])
    kinds = {kind for word in wanted for kind in ear.kinds(word)}
    is_misheard = len(wanted) == 1 and wanted[0] in everyday.SOUND_ALIKES
    if "verb" in kinds or wanted[:1] == ("to",) or not (kinds & WANTED or is_misheard):
        return None
    if "seat" not in verb.kinds and view.players == 2 and view.seat not in seats:
        name = ()  # there is nobody else to ask
    is_wondering = marked and (call[0] == "i" or call in phrases(everyday.CALLS_BY_NAME))
    unsure = speech.unsure or is_wondering or call in phrases(everyday.DOUBTFUL_CALLS)
    return Speech((*words_of(verb.name), *name, *wanted), unsure)


def _addressed(ear: Ear, words: Words) -> tuple[set[int], Words, Words]:
    """The first player who is named, as seats and in words, and the rest of the line."""
    for start, here in enumerate(steps_through(words, ear.lexicons[1:])):
        if named := [(meaning.value, stop) for meaning, stop in here if meaning.kind == "seat"]:
            stop = named[0][1]
            before = words[: start - 1] if words[start - 1 : start] == ("from",) else words[:start]
            return {seat for seat, _ in named}, words[start:stop], ear.without_courtesy(before + words[stop:]).words
    return set(), (), words


def _singular(ear: Ear, call: Words, words: Words) -> Words:
    """Whoever asks for "any threes" or "your 3s" asks for a 3."""
    some = call[-1] == "any"
    while len(words) > 1 and words[0] in everyday.SOME.split() and (words[0], words[1]) != ("a", "of"):
        some, words = some or words[0] not in ("a", "an", "the"), words[1:]
    words = ear.with_plurals(words, "'s")
    return tuple(map(ear.singular, ear.with_plurals(words, "s") if some else words))

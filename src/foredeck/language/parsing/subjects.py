"""What a question is about: one of the commands, or particular things on the table."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from foredeck.engine import Card, Seat, View
from foredeck.games.kit import english
from foredeck.games.kit.voice import Voice
from foredeck.language.parsing.commands import Command
from foredeck.language.parsing.lexicon import Lexicon
from foredeck.language.parsing.questions import HEDGES, QUESTION_WORDS
from foredeck.language.parsing.readings import steps_through, unknown_in
from foredeck.language.parsing.tokens import Words, has_phrase, number_of, stem, words_of
from foredeck.language.queries import standing
from foredeck.language.sights import Sight, card_names, seat_line, sights_of
from foredeck.language.zone_text import Detail

ABOUT_THINGS = (None, "counts", "table", "memory", "score")  # the topics that a thing's name makes more exact
TOO_COMMON = {english.HAND, "turn"}  # to name a line of the standing alone
BESIDE_A_THING = HEDGES.union(
    *[english.SMALL_WORDS[part].split() for part in ("the", "on", "of", "and", "please", "thing", "pile", "a card")],
    *[words.split() for words in (english.LOOKING, english.BURIED, english.THEIRS, english.MINE)],
)


class Subject:
    def __init__(self, view: View, voice: Voice, words: Words, lexicons: Sequence[Lexicon]) -> None:
        self.view, self.voice, self.words, self.lexicon = view, voice, words, lexicons[0]
        cues = {cue: name for name, cues in english.TOPICS.items() for cue in cues if has_phrase(words, cue)}
        self.topic = next(iter(cues.values()), None)
        self.cue_words = {word for cue in cues for word in words_of(cue)}
        people = steps_through(words, lexicons[1:])
        self.named = {one.value for here in people for one, _ in here if one.kind == "seat"}
        nameless = unknown_in([[step for step in here if step[0].kind == "seat"] for here in people])
        self.rest = [english.DECK if words[at : at + 2] == english.DRAW_PILE else words[at] for at in nameless]
        self.standing = standing(view, voice.names)
        self.things = self._things() if self.topic in ABOUT_THINGS else []

    def command(self) -> Command | None:
        is_about_own = any(has_phrase(self.words, phrase) for phrase in english.OWN_CARDS)
        is_about_a_card = self.topic is None and not (is_about_own or self.named or "in" in self.words)
        if is_about_a_card and (note := self._note()):
            return note
        if self.things:
            return self._about(self.things)
        hinted = [english.HINTS_OF_A_TOPIC[word] for word in self.rest if word in english.HINTS_OF_A_TOPIC]
        if self.topic is None and hinted:
            return Command(hinted[0])
        others = sorted(self._seats() - {self.view.seat})
        if others and self.topic in (None, "counts", "score"):
            return self._about_players(others)
        if is_about_own and self.topic == "counts" and self._cards():  # "how many hearts do I have"
            return Command("hand")
        if self.topic == "table" and english.TOP in self.words and (tops := self._tops()):
            return self._about(tops)
        if self.topic is None and not is_about_own:
            return self._buried()
        return Command(self.topic or "hand")

    def is_all_that_is_said(self) -> bool:
        """Whether the line says no more than "the left contract" or "show me Cook's units" does."""
        terms = {term for thing in self.things for term in thing.terms}
        numbers = {thing.number for thing in self.things} - {0}
        beside = BESIDE_A_THING - set(self.view.setup.box.verbs)
        return self.words[-1] != english.ARTICLE and all(
            word in beside or word in self.cue_words or stem(word) in terms or number_of(word) in numbers
            for word in self.rest
        )

    def is_plainly_about_things(self) -> bool:
        """Whatever else the line says, it names things on the table, and no card that could be played."""
        return bool(self.things) and not self._cards()

    def _seats(self) -> set[Seat]:
        """Whose things are meant. Nobody's in particular, if it is empty."""
        view, said = self.view, set(self.words)
        if self.named or not said.isdisjoint(english.EVERYBODY.split()):
            return self.named
        if not said.isdisjoint(english.THEIRS.split()):
            return set(range(view.players)) - {view.seat}
        return {view.seat} if view.seat is not None and not said.isdisjoint(english.MINE.split()) else set()

    def _things(self) -> list[Sight]:
        sights, seats, said = sights_of(self.view, self.voice, self.standing), self._seats(), self._stems()
        if self.topic == "memory":
            sights = [sight for sight in sights if sight.zone]
        found = self._best([sight for sight in sights if not seats or sight.owner in seats], said)
        if seats and not (self.topic == "score" and not found):
            shared = self._best([sight for sight in sights if sight.owner is None], said)
            found = max(found, shared, key=lambda some: len(some[0].terms & said) if some else 0)
        numbers = set(map(number_of, self.rest)) - {None, 0}
        numbered = [sight for sight in found if sight.number in numbers]
        rows = {sight.terms for sight in found if not sight.zone and sight.owner is None}  # told of as a whole
        return numbered or [sight for sight in found if not (sight.number and sight.terms in rows)]

    def _stems(self) -> set[str]:
        """Not the words that name a card, nor the "left" of "how many are left"."""
        of_cards = {word for name in card_names(self.view) for word in words_of(name)} - set(self.view.setup.families)
        counters = {counter.family for counter in self.view.setup.counters}
        before_a_name = english.BEFORE_LEFT.split()
        return {
            stem(word)
            for before, word in pairwise(["the", *self.rest])
            if (word not in of_cards or word in counters) and (word != english.LEFT or before in before_a_name)
        }

    def _best(self, sights: Iterable[Sight], said: set[str]) -> list[Sight]:
        kinds = ["absent", "thing", "line"] if self.topic == "counts" else ["absent", "line", "thing"]
        # A label as it is spelt settles a tie: "tricks" are not "the trick".
        fitting = {
            sight: (len(hits), kinds.index(sight.kind), bool(sight.label) and has_phrase(self.words, sight.label))
            for sight in sights
            if (hits := sight.terms & said) and (sight.kind != "line" or not hits <= TOO_COMMON)
        }
        return [sight for sight, fit in fitting.items() if fit == max(fitting.values())]

    def _about(self, things: list[Sight]) -> Command:
        query, detail = things[0].query, self._detail()
        if query == "hand":
            is_own = self._seats() <= {self.view.seat} and set(self.words).isdisjoint(english.EVERYBODY.split())
            if is_own and (detail != "count" or self._cards()):
                return Command("hand")
            query = "counts"
        return Command(query, things=tuple(thing._replace(detail=detail) for thing in things))

    def _detail(self) -> Detail:
        said = set(self.words)
        if self.topic == "counts" and not self._cards():
            return "count"
        if not said.isdisjoint(english.BURIED.split()):
            return "whole"
        if english.TOP in said:
            return "top"
        return "whole" if "in" in said or ("pile" in said and "on" not in said) else "usual"

    def _about_players(self, seats: list[Seat]) -> Command:
        hands = [one for one in sights_of(self.view, self.voice, self.standing) if one.query == "hand"]
        if self.topic != "score" and (held := [hand for hand in hands if hand.owner in seats]):
            return self._about(held)
        lines = [seat_line(self.voice, seat, self.standing.seats[seat]) for seat in seats]
        return Command("score", things=tuple(Sight("line", "score", text=line) for line in lines))

    def _tops(self) -> list[Sight]:
        zones = self.view.zones.values()
        return [
            Sight("thing", "table", zone=one.name)
            for one in zones
            if one.visible and one.family.shape == "pile" and one
        ]

    def _cards(self) -> list[frozenset[Card]]:
        """For each word that names cards, those that it may mean."""
        steps = steps_through(tuple(self.rest), [self.lexicon])
        return [
            one.value
            for word, here in zip(self.rest, steps, strict=True)
            for one, _ in here
            if one.kind in ("card", "rank", "suit") and (len(word) > 1 or word.isdecimal())
            if not (one.kind == "card" and word in self.view.setup.families)
        ]

    def _card(self) -> frozenset[Card]:
        """Those that the one card which is named may be."""
        return frozenset.intersection(*self._cards()) if self._cards() else frozenset()

    def _buried(self) -> Command | None:
        """So "what is under the ten" is about the pile that has a 10 in it."""
        card = self._card()
        piles = [top for top in self._tops() if not card or not card.isdisjoint(self.view.zone(top.zone).cards)]
        return self._about(piles) if piles and not set(self.words).isdisjoint(english.UNDER.split()) else None

    def _note(self) -> Command | None:
        """What the game's wording says of a card."""
        card = self._card()
        note = self.voice.wording.cards.get(min(card).text) if len(card) == 1 else None
        if note is None or QUESTION_WORDS.isdisjoint(self.words):
            return None
        text = self.voice.say("card.note", name=min(card).name, note=note)
        return Command("table", things=(Sight("thing", "table", text=text),))

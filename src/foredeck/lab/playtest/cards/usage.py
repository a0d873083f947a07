"""How often each card is held, offered, taken and played, and when."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field

from foredeck.engine import NOBODY, Card, Game, Move, Seat, Setup
from foredeck.engine.events import Moved, Placed, Shown
from foredeck.engine.game import CONCEDE
from foredeck.engine.seats import EVERYONE
from foredeck.engine.zones import address
from foredeck.lab.failures import Moves, replayed
from foredeck.lab.playtest.cards.roles import Roles, cards_meant

SEEN, HELD, OFFERED, TAKEN, PLAYED = "seen", "held", "offered", "taken", "played"
ON_SHOW = "on show"  # on the table while some card could be taken
MOMENTS = 1000  # in a game


@dataclass
class CardUsage:
    """Its keys are one of the words above, and a card's text."""

    games: int = 0
    games_with: Counter[tuple[str, str]] = field(default_factory=Counter)
    times: Counter[tuple[str, str]] = field(default_factory=Counter)
    moments: Counter[tuple[str, str]] = field(default_factory=Counter)  # their sum, for TAKEN and PLAYED
    entries: set[tuple[str, str]] = field(default_factory=set)  # a step, and the card whose play led to it, or ""

    def count(self, setup: Setup, roles: Roles, moves: Moves) -> None:
        """Play a game again, and count what its moves do."""
        with suppress(Exception):  # rules that do not repeat themselves, which `foredeck check` explains
            self.follow(roles, replayed(setup, moves.seed, []), moves.history, range(setup.players))

    def follow(self, roles: Roles, game: Game, history: list[tuple[Seat, str]], seats: Collection[Seat]) -> None:
        """Play these moves in a game that has just been dealt, and count the choices of those seats."""
        times: Counter[tuple[str, str]] = Counter()
        moments: Counter[tuple[str, str]] = Counter()
        step, last_played = "", (NOBODY, "")
        for number, (seat, text) in enumerate(history):
            legal = game.legal_moves(seat)
            if game.step.name != step:
                step = game.step.name
                self.entries.add((step, last_played[1] if last_played[0] == seat else ""))
            last_played = NOBODY, ""
            move = next((each for each in legal if each.text == text), None)
            if move is None or seat not in seats:
                game.concede(seat) if text == CONCEDE else game.play(seat, text)  # which says why it is not legal
                continue
            if offers := _on_offer(roles, game, seat, legal):
                times.update((OFFERED, card.text) for card in offers)
                times.update((ON_SHOW, card.text) for card in offers | _on_show(game))
            if (verb := move.verb.name) in roles.taking or verb in roles.playing:
                for card in cards_meant(game, seat, move):
                    key = TAKEN if verb in roles.taking else PLAYED, card.text
                    times[key] += 1
                    last_played = seat, card.text if verb in roles.playing else ""
                    moments[key] += MOMENTS * (2 * number + 1) // (2 * len(history))
            game.play(seat, move)
        held, seen = _held_and_seen(game)
        self.games += 1
        self.games_with.update({*times, *((HELD, card.text) for card in held)})
        self.games_with.update((SEEN, text) for text in {card.text for card in seen} | _named(times))
        self.times.update(times)
        self.moments.update(moments)

    def add(self, other: "CardUsage") -> None:
        self.games += other.games
        self.games_with.update(other.games_with)
        self.times.update(other.times)
        self.moments.update(other.moments)
        self.entries |= other.entries

    def asks_a_question(self, text: str) -> bool:
        """Whether to play it gives its player a kind of choice that only cards give, such as what to scrap."""
        return any(card == text and (step, "") not in self.entries for step, card in self.entries)

    def when(self, what: str, text: str) -> float | None:
        """The share of a game that is over, on average, when the card is taken or played."""
        return self.moments[what, text] / self.times[what, text] / MOMENTS if self.times[what, text] else None

    def reach(self, text: str) -> float:
        """How often it can be taken, when it is on the table and something can be: the dearer, the less."""
        return self.times[OFFERED, text] / self.times[ON_SHOW, text] if self.times[ON_SHOW, text] else 1.0


def _named(times: Counter[tuple[str, str]]) -> set[str]:
    return {text for what, text in times if what != ON_SHOW}


def _on_offer(roles: Roles, game: Game, seat: Seat, legal: list[Move]) -> set[Card]:
    return {card for move in legal if move.verb.name in roles.taking for card in cards_meant(game, seat, move)}


def _on_show(game: Game) -> set[Card]:
    zones = [zone for zone in game.zones if zone.owner == NOBODY and zone.watchers == EVERYONE]
    return {card for zone in zones for card in (zone.cards[-1:] if zone.family.shape == "pile" else zone.cards)}


def _held_and_seen(game: Game) -> tuple[set[Card], set[Card]]:
    """A card that only lies in a market, and that nobody can ever take, is not seen in play."""
    held: set[Card] = set()
    seen: set[Card] = set()
    for event in game.events:
        if isinstance(event, Moved):
            if address(event.target).owner != NOBODY:
                held.update(event.cards)
            elif event.seen_by:
                seen.update(event.cards)
        elif isinstance(event, Placed) and address(event.zone).owner != NOBODY:
            held.update(event.cards)
        elif isinstance(event, Shown):
            seen.update(event.cards)
    return held, seen | held

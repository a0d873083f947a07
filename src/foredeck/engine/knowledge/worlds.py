"""Whole games drawn from a view. Nothing here ever sees the true game."""

from typing import TYPE_CHECKING, Final, final

from foredeck.engine.chance import Chance
from foredeck.engine.errors import RulesFault
from foredeck.engine.knowledge.sampler import Sampler
from foredeck.engine.memory import Memory
from foredeck.engine.seats import NOBODY
from foredeck.engine.seeds import checked_seed

if TYPE_CHECKING:
    from foredeck.engine.game import Game
    from foredeck.engine.view import View

# The rarest fit in the six games is about one deal in 5,000: the two cards that a deep take needs.
MOST_DEALS: Final = 200_000
DEALS_FOR_A_FINISHED_GAME: Final = 20
EXACT_DEALS: Final = 30  # thrown in rather than mended, where fairness matters more than speed


@final
class Worlds:
    """The games that one seat cannot tell apart."""

    def __init__(self, view: "View") -> None:
        self.view: Final = view
        self.seat: Final = NOBODY if view.seat is None else view.seat
        self.sampler = Sampler(view.deduced)

    def game(self, seed: object) -> "Game":
        """A game of its own. The seat remembers all that it did; the others know what they can see."""
        game = self.view.setup.blank()
        self.redeal(game, Chance(checked_seed(seed)), EXACT_DEALS)
        game.start_telling()
        game.memories[self.seat] = Memory(self.seat, self.view.events, self.view.knowledge.copy(), len(game.events))
        return game

    def redeal(self, game: "Game", chance: Chance, exact_deals: int = 0) -> None:
        """Make `game` a new world, with events and knowledge off. A search reuses one game this way."""
        game.fall_silent()
        game.restore(self.view.progress)
        for attempt in range(MOST_DEALS):
            if game.over and attempt == exact_deals + DEALS_FOR_A_FINISHED_GAME:
                # A win may have cut short the turn that would have put a hand right.
                self.sampler = Sampler(self.view.deduced, heed_never=False)
            if self.sampler.deal(chance, mend=attempt >= exact_deals):
                self._lay_out(game)
                self._roll_unseen(game, chance)
                if game.over or (game.plausible() and self._seal(game, chance)):
                    game.chance.seed_from(chance)
                    return
        raise RulesFault("No deal fits both what this seat was told and what the game says its zones never hold.")

    def _lay_out(self, game: "Game") -> None:
        for zone in game.zones:
            zone.cards.clear()
        for dealt in self.sampler.zones:
            zone = game.zone(dealt.name)
            if zone.ordered:
                zone.cards.extend(dealt.cards)
            else:
                for card in dealt.cards:
                    zone.put(card)

    def _roll_unseen(self, game: "Game", chance: Chance) -> None:
        for dice in game.dice_groups:
            known = self.view.knowledge.dice[dice.name]
            dice.showing = [chance.pick(dice.family.faces) if face is None else face for face in known]

    def _seal(self, game: "Game", chance: Chance) -> bool:
        """Choose for those who have chosen in secret. False if somebody who was asked has no move."""
        for seat in range(game.players):
            game.sealed[seat] = self.view.sealed if seat == self.seat else None
            if seat != self.seat and game.asked >> seat & 1:
                moves = game.moves(seat)
                if not moves:
                    return False
                if not game.owing >> seat & 1:
                    game.sealed[seat] = chance.pick(moves)
        return True

"""What people's games of one draft come to, by the same metrics as the bots'."""

from collections import Counter
from dataclasses import dataclass, field

from foredeck.engine import Game, Setup
from foredeck.engine.events import Conceded
from foredeck.engine.game import CONCEDE
from foredeck.formats.records import Record
from foredeck.lab.playtest.cards.roles import roles_of
from foredeck.lab.playtest.cards.usage import CardUsage
from foredeck.lab.playtest.evidence import Sums, VariantTotals
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.people.drafts import Sitting
from foredeck.lab.playtest.playing import GameStats, read_events
from foredeck.language import clean_text, prompt


@dataclass
class PeopleTotals:
    finished: VariantTotals = field(default_factory=VariantTotals)
    alone: VariantTotals = field(default_factory=VariantTotals)  # those with no bot, which alone can tell of fairness
    against: dict[str, Sums] = field(default_factory=dict)  # by the bots' levels: decided games that a person won
    usage: CardUsage = field(default_factory=CardUsage)  # of people's own moves
    conceded: list[int] = field(default_factory=list)  # the turns
    left: list[int] = field(default_factory=list)
    questions: Counter[str] = field(default_factory=Counter)  # that were open when people gave up

    @classmethod
    def of(cls, setup: Setup, sittings: list[Sitting]) -> "PeopleTotals":
        totals, roles = cls(), roles_of(setup)
        for sitting in sittings:
            record = sitting.record
            assert record is not None
            people = [seat for seat, bot in enumerate(sitting.bots) if bot is None]
            moves = record.moves[: _until_conceded(record)]
            totals.usage.follow(roles, record.resume(0), moves, people)
            if sitting.given_up:
                totals._give_up(record.resume(len(moves)), people, conceded=len(moves) < len(record.moves))
            else:
                totals._finish(_watched(record), sitting, people)
        return totals

    def _give_up(self, game: Game, people: list[int], conceded: bool) -> None:
        (self.conceded if conceded else self.left).append(game.turn)
        for seat in [seat for seat in game.to_move if seat in people][:1]:
            self.questions[clean_text(prompt(game.view(seat)), 120)] += 1

    def _finish(self, played: GameStats, sitting: Sitting, people: list[int]) -> None:
        self.finished.count(Study.PLAY, [played])
        if len(people) == len(sitting.bots):
            self.alone.count(Study.PLAY, [played])
        elif played.winners:
            levels = " and ".join(sorted({clean_text(bot, 40) for bot in sitting.bots if bot is not None}))
            self.against.setdefault(levels, Sums()).count(any(seat in played.winners for seat in people), 1)


def _until_conceded(record: Record) -> int:
    """After that a bot has the seat."""
    seats = {event.seat for event in record.events if isinstance(event, Conceded)}
    ends = (number for number, (seat, move) in enumerate(record.moves) if move == CONCEDE and seat in seats)
    return next(ends, len(record.moves))


def _watched(record: Record) -> GameStats:
    played = GameStats(record.resume(0), record.seed, [])
    for seat, text in record.moves:
        view = played.game.view(seat)
        played.game.play(seat, text)
        played.count(view, next(move for move in view.legal_moves if move.text == played.game.history[-1][1]))
    read_events(played)
    return played

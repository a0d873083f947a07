"""How often a playtest's report claims what is not so, and how often it finds what is.

    python benchmarks/false_claims.py [--reports 200]

Each row is many whole playtests, with different seeds, of a lottery whose truth is known.
"""

import argparse
import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from foredeck.catalog.shelf import find_game
from foredeck.engine import Box, Card, Flag, Game, Move, Number, Seat, Setup, Step, a_number, verb
from foredeck.engine.build import mode
from foredeck.engine.standard import FIFTY_TWO, STANDARD
from foredeck.lab.playtest.findings import findings_of
from foredeck.lab.playtest.intervals import share
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.plan import make_plan
from foredeck.lab.playtest.results import Results
from foredeck.lab.playtest.running import Run
from foredeck.lab.playtest.variants import Lineup, Variant

BID = verb("bid", a_number(1, 8))
BIDDING = Step("bid", BID)
TICKETS = FIFTY_TWO.cards[:24]
CLAIMS = {
    "edge": "more than chance explains",
    "skill": "Skill counts|do worse than random",
    "ladder": "as long (pays|does harm)",
}


class Lottery(Game):
    """The seats bid in turn. After a round, each bid has 3 chances in 4 of ending the game with a draw of lots.

    A bid only changes how often the tickets are shuffled, and so does `shuffles`.
    """

    box = Box(
        "lottery",
        players=(2, 8),
        pack=STANDARD,
        steps=[BIDDING],
        options=[
            Number("shuffles", 0, 0, 9),
            Number("draws", 1, 1, 2),  # with two, a win is often shared
            Number("edge", 0, 0, 12),  # so many of the tickets go to the first seat before the rest are shared
            Flag("skill"),  # a bid of 8 wins at once
        ],
        endings=["drawn"],
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.tickets = self.pile("tickets")

    def cards_in_play(self) -> list[Card]:
        return TICKETS

    def set_up(self) -> None:
        self.fill(self.tickets, self.setup.cards)

    def begin_turn(self) -> None:
        self.ask(BIDDING, self.active)

    def moves(self, seat: Seat) -> list[Move]:
        return [BID.of(number) for number in range(1, 9)]

    def apply(self, seat: Seat, move: Move) -> None:
        if self.setup.flag("skill") and move.number == 8:
            self.win(seat, "drawn")
        elif self.turn < self.players or self.ticket() < 6:
            self.end_turn()
        else:
            for _ in range(self.setup.number("shuffles") + move.number % 2):
                self.ticket()
            drawn = [self.ticket() for _ in range(self.setup.number("draws"))]
            winners = {0 if ticket < self.setup.number("edge") else ticket % self.players for ticket in drawn}
            self.finish(tuple(sorted(winners)), "drawn")

    def ticket(self) -> int:
        self.shuffle(self.tickets)
        return TICKETS.index(self.tickets.top)


class Case(NamedTuple):
    name: str
    players: int
    variants: list[dict[str, object]]
    games: int | None  # None stops by the clock
    truth: str = ""  # the claim that should be made


NOTHING_TO_FIND = [
    Case("two seats", 2, [{}], 200),
    Case("eight seats", 8, [{}], 60),
    Case("three seats, shared wins", 3, [{"draws": 2}], 100),
    Case("--vary, four values", 2, [{"shuffles": count} for count in range(4)], 60),
    Case("stopped by the clock", 2, [{}], None),
]
SOMETHING_TO_FIND = [
    Case("the first seat wins 58%", 2, [{"edge": 4}], 600, "edge"),
    Case("one bid of eight wins", 2, [{"skill": True}], 600, "skill"),
    Case("the same, which more search finds more often", 2, [{"skill": True}], 600, "ladder"),
    Case("--vary, the first seat's 50% against 67%", 2, [{}, {"edge": 8}], 300, "first_wins"),
]


def claims(case: Case, seed: int) -> set[str]:
    """Tension is left out, for speed. The lottery has some, so no claim of it would be false."""
    setups = [find_game(Lottery).setup(case.players, options) for options in case.variants]
    lineup = Lineup([Variant(setup) for setup in setups], [(0, other) for other in range(1, len(setups))])
    plan = make_plan(lineup, seed, "random", ladder=32, studies=[Study.RANDOM, Study.LADDER])
    results = Results(plan, Run(plan, case.games, None if case.games else 0.002).go().evidence)
    said = " ".join(f"{each.headline} {each.detail}" for profile in results.profiles for each in findings_of(profile))
    made = {claim for claim, words in CLAIMS.items() if re.search(words, said)}
    return made | {each.metric.name for each in results.differences if each.verdict != "cannot tell"}


def rows(cases: list[Case], reports: int) -> Iterator[tuple[str, int, int]]:
    for place, case in enumerate(cases):
        made = [claims(case, place * reports + seed) for seed in range(reports)]
        yield case.name, sum(case.truth in each if case.truth else bool(each) for each in made), reports


def show(name: str, count: int, reports: int) -> None:
    found = share(count, reports)
    print(f"| {name} | {count} of {reports} | {found.value:.1%} ({found.low:.1%} to {found.high:.1%}) |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--reports", type=int, default=200, help="for each row; a tenth as many with an effect")
    reports = parser.parse_args().reports
    print("| no skill and no edge | reports with any claim | share |\n|---|---|---|")
    false = 0
    for row in rows(NOTHING_TO_FIND, reports):
        show(*row)
        false += row[1]
    show("all", false, reports * len(NOTHING_TO_FIND))
    print("\n| a real effect | reports that find it | share |\n|---|---|---|")
    for row in rows(SOMETHING_TO_FIND, max(1, reports // 10)):
        show(*row)
    print(f"\n{mode()}; {time.process_time():.0f} CPU-seconds")


if __name__ == "__main__":
    main()

"""Stepping Stones: a patience of the Golf family, in which you step up or down a rank to clear seven columns."""

from foredeck.engine import A_CARD, Box, Flag, Game, Step, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD
from foredeck.games.kit.aids import Aids
from foredeck.games.kit.layout import Layout, Spot
from foredeck.games.kit.wording import OptionWords, Saying, Section, Wording, counted, many, moved, played

COLUMNS, DEPTH = [f"column-{letter}" for letter in "abcdefg"], 5
STONES = len(COLUMNS) * DEPTH
PLAY, DRAW = verb("play", A_CARD, aloud=True), verb("draw")
STEPPING = Step("step", PLAY, DRAW)


def is_a_step(card, onto, corner):
    """Aces are high. Round the corner, an Ace is next to a 2 as well."""
    gap = abs(card.rank - onto.rank)
    return gap == 1 or (corner and gap == 12)


class SteppingStones(Game):
    box = Box(
        "stepping-stones",
        players=(1, 1),
        pack=STANDARD,
        steps=[STEPPING],
        options=[Flag("strict")],
        endings=["across", "stranded"],
        kind="solo",
    )

    def __init__(self, setup):
        super().__init__(setup)
        self.columns = [self.pile(name, seen_by="everyone") for name in COLUMNS]
        self.deck = self.pile("deck")
        self.path = self.pile("path", seen_by="everyone")
        self.cleared = self.counter("cleared", 0, STONES)

    def cards_in_play(self):
        return FIFTY_TWO.cards

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for column in self.columns:
            self.deal(self.deck, column, DEPTH)
        self.draw(self.deck, self.path)

    def begin_turn(self):
        if not any(self.columns):
            self.win(0, "across", scores=self.cleared.value)
        elif not self.moves(0):
            self.finish([], "stranded", scores=self.cleared.value)
        self.ask(STEPPING, 0)

    def moves(self, seat):
        free, corner = [column.top for column in self.columns if column], not self.setup.flag("strict")
        steps = [PLAY.of(card) for card in free if is_a_step(card, self.path.top, corner)]
        return [*steps, DRAW.of()] if self.deck else steps

    def apply(self, seat, move):
        if move.verb is DRAW:
            self.draw(self.deck, self.path)
        else:
            column = next(column for column in self.columns if move.card in column)
            self.draw(column, self.path)
            self.add_to(self.cleared, 1)
        self.end_turn()

    def payoff_range(self):
        return 0, STONES


WORDING = Wording(
    title="Stepping Stones",
    blurb="clear seven columns, one rank up or down at a time",
    rules=[
        Section("The deal", ["Seven columns of five cards lie face up. One more card starts the path."]),
        Section("Play", points=[
            "The last card of each column is free. Play one on the path if it is a rank above or below the path's "
            "top card, in any suit. An Ace is next to a King and to a 2.",
            "Or draw the deck's next card onto the path. You go through the deck only once.",
        ]),
        Section("The end", ["You score a point for each card cleared from the columns, and win by clearing all 35."]),
    ],
    options={"strict": OptionWords("Strict", "An Ace is next to a King only, which makes the crossing harder.")},
    zones={name: f"Column {name[-1].upper()}" for name in COLUMNS},
    sayings=[
        Saying("{who} played {cards}.", played("play"), moved(), counted("cleared")),
        Saying("{who} drew {cards}, leaving {left:none|#|#} in the deck.", played("draw"), moved()),
        Saying("The path starts with {cards}.", moved("deck", "path")),
        Saying("{target}: {cards.then}.", many(moved("deck"))),
    ],
    phrases={f"zone:{name}": f"column {name[-1].upper()}" for name in COLUMNS},
    prompts={"step": "Step from {top}. Free: {free}."},
    endings={"across": "You are across, and win the game.", "stranded": "No step is left: you are stranded."},
)  # fmt: skip


class StoneAids(Aids):
    def facts(self, view, voice):
        free = [card.name for name in COLUMNS for card in view.zone(name).cards[:1]]
        return {"top": view.zone("path").cards[0], "free": free}

    def refusal(self, view, move, voice):
        if move.verb is DRAW:
            return "The deck is empty."
        if not any(view.zone(name).cards[:1] == [move.card] for name in COLUMNS):
            return "Only the last card of a column is free."
        return f"That is not a rank above or below the {view.zone('path').cards[0].name}."


AIDS = StoneAids(WORDING)
LAYOUT = Layout(spots={name: Spot("spread") for name in COLUMNS})

"""Liar's Dice: bid on the dice under everybody's cups, or call the last bid a lie.

For two, with `dice=1` and `length=one-round`, it is OpenSpiel's `liars_dice`.
"""

from foredeck.engine import Box, Choice, Game, Number, Step, a_choice, a_number, verb
from foredeck.games.kit.aids import Aids
from foredeck.games.kit.wording import (
    OptionWords,
    Saying,
    Section,
    Wording,
    announced,
    counted,
    every,
    played,
    rolled,
)

MOST_PLAYERS, MOST_DICE, WILD = 6, 5, 6
FACES = ["none", "ones", "twos", "threes", "fours", "fives", "sixes"]
BID, CALL = verb("bid", a_number(1, MOST_PLAYERS * MOST_DICE), a_choice(*FACES[1:])), verb("call")
OPENING, RAISING = Step("open", BID), Step("raise", BID, CALL)


class LiarsDice(Game):
    box = Box(
        "liars-dice",
        players=(2, MOST_PLAYERS),
        steps=[OPENING, RAISING],
        options=[Number("dice", 3, 1, MOST_DICE), Choice("length", "last-die", "one-round")],
        endings=["challenge", "last-die"],
    )

    def __init__(self, setup):
        super().__init__(setup)
        self.cup = self.cups("cup", setup.number("dice"))
        self.quantity = self.counter("quantity", 0, self.players * setup.number("dice"))
        self.face = self.counter("face", 0, 6)

    def set_up(self):
        for cup in self.cup:
            self.roll(cup)

    def begin_turn(self):
        self.ask(RAISING if self.quantity.value else OPENING, self.active)

    def moves(self, seat):
        last, dice = (self.quantity.value, self.face.value), sum(len(cup) for cup in self.cup)
        bids = [BID.of(many, FACES[face]) for many in range(1, dice + 1) for face in range(1, 7) if (many, face) > last]
        return [CALL.of(), *bids] if self.step is RAISING else bids

    def still_in(self, seat):
        """Those who have dice, in order of play, starting from `seat`."""
        return [other for other in self.seats[seat:] + self.seats[:seat] if self.cup[other]]

    def apply(self, seat, move):
        if move.verb is BID:
            self.set_bid(move.number, FACES.index(move.choice))
            self.end_turn(self.still_in(seat)[1])
        else:
            self.challenge(seat, bidder=self.still_in(seat)[-1])

    def set_bid(self, quantity, face):
        self.set_counter(self.quantity, quantity)
        self.set_counter(self.face, face)

    def challenge(self, caller, bidder):
        for cup in self.cup:
            self.lift(cup)
        found = sum(face in (self.face.value, WILD) for cup in self.cup for face in cup)
        stands = found >= self.quantity.value
        winner, loser = (bidder, caller) if stands else (caller, bidder)
        self.announce("true" if stands else "lie", bidder, found)
        if self.setup.choice("length") == "one-round":
            self.win(winner, "challenge")
            return
        self.lose_die(self.cup[loser])
        if self.still_in(loser) == [winner]:
            self.win(winner, "last-die")
            return
        self.set_bid(0, 0)
        self.set_up()
        self.end_turn(self.still_in(loser)[0])

    def payoff(self, seat, winners):
        """The winner gets 1, which the others pay between them."""
        return 0.0 if not winners else 1.0 if seat in winners else -1 / (self.players - 1)


ONE_OF = {"ones": "one", "twos": "two", "threes": "three", "fours": "four", "fives": "five", "sixes": "six"}
BIDS = {face: f"{{number:a single {one}|# {face}}}" for face, one in ONE_OF.items()}
WORDING = Wording(
    title="Liar's Dice",
    blurb="bid on dice that you cannot see, or call the bluff",
    rules=[
        Section("A round", ["Everybody rolls their dice under a cup, and looks only at their own."], [
            "A bid claims that so many of all the dice show one face, or more of them do. Sixes count as any face.",
            "In turn, raise the bid or call it a lie. To raise, bid more dice, or as many of a higher face.",
            "On a call, the cups are lifted. If the bid is true the caller loses a die, and otherwise the bidder does.",
        ]),
        Section("Winning", ["Whoever lost the die opens the next round. The last player with any dice wins."]),
    ],
    options={
        "dice": OptionWords("Dice", "How many each player starts with."),
        "length": OptionWords("Length", "In a game of one round, whoever wins the first call wins the game."),
    },
    counters={"quantity": "Dice bid", "face": "Face bid"},
    values={"face": FACES},
    sayings=[
        *[
            Saying("{who} bid " + words + ".", played("bid"), every(counted()), when={"choice": [face]})
            for face, words in BIDS.items()
        ],
        Saying("{who} called it a lie.", played("call")),
        Saying("{who.s} bid was true: {number:# die fits|# dice fit} it.", announced("true")),
        Saying("{who.s} bid was a lie: {number:no die fits|only # die fits|only # dice fit} it.", announced("lie")),
        Saying("", every(counted())),
        Saying("{who} rolled {faces}.", rolled()),
        Saying("", rolled()),
    ],
    prompts={"open": "Open the bidding.", "raise": "The bid is {bid}. Raise it, or call."},
    labels={"call": "call it a lie"},
    synonyms={"liar": "call", "lie": "call", "bluff": "call", "challenge": "call"},
    endings={"last-die": "{who} {who:has|have} the only dice left, and {who:wins|win} the game."},
)  # fmt: skip


class LiarsAids(Aids):
    def label(self, view, move, voice):
        return voice.fill("bid " + BIDS[move.choice], {"number": move.number}) if move.verb is BID else None

    def facts(self, view, voice):
        return {"bid": voice.fill(BIDS.get(FACES[view.counter("face")], ()), {"number": view.counter("quantity")})}

    def refusal(self, view, move, voice):
        if move.verb is not BID:
            return None
        dice = sum(len(cup) for cup in view.dice.values())
        if move.number > dice:
            return f"There are only {dice} dice in play."
        return "To raise, bid more dice than the last bid, or as many of a higher face."


AIDS = LiarsAids(WORDING)

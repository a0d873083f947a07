"""Gold Hoarders' Fortune, in words."""

from foredeck.games.kit.wording import (
    OptionWords,
    Preset,
    Saying,
    Section,
    Wording,
    announced,
    every,
    many,
    moved,
    played,
    shown,
    shuffled,
)

WORDING = Wording(
    title="Gold Hoarders' Fortune",
    blurb="like War, high and low, with buried Kings",
    credit="Designed by Lerako, in “Sea of Thieves Inspired Card Games” (2020), a fan work. Foredeck is not "
    "affiliated with the designer, or with the makers of Sea of Thieves.",
    story=[
        "Two maps, two crews, and one X in the sand. Three kings' fortunes are buried under it, and neither captain "
        "will hear of sharing. There is room in the hole for only one spade at a time."
    ],
    rules=[
        Section("The aim", ["Two players, with 52 cards and two jokers. Be the first to dig up three Kings."]),
        Section(
            "Setting up",
            points=[
                "Shuffle the Jacks, Queens, Kings, Aces and jokers into a face-down pile: the treasure.",
                "Shuffle the number cards, 2 to 10, and deal five each. Keep your hand hidden. The rest lie face down "
                "as the deck.",
            ],
            numbered=True,
        ),
        Section(
            "A turn",
            [
                "Nobody starts: you both play at once in every turn. The first turn is HIGH, the second LOW, the third "
                "HIGH, and so on."
            ],
            [
                "Choose a number card in secret: your highest on a HIGH turn, your lowest on a LOW one. Show them "
                "together, and put them on a face-up discard pile.",
                "The higher card wins a HIGH turn, and the lower a LOW one. On either, equal numbers go by suit: "
                "spades are best, then diamonds, clubs and hearts.",
                "The winner digs: they take the top card of the treasure into their hand, without showing it. "
                "A King is laid face up in front of them instead, and they dig again. Other treasure cards are never "
                "played, and a joker is a blank.",
                "A winner who now holds three Aces, three Jacks or three Queens must show them, put them under "
                "the treasure, and dig three more times. Of four, the best suit stays in the hand. Repeat this if "
                "those digs make another three.",
                "The loser draws a card from the deck. When the deck runs out, shuffle the discard to make another.",
                "A winner with no number card left shows their hand, puts any three cards under the treasure, and "
                "draws three from the deck.",
            ],
            numbered=True,
        ),
        Section(
            "Winning",
            [
                "Your third King wins the game.",
                "If you each have two Kings, stop at once for a showdown. Each turns up a card from the deck, and the "
                "higher card wins the game, even on a LOW turn. Equal numbers go by suit.",
            ],
        ),
    ],
    rulings={
        "GH1": "You must play your highest card on a HIGH turn, and your lowest on a LOW one. If you have several of "
        "that number, you choose.",
        "GH2": "When the numbers are equal, the better suit wins on a LOW turn too.",
        "GH3": "Three of a kind must be exchanged, once all the digging is done. Of four of a kind, you keep the best "
        "suit.",
        "GH4": "A joker is a blank: it cannot be played, but it can be one of the three cards put back. Both players "
        "see which three go.",
        "GH5": "The showdown comes at once. The higher card wins it even on a LOW turn, and equal numbers go by suit.",
    },
    options={
        "choice": OptionWords(
            "Which card you play",
            "As written, you must play your highest or lowest card. With free choice, any number card will do.",
            {"forced": "Highest or lowest", "free": "Free choice"},
        ),
        "low_ties": OptionWords(
            "Ties on a LOW turn",
            "Which suit wins when both play the same number on a LOW turn.",
            {"best-suit": "The better suit wins", "worst-suit": "The worse suit wins"},
        ),
        "open_treasure": OptionWords(
            "Open treasure",
            "Before each turn, turn the top card of the treasure face up. The winner takes it, and any further digs "
            "are blind, as usual. It matters only with free choice.",
        ),
    },
    presets=[
        Preset(
            "open-treasure",
            "Open treasure",
            "Our house rule, which makes your choices count: the top treasure card lies face up, and you may play any "
            "number card. Save your best for the Kings.",
            {"choice": "free", "open_treasure": True},
            recommended=True,
        ),
        Preset("free-choice", "Free choice", "Play any number card that you like.", {"choice": "free"}),
    ],
    zones={"kings": "Kings", "showdown": "Showdown card"},
    steps={"contest": "Play a card", "restock": "Put three back"},
    verbs={"return": "Put back"},
    cards={"JK": "A blank: it cannot be played"},
    sayings=[
        Saying("Turn {number} is HIGH.", announced("high-turn")),
        Saying("Turn {number} is LOW.", announced("low-turn")),
        Saying("It is played for {cards}.", shown("treasure")),
        Saying("", every(played("play"))),
        Saying("{who} played {cards}.", moved("hand", "discard")),
        Saying("{who} {who:wins|win} with the higher card.", announced("higher")),
        Saying("{who} {who:wins|win} with the lower card.", announced("lower")),
        Saying("The numbers tie, and {who} {who:wins|win} with the better suit.", announced("better-suit")),
        Saying("The numbers tie, and {who} {who:wins|win} with the worse suit.", announced("worse-suit")),
        Saying("{who} dug up {cards}, and now {who:has|have} {size:# King|# Kings}.", moved("treasure", "kings")),
        Saying(("{who} dug up {seen}.", "{who} dug up a treasure card."), moved("treasure", "hand")),
        Saying("{who} put {cards} under the treasure.", played("return"), moved()),
        Saying(
            "{who} showed three of a kind, {cards}, and put them under the treasure for three more digs.",
            moved("hand", "treasure"),
        ),
        Saying("{who} {who:has|have} no number card, and showed {who:their|your} hand: {cards.held}.", shown("hand")),
        Saying("The discard was shuffled to make a new deck.", moved("discard", "deck"), shuffled()),
        Saying("{who} drew {cards}.", many(moved("deck", "hand"))),
        Saying("Two Kings each: a showdown!", announced("showdown")),
        Saying("{who} turned up {cards}.", moved("deck", "showdown")),
        Saying("", moved("showdown")),
    ],
    prompts={
        "contest": ("Play your {due} number card: {cards.or}.", "Play a number card: the {wins} one wins."),
        "restock": "Choose three cards to put under the treasure.",
    },
    labels={"play": "play {cards}", "return": "put back {cards}"},
    endings={
        "third-king": "With three Kings, {who} {who:wins|win} the game.",
        "showdown": "The showdown decides it: {who} {who:wins|win} the game.",
    },
    phrases={
        "deal": "The treasure was buried, and each player was dealt {each} number cards.",
        "zone:kings": "{who.s} Kings",
        "table:kings": ("{title}: {cards}.", "{title}: none."),
        "table:discard": ("{title}: {cards.hand}.", "{title}: empty."),
        "high": "HIGH",
        "low": "LOW",
        "high.due": "highest",
        "low.due": "lowest",
        "high.wins": "higher",
        "low.wins": "lower",
        "waiting:contest": "Waiting for {who} to play a card.",
        "waiting:restock": "Waiting for {who} to put three cards back.",
        "not-held": "You do not have {cards}.",
        "only-numbers": "Only number cards can be played.",
        "forced": "This turn is {kind}, so you must play your {due} number card: {cards.or}.",
        "not-restocking": "Cards go back under the treasure only when you have no number card left.",
        "restock-first": "You have no number card. First put three cards under the treasure.",
        "three": "Put back exactly three cards.",
        "at-stake": "Playing for {card}",
        "kings": "{count} of 3 Kings",
        "ties": "Ties: spades, diamonds, clubs, hearts",
        "ties.reversed": "Ties: hearts, clubs, diamonds, spades",
        "contest": "Turn {turn} was {kind}",
        "contest.showdown": "The showdown",
        "contest.higher": "The higher card wins.",
        "contest.lower": "The lower card wins.",
        "contest.better-suit": "A tie: the better suit wins.",
        "contest.worse-suit": "A tie: the worse suit wins.",
        "contest.dug": "{who} dug up:",
        "two-alike": "Two {rank}s: a third earns three digs",
    },
    synonyms={"put": "return", "bury": "return", "back": "", "under": "", "treasure": ""},
)

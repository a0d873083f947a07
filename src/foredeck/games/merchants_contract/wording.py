"""Merchant's Contract, in words."""

from foredeck.games.kit.wording import OptionWords, Preset, Saying, Section, Wording, announced, many, moved, played

FEW = range(1, 3)
PLAYS = "{who} played {cards} on {target}."
DRAWS = "{who} could not play, and drew {cards}."
COVERS = "{target} expired, and was covered with {cards.then}."
DECK_LEFT = " The deck has {left:no cards|# card|# cards} left."

WORDING = Wording(
    title="Merchant's Contract",
    blurb="like Crazy Eights, on two piles",
    credit="Designed by Lerako, in “Sea of Thieves Inspired Card Games” (2020), a fan work. Foredeck is not "
    "affiliated with the designer, or with the makers of Sea of Thieves.",
    story=[
        "Two captains lie in port with full holds, and the harbour buys only two kinds of cargo at a time. Deliver "
        "what is wanted while it is wanted, and tear up the contract that your rival was counting on."
    ],
    rules=[
        Section("The aim", ["Two players, with 52 cards and no jokers. Be the first to get rid of all your cards."]),
        Section(
            "Setting up",
            points=[
                "Shuffle, and deal five cards each. Keep your hand hidden. The rest lie face down as the deck.",
                "Turn one card face up to the left of the deck, and one to the right. These are the contracts.",
                "A contract must show a number card. If it shows a face card, which is a Jack, Queen, King or Ace, "
                "cover it: turn cards from the deck onto it until a number card is on top. Cover the left one first.",
                "The elder player starts. If you play again, take it in turns to start.",
            ],
            numbered=True,
        ),
        Section(
            "Your turn",
            ["Do just one of these things, and then the turn passes. If you can play a card, you must."],
            [
                "Play a number card on a contract that shows its suit. The number does not matter.",
                "Play a face card of any suit on either contract. That contract expires, and is covered at once.",
                "If you cannot play, draw one card. Even if it fits, it waits for your next turn.",
            ],
        ),
        Section(
            "Winning",
            [
                "Play your last card, and you win, even if it is a face card.",
                "If the deck runs out first, whoever holds fewer cards at the end of that turn wins. With equal "
                "hands, the game is a draw.",
            ],
        ),
    ],
    rulings={
        "MC1": "An Ace counts as a face card, as it does in the designer's other two games. The two contracts may "
        "show the same suit.",
        "MC2": "If you can play you must, even when only a face card will go. A turn is one card, not one on each "
        "contract.",
        "MC3": "A face card played as your last card wins at once, and is not covered.",
        "MC4": "The deck ends when its last card is taken, by a draw or a cover. Equal hands are then a draw.",
    },
    options={
        "aces": OptionWords(
            "Aces",
            "As a face card, an Ace goes on either contract and expires it. As a number card, it follows suit.",
            {"face": "Face cards", "number": "Number cards"},
        ),
        "hand_size": OptionWords("Cards dealt", "How many cards each player starts with."),
        "last_word": OptionWords(
            "Last word",
            "If the first player goes out, and the second has one card left that fits a contract and is higher than "
            "the first player's last, the second delivers it and wins. Aces are high.",
        ),
    },
    presets=[
        Preset(
            "last-word",
            "Last word",
            "Our house rule, which evens out the first player's edge: if they go out, the second player can still "
            "win by going out at once with a higher card.",
            {"last_word": True},
            recommended=True,
        ),
        Preset("full-holds", "Full holds", "Ten cards each, for a longer game.", {"hand_size": 10}),
    ],
    zones={"left": "Left contract", "right": "Right contract"},
    sayings=[
        Saying(
            PLAYS + " {who} {who:has|have} {left:# card|# cards} left.", played("play"), moved(), when={"left": FEW}
        ),
        Saying(PLAYS, played("play"), moved()),
        Saying("{who} answered with {cards} on {target}.", announced("last-word"), moved()),
        Saying(DRAWS + DECK_LEFT, played("draw"), moved(), when={"left": range(4)}),
        Saying(DRAWS, played("draw"), moved()),
        Saying("{target} opened with {cards}.", moved("deck", "left|right"), when={"size": [1]}),
        Saying(COVERS + DECK_LEFT, many(moved("deck", "left|right")), when={"left": range(4)}),
        Saying(COVERS, many(moved("deck", "left|right"))),
    ],
    prompts={
        "deliver": (
            "You have no {missing.or}, so you must draw.",
            "Your turn: both contracts want {both}.",
            "Your turn: the left contract wants {left}, and the right wants {right}.",
        )
    },
    labels={"play": "play {cards} on {zone}", "draw": "draw a card"},
    endings={
        "delivered": "{who} delivered {who:their|your} last card, and {who:wins|win} the game.",
        "fewer-cards": "The deck has run out. {who} {who:holds|hold} fewer cards, and {who:wins|win} the game.",
        "equal-hands": "The deck has run out with the hands equal, so the game is a draw.",
        "last-word": "{who} went out too, with the higher card, and {who:wins|win} the game.",
    },
    phrases={
        "suit:0": "club",
        "suit:1": "diamond",
        "suit:2": "heart",
        "suit:3": "spade",
        "a-suit": "a {suit}",
        "a-face": "a face card",
        "face": "face card",
        "waiting:deliver": "Waiting for {who} to play.",
        "not-held": "You do not have {card}.",
        "needs": "Needs {wanted.or}.",
        "other-contract": "{zone} needs {wanted.or}. {card} fits {other}.",
        "must-play": "You may draw only when you cannot play, and you can play {cards.or}.",
        "expires": "The contract expires, and is covered from the deck.",
        "wins": "Your last card: you win.",
        "may-win": "Your last card: you win, unless theirs is higher and fits a contract.",
        "to-deliver": "{count:no cards|# card|# cards} to deliver",
        "deck": "{count:No cards|# card|# cards} in the deck",
        "drew": "When {who} last had to draw, they held no {missing.or}.",
        "table:left": "{title}: {top}.",
        "table:right": "{title}: {top}.",
    },
    synonyms={
        "l": "left",
        "r": "right",
        "deliver": "play",
        **dict.fromkeys(["contract", "side", "hand side", "hand pile"], ""),
        **dict.fromkeys(["deck", "take", "take one", "draw one", "hit me"], "draw"),
    },
)

"""Divination of Souls, in words."""

from foredeck.games.kit.wording import (
    OptionWords,
    Saying,
    Section,
    Wording,
    announced,
    many,
    maybe,
    moved,
    played,
    shown,
    shuffled,
)

RULES = [
    Section("The aim", ["Two players, with 52 cards and two jokers. Hold any three Queens at once."]),
    Section(
        "Setting up",
        points=[
            "The Jacks, Queens, Kings and Aces are the souls. Shuffle them, and lay them face down in two rows of "
            "eight: the Divination. Slots 1 to 8 are the top row, and 9 to 16 the bottom.",
            "Shuffle the number cards and the jokers, and deal five each. Keep your hand hidden. The rest lie face "
            "down as the deck.",
            "Scry for the first turn. Each player declares a different suit. Turn up cards from the deck until one "
            "of those suits appears: whoever declared it starts. Shuffle the cards back in.",
        ],
        numbered=True,
    ),
    Section(
        "Your turn: a challenge",
        ["Take turns. Begin yours with a challenge, or else with a joker."],
        points=[
            "Play a number card, 2 to 10, face up.",
            "Your opponent sends every soul that they hold of that suit back to the Divination, face down. A soul "
            "that goes back always fills the empty slot with the lowest number. Mix several before they go.",
            "If they hold a higher number of that suit, they must answer with one, and they win the hand. If not, "
            "they pass, and you win it. The cards played go to a face-up discard pile.",
            "The winner takes any soul from the Divination into their hand, without showing it.",
            "The loser sacrifices any card of their hand, and draws one from the deck. A soul goes back to the "
            "Divination face down; any other card is discarded.",
            "You may now play a joker.",
        ],
        numbered=True,
    ),
    Section(
        "A joker",
        [
            "Play a joker in place of a challenge, or after one. It ends your turn. Your opponent shows their hand, "
            "and the first of these that fits happens. Then your joker, theirs if they showed one, and the discard are "
            "shuffled into the deck."
        ],
        [
            "They hold the other joker. You show your hand too. They turn up any two souls of the Divination for "
            "both to see, take any Queen among them, and turn the others face down again.",
            "They hold a Queen. They return one to the Divination, and you both see where.",
            "They hold neither, and nothing more happens.",
        ],
    ),
    Section(
        "No number card",
        [
            "If you begin a turn with no number card, and play no joker, release a soul of your hand to the "
            "Divination, face down. Draw a card, and begin your turn again."
        ],
    ),
    Section(
        "Ending a turn",
        [
            "Both players draw until they hold five cards, counting souls; whoever had the turn draws first. A larger "
            "hand is kept. Whenever the deck runs out, shuffle the discard to make another."
        ],
    ),
    Section("Winning", ["As soon as you hold three Queens, show them: you have won."]),
]

SAYINGS = [
    Saying("{who} declared {choice}.", played("declare")),
    Saying("The scry turned up {cards.then}.", many(moved("deck", "played"))),
    Saying("{who} won the scry, and {who:goes|go} first.", announced("scried"), moved(), shuffled()),
    Saying("{who} challenged with {cards}.", played("challenge"), moved()),
    Saying(
        "{who} answered with {cards}, and {who:wins|win} the hand.", played("answer"), moved(), announced("wins-hand")
    ),
    Saying("{who} could not beat it, so {who_2} {who_2:wins|win} the hand.", played("pass"), announced("wins-hand")),
    Saying(
        ("{who} took {seen} from {source}.", "{who} took the soul in {source}."), maybe(played("take")), moved("slot")
    ),
    Saying("{who} sacrificed {cards}.", played("sacrifice"), moved("hand", "discard")),
    Saying(
        (
            "{who} sacrificed {seen}, which went back to {target}.",
            "{who} sacrificed a soul, which went back to {target}.",
        ),
        played("sacrifice"),
        moved("hand", "slot"),
    ),
    Saying(
        (
            "With no number card, {who} released {seen} to {target}.",
            "With no number card, {who} released a soul to {target}.",
        ),
        played("release"),
        moved(),
    ),
    Saying("{who} returned {cards} to {target}.", played("return"), moved()),
    Saying(
        ("{who} had to send {seen} back to {target}.", "{who} had to send a soul of {suit} back to {target}."),
        moved("hand", "slot"),
    ),
    Saying("{cards} went back to {target}.", moved("played", "slot")),
    Saying("", moved("played", "discard")),
    Saying("{who} ended the turn.", played("end"), aside=True),
    Saying(
        "{who} played a joker, and {who_3} showed {who_3:their|your} hand: {cards_3.held}.",
        played("joker"),
        moved(),
        shown(),
    ),
    Saying(
        "{who} {who:holds|hold} the other joker, so {who_2} showed {who_2:their|your} hand too: {cards.held}.",
        announced("second-joker"),
        shown(),
    ),
    Saying("{who} revealed slots {number} and {second}.", played("reveal")),
    Saying("{zone} holds {cards}.", shown("slot")),
    Saying("{who} showed {cards}.", shown("hand")),
    Saying(
        (
            "{count_2:The joker|Both jokers} and {source_3} were shuffled into the deck.",
            "{count_2:The joker was|Both jokers were} shuffled into the deck.",
        ),
        maybe(moved("hand", "played")),
        moved("played", "deck"),
        maybe(moved("discard", "deck")),
        shuffled(),
    ),
    Saying("The discard was shuffled to make a new deck.", moved("discard", "deck"), shuffled()),
    Saying("{who} drew {cards}.", many(moved("deck", "hand"))),
]

WORDING = Wording(
    title="Divination of Souls",
    blurb="like Memory, with duels for every pick",
    credit="Designed by Lerako, in “Sea of Thieves Inspired Card Games” (2020), a fan work. Foredeck is not "
    "affiliated with the designer, or with the makers of Sea of Thieves.",
    story=[
        "Three queens once pried too far into magic, and now they cannot find the way out of the spirit world. Two "
        "seers sit down to call them from a crowd of wandering souls. Each would like to be the one who does it, so "
        "keep a straight face when a queen answers."
    ],
    rules=RULES,
    rulings={
        "DS1": "The two players must declare different suits.",
        "DS2": "Only number cards challenge and answer. A soul never goes to the discard or the deck.",
        "DS3": "A player with no number card releases a soul, draws a card, and begins the turn again.",
        "DS4": "A soul that goes back fills the lowest empty slot, and both players see which slot that is. Several "
        "go back in a random order, before the winner picks.",
        "DS5": "If you can beat a challenge, you must.",
        "DS6": "A challenger who loses gives up a sacrifice as well as the challenge card.",
        "DS7": "A joker is played in place of the challenge, or once the challenge is settled.",
        "DS8": "A joker has just one effect, so holding the other joker shields your Queen. A house rule can change "
        "this.",
        "DS9": "A hand of more than five cards is kept. A take, reveal or draw is skipped if there are too few cards "
        "for it.",
        "DS10": "It takes three of the four Queens to win, not just one.",
    },
    options={
        "soul_challenges": OptionWords(
            "Souls may challenge",
            "A soul may be played as a challenge. It cannot be beaten, and then goes back to the Divination in "
            "sight of both players.",
        ),
        "joker_shields": OptionWords(
            "The second joker shields a Queen",
            "Without the shield, a player who shows a joker and a Queen returns the Queen, and then reveals two "
            "other slots.",
        ),
    },
    zones={"played": "Cards in play"},
    steps={"open": "Challenge", "take": "Take a soul", "close": "End the turn", "return": "Return a Queen"},
    verbs={"joker": "Play the joker", "end": "End turn"},
    sayings=SAYINGS,
    prompts={
        "scry": "Declare a suit, to scry for the first turn.",
        "open": (
            "Your turn, and you have {stuck}: release a soul{or_joker}.",
            "Your turn: challenge with {challenger}{or_joker}.",
        ),
        "answer": ("Answer {challenge} with {answers.or}.", "You cannot beat {challenge}, so you must pass."),
        "take": "Take a soul: which slot?",
        "sacrifice": "Sacrifice a card.",
        "close": "End your turn{or_joker}.",
        "return": "Return a Queen to the Divination.",
        "reveal": "Choose two slots to reveal. You take any Queen that is there.",
    },
    labels={
        "declare": "declare {choice}",
        "challenge": "challenge with {cards}",
        "release": "release {cards}",
        "joker": "play the joker",
        "answer": "answer with {cards}",
        "pass": "pass",
        "take": "take slot {number}",
        "sacrifice": "sacrifice {cards}",
        "return": "return {cards}",
        "reveal": "reveal slots {number} and {second}",
        "end": "end your turn",
    },
    endings={"three-queens": "{who} {who:holds|hold} three Queens, and {who:wins|win} the game."},
    phrases={
        "deal": "The 16 souls were laid face down in two rows of eight, and each player was dealt {each} cards.",
        "row:slot": (
            "The Divination: {count:no souls|# soul|# souls}. {gaps:Slot|Slots} {gaps} {gaps:is|are} empty.",
            "The Divination: all 16 slots are filled.",
        ),
        "table:discard": ("{title}: {cards.hand}.", "{title}: empty."),
        "or-joker": ", or play your joker",
        "a-number": "a number card",
        "stuck": "no number card",
        "any-card": "a number card or a soul",
        "waiting:scry": "Waiting for {who} to declare a suit.",
        "waiting:open": "Waiting for {who} to challenge.",
        "waiting:answer": "Waiting for {who} to answer the challenge.",
        "waiting:take": "Waiting for {who} to take a soul.",
        "waiting:sacrifice": "Waiting for {who} to sacrifice a card.",
        "waiting:close": "Waiting for {who} to end the turn.",
        "waiting:return": "Waiting for {who} to return a Queen.",
        "waiting:reveal": "Waiting for {who} to reveal two slots.",
        "now:scry": "First each player declares a suit, to scry for the first turn.",
        "now:open": "A turn begins with a challenge or a joker.",
        "now:answer": "First answer the challenge, or pass if you cannot.",
        "now:take": "You won the hand. First take a soul from the Divination.",
        "now:sacrifice": "You lost the hand. First sacrifice a card.",
        "now:close": "The challenge is settled. You can only end your turn, or play a joker if you have one.",
        "now:return": "The joker found your Queen. First return one to the Divination.",
        "now:reveal": "First choose two slots to reveal.",
        "not-held": "You do not have {card}.",
        "suit-taken": "Your opponent has declared {suit}. Declare another suit.",
        "only-numbers": "Only a number card can challenge.",
        "only-numbers.joker": "A joker does not challenge: it is played on its own.",
        "release-soul": "Only a soul can be released: a Jack, Queen, King or Ace.",
        "release-stuck": "You may release a soul only when you have nothing to challenge with.",
        "unbeatable": "Nothing can beat {challenge}, so you must pass.",
        "needs-higher": "Needs a number card in {suit} that is higher than {rank}.",
        "must-answer": "If you can beat the challenge you must, and you can with {cards.or}.",
        "no-slot": "The slots are numbered 1 to 16.",
        "empty-slot": "Slot {number} is empty.",
        "just-returned": "Slot {number} holds the Queen that you have just returned. Choose two others.",
        "two-slots": "Choose two different slots.",
        "lower-first": "Name the lower slot first.",
        "only-queen": "The card that you return must be a Queen.",
        "calls-back": "You know that this sends back {cards}.",
        "goes-back": "It goes back to slot {number}.",
        "is": "It is {what}.",
        "one-of": "{cards.or}",
        "of-suit": "a soul of {suit}",
        "no-queen": "not a Queen",
        "slots": "{numbers:Slot|Slots} {numbers}: {what}.",
        "contest": "The challenge",
        "contest.challenge": "challenged",
        "contest.answer": "answered",
        "contest.pass": "could not beat it",
        "contest.won": ("{soul:}{who} won the hand, and with it a soul.", "{who} won the hand."),
        "contest.scry": "The scry",
        "contest.declared": "declared {suit}",
        "contest.first": "{who.s} suit came up first.",
        "result.queens": "{count} of 3 Queens",
        "queens": "You hold {count} of 3 Queens",
        "queens.known": "at least {count:# Queen|# Queens}",
        "souls": "{count:No souls|# soul|# souls} in the Divination",
    },
    synonyms={
        **{short: suit for suit in ("clubs", "diamonds", "hearts", "spades") for short in (suit[0], suit[:-1])},
        **dict.fromkeys(["turn", "your", "soul", "a soul"], ""),
        "done": "end",
        "discard": "sacrifice",
        "beat": "answer",
        "call": "declare",
        **dict.fromkeys(["divination", "grid", "position"], "slot"),
        **dict.fromkeys(["that's it", "that's all"], "end"),
        "jk": "joker",
        "play joker": "play the joker",
        "play a joker": "play the joker",
    },
)

"""Elements, in words."""

from foredeck.games.elements.tarot import ELEMENTS, TAROT, partner
from foredeck.games.kit.wording import OptionWords, Preset, Saying, Section, Wording, announced, moved, played

FEW = range(1, 4)
LAYS = "{who} laid a pair: {cards}."

WORDING = Wording(
    title="Elements",
    blurb="like Go Fish, with opposites that pair",
    credit="Also called Seeker. It comes from the Guardians of Terra setting, and its text names no author. Foredeck "
    "is not affiliated with the designer.",
    story=[
        "Air is restless without Earth, and Fire without Water. Each card in your hand is one half of a balance, and "
        "somebody at the table, or the deck itself, is keeping the other. Ask for it by name."
    ],
    rules=[
        Section("The aim", ["Two to eight players. Be the first to empty your hand, by pairing opposite elements."]),
        Section(
            "The cards",
            [
                "Use the Minor Arcana of two tarot decks, or of three for five players or more. Each suit runs from "
                "Ace to 10, then Page, Knight, Queen and King.",
                "Most tarot decks call the Staves “Swords”, and some call the Pentacles “Coins”.",
                "A pair is two cards of the same rank in opposite elements.",
            ],
            [
                "Staves are Air, and pair with Pentacles, which are Earth.",
                "Wands are Fire, and pair with Cups, which are Water.",
            ],
        ),
        Section(
            "Setting up",
            points=[
                "Shuffle the decks together, and deal seven cards each. Keep your hand hidden. The rest lie face down "
                "in the middle as the deck.",
                "Now, and whenever you hold a pair, lay it face up in front of you at once.",
                "Choose who starts in any way that you like. Turns then pass to the left.",
            ],
            numbered=True,
        ),
        Section(
            "Your turn",
            points=[
                "Pick a card in your hand, and ask one player for its partner. If you hold the 6 of Wands, you say: "
                "“I seek the 6 of Cups.”",
                "If they have it, they must hand over one copy, and you lay the pair.",
                "If not, they answer: “Go forth and seek the Elements!” Draw a card, if any is left in the deck. "
                "If it makes a pair, lay that.",
                "Either way, your turn is over. Listen to the others: whoever seeks a card is holding its partner.",
            ],
            numbered=True,
        ),
        Section(
            "Winning",
            [
                "The first player with no cards wins, even by handing over their last one. If one seek empties both "
                "hands, the seeker wins."
            ],
        ),
    ],
    rulings={
        "EL1": "The suit of Air is called Staves, and is not the same as Wands. Most tarot decks call it Swords.",
        "EL2": "The game seats two to eight, with two decks for up to four players and three for more.",
        "EL3": "A pair must be laid at once, and laying it does not use up a turn.",
        "EL4": "You must seek in every turn, from one player, and everybody hears. If they have the card, they hand "
        "over one copy.",
        "EL5": "When the deck is empty, nothing is drawn and play goes on: every partner is then in somebody's hand.",
        "EL6": "Getting the card that you sought does not earn another turn.",
        "EL7": "If one seek empties both hands, the seeker wins.",
    },
    options={
        "decks": OptionWords(
            "Decks",
            "Fewer decks make a shorter game. Left to itself, it is two for up to four players, and three for more.",
            {"auto": "By the number of players", 1: "One", 2: "Two", 3: "Three"},
        ),
        "go_again": OptionWords("Go again", "A seeker who is handed the card takes the next turn too."),
        "pairs_to_win": OptionWords(
            "Pairs to win",
            "You also win by having laid this many pairs at the end of your turn, counting any from the deal. With 0, "
            "only an empty hand wins.",
        ),
    },
    presets=[
        Preset(
            "seven-pairs",
            "Seven pairs",
            "Our house rule for two: the first to lay seven pairs wins. It is far shorter, and listening pays.",
            {"pairs_to_win": 7},
            players=2,
            recommended=True,
        ),
        Preset(
            "one-deck",
            "Short game for two",
            "One deck in place of two, which makes the game about half as long.",
            {"decks": 1},
            players=2,
        ),
        Preset("go-again", "Go again", "Keep seeking for as long as you are right.", {"go_again": True}),
    ],
    cards={
        card.text: f"{ELEMENTS[card.suit]}. Pairs with the {partner(card).name}, {ELEMENTS[partner(card).suit]}"
        for card in TAROT.cards
    },
    sayings=[
        Saying("{who} said to {other}: “I seek {cards}.”", played("seek")),
        Saying("{who} answered: “Go forth and seek the Elements!”", announced("go-forth")),
        Saying("The deck is empty.", announced("empty-deck")),
        Saying(
            "{giver} handed it over, and {giver:has|have} {left:# card|# cards} left.",
            moved("hand", "hand"),
            when={"left": FEW},
        ),
        Saying("{giver} handed it over.", moved("hand", "hand")),
        Saying("{who} drew {cards}, the last in the deck.", moved("deck"), when={"left": [0]}),
        Saying("{who} drew {cards}.", moved("deck")),
        Saying(LAYS + " {who} {who:has|have} {left:# card|# cards} left.", moved("hand", "pairs"), when={"left": FEW}),
        Saying(LAYS, moved("hand", "pairs")),
    ],
    prompts={"seek": ("Your turn: what do you seek from {only}?", "Your turn: what do you seek, and from whom?")},
    labels={"seek": "seek {cards} from {other}"},
    endings={
        "empty-hand": "{who} paired {who:their|your} last card, and {who:wins|win} the game.",
        "handed-over": "{who} handed over {who:their|your} last card, and {who:wins|win} the game.",
        "enough-pairs": "{who} {who:has|have} laid enough pairs, and {who:wins|win} the game.",
    },
    phrases={
        "table:pairs": ("{title}: {pairs}.", "{title}: none."),
        "waiting:seek": "Waiting for {who} to seek.",
        "yourself": "Seek from another player, not from yourself.",
        "already-held": "You hold {card} yourself. Seek its partner, {partner}.",
        "no-partner": "You can seek only the partner of a card that you hold, and you do not have {partner}.",
        "pairs-with": "Pairs with your {card.bare}.",
        "pairs-with.known": "Pairs with your {card.bare}, and you know that {who} has it.",
        "left": "{count:no cards|# card|# cards} left",
        "pairs": "{count:# pair|# pairs}",
        "pairs.of": "{count} of {goal:# pair|# pairs}",
        "deck": "{count:No cards|# card|# cards} in the deck",
        "holds": "{who} sought {sought}, and so still {who:holds|hold} {held}.",
        "laid": "Pairs laid of {suits}: {ranks}.",
        "seeking": "Sought {cards.hand}",
    },
    synonyms={
        **dict.fromkeys(["coins", "coin", "earth"], "pentacles"),
        **dict.fromkeys(["swords", "sword", "staff", "air"], "staves"),
        "fire": "wands",
        "water": "cups",
        "1": "ace",
        "one": "ace",
        "ask": "seek",
        "want": "seek",
    },
)

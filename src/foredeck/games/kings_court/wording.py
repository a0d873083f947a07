"""The King's Court, in words."""

from foredeck.games.kit.wording import (
    OptionWords,
    Preset,
    Saying,
    Section,
    Template,
    Wording,
    announced,
    counted,
    every,
    maybe,
    moved,
    played,
    shown,
    shuffled,
)

RULES = [
    Section(
        "The aim",
        [
            "Two to four players, with 52 cards and a joker, or two jokers for three players or more. Gather a court "
            "in your hand: the Jack, Queen, King and Ace of one suit."
        ],
    ),
    Section(
        "Setting up",
        points=[
            "The Jacks, Queens, Kings and Aces are the court. The number cards and the jokers, or agents of chaos, "
            "are the soldiers. Shuffle them apart.",
            "Deal each player three of the court and four soldiers. Keep your hand hidden. Shuffle all the rest "
            "together, face down, as the deck.",
            "Turn over one card to start the discard, which is spread so that all of it can be seen. Whenever a joker "
            "is turned over, it goes back anywhere in the deck, and you turn another.",
            "Choose who starts in any way that you like, such as the youngest. Turns then pass to the left.",
        ],
        numbered=True,
    ),
    Section(
        "Units",
        [
            "A unit is three or more cards that you lay face up in front of you. It is a run, in order in one suit, or "
            "a set, all of one rank. Court cards may be in it. Aces are high, and jokers are not wild.",
            "You may add a card to a unit of your own: at either end of a run, or of a set's rank. Two units never "
            "join.",
        ],
    ),
    Section(
        "Your turn",
        points=[
            "Draw the top card of the deck, or take cards from the top of the discard. You may take more than one "
            "only if you play the deepest of them at once, in a new unit or on one of yours.",
            "Lay as many units, and add as many cards, as you like. You need not play any.",
            "If you have laid a unit, or added three cards, in this turn, you may steal once, and then go on playing.",
            "Bring your hand to the hand limit, which starts at 7, one card at a time. Above it, discard. Below it, "
            "draw from the deck or take the top of the discard.",
            "If the discard is empty, turn over a card to start it again.",
        ],
        numbered=True,
    ),
    Section(
        "Stealing",
        [
            "Pull a card part of the way out of another player's hand, without seeing it. They may allow the steal, "
            "and you take the card into your hand. Or they may block it by showing a joker: they keep the card, the "
            "joker goes anywhere in the deck, and your steal is spent. If you pulled a joker, it cannot be blocked."
        ],
    ),
    Section(
        "Days of battle",
        [
            "The game starts on day one. As soon as the last card leaves the deck, a new day begins: shuffle "
            "everybody's units to make the next deck, and go on with the turn. If there are no units, shuffle the "
            "discard instead, all but its top card.",
            "The hand limit is 7 on days one and two, 6 on day three, and 5 after that. You come down to a new limit "
            "at the end of your own turn.",
        ],
    ),
    Section("Winning", ["The moment that your hand holds a whole court, show it: you have won."]),
    Section(
        "Variant: attacks",
        [
            "If you agree to play with attacks, you may make one in each turn, while you are laying and adding cards. "
            "It earns no steal."
        ],
        [
            "Choose one of your units, and a player who has a unit.",
            "They must defend, with any one unit of theirs.",
            "Count the cards of the two units: ranks do not matter. Each loses as many cards as the smaller has. So "
            "five cards against three leaves two against none, and equal units both fall.",
            "The owner of the larger unit chooses which cards survive: any of a set, or an unbroken stretch of a run.",
            "Shuffle the lost cards into the deck.",
            "The survivors are still a unit, however few. It can attack, defend and be added to, and a lone card can "
            "grow into a run or a set.",
        ],
        numbered=True,
    ),
    Section(
        "Variant: stakes",
        [
            "Each player starts with ten play coins, and puts an agreed ante into the pot. The winner takes the pot. "
            "You can also agree on any of these."
        ],
        [
            "A block costs the ante, paid into the pot. Whoever cannot pay cannot block.",
            "An attack costs the ante in the same way. Defending is free.",
            "Each new day costs the ante. At the end of the turn in which it began, everybody pays or leaves the game, "
            "starting with the next to play. A leaver's hand and units are shuffled into the deck, and their stake "
            "stays in the pot. The last player left wins.",
        ],
    ),
    Section(
        "Other variants",
        points=[
            "Battlefield win. You also win when all four cards of a court lie in your own units, in one or in several. "
            "A court that is split between your hand and your units does not win.",
            "More players. A pack with a fifth suit, the eagles, seats up to six. Two packs mixed seat up to eight, "
            "and a set may then hold copies of a card. Use no more jokers than before.",
        ],
    ),
]

RULINGS = {
    "KC1": "A joker goes back into the deck whenever one is turned over, not just at the start. A player may discard "
    "a joker.",
    "KC2": "The deepest card of a take must be played at once, to prove that it can be. You may first add the cards "
    "that lead up to it on a run.",
    "KC3": "Court cards may be laid in units. The Ace is high only, jokers are not wild, and two units never merge.",
    "KC4": "There is one steal in a turn, however many units you lay, and you need not use it. Three added cards earn "
    "it even if they go to different units.",
    "KC5": "A hand above the limit discards down to it at the end of the turn. A hand below it refills one card at a "
    "time, from either pile.",
    "KC6": "A pulled joker cannot be blocked, even with the other joker.",
    "KC7": "If there are no units when the deck runs out, the new deck is made from the discard, all but its top card.",
    "KC8": "The limit falls on days three and four. Each player settles to it at the end of their own turn.",
    "KC9": "There is one attack in a turn, and it must be defended. The survivors stay as a unit, however few: any "
    "cards of a set, or an unbroken stretch of a run.",
    "KC10": "A new day is paid for at the end of the turn. The last player left wins without paying.",
    "KC11": "The stakes are play coins. The size of the purse is ours, and so are the seat limits of the larger decks.",
}

OPTIONS = {
    "battlefield_win": OptionWords("Battlefield win", "A whole court among your own units wins too."),
    "attacks": OptionWords("Attacks", "Once in a turn, one of your units may attack another player's."),
    "ante": OptionWords("Ante", "The play coins that each player puts in the pot. At 0 there are no stakes."),
    "purse": OptionWords("Purse", "The coins that each player starts with, when there is an ante."),
    "pay_per_day": OptionWords("Pay for each day", "Each new day, pay the ante again or leave. It needs an ante."),
    "pay_to_block": OptionWords("Pay to block", "Blocking a steal costs the ante. It needs an ante."),
    "pay_to_attack": OptionWords("Pay to attack", "An attack costs the ante. It needs attacks and an ante."),
    "deck": OptionWords(
        "Deck",
        "One deck seats up to four players, five suits up to six, and two decks up to eight.",
        {"standard": "One deck", "five-suits": "Five suits", "double": "Two decks"},
    ),
    "steals": OptionWords(
        "Steals",
        "One steal in a turn, or one for each unit laid and each three cards added.",
        {"per-turn": "One a turn", "per-unit": "One for each unit"},
    ),
    "reshuffle": OptionWords(
        "Each new deck",
        "A new day's deck is made from the units, or from the discard as well, all but its top card.",
        {"battlefield": "From the units", "everything": "From the units and the discard"},
    ),
}

PRESETS = [
    Preset("battle", "Open battle", "Units attack, and can win.", {"attacks": True, "battlefield_win": True}),
    Preset(
        "tavern",
        "Tavern stakes",
        "Play coins in the pot, and a price on every day, block and attack.",
        {"attacks": True, "ante": 1, "pay_per_day": True, "pay_to_block": True, "pay_to_attack": True},
    ),
    Preset("five-suits", "Five suits", "The eagles join in, for a table of five.", {"deck": "five-suits"}, players=5),
    Preset("two-decks", "Two decks", "For a crowd of eight.", {"deck": "double"}, players=8),
]

NEW_DAY = "The deck ran out, and day {value} begins. "
NEW_DECK = " shuffled into a new deck of {size_4:# card|# cards}."
ALLOWED = ("{who} allowed it, and {taker} stole {seen}.", "{who} allowed it, and {taker} took the card.")
INTO_THE_POT = " into the pot, which now holds {value}."

SAYINGS = [
    Saying("{who} drew {cards}.", played("draw"), moved()),
    Saying("{who} took {cards} from the discard.", played("take"), moved(), when={"count": [1]}),
    Saying("{who} took {count} cards from the discard: {cards.spread}.", played("take"), moved()),
    Saying("{who} laid {cards} as unit {target.number}.", played("lay"), moved()),
    Saying("{who} added {cards} to unit {target.number}, making {size} cards.", played("add"), moved()),
    Saying("{who} finished playing.", played("end"), aside=True),
    Saying("{who} discarded {cards}.", played("discard"), moved()),
    Saying(
        ("{who} tried to steal from {other}, and pulled {seen}.", "{who} tried to steal a card from {other}."),
        played("steal"),
        moved(),
    ),
    Saying(
        ALLOWED,
        played("allow"),
        moved(),
    ),
    Saying("{who} blocked it with a joker, which went into the deck.", played("block"), moved(), moved("pulled")),
    Saying("{who} attacked {other} with unit {number}: {named}.", played("attack")),
    Saying("{who} defended with unit {number}: {named}.", played("defend")),
    Saying("{who} lost {cards_2}, and kept {rest}.", played("keep"), moved()),
    Saying(
        "{who} lost all of unit {source.number}. The fallen were shuffled into the deck.", moved("unit"), shuffled()
    ),
    Saying("{who} lost all of unit {source.number}.", moved("unit", "deck")),
    Saying("{source} is now unit {target.number}.", moved("unit", "unit")),
    Saying("A joker was turned over, and went back into the deck.", moved("deck", "discard"), moved("discard", "deck")),
    Saying("{cards} was turned over to start the discard.", moved("deck", "discard")),
    Saying("The deck holds no card that can be turned over.", announced("only-jokers")),
    Saying(
        (
            NEW_DAY + "The units{count_2:} and most of {source_3} were" + NEW_DECK,
            NEW_DAY + "Every unit{count_2:} was" + NEW_DECK,
            NEW_DAY + "With no units on the field, most of {source_3} was" + NEW_DECK,
            NEW_DAY + "There are no cards to make a new one.",
        ),
        counted("day"),
        maybe(every(moved("unit", "deck"))),
        maybe(moved("discard", "deck")),
        shuffled(),
    ),
    Saying("The hand limit is now {number}.", announced("hand-limit")),
    Saying("{who} showed {cards}.", shown("hand")),
    Saying("{who.s} purse was refilled to {number:# coin|# coins}.", announced("purse-refilled"), counted("coins")),
    Saying(
        "{who} took {gain_1:# coin|# coins} from the pot, and now {who:has|have} {value}.",
        counted("coins"),
        counted("pot"),
    ),
    Saying(
        "{who} each put {gain:# coin|# coins}" + INTO_THE_POT, every(counted("coins|pot")), when={"heads": range(2, 9)}
    ),
    Saying("{who} put {gain:# coin|# coins}" + INTO_THE_POT, maybe(played("pay")), every(counted("coins|pot"))),
    Saying(
        "{who} left the field, and {who:their|your} cards were shuffled into the deck.",
        played("leave"),
        counted("out"),
        maybe(every(moved("hand|unit", "deck"))),
        shuffled(),
    ),
]

PHRASES: dict[str, Template] = {
    "deal": "Each player was dealt three of the court and four soldiers.",
    "table:discard": ("{title}, from the top: {cards.spread}.", "{title}: empty."),
    "table:unit": "{title}: {cards}.",
    "table:pulled": "A card is pulled from {who.s} hand.",
    "take-one": "take {card} from the discard",
    "take-deep": "take {count} cards, down to {card}",
    "can:lay": "lay a unit",
    "can:add": "add to a unit",
    "can:steal": "steal",
    "can:attack": "attack",
    "can:end": "end",
    "price": " for {ante:# coin|# coins}",
    "waiting:draw": "Waiting for {who} to draw.",
    "waiting:prove": "Waiting for {who} to play the deepest card taken.",
    "waiting:play": "Waiting for {who} to play.",
    "waiting:robbed": "Waiting for {who} to allow or block the steal.",
    "waiting:defend": "Waiting for {who} to defend.",
    "waiting:keep": "Waiting for {who} to choose the survivors.",
    "waiting:discard": "Waiting for {who} to discard.",
    "waiting:refill": "Waiting for {who} to refill their hand.",
    "waiting:pay": "Waiting for {who} to pay or leave.",
    "now:draw": "A turn begins with a card: draw from the deck, or take from the discard.",
    "now:play.other": "It is your turn to play: there is nothing to answer.",
    "now:prove": "First play {owed}, the deepest card that you took.",
    "now:play": "First end your play. Then you discard down to the hand limit, or refill up to it.",
    "now:robbed": "First answer the steal: allow it, or block it with a joker.",
    "now:defend": "You are under attack. First choose a unit to defend with.",
    "now:keep": "First choose which of your unit's cards survive.",
    "now:discard": "You are above the hand limit of {limit}, and can only discard.",
    "now:refill": "You are below the hand limit of {limit}: draw, or take the top of the discard.",
    "now:pay": "A new day has begun. First pay the ante, or leave.",
    "not-held": "You do not have {cards}.",
    "empty-deck": "The deck is empty.",
    "take-some": "Take at least one card.",
    "shallow": "The discard holds {count:no cards|only # card|only # cards}.",
    "one-at-a-time": "When you refill your hand, you take one card at a time.",
    "unplayable": "To take {count} cards you must play the deepest, {card}, at once, and you could not.",
    "not-wild": "A joker is not wild, and cannot be part of a unit.",
    "too-few": "A unit needs at least three cards.",
    "no-unit": "A unit is a run, in order in one suit, or a set of one rank. Aces are high.",
    "no-units": "You have no units.",
    "which-unit": "You have no unit {number}, only {numbers:unit|units} {numbers}.",
    "does-not-fit": "Unit {number} needs {wanted.or}.",
    "full": "Unit {number} can take no more cards.",
    "a-rank": "another {rank}",
    "yourself": "Choose another player, not yourself.",
    "unearned": "To steal, first lay a unit, or add three cards, in this turn.",
    "stolen": "You have had your steal in this turn.",
    "stolen.per-unit": "You have used every steal that you earned. Lay another unit, or add three more cards.",
    "no-cards": "That player has no cards.",
    "no-attacks": "This game is played without attacks.",
    "attacked": "You may attack only once in a turn.",
    "no-target": "That player has no units to attack.",
    "cannot-pay": "That costs {ante:# coin|# coins}, and you have {coins}.",
    "no-joker": "Only a joker can block a steal, and you have none.",
    "joker-pulled": "A joker that is pulled cannot be blocked.",
    "not-in-unit": "Your unit does not have {cards}.",
    "keep-count": "Keep exactly {count:# card|# cards}.",
    "keep-stretch": "The survivors of a run must be in order, with no gap.",
    "brings": "Also brings {cards}. You must play {owed} at once.",
    "completes": "This completes your court: you win.",
    "feeds": "Your move offered {card} to {who}, who was known to hold {count} of that court.",
    "binds-court": "Your move bound you to play {card} at once, and so to lay down a court card.",
    "breaks-court": "Your move gave up {card}, when you held {count} of the four cards of that court.",
    "unit": "Unit {number} is {cards}.",
    "attacks": "Your unit has {count:# card|# cards}; theirs {sizes:has|have} {sizes}.",
    "outnumbers": "{count:Both units fall|# card survives|# cards survive}.",
    "outnumbered": "The whole unit falls.",
    "day": "Day {day}",
    "limit": "Hand limit {limit}",
    "contest": "The attack",
    "contest.kept": ("{who.s} unit was the larger, and keeps:", "The units were equal, and both fell."),
    "result.pot": ("{who} {who:takes|take} the pot of {pot:# coin|# coins}.", "Everybody has their stake back."),
    "pot": "Pot {pot}",
    "units": "{count:# unit|# units}",
    "coins": "{count:no coins|# coin|# coins}",
    "out": "left the field",
    "tracker": ("{suit}: {held}; need the {needed}", "{suit}: the whole court"),
    "tracker.field": "{count} of the court of {suit} in units",
    "tracker.none": "No court cards in hand",
}

WORDING = Wording(
    title="The King's Court",
    blurb="like Rummy, with stealing",
    credit="Designed by Trever Bierschbach (version 1.2, 2023), for the Realm of Thraul setting. Foredeck is not "
    "affiliated with the designer.",
    story=[
        "Everybody in the Realm of Thraul knows this game, from deckhands to duchesses, and no two towns agree on the "
        "rules. You send your soldiers onto the field where all can see them. Meanwhile, behind your hand, you are "
        "quietly gathering a royal household."
    ],
    rules=RULES,
    rulings=RULINGS,
    options=OPTIONS,
    presets=PRESETS,
    zones={"pulled": "Pulled card"},
    counters={"out": "Left the field"},
    steps={
        "prove": "Play the deepest card",
        "robbed": "Allow or block",
        "keep": "Keep survivors",
        "pay": "Pay or leave",
    },
    verbs={"end": "End play"},
    cards={"JK": "An agent of chaos: it can block a steal"},
    sayings=SAYINGS,
    prompts={
        "draw": (
            "Your turn: draw, take {top}, or take {deeper.or} cards from the discard.",
            "Your turn: draw, or take {top} from the discard.",
            "Your turn: draw a card.",
        ),
        "prove": "Now play {owed}.",
        "play": ("You may {choices.or}.", "You have nothing to play, so end."),
        "robbed": (
            "Allow the steal of {pulled}, or block it with your joker{price}?",
            "You cannot block, so allow it.",
        ),
        "defend": "Choose a unit to defend against {attackers:# card|# cards}.",
        "keep": "Choose {survivors:# card|# cards} of your unit to keep.",
        "discard": "Discard {excess:a card|# cards}, to reach the limit of {limit}.",
        "refill": (
            "Your hand is {short:a card|# cards} short: draw{has_deck:}, or take {top}.",
            "Your hand is {short:a card|# cards} short: take {top}.",
            "Your hand is {short:a card|# cards} short: draw.",
        ),
        "pay": (
            "Pay {ante:# coin|# coins} of your {coins} to fight on, or leave the field.",
            "You cannot pay for the new day, so you must leave.",
        ),
    },
    labels={
        "draw": "draw from the deck",
        "take": "take {number}",
        "lay": "lay {cards}",
        "add": "add {cards} to unit {number}",
        "steal": "steal from {other}",
        "allow": "allow the steal",
        "block": "block with a joker",
        "attack": "attack {other} with unit {number}",
        "defend": "defend with unit {number}",
        "keep": "keep {cards}",
        "end": "end your play",
        "discard": "discard {cards}",
        "pay": "pay {ante:# coin|# coins}",
        "leave": "leave the field",
    },
    endings={
        "court": "{who} {who:holds|hold} a whole court, and {who:wins|win} the game.",
        "battlefield": "{who} {who:has|have} a whole court on the battlefield, and {who:wins|win} the game.",
        "last-left": "{who} {who:is|are} the last on the field, and {who:wins|win} the game.",
    },
    phrases=PHRASES,
    synonyms={
        **dict.fromkeys(["done", "finish", "pass", "that's it", "that's all"], "end"),
        **dict.fromkeys(["meld", "lay down"], "lay"),
        **dict.fromkeys(["turn", "your", "down", "run", "a run", "set", "a set"], ""),
        **dict.fromkeys(["draw discard", "draw from discard", "draw from the discard"], "take"),
        **dict.fromkeys(["take deck", "take from deck", "take from the deck"], "draw"),
        **dict.fromkeys(["let him have it", "let her have it", "let them have it"], "allow"),
        **dict.fromkeys(["purse", "money"], "coins"),
        "melds": "unit",
        "lay off": "add",
        **dict.fromkeys(["blocked", "use the joker", "use my joker", "play the joker", "play my joker"], "block"),
        **dict.fromkeys(["draw one", "take one from the deck", "take a card from the deck"], "draw"),
        "top": "one",
        **{f"top {count}": count for count in ("one", "two", "three", "four", "five")},
        "deck": "draw",
        "rob": "steal",
        "pick up": "take",
        "throw": "discard",
        "fold": "leave",
    },
)

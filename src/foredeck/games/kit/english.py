"""All the English that belongs to no one game. A game's wording can replace any of the phrases."""

from foredeck.games.kit.wording import (
    Cue,
    OptionWords,
    Preset,
    Saying,
    Template,
    announced,
    counted,
    dice_moved,
    die_gained,
    die_lost,
    every,
    gathered,
    lifted,
    many,
    moved,
    played,
    rolled,
    shown,
    shuffled,
    told,
    turned,
)

BOT_NAMES = ("Bosun", "Cook", "Gunner", "Lookout", "Navigator", "Purser", "Rigger", "Sailmaker")

PHRASES: dict[str, Template] = {
    # Parts of sentences
    "player": "Player {number}",
    "you": "you",
    "your": "your",
    "yourself": "yourself",
    "themselves": "themselves",
    "name": "{name}",
    "name.s": "{name}'s",
    "and": "{most} and {last}",
    "or": "{most} or {last}",
    "and.long": "{most}; and {last}",
    "or.long": "{most}; or {last}",
    "then": ", then ",
    "of": "{ranks} of {suits}",
    "of.suit": "of {suit}",
    "of.suits": "{rank} {suits}",
    "card": "the {name}",
    "card.bare": "{name}",
    "card:JK": "a joker",
    "card.bare:JK": "a joker",
    "cards": "the {name}",
    "copies": "{count} copies of the {name}",
    "card.titled": "{name}",
    "copies.titled": "{count} copies of {name}",
    "copies:JK": "{count} jokers",
    "unseen": "{count:nothing|a card|# cards}",
    "zone.shared": "the {label}",
    "zone.shared.numbered": "{label} {number}",
    "zone.owned": "{who.s} {label}",
    "zone.owned.numbered": "{who.s} {label} {number}",
    "zone.title": "{label}",
    "zone.title.numbered": "{label} {number}",
    "counter": ("{who.s} {label}", "{label}"),
    # Narration
    "deal": ("Each player was dealt {each:a card|# cards}.", "The cards were dealt."),
    "position": ("The game starts from a set position, at turn {turn}.", "The game starts from a set position."),
    "position.counter": "{counter}: {value}.",
    "restock": "{source} {source:was|were} shuffled into {target}.",
    "drew": "{who} drew {cards}.",
    "cleared": "{who} discarded {count:a card|# cards}.",
    "laid": "{who} {did} {cards}.",
    "swapped": ("{who} swapped {count:a card|# cards}.", "{who} swapped hands."),
    "passed.on": ("Each passed {count:a card|# cards} to the next player.", "The hands went on to the next player."),
    "passed.back": ("Each passed {count:a card|# cards} to the player before.", "The hands went back one player."),
    "got": "{who} got {cards} from {other}.",
    "scores": "{label}: now {each}.",
    "scores.one": "{value} for {who}",
    "ruling": "Our ruling {name}: {text}",
    "ruling.unworded": "It settles a point that the rules leave open.",
    "ending": ("{who} {who:wins|win} the game.", "Nobody wins the game."),
    "ending.draw": "The game is a draw.",
    "ending.won": "Everybody wins together.",
    "ending.lost": "The game is lost, for everybody.",
    "ending.won.alone": "{who} {who:wins|win} the game.",
    "ending.lost.alone": "{others} {others:loses|lose} the game.",
    "ending.score": "The score is {score}.",
    "ending.scores": "The scores: {scores}.",
    "ending.scored": "{who} {score}",
    # Prompts and labels
    "prompt": "Your move: {verbs.or}.",
    "prompt.card": "{verb} a card",
    "prompt.seat": "{verb} a player",
    "refusal": (
        "You cannot {move} now. You can {moves.or}.",
        "You cannot {move} now. You can {verb} one of these: {cards.held}.",
        "You cannot {move} now.",
    ),
    "waiting": "Waiting for {who}.",
    "waiting.conceded": "A bot plays on in your seat.",
    "waiting.sealed": "You chose: {move}. Waiting for {who}.",
    "label": ("{verb} {arguments}", "{verb}"),
    # Answers
    "hand": "{zone}: {cards.held}.",
    "hand.empty": "{zone} {zone:is|are} empty.",
    "hand.none": "You have no cards of your own to look at.",
    "hand.spectator": "You are watching, and have no hand.",
    "table.hidden": "{title}: {count:empty|# card|# cards}.",
    "table.pile": ("{title}: {top} on top, of {several} cards.", "{title}: {top}.", "{title}: empty."),
    "table.spread": ("{title}: {laid.then}.", "{title}: empty."),
    "table.hand": ("{title}: {cards.hand}.", ""),
    "table.held": ("{title}: {cards.held}.", ""),
    "table.row": (
        "{title}: {count} of {size} filled. Empty: {gaps}.",
        "{title}: all {size} filled.",
    ),
    "table.whole": ("{title}, from the top{several:}: {cards.spread}.", "{title}: {top}.", "{title}: empty."),
    "table.no-zones": ("{who} {who:has|have} no {label}s.", "There are no {label}s."),
    "table.line": "{zone}: {places}.",
    "place": (
        "card {place} is {card}, told as {facts}",
        "card {place} is {card}",
        "card {place} is {facts}",
        "card {place} is unknown",
    ),
    "named.die": "Die {place} shows {face}.",
    "named.card": ("Card {place} is {card}.", "Card {place} is {facts}.", ""),
    "fact": "{fact}",
    "fact.not": "not {fact}",
    "table.dice": (
        "{zone}: {faces}, with {hidden:# die|# dice} unseen.",
        "{zone}: {faces}.",
        "{zone}: {hidden:# die|# dice}, unseen.",
        "{zone}: empty.",
    ),
    "table.none": "There is nothing on the table.",
    "counts": "{who} {who:holds|hold} {count:no cards|# card|# cards}.",
    "value": "{label}: {value}",
    "counter.value": ("{who.s} {label}: {value}.", "{label}: {value}."),
    "banner": ("{title}: {note}.", "{title}."),
    "card.note": "{name}: {note}.",
    "card.count": "{count} in {zone}",
    "card.counts": ("{name}: {places}.", "{name}: none in sight."),
    "nobody": "nobody",
    "result": "How it ended",
    "result.lifted": "Under the cups",
    "result.score": "Score: {score}",
    "standing.turn": "Turn {turn}",
    "standing.cards": "{count:no cards|# card|# cards}",
    "standing.dice": "{count:no dice|# die|# dice}",
    "standing.conceded": "conceded",
    "score.seat": "{who}:",
    "turn": ("Turn {turn}, {who.s} turn.", "Turn {turn}."),
    "moves.none": "You have no move now.",
    "memory": "Known to be in {zone}: {cards.hand}.",
    "memory.void": "There are no {suits.or} in {zone}.",
    "memory.none": "You know of no hidden card for certain.",
    # The rules page
    "rules.story": "The story",
    "rules.players": "For {fewest} to {most} players.",
    "rules.players.exact": "For {fewest:# player|# players}.",
    "rules.unworded": "How to play",
    "rules.unworded.text": "This game came without written rules. At each decision, the moves that you may make are "
    "listed. The {verbs:only kind|kinds} of move {verbs:is|are} {verbs}.",
    "rules.rulings": "Our rulings",
    "rules.rulings.text": "The designer's text leaves these points open, or can be read in two ways. These answers are "
    "ours, not the designer's.",
    "rules.ruling": "{name}: {text}",
    "rules.options": "Options",
    "rules.options.text": "Agree on any of these before you deal. The rules above are for the usual choices.",
    "rules.option": ("{label}. {help} Usually {default}; or else {values.or}.", "{label}. {help} Usually {default}."),
    "rules.option.any": "anything from {low} to {high}",
    "rules.option.typed": "{label} ({name}: {values.or}; {default} unless set). {help}",
    "rules.preset.players": "{count:# player|# players}",
    "rules.option.range": "{low} to {high}",
    "rules.presets": "Ways to play",
    "rules.preset": "{label}. {help} Options: {settings}.",
    "rules.preset.recommended": "{label}, which we recommend. {help} Options: {settings}.",
    "rules.preset.setting": "{label} {value}",
    "rules.credit": "Credit",
    "blurb": "a card game",
    # Reading what is typed
    "read.empty": "Type a move, its number, or help.",
    "read.long": "That is too long to be a move. Type moves to list them.",
    "read.unknown": (
        "I do not know the word “{word}”. Did you mean “{guess}”?",
        "I do not know the word “{word}”. Type moves to list your moves, or help for the commands.",
    ),
    "read.no-move": (
        "I cannot read that as a move. One that you can make is “{example}”. Type moves to list them all.",
        "I cannot read that as a move or a command. Type help for the commands.",
    ),
    "read.no-card": "You have no such card.",
    "read.no-fit": "None of your moves fits that. Type moves to list them.",
    "read.no-number": "No move has the number {number}.",
    "read.which": ("Which do you mean: {moves.or}?", "{count} moves fit that. Say more, or type moves to list them."),
    "read.confirm": "Did you mean: {move}?",
    "read.negated": "Nothing was played. Say the move that you do want, or type moves to list them.",
    "read.question": "I cannot answer that, and nothing was played. Type help for what you can ask.",
    "read.cancelled": "Nothing was played.",
    "read.unasked": "There is nothing to agree to. Say a move, or type moves to list them.",
    "read.replay": "In a replay you can ask about anything on the table, such as a pile or a player's hand.",
    "read.command": "To {purpose}, type “{command}” and nothing else.",
    "read.not-now": "You cannot {verb} now. You can {verbs.or}.",
}

ENDINGS: dict[str, Template] = {
    "stalled": "The game has stalled: it reached its limit of {max_turns:# turn|# turns}, and nobody wins.",
    "conceded": ("{who} {who:wins|win} the game, as {others} conceded.", "The game was conceded."),
}

AS_WRITTEN = Preset("as-written", "As written", "The designer's game, with no variants.")
MAX_TURNS = OptionWords("Turn limit", "A game that is undecided after this many turns has stalled, and nobody wins.")
FLAG_VALUES: dict[bool | int | str, str] = {False: "Off", True: "On"}

# A card's attributes, as they are read out.
KINDS_OF_CARD = ("kind", "type", "card_type", "category", "class")  # said without their heading
TOLD_AT_ZERO = ("cost", "price", "value")
UNTOLD_ATTRIBUTES = ("id", "note", "notes", "comment", "comments", "remark", "remarks", "designer_notes", "todo")

# The labels of zones, as they are made to fit a sentence.
ZONE_NOUNS = {"play": "play area", "in play": "play area", "draw": "draw pile", "in hand": "hand"}
DETERMINERS = ("the", "a", "an", "my", "your", "our", "their")
PREPOSITIONS = ("in", "on", "at", "under", "out", "off", "up", "for", "to", "from", "behind", "before", "over", "by")
ADVERBS = ("up", "down", "out", "aside", "away", "off", "over", "left")
PARTICIPLES = (
    *("taken", "won", "lost", "drawn", "seen", "unseen", "shown", "hidden", "chosen", "held", "kept", "laid", "spent"),
    *("sold", "bought", "built", "caught", "dealt", "given", "stolen", "thrown", "burnt", "dead", "gone", "active"),
)
NOUNS_IN_ED = ("shed", "woodshed", "sled", "seabed", "riverbed", "flowerbed", "hundred")
CARDS_THAT_ARE = ("cards {label}", "{label} cards")  # set aside, or played
ONE_OF_THEM = "{label} card"
PILE_OF = "{card} pile"
DISCARDS = ("discard", "spent", "used", "waste")  # in the name of the zone that a player clears cards away to

# Verbs by what they do with the card that they name, each with its past. Any other is told as "chose to".
GAINING = {"buy": "bought", "take": "took", "gain": "gained", "hire": "hired", "recruit": "recruited"}
GAINING |= {"purchase": "purchased", "acquire": "acquired", "draft": "drafted", "claim": "claimed", "pick": "picked"}
SHEDDING = {"discard": "discarded", "scrap": "scrapped", "trash": "trashed", "sell": "sold", "banish": "banished"}
SHEDDING |= {"exile": "exiled", "burn": "burnt", "destroy": "destroyed", "sacrifice": "sacrificed", "spend": "spent"}
SHEDDING |= {"build": "built", "cast": "cast", "keep": "kept", "lead": "led"}
LAYING = GAINING | {"play": "played", "choose": "chose", "select": "selected"}  # in front of oneself
# Verbs that take one thing of any kind, such as a player, a card or a number; and those that need none.
NAMING = {"choose": "chose", "pick": "picked", "select": "selected", "target": "targeted", "name": "named"}
NAMING |= {"guess": "guessed", "call": "called", "bid": "bid", "bet": "bet", "predict": "predicted", "ask": "asked"}
NAMING |= {
    "attack": "attacked",
    "accuse": "accused",
    "challenge": "challenged",
    "protect": "protected",
    "rob": "robbed",
}
ALONE = {"fold": "folded", "check": "checked", "call": "called", "knock": "knocked", "stop": "stopped"}
OF_CARDS = {"of_cards": [True]}  # a move that names cards, and nothing else
ENDING_A_TURN = "end|end-turn|end_turn"
IN_PLAY = "play|in-play|in_play|in play|played|play-area|play_area"

SEVERAL = range(2, 1000)

# What is said of an event that the game has no saying for. Every kind of event must find one here.
SAYINGS = (
    Saying("{who} drew {cards}.", played("draw"), many(moved("deck")), same=("who", "taker")),
    Saying("{who} played {cards}.", played("play"), moved(), same=("who", "taker")),
    Saying("{who} played {cards} to {target}.", played("play"), moved(), same=("who", "giver")),
    Saying(("{who} rolled {faces}. Now in {zone}: {now}.", "{who} rolled {faces}."), played("roll|reroll"), rolled()),
    *[
        Saying(f"{{who}} {did} {{cards}} from {{source}}.", played(verb), many(moved()), same=("who", "taker"))
        for verb, did in GAINING.items()
    ],
    *[
        Saying(f"{{who}} {did} {{cards_2}}.", played(verb), many(moved()), same=("who", "giver"), when=OF_CARDS)
        for verb, did in SHEDDING.items()
    ],
    Saying("{who} ended the turn.", played(ENDING_A_TURN), when={"arguments": [None]}),
    Saying("{who} kept {faces}.", played("keep"), dice_moved()),
    Saying("{who} passed.", played("pass"), when={"of_cards": [False]}),
    *[Saying(f"{{who}} {did} {{object}}.", played(verb)) for verb, did in NAMING.items()],
    *[Saying(f"{{who}} {did}.", played(verb), when={"bare": [True]}) for verb, did in ALONE.items()],
    Saying("{who} chose to {verb} {object}.", played(), when=OF_CARDS),
    Saying(("{who} chose to {verb}: {arguments}.", "{who} chose to {verb}."), played()),
    Saying("{taker} drew {cards}.", many(moved("deck|draw|draw-pile|draw_pile|library", "hand"))),
    Saying("{who} laid down {cards}.", many(moved("hand", IN_PLAY)), same=("giver", "taker")),
    Saying("{who} discarded {cards}.", many(moved("hand", "discard|discards")), same=("giver", "taker")),
    Saying("{cards} went to {target}.", every(moved(), "target"), when={"sources": SEVERAL}),
    Saying("{taker} took {cards} from {source}.", many(moved("", "hand")), when={"giver": [None]}),
    Saying("In {source}, {cards} went from place {place} to place {to_place}.", moved(), same=("source", "target")),
    Saying("{cards} went from place {place} of {source} to {target}.", moved()),
    Saying("{cards} went from {source} to {target}.", many(moved())),
    Saying("{zone} {zone:was|were} shuffled.", shuffled()),
    Saying(
        (
            "{viewers} looked at the top {top:card|# cards} of {zone}: {seen.then}.",
            "{viewers} looked at the top {top:card|# cards} of {zone}.",
            "The top {top:card|# cards} of {zone} {top:is|are} {seen.then}.",
            "In {zone}, {places:card|cards} {places} {places:is|are} {seen.then}.",
            "{viewers} looked at {places:card|cards} {places} of {zone}.",
            "In {zone}, {places:card|cards} {places} {places:was|were} shown in private.",
        ),
        shown(),
    ),
    Saying(
        (
            "In {zone}, only {places:card|cards} {places} {places:is|are} {fact}.{whole:}{rest:}",
            "In {zone}, {places:card|cards} {places} {places:is|are} {fact}, and {rest} {rest:is|are} not.",
            "In {zone}, {places:card|cards} {places} {places:is|are} {fact}.",
            "In {zone}, no card is {fact}.{whole:}",
            "In {zone}, {rest:card|cards} {rest} {rest:is|are} not {fact}.",
            "Something was told in private about {zone}.",
        ),
        told(),
    ),
    Saying(
        (
            "{who} rolled {faces}. Now in {zone}: {now}.",
            "{who} rolled {faces}.",
            "{who} rolled {count:a die|# dice} out of sight.",
            "The roll is {faces}. Now in {zone}: {now}.",
            "The roll is {faces}.",
            "{count:a die was|# dice were} rolled out of sight.",
        ),
        rolled(),
    ),
    Saying(("{who} showed {faces}.", "Shown in {zone}: {faces}.", "{zone} was shown in private."), lifted()),
    Saying(("In {zone}, die {places} was turned to {faces}.", "In {zone}, die {places} was turned."), turned()),
    Saying(
        ("{count:the die|the dice} showing {faces} went to {target}.", "{count:a die|# dice} went to {target}."),
        dice_moved(),
    ),
    Saying(("{who} lost a die, and {who:has|have} {size:none|#|#} left.", "A die left {zone}."), die_lost()),
    Saying(("{who} gained a die, and now {who:has|have} {size}.", "A die was added to {zone}."), die_gained()),
    Saying(
        (
            "{who} showed {cards} to {viewers}.{held:}",
            "{viewers} looked at {cards} in {zone}.",
            "{who} showed {seen}.",
            "Shown in {zone}: {seen}.",
            "{cards} of {zone} {cards:was|were} shown in private.",
        ),
        shown(),
    ),
    Saying("{label}: now {value} for {who}.", every(counted(), "label", "value"), when={"heads": SEVERAL}),
    Saying("{counter}: now {value}.", counted()),
    Saying(("{call}: {who}, {nonzero}.", "{call}: {who}.", "{call}: {nonzero}.", "{call}."), announced()),
    Saying("{cards} went into {zone}.", Cue("Placed")),
    Saying("All the cards were gathered up.", gathered()),
    Saying("", Cue("Sealed"), when={"last": [True]}),
    Saying("{who} {who:has|have} chosen.", Cue("Sealed"), aside=True),
    Saying("{who} conceded.", Cue("Conceded")),
)

COMMANDS = {
    "hand": "your cards",
    "table": "what lies on the table",
    "counts": "how many cards everybody holds",
    "score": "how near everybody is to winning",
    "turn": "whose turn it is, and what is asked",
    "moves": "your moves, by number",
    "memory": "what you have learnt about hidden cards",
    "last": "the last move again",
    "history": "the game so far",
    "rules": "how the game is played",
    "hint": "a suggested move",
    "save": "write the game to a file",
    "undo": "take back your last move",
    "concede": "give up the game",
    "help": "these commands",
    "quit": "stop playing",
}
# A command's other names. Those in WITH_ARGUMENT keep the rest of the line as it was typed.
COMMAND_SYNONYMS = {
    "hand": ("h", "my hand", "show hand", "show my hand", "cards", "my cards", "bag", "my bag"),
    "table": ("board", "look", "show table"),
    "counts": ("count",),
    "score": ("scores", "progress", "status"),
    "turn": ("whose turn", "who", "prompt"),
    "moves": ("m", "my moves", "list", "list moves", "options"),
    "memory": ("known", "remember"),
    "last": ("last move", "again", "repeat", "pardon", "come again"),
    "history": ("log",),
    "rules": ("how to play",),
    "hint": ("suggest", "advice"),
    "undo": ("take back", "takeback", "take that back", "take it back", "undo that", "undo my last move"),
    "concede": ("resign", "give up", "surrender"),
    "help": ("?", "commands"),
    "quit": ("exit", "bye"),
}
WITH_ARGUMENT = ("save", "history", "last", "rules", "help")
DRASTIC = ("undo", "concede", "quit")  # obeyed only when the line is nothing else

NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
SYNONYMS = {"t": "10", "deuce": "2", "knave": "jack", "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}
SYNONYMS |= {"♧": "clubs", "♢": "diamonds", "♡": "hearts", "♤": "spades", "🃏": "joker"}
ARTICLE = "a"  # it is also an Ace
JUST_ONE = (ARTICLE, "single")
# The words round a move's verb and arguments, by the part that they play in a line.
SMALL_WORDS = {
    "the": "an the my",
    "on": "on onto into in at",
    "from": "from",
    "with": "with",
    "for": "for",
    "of": "of",
    "and": "and",
    "then": "then",
    "i": "i",
    "please": "please",
    "thing": "number",
    "pile": "pile",
    "a card": "card cards",
    # These stand for any verb, in a game that has none of that name; "play" only for one that plays cards.
    "choose": "choose pick use",
    "play": "play",
}
DISCARD = "discard"
WITH_ANY_VERB = ("your", "turn")
RANGE_WORDS = {"-": "-", "to": "to", "through": "through", "thru": "through"}
SEAT_WORDS = ("p", "player", "seat")
MYSELF, ME = "myself", "me"
LIST_WORDS = ("number", "move", "option")
PLURALS = ("s", "es")
YES = ("y", "yes", "yeah", "yep", "ok", "okay", "sure", "aye")
NO = ("n", "no", "nope", "cancel")

NEGATIONS = "not no never 't dont cant wont cannot without except but"
# They begin a question about the table, unless they go on to suggest a move.
QUESTION_WORDS = "what whats which who whos whose whom where when why how"
SUGGESTIONS = ("what if", "what about", "how about", "why not", "why can't", "why cant", "what happens if")
AUXILIARIES = "can could may might must shall should will would do does did is are am was were have has"
PRONOUNS = "i you we he she they it there"
# Other words for somebody at a table.
PEOPLE = (
    "me myself mine yours yourself him his her them nobody none somebody someone anybody anyone both each other others "
    "players opponent host bot winner"
)
# They make a line less than an order. It is read without them, and never played unasked.
HEDGES = (
    "'s 'd 'll 'm 're 've about all allowed any be by currently else everybody everyone get going got guess hey hmm "
    "hold holding holds if just legal let lets like maybe me much need needs now ok okay our perhaps possible "
    "probably see show showing so still tell that their these think this try um us want wants well wonder your"
)
# The command that answers a question with one of these phrases in it. The first that fits is taken.
TOPICS = {
    "hint": ("should", "best", "hint", "advice", "suggest", "recommend", "would you do", "stuck"),
    "rules": ("rules", "rule", "how do", "how does", "how can", "how to", "mean", "means", "work", "works"),
    "last": ("happened", "did", "last", "repeat", "that again", "was that", "what's that", "just played"),
    "history": ("history",),
    "moves": ("moves", "options", "choices", "can i", "may i", "could i", "do i do", "what now"),
    "turn": (
        *("whose turn", "my turn", "your turn", "what turn", "which turn", "the turn", "turn is it"),
        *("whose go", "my go", "whose move", "my move", "next", "who's up", "who is up", "am i up"),
        *("is it me", "waiting", "who goes", "stage", "phase", "step", "going on", "now what"),
    ),
    "score": ("score", "scores", "winning", "won", "ahead", "leading", "points", "losing", "standing", "doing"),
    "memory": ("memory", "know", "known", "seen", "remember", "where"),
    "counts": ("how many", "count", "counts", "cards left", "how big", "size", "most cards", "fewest"),
    "table": ("table", "board", "top", "pile", "piles"),
    "help": ("help", "commands"),
}
# These decide only if nothing else in the question does.
HINTS_OF_A_TOPIC = {"turn": "turn", "go": "turn", "played": "last"}
OWN_CARDS = ("i have", "i hold", "i holding", "i got", "my cards", "hand")
HOLDING = ("have", "has", "got", "hold", "holding")

# Asking what cards say
READING = "read describe explain inspect examine info details"
ASKING_ABOUT = "what whats how does is about tell look show cost price"
WHAT_THEY_DO = ("do", "say", "cost", "does", "says")
COUNTING = ("how many", "much do i have")
BESIDE_A_CARD = (
    "'s a again all an and are at can card cards cost costs could do doing for get give gives have has i it many me "
    "mean means much my of on one out please price say says text that the this to us work works worth you"
)
COPIES_OF = (("copies", "of"), ("copy", "of"), ("x",), ("×",), ())  # between a number and a card

# Asking for things by name
HAND, DECK, LAID, TOP, LEFT = "hand", "deck", "laid", "top", "left"
OTHER_NAMES = {"stock": DECK, "center": "middle", "centre": "middle", "kitty": "pot", "trash": "discard"}
DICE = ("dice", "die")
DRAW_PILE = ("draw", "pile")  # the deck
NAMELESS = "no to is are has have hold your"  # in a label, they name nothing
BEFORE_LEFT = "the on and or about under me show read"  # after other words, it is what remains
LOOKING = "read out say list check look give remind describe view count again a an left side us"
UNDER = "buried under underneath beneath below bottom"
BURIED = f"{UNDER} whole entire everything every all rest through"
MINE = "my mine i your"  # the table says "your hand"
THEIRS = "he she they his her their you opponent opponents other others"
EVERYBODY = "everybody everyone each"

"""Smuggler's Cove, in words."""

from foredeck.games.kit.wording import (
    Cue,
    OptionWords,
    Preset,
    Saying,
    Section,
    Wording,
    announced,
    counted,
    every,
    maybe,
    moved,
    played,
)

PIECES = {
    "diamond": "1 point. White, with a point underneath and a ridged top",
    "emerald": "2 points. Dark green, with sharp edges and ridged corners",
    "parrot": "3 points. A silver-grey bird, rough to the touch, standing on a flat base",
    "relic": "4 points. A gold triangle, deeply ridged",
    "sword": "5 points. The longest and largest piece, with a hilt at one end and a point at the other",
    "pistol": "6 points. A brown gun with coloured details",
}

WORDING = Wording(
    title="Smuggler's Cove",
    blurb="pick a treasure in secret; the highest takes all",
    credit="Designed by Lucky Llama Games, to be played by touch and by voice. Foredeck is not affiliated with them.",
    story=[
        "The smugglers meet in a cove too dark to see in, each with a bag of loot. They know their treasures by feel, "
        "and call them out as they put them down. Whoever shows the finest walks off with the lot.",
        "The game was made so that blind and sighted people play it as equals.",
    ],
    rules=[
        Section(
            "The aim",
            [
                "Two to four players, with 24 treasure pieces, a bag each, and some coins. The richest plunder wins a "
                "round and a coin. Be the first to three coins."
            ],
        ),
        Section(
            "The pieces",
            ["There are four of each. If you have no pieces, use the playing cards from Ace to 6, by their points."],
            [f"{name.title()}: {feel}." for name, feel in PIECES.items()],
        ),
        Section(
            "Setting up a round",
            points=[
                "Gather all the pieces. Put one Sword in each bag, and set any other Swords aside.",
                "Shut your eyes, and mix the rest into a pile.",
                "Whoever last drank water starts. Take the first piece that you touch, put it in your bag, and say "
                "“Next” to the player on your left.",
                "Go on round the table until every bag holds six pieces. Nobody looks at what is left.",
            ],
            numbered=True,
        ),
        Section(
            "A turn",
            ["Everybody plays in every turn, and a round is six turns."],
            [
                "Pick a piece from your bag in secret.",
                "All put their pieces in the middle together. Say aloud what you played.",
                "The highest piece takes everything in the middle as plunder, which lies face up before its "
                "winner and is not played again.",
                "If the highest pieces tie, everything stays in the middle for the next turn's winner. After the "
                "sixth turn, it is nobody's.",
            ],
            numbered=True,
        ),
        Section(
            "Winning",
            [
                "After six turns, add up the points of your plunder. The richest player takes a coin, and says aloud "
                "how many coins they now have. If the richest tie, nobody takes one.",
                "Set up a new round, and play on until somebody has three coins. A short game is to one, and a long "
                "game to five.",
            ],
        ),
    ],
    rulings={
        "SC1": "There are 24 pieces, as the designer's list of components has it, though the text twice says 25.",
        "SC2": "Every bag starts with just one Sword, so with fewer than four players the spare Swords stay out.",
        "SC3": "When the highest pieces tie, everything stays in the middle for the next turn's winner. What is left "
        "there after the sixth turn is nobody's. A house rule can change this.",
        "SC4": "When the richest plunders tie, nobody takes a coin. A house rule can change this.",
        "SC5": "A random deal stands in for drawing pieces with your eyes shut.",
    },
    options={
        "goal": OptionWords("Coins to win", "One is the short game, and five the long one."),
        "ties": OptionWords(
            "A tied turn",
            "The pieces can wait for the next winner, be set aside, or each tied player can plunder their own "
            "while the rest are set aside.",
            {"carry": "Carried to the next turn", "lost": "Set aside", "own": "The tied keep their own"},
        ),
        "round_ties": OptionWords(
            "A tied round",
            "Who takes a coin when the richest tie. Players who reach the goal together share the win.",
            {"nobody": "Nobody takes a coin", "all": "Each of them takes a coin"},
        ),
        "spare_swords": OptionWords(
            "Spare Swords",
            "With fewer than four players, the other Swords stay out, or are mixed into the pile.",
            {"aside": "Set aside", "pile": "In the pile"},
        ),
    },
    presets=[
        Preset("short", "Short game", "The first coin wins.", {"goal": 1}),
        Preset("long", "Long game", "Play to five coins.", {"goal": 5}),
    ],
    zones={"aside": "Set aside"},
    steps={"pick": "Pick a piece"},
    cards=PIECES,
    sayings=[
        Saying("Round {number}.", maybe(Cue("Gathered")), announced("round")),
        Saying("", every(played("play"))),
        Saying(
            "{who} played {cards}, and {who:plunders|plunder} {number}.",
            moved("bag"),
            announced("plunders"),
            moved("middle"),
            same=("who_1", "who_2"),
        ),
        Saying("{who} played {cards}.", moved("bag")),
        Saying("{who} {who:plunders|plunder} {number}.", announced("plunders"), moved("middle")),
        Saying(
            "A tie at {number}: {number_2} points stay in the middle for the next winner.",
            announced("tie"),
            announced("carried"),
        ),
        Saying(
            "A tie at {number} on the last turn: the {number_2} points in the middle go to nobody.",
            announced("tie"),
            announced("unclaimed"),
        ),
        Saying(
            "A tie at {number}: the pieces were set aside.",
            announced("tie"),
            every(moved("middle", "aside")),
            when={"ties": ["lost"]},
        ),
        Saying("A tie at {number}.", announced("tie")),
        Saying("{who} kept {cards}.", moved("middle", "plunder")),
        Saying("{cards.bare} {cards:was|were} set aside.", every(moved("middle", "aside"))),
        Saying("{who} plundered {number:nothing|# point|# points} this round.", announced("plunder-total")),
        Saying("The round is tied, so nobody takes a coin.", announced("round-tied"), announced("no-coin")),
        Saying("The round is tied, so each of the richest takes a coin.", announced("round-tied")),
        Saying("{who} {who:takes|take} a coin, and now {who:has|have} {value:# coin|# coins}.", counted("coins")),
    ],
    prompts={"pick": ("Pick a piece. The middle already holds {carried} points.", "Pick a piece.")},
    labels={"play": "play {cards}"},
    endings={"goal": "{who} reached {goal:# coin|# coins}, and {who:wins|win} the game."},
    phrases={
        "card": "the {name}, {rank}",
        "card.bare": "a {name}",
        "card.bare:emerald": "an {name}",
        "copies": "{count} {name}s",
        "unseen": "{count:nothing|a piece|# pieces}",
        "deal": "Every bag was filled with a Sword and five other pieces.",
        "counts": "{who} {who:holds|hold} {count:no pieces|# piece|# pieces}.",
        "table.hidden": "{title}: {count:empty|# piece|# pieces}.",
        "table:pile": "{title}: {count:empty|# piece|# pieces}, unseen.",
        "table:middle": ("{title}: {cards.hand}, worth {total:# point|# points}.", "The middle is empty."),
        "table:plunder": ("{title}: {cards.hand}, worth {total:# point|# points}.", "{title}: nothing yet."),
        "waiting:pick": "Waiting for {who} to pick a piece.",
        "not-held": "Your bag has no {name}.",
        "round": "Round {round}, turn {turn} of 6",
        "carried": "{points} points in the middle",
        "coins": "{count} of {goal:# coin|# coins}",
        "plunder": "Plunder {points}",
        "points": "{points:# point|# points}",
        "contest": "Last turn",
        "contest.plunders": "{who} plundered {points:# point|# points}:",
        "contest.tie": ("A tie: {carried} points stay in the middle.", "A tie: {unclaimed} points are lost.", "A tie."),
        "contest.round": "The round's plunder",
        "contest.coin": ("{who} {who:takes|take} a coin.", "A tie: nobody takes a coin."),
        "has-played": "{who} {who:has|have} played {cards.hand} this round.",
    },
    synonyms={"gun": "pistol", "bird": "parrot", "piece": "", "points": "", "point": "", "loot": "plunder"},
)

"""Lines as people type and dictate them, with the right result of each. Lines and results are model-written."""

# ruff: noqa: E501 - a case to a line

import pytest

from foredeck.catalog.shelf import new_game
from foredeck.engine import IllegalMove
from foredeck.language import Ambiguous, Command, Unreadable, read
from tests.language.tables import EXAMPLES, divination, play, set_table

NAMES = ["Tom", "Anne", "Will", "Don"]


def contract(hand):
    return set_table("merchants-contract", {"hand:p1": hand, "hand:p2": "2S", "left": "5D", "right": "6C"})


def court(*moves, hand="3S 4S 5S 7C 7D 7H 9D KH", discard="10S 4C"):
    zones = {"hand:p1": hand, "hand:p2": "2C", "hand:p3": "3C", "discard": discard, "deck": "AS"}
    zones |= {"unit:p1:1": "6D 6H 6S", "unit:p1:2": "10D JD QD", "unit:p2:1": "8C 8D 8H"}
    return play(set_table("kings-court", zones, {"attacks": True}, players=3), *moves)


def seance(*moves, theirs="3C"):
    return play(divination({"hand:p1": "7H 10C JS JK", "hand:p2": theirs}), *moves)


def hoard(hand):
    return set_table(
        "gold-hoarders", {"hand:p1": hand, "hand:p2": "3S 2D 4D"}, {"choice": "free"}, rest="deck treasure"
    )


TABLES = {
    "jack": lambda: contract("JD 3H"),
    "four": lambda: contract("4D 2C 8C"),
    "one move": lambda: contract("7D 3H"),
    "must draw": lambda: contract("3H 2H"),
    "drawing": court,
    "playing": lambda: court("draw"),
    "stealing": lambda: court("draw", "lay 3S 4S 5S"),
    "discarding": lambda: court("draw", "end"),
    "scrying": lambda: new_game("divination", seed=1),
    "opening": seance,
    "passing": lambda: seance("challenge 10C"),
    "taking": lambda: seance("challenge 7H", "pass"),
    "seeking": lambda: set_table("elements", {"hand:p1": "3C 4S", "hand:p2": "KW", "hand:p3": "2W"}, players=3),
    "one to seek": lambda: set_table("elements", {"hand:p1": "3C", "hand:p2": "KW"}),
    "hoarding": lambda: hoard("2C 3D 9H"),
    "cove": lambda: set_table("smugglers-cove", {"bag:p1": "sword parrot", "bag:p2": "sword relic"}, rest="pile", turn=5),
    "whist": lambda: set_table(EXAMPLES / "whist.py", {"hand:p1": "2D QS 9H", "hand:p2": "2C", "hand:p3": "7C", "hand:p4": "AC"}, players=4, rest="taken"),
    "fish": lambda: set_table(EXAMPLES / "go_fish.py", {"hand:p1": "2C 3C", "hand:p2": "4C 5C"}, rest="pool"),
    "poker": lambda: new_game(EXAMPLES / "kuhn_poker.py", seed=1),
}  # fmt: skip

# A result is a move, "/command", "? the moves offered", or "refused".
LINES = [
    ("jack", "play JD left", "Play the Jack of diamonds on the left.|jack left|please put my jack on the left contract|left, jack of diamonds"),
    ("jack", "refused", "Play the for of diamonds on the left.|play for diamonds left|play the ate of diamonds on the left|play to diamonds on the left"),
    ("jack", "refused", "don't play the jack on the left|not the left|jack, not left|no jack left|play the queen on the left|jack left or right"),
    ("jack", "refused", "play the jack on the left and draw|jack left then jack right|jack of hearts left"),
    ("jack", "? play JD left", "jack left?|play JD left?|Play the Jack of diamonds on the left contract?|can I play the jack on the left|what if I play the jack left"),
    ("jack", "? play JD left", "maybe jack left|play the of diamonds on the left|diamonds on the left|play on the left|I'd play the jack on the left"),
    ("jack", "? play JD right", "how about the jack on the right|stick the jack on the right|I want the jack on the right"),
    ("jack", "play JD right", "jack on the write|um, I'll put my jack on the right one, thanks|Right, jack."),
    ("jack", "? play JD left", "play the jock of diamonds on the left|oh, jack left|could you play the jack on the left"),
    ("jack", "? play JD left, play JD right", "Right, play the jack.|all right, the jack"),
    ("jack", "/cancel", "no|cancel|never mind|No thanks.|oh wait"),
    ("jack", "/table", "left contract?|left contract|left|the right contract|what's on the left|what is the left contract?|Right.|show me the table"),
    ("jack", "/counts", "cards in the deck?|cards in the deck|how many cards does Anne have|how many cards are left|Anne's hand|how many cards do I have?"),
    ("jack", "/hand", "hand?|what's in my hand|what cards do I have|show me my hand"),
    ("jack", "/moves", "what can I play|what are my options?|which cards can I play?"),
    ("jack", "/turn", "whose turn is it|is it my turn?|who's next"),
    ("jack", "/score", "who is winning|what's the score?"),
    ("jack", "/last", "what did Anne play|what just happened?"),
    ("jack", "/hint", "what should I play|what's the best move?"),
    ("jack", "/rules", "how do I win?|how does drawing work"),
    ("jack", "refused", "how do I concede?|concede?|should I give up|don't quit|quit?|undo?|can I undo|I won't resign|what does surrender do|save the jack?"),
    ("jack", "/concede", "concede|I concede|give up|/concede"),
    ("jack", "/undo", "undo|undo please|take back"),
    ("four", "play 4D left", "Play the for of diamonds on the left."),
    ("four", "? play 4D left", "for diamonds|play the for|can I play the 4|4 of diamonds?"),
    ("four", "play 8C right", "play the ate of clubs|ate clubs on the write"),
    ("four", "play 2C right", "too of clubs|play the to of clubs"),
    ("four", "play 4D left", "four of diamonds|play the four|4d to the left|the 4"),
    ("one move", "play 7D left", "1|number one|move 1|7d|play|seven of diamonds please"),
    ("one move", "/table", "left|left contract?|on the left|the left pile"),
    ("one move", "? play 7D left", "play a card|diamonds|play on the 7 of diamonds|7d and|sevens|play for 7|1?"),
    ("one move", "refused", "the|please|yes|hello|card|I'd|3h|play the 3|7d right|draw"),
    ("must draw", "draw", "draw|I draw|draw a card please|draw from the deck"),
    ("must draw", "/counts", "deck|the deck|cards in the deck?|cards in the deck|deck?|draw pile"),
    ("must draw", "? draw", "draw?|should I draw|do I have to draw|draw and|draw then draw|the draw"),
    ("must draw", "refused", "don't draw|draw 2|draw the 3 of hearts|I can't draw"),
    ("drawing", "take 1", "take the top card|pick up the ten of spades|take from the discard|take one"),
    ("drawing", "/table", "top card|discard pile|the discard|what's on top of the discard?|Anne's units|units|discard"),
    ("drawing", "? take 1", "take a card|take won|take the 10 of spades?"),
    ("drawing", "refused", "take for|take to|draw and discard|take the 4 of clubs"),
    ("drawing", "/score", "what day is it|the day"),
    ("playing", "lay 3S 4S 5S", "lay 3 to 5 of spades|lay down the three, four and five of spades"),
    ("playing", "refused", "lay to 3 4 5 of spades|lay sevens and end|lay 3s 4s 5s then end|don't end"),
    ("playing", "? lay 3S 4S 5S", "lay 3 for 5 of spades|lay 3s 4s then 5s"),
    ("playing", "? lay 7C 7D 7H", "play the seven|the 7|sevens?|can I lay my sevens"),
    ("playing", "? end", "finish the run|what if I pass|done?|am I done|the end"),
    ("playing", "end", "pass|end my turn|end my play|done"),
    ("playing", "add 9D 2", "add the nine of diamonds to unit two|9d on 2"),
    ("playing", "? add 9D 2", "add 9d and 2|add 9d to|add to unit 2"),
    ("playing", "? attack 2 p2", "attack with to|attack with unit 2?"),
    ("playing", "/table", "unit 2|my unit two"),
    ("stealing", "steal p3", "steal from Will|Will"),
    ("stealing", "? steal p3", "steal from Will?|can I steal from Will"),
    ("stealing", "? steal p2, steal p3", "will I steal|steal"),
    ("stealing", "/counts", "Will's cards|Will cards|Will?|how many cards has Will got"),
    ("discarding", "discard KH", "discard the king|throw the king of hearts|kh"),
    ("discarding", "? discard KH", "play the king of hearts|discard the king?|king's|I want the king|I'll have the king"),
    ("discarding", "? discard 3S", "discard three cards|pile 3"),
    ("discarding", "? discard AS", "discard a"),
    ("discarding", "refused", "keep the king|I'll keep the king|anything but the king|discard the king and the 9"),
    ("scrying", "declare hearts", "hearts|I declare hearts|choose hearts"),
    ("scrying", "? declare hearts", "hearts?|is it hearts"),
    ("opening", "joker", "the joker|play my joker"),
    ("opening", "? joker", "joker?|should I play the joker"),
    ("opening", "challenge 7H", "play the seven|challenge with my 7 of hearts"),
    ("opening", "/memory", "where is the queen of hearts|what do I know?"),
    ("passing", "? pass", "pass?|must I pass|do I have to pass?"),
    ("taking", "take 4", "slot four|slot for|the fourth slot|four|4|take the soul in slot 4"),
    ("taking", "? take 4", "take for|for|4?"),
    ("taking", "refused", "take 4 and 5|not 4|take the 4th"),
    ("taking", "/table", "can I see slot 4|slots|what is in slot 4|which slots are empty?"),
    ("seeking", "seek 3W p2", "ask Anne for the three of wands|I want the 3 of wands from Anne"),
    ("seeking", "? seek 4P p2", "Anne, for of pentacles|does Anne have the four of coins?|I want the 4 of coins from Anne?"),
    ("seeking", "seek 4P p2", "seek the for of coins from Anne|Anne, do you have the four of coins?|got any 4s, Anne?|number 2"),
    ("seeking", "? seek 3W p2, seek 3W p3", "3|got any threes?"),
    ("seeking", "? seek 4P p2, seek 4P p3", "4"),
    ("seeking", "seek 3W p2", "1"),
    ("seeking", "/hand", "do I have any threes?|have I got the three of wands"),
    ("one to seek", "seek 3W p2", "three of wands|seek"),
    ("one to seek", "? seek 3W p2", "Anne|wands|seek from Anne|3 of wands?"),
    ("one to seek", "refused", "seek the for of wands|seek for wands|I don't want the 3 of wands"),
    ("hoarding", "play 3D", "2|number 2|the three|3 of diamonds|2 please"),
    ("hoarding", "? play 2C, play 3D", "two|play 2|pick 2"),
    ("hoarding", "? play 9H", "I'd play the 9|nine?"),
    ("hoarding", "/counts", "treasure|how many cards in the treasure"),
    ("hoarding", "/table", "kings|Anne's kings"),
    ("cove", "play sword", "the sword|play my sword|sword, 5 points"),
    ("cove", "? play sword", "sword?|should I play the sword|swords and"),
    ("cove", "refused", "not the sword|sword and parrot|play the pistol"),
    ("cove", "/table", "what's in the middle|the middle|Anne's plunder"),
    ("whist", "play QS", "queen|the queen of spades"),
    ("whist", "? play QS", "spades|spades?|play a queen?|queen's"),
    ("whist", "refused", "don't play the queen|play for spades|queen of hearts"),
    ("whist", "/score", "what are trumps|trumps?|tricks"),
    ("fish", "ask threes", "threes|ask for threes please"),
    ("fish", "ask threes", "got any threes?|Anne, do you have a 3|any 3s?|ask Anne for threes"),
    ("fish", "refused", "got any fours?|Tom, got any threes?|I don't have any threes"),
    ("fish", "? ask threes", "threes?|can I ask for threes"),
    ("poker", "bet", "bet|I bet"),
    ("poker", "? bet", "bet?|should I bet|the bet|what if I bet"),
    ("poker", "refused", "check and bet|don't bet|bet 2|call"),
    ("poker", "/score", "what is my stake|stake"),
]  # fmt: skip


def result(view, text, among=None):
    try:
        meant = read(view, text, NAMES, among)
    except Ambiguous as doubt:
        return "? " + ", ".join(move.text for move in doubt.moves)
    except (Unreadable, IllegalMove):
        return "refused"
    return f"/{meant.name}" if isinstance(meant, Command) else meant.text


def view_of(table):
    game = TABLES[table]()
    return game.view(game.to_move[0])


@pytest.mark.parametrize(("table", "right", "lines"), LINES, ids=[f"{table}: {right}" for table, right, _ in LINES])
def test_an_everyday_line(table, right, lines):
    view = view_of(table)
    assert {line: result(view, line) for line in lines.split("|")} == dict.fromkeys(lines.split("|"), right)


@pytest.mark.parametrize(
    ("table", "line", "right", "replies"),
    [
        ("jack", "jack left?", "play JD left", "yes|Yes, please.|OK|1|one|yeah, do it|that's right"),
        ("jack", "jack left?", "/cancel", "no|No.|cancel|no thanks|leave it"),
        ("jack", "jack left?", "/table", "left|right"),
        ("jack", "jack left?", "refused", "yes?|2|yes, no"),
        ("jack", "jack", "play JD right", "right|on the right|2|two|the second one|the right one"),
        ("jack", "jack", "? play JD left, play JD right", "yes"),
        ("jack", "jack", "refused", "not the right"),
        ("jack", "jack", "/table", "right?|what's on the right"),
        ("jack", "jack left?", "? play JD right", "no, on the right|No, I said right."),
        ("seeking", "3", "seek 3W p3", "2|Will"),
        ("four", "for diamonds", "? play 2C right", "2"),
        ("hoarding", "two", "play 2C", "1|one|the two"),
    ],
)
def test_a_reply_to_the_readers_question(table, line, right, replies):
    view = view_of(table)
    with pytest.raises(Ambiguous) as doubt:
        read(view, line, NAMES)
    results = {reply: result(view, reply, doubt.value.moves) for reply in replies.split("|")}
    assert results == dict.fromkeys(replies.split("|"), right)


def test_a_games_own_word_does_not_concede_and_its_label_may_be_a_question(tmp_path):
    rules = (EXAMPLES / "kuhn_poker.py").read_text("utf-8").replace('verb("fold")', 'verb("surrender")')
    rules += '\nfrom foredeck.games.kit.wording import Wording\nWORDING = Wording(labels={"bet": "do you dare?"})\n'
    (tmp_path / "dare.py").write_text(rules, "utf-8")
    view = new_game(tmp_path / "dare.py", seed=1).view(0)
    lines = ["surrender", "/surrender", "Do you dare?", "do you dare"]
    assert [result(view, line) for line in lines] == ["refused", "/concede", "bet", "bet"]

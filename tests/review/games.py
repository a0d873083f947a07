"""Finished games to review."""

import foredeck
from foredeck.bots.loop import play_on
from foredeck.formats.records import Record


def finished(name, players, **options):
    game = foredeck.new_game(name, players, seed=1, options=options)
    play_on(game, {seat: foredeck.new_bot("random", seat) for seat in game.seats})
    return game


def court_with(hand, discard):
    """The King's Court, in which the second seat will draw the card that it lacks."""
    dealt = foredeck.new_game("kings-court", seed=1)
    theirs, top = ["JS", "QS", "KS", "2D", "4C", "6H", "8D"], ["4S", "AS"]
    rest = [card.text for card in dealt.setup.cards if card.text not in [*hand, *discard, *theirs, *top]]
    zones = {"hand:p1": hand, "hand:p2": theirs, "discard": discard, "deck": top + rest}
    values = dealt.position()["values"] | {"active": "p1"}
    return foredeck.new_game("kings-court", seed=1, position={"zones": zones, "values": values})


def missed_court():
    """Ada leaves the Ace that would win, and Bosun wins at once."""
    game = court_with(["JH", "QH", "KH", "9C", "2C", "5D", "7S"], ["AH"])
    for move in ("draw", "end", "discard 2C", "draw"):
        if move in [legal.text for legal in game.legal_moves(game.to_move[0])]:
            game.play(game.to_move[0], move)
    return Record.of(game, ["Ada", "Bosun"])


def last_cards():
    """Merchant's Contract. The 7 and then the King would win, but the King first buries the diamonds."""
    zones = {
        "hand:p1": ["7D", "KH"],
        "hand:p2": ["QS", "JS"],
        "left": ["5D"],
        "right": ["6C"],
        "deck": ["2S", "3S", "4S"],
    }
    placed = [text for texts in zones.values() for text in texts]
    zones["deck"] += [
        card.text for card in foredeck.new_game("merchants-contract").setup.cards if card.text not in placed
    ]
    return {"zones": zones, "values": {"turn": 1, "active": "p1"}}

import foredeck
from foredeck.bots import new_bot

EVERYTHING = {"attacks": True, "battlefield_win": True, "ante": 1, "pay_per_day": True, "pay_to_block": True}
TABLES = [
    ("divination", 2, {}),
    ("divination", 2, {"soul_challenges": True, "joker_shields": False}),
    ("elements", 2, {"decks": 1}),
    ("elements", 5, {"decks": 1, "go_again": True}),
    ("gold-hoarders", 2, {}),
    ("gold-hoarders", 2, {"choice": "free", "low_ties": "worst-suit"}),
    ("kings-court", 2, {}),
    ("kings-court", 3, EVERYTHING | {"deck": "five-suits"}),
    ("kings-court", 5, {"deck": "double", "steals": "per-unit", "reshuffle": "everything"}),
    ("merchants-contract", 2, {}),
    ("merchants-contract", 2, {"aces": "number", "hand_size": 9}),
    ("smugglers-cove", 2, {}),
    ("smugglers-cove", 3, {"ties": "own", "round_ties": "all", "spare_swords": "pile", "goal": 2}),
]


def decisions(game, level="medium", simulations=0, seed=0):
    """Bots play the game out. Before each real choice, this gives the view of the seat that has it."""
    bot = new_bot(level, seed, simulations)
    while game.to_move:
        seat = game.to_move[-1]
        moves = game.legal_moves(seat)
        if len(moves) > 1:
            yield game.view(seat)
        game.play(seat, moves[0] if len(moves) == 1 else bot.choose(game.view(seat)))


def finished(name, players, seed, options=None, level="medium", simulations=0):
    game = foredeck.new_game(name, players, seed, options)
    for _ in decisions(game, level, simulations, seed):
        pass
    return game


def choices(game, level="hard", simulations=300, seeds=4):
    view = game.view(game.to_move[0])
    return [str(new_bot(level, seed, simulations).choose(view)) for seed in range(seeds)]

from foredeck.cli.arguments import GameName, Plain


def rules(game: GameName, plain: Plain = False) -> None:
    """Tell a game's story, rules, rulings and options."""
    from foredeck.catalog.lookup import game_named
    from foredeck.terminal.choose_screen import open_screen
    from foredeck.terminal.game_pages import show_rules

    show_rules(open_screen(plain), game_named(game))

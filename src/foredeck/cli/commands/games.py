from foredeck.cli.arguments import Plain


def games(plain: Plain = False) -> None:
    """List the games."""
    from foredeck.terminal.choose_screen import open_screen
    from foredeck.terminal.game_pages import show_games

    show_games(open_screen(plain))

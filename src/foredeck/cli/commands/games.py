from foredeck.cli.arguments import Plain


def games(plain: Plain = False) -> None:
    """List the games."""
    from foredeck.terminal.game_pages import show_games
    from foredeck.terminal.opening import open_screen

    show_games(open_screen(plain))

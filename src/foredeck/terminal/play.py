"""`foredeck play`, from its welcome to its farewell."""

import signal
from pathlib import Path

from foredeck.bots.levels import notes_on
from foredeck.bots.own import label
from foredeck.catalog.shelf import Entry
from foredeck.catalog.shell import changed_in, command_line
from foredeck.engine import Seat
from foredeck.engine.errors import either
from foredeck.language import wording_of
from foredeck.terminal.autosave import unfinished
from foredeck.terminal.decision import MovePrompt
from foredeck.terminal.game_pages import blurb
from foredeck.terminal.host import Quit, TerminalHost
from foredeck.terminal.screen import Screen
from foredeck.terminal.starting import PlayRequest, start

LEAVING = (Quit, EOFError, KeyboardInterrupt)


def play(request: PlayRequest, screen: Screen) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        host = start(request, screen)
    except LEAVING:
        return
    try:
        _play_out(host)
    except LEAVING:
        pass
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C must not cut the saving short
        host.autosave.keep(host.record)
    _farewell(host, request.rules_file)


def _play_out(host: TerminalHost) -> None:
    host.screen.use_pack(host.session.entry.box.pack)
    _welcome(host)
    while (seat := host.next_person()) is not None:
        host.save(hurried=not host.screen.interactive)
        if seat != host.holder:
            host.hand_to(seat)
        if seat == host.holder:
            MovePrompt(host, seat).run()
    host.tell_ending()


def _welcome(host: TerminalHost) -> None:
    game, screen, entry = host.session.game, host.screen, host.session.entry
    title = wording_of(entry).title
    screen.say(f"{title}, resumed at turn {game.turn}" if game.history else title, "heading")
    if game.history:
        screen.table_is_due = True
    else:
        screen.say(blurb(entry))
    screen.say(f"At the table: {either([_introduced(host, seat) for seat in game.seats], 'and')}.")
    if changed := changed_in(game.setup):
        screen.say(f"House rules: {', '.join(changed)}.")
    for note in notes_on([player.bot for player in host.session.players if player.bot], game.setup):
        screen.say(note, "aside")
    if host.people and not game.over:
        screen.say("Type a move or its number. You can also type rules, hint, help or quit.", "aside")
    screen.say()


def _introduced(host: TerminalHost, seat: Seat) -> str:
    name, level = host.session.names[seat], host.session.players[seat].bot
    if level is None:
        return "you" if seat == host.holder else name
    return f"{name} ({label(level)} bot)"


def _farewell(host: TerminalHost, rules_file: str | None) -> None:
    screen = host.screen
    host.hide()
    path = host.save()
    assert path is not None
    game = [] if rules_file is None else [rules_file]
    screen.say()
    if host.record.winners is not None:
        screen.say("To hear the game again:", "aside")
        screen.command(command_line("replay", path, *(["--game", *game] if game else [])))
        screen.say("To see where it was won and lost:", "aside")
        screen.command(command_line("review", path, *(["--game", *game] if game else [])))
    else:
        screen.say("Your game is kept. To continue it:")
        screen.command(command_line("play", *_to_resume(path, host.record.entry, game)))


def _to_resume(path: Path, entry: Entry, rules_file: list[str]) -> list[object]:
    """The fewest words that can mean no other game, since a path is hard to take down by ear."""
    for words, kept in ((rules_file, unfinished()), (rules_file or [entry.name], unfinished(entry))):
        if [found.resolve() for found in kept] == [path.resolve()]:
            return [*words, "--resume"]
    return [*rules_file, "--resume", path]

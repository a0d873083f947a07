"""`foredeck play`, from its welcome to its farewell."""

import signal
from pathlib import Path

from foredeck.bots.own import label
from foredeck.catalog.shelf import Entry
from foredeck.catalog.shell import changed_in, command_line
from foredeck.engine import Seat
from foredeck.engine.errors import either
from foredeck.language import wording_of
from foredeck.terminal.autosave import unfinished
from foredeck.terminal.decision import Decision
from foredeck.terminal.game_pages import blurb
from foredeck.terminal.screen import Screen
from foredeck.terminal.sitting import Quit, Sitting
from foredeck.terminal.starting import Request, start

LEAVING = (Quit, EOFError, KeyboardInterrupt)


def play(request: Request, screen: Screen, pace: float | None = None) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sitting = start(request, screen)
    except LEAVING:
        return
    sitting.pace = screen.pace if pace is None else pace
    try:
        _play_out(sitting)
    except LEAVING:
        pass
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C must not cut the keeping short
        sitting.keeper.keep(sitting.record)
    _farewell(sitting, request.rules_file)


def _play_out(sitting: Sitting) -> None:
    sitting.screen.use_pack(sitting.game.setup.box.pack)
    _welcome(sitting)
    while (seat := sitting.next_person()) is not None:
        sitting.keep(hurried=not sitting.screen.interactive)
        if seat != sitting.holder:
            sitting.hand_to(seat)
        Decision(sitting).make()
    sitting.tell_ending()


def _welcome(sitting: Sitting) -> None:
    game, screen, company = sitting.game, sitting.screen, sitting.company
    words = wording_of(sitting.record.entry)
    screen.say(f"{words.title}, resumed at turn {game.turn}" if game.history else words.title, "heading")
    if game.history:
        screen.table_is_due = True
    else:
        screen.say(blurb(sitting.record.entry))
    screen.say(f"At the table: {either([_introduced(sitting, seat) for seat in game.seats], 'and')}.")
    if company.lacks_own_bot:
        screen.say("A record cannot load your own bot. To have it back, give --bots FILE.py:Class again.", "refusal")
    if changed := changed_in(game.setup):
        screen.say(f"House rules: {', '.join(changed)}.")
    if sitting.people and not game.over:
        screen.say("Type a move or its number. You can also type rules, hint, help or quit.", "aside")
    screen.say()


def _introduced(sitting: Sitting, seat: Seat) -> str:
    if seat in sitting.people:
        return "you" if seat == sitting.holder else sitting.names[seat]
    return f"{sitting.names[seat]} ({label(sitting.level(seat))} bot)"


def _farewell(sitting: Sitting, rules_file: str | None) -> None:
    screen = sitting.screen
    sitting.hide()
    path = sitting.keep()
    assert path is not None
    game = [] if rules_file is None else [rules_file]
    screen.say()
    if sitting.record.winners is not None:
        screen.say("To hear the game again:", "aside")
        screen.command(command_line("replay", path, *(["--game", *game] if game else [])))
    else:
        screen.say("Your game is kept. To continue it:")
        screen.command(command_line("play", *_to_resume(path, sitting.record.entry, game)))


def _to_resume(path: Path, entry: Entry, rules_file: list[str]) -> list[object]:
    """The fewest words that can mean no other game, since a path is hard to take down by ear."""
    for words, kept in ((rules_file, unfinished()), (rules_file or [entry.name], unfinished(entry))):
        if [found.resolve() for found in kept] == [path.resolve()]:
            return [*words, "--resume"]
    return [*rules_file, "--resume", path]

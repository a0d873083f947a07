"""From the flags of `foredeck play` to a game at the keyboard. All is checked before anything is written."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from foredeck.bots import SIMULATIONS
from foredeck.bots.levels import check_bot
from foredeck.bots.own import is_trained_file
from foredeck.catalog.card_numbers import card_numbers
from foredeck.catalog.lookup import game_named, installed_named
from foredeck.catalog.shelf import Entry, installed_games, is_rules_file
from foredeck.catalog.shell import command_line
from foredeck.catalog.spelling import folded
from foredeck.engine import BadSetup, ForedeckError
from foredeck.engine.errors import either, quote
from foredeck.engine.game import CONCEDE, Origin
from foredeck.engine.seeds import checked_seed
from foredeck.formats.house_rules import HouseRules, options_from, read_settings
from foredeck.formats.positions import PositionFile
from foredeck.formats.records import Record
from foredeck.language import wording_of
from foredeck.language.parsing.cards import card_named
from foredeck.play.history import History, PlayedMove
from foredeck.play.players import Player, names_in
from foredeck.play.session import Session
from foredeck.play.settings import NO_PAUSES, Pauses, TableSettings
from foredeck.play.setups import setup_for
from foredeck.terminal.autosave import Autosave, unfinished
from foredeck.terminal.game_pages import describe
from foredeck.terminal.host import TerminalHost, heed_quit
from foredeck.terminal.screen import Item, Screen
from foredeck.terminal.seating import Seating, had_own_bot, new_players, resumed_players

OFFERED = 3  # unfinished games, in the list to pick from


@dataclass(frozen=True)
class PlayRequest:
    game: str | None = None
    players: int | None = None
    seed: int | None = None
    settings: Sequence[str] = ()
    rules: Path | None = None
    position: Path | None = None
    seating: Seating = field(default_factory=Seating)
    save: Path | None = None
    resume: bool = False
    file: Path | None = None  # to resume
    pace: float | None = None

    @property
    def rules_file(self) -> str | None:
        """A record does not say where a designer's game is, so it has to be named again."""
        return self.game if self.game is not None and is_rules_file(self.game) else None

    @property
    def shapes_the_deal(self) -> bool:
        return bool(self.settings) or (self.players, self.seed, self.rules, self.position) != (None,) * 4


def start(request: PlayRequest, screen: Screen) -> TerminalHost:
    rules = HouseRules() if request.rules is None else HouseRules.load(request.rules)
    if request.resume:
        return _resume(request, rules, screen, *_to_resume(request))
    if request.file is not None:
        raise BadSetup(f"Name one game, in quotes if it has spaces. To continue {request.file}, add --resume.")
    picked = (rules.game or _pick(screen, request)) if request.game is None else _named(request.game)
    if isinstance(picked, Path):
        return _resume(request, rules, screen, picked, None)
    return _new(request, rules, screen, picked)


def _named(game: str) -> Entry:
    try:
        return game_named(game)
    except BadSetup as error:
        if game.lower().endswith(".json"):
            raise BadSetup(f"{quote(game)} is not a game. To continue the game in a file, add --resume.") from error
        raise


def _new(request: PlayRequest, rules: HouseRules, screen: Screen, entry: Entry) -> TerminalHost:
    position = None if request.position is None else PositionFile.load(request.position)
    players = rules.players(entry) if request.players is None else request.players
    if players is None:
        implied = request.seating.implied if position is None else position.players
        players = min(max(implied, entry.box.fewest), entry.box.most)
    setup = setup_for(entry, players, rules.options(entry) | options_from(entry, read_settings(request.settings)))
    seated = new_players(entry, setup.players, request.seating)
    laid_out = None if position is None else position.start(setup, card_named, request.seed).position()
    history = History(setup, Origin(checked_seed(request.seed), laid_out, None))
    return _host(request, screen, history, seated, Autosave(), {"repeatable": request.seed is not None})


def _host(
    request: PlayRequest,
    screen: Screen,
    history: History,
    players: list[Player],
    autosave: Autosave,
    notes: dict[str, Any],
) -> TerminalHost:
    for player in players:
        if player.bot and is_trained_file(player.bot):
            check_bot(player.bot, history.game.setup)
    watched = screen.has_a_reader and any(player.person for player in players)
    settings = TableSettings(
        pace=screen.pace if request.pace is None else request.pace,
        pauses=Pauses() if watched else NO_PAUSES,
        simulations=SIMULATIONS if notes.get("repeatable") is True else {},  # and not the clock, which never repeats
    )
    host = TerminalHost(Session(history, players, settings), screen, autosave, notes)
    if request.save is not None:
        autosave.move_to(request.save, host.record)
    return host


# Resuming


def _to_resume(request: PlayRequest) -> tuple[Path, Entry | None]:
    """The one word after `play` may be a game, whose latest is meant, or a file."""
    entry, file = None, request.file
    if request.rules_file is not None:
        entry = game_named(request.rules_file)
    elif request.game is not None:
        try:
            entry = game_named(request.game)
        except BadSetup:
            if file is not None:
                raise
        if file is None and (entry is None or os.path.isfile(request.game)):  # noqa: PTH113 (takes any name)
            entry, file = None, Path(request.game)
    if file is None and request.save is not None and os.path.isfile(request.save):  # noqa: PTH113
        file = request.save
    file = file or next(iter(unfinished(entry)), None)
    if file is None:
        which, named = ("", []) if entry is None else (f" of {entry.name}", [request.rules_file or entry.name])
        raise BadSetup(f"There is no unfinished game{which} to resume. `{command_line('play', *named)}` starts one.")
    return file, entry


def _resume(request: PlayRequest, rules: HouseRules, screen: Screen, path: Path, entry: Entry | None) -> TerminalHost:
    record = Record.load(path, entry)
    setup = record.setup
    if entry is not None and entry.name != setup.box.name:
        raise BadSetup(f"{path} is a game of {setup.box.name}, not {entry.name}.")
    # The first command again, with --resume added, is welcome. One that asks for another game is not.
    asked = {"players": request.players, "seed": request.seed, **rules.options(record.entry)}
    asked |= options_from(record.entry, read_settings(request.settings))
    had = {"players": setup.players, "seed": record.seed, **setup.options, **card_numbers(setup.rules.__module__)}
    if request.position is not None:
        asked["position"] = PositionFile.load(request.position).start(setup, card_named).position() == record.position
    for name, value in asked.items():
        if value is not None and value != had.get(name, True):
            raise BadSetup(f"The game in {path} was begun with another {name} setting, which cannot be changed now.")
    players = resumed_players(record, request.seating)
    record.resume()  # which says where, if the moves no longer give the recorded game
    moves = [PlayedMove(seat, move, players[seat].person and move != CONCEDE) for seat, move in record.moves]
    history = History(setup, Origin(record.seed, record.position, record.carry), moves)
    host = _host(request, screen, history, players, Autosave(path, record), record.table)
    if request.seating.bots is None and had_own_bot(record):
        screen.say("A record cannot load your own bot. To have it back, give --bots FILE.py:Class again.", "refusal")
    return host


# Picking from a list


def _pick(screen: Screen, request: PlayRequest) -> Entry | Path:
    shelf = installed_games()
    choices: list[Entry | Path] = [*shelf]
    items = [describe(str(number), entry) for number, entry in enumerate(shelf, 1)]
    for path in [] if request.shapes_the_deal else unfinished()[:OFFERED]:
        if left := _left_off(path):
            choices.append(path)
            items.append(Item(str(len(choices)), left))
    screen.say("Which game will you play?", "question")
    screen.menu(items)
    by_number = {item.key: choice for item, choice in zip(items, choices, strict=True)}
    while True:
        typed = heed_quit(screen.ask({entry.name: wording_of(entry).title for entry in shelf}))
        fitting = [entry for entry in shelf if len(typed) > 2 and folded(typed) in folded(wording_of(entry).title)]
        try:
            return by_number.get(typed.rstrip(".")) or (fitting[0] if len(fitting) == 1 else installed_named(typed))
        except BadSetup as error:
            screen.say(f"Type a number from 1 to {len(items)}." if len(typed) < 3 else str(error), "refusal")


def _left_off(path: Path) -> str | None:
    try:
        record = Record.load(path)
    except ForedeckError:
        return None
    title, turn = wording_of(record.entry).title, record.position_after()["values"]["turn"]
    return f"Continue {title} at turn {turn}, with {either(names_in(record), 'and')}"

"""What `foredeck check` tells a designer."""

from itertools import count
from pathlib import Path

from foredeck.catalog.shelf import Entry
from foredeck.catalog.shell import command_line
from foredeck.engine import ForedeckError
from foredeck.engine.box import CONCEDED, STALLED
from foredeck.engine.errors import either
from foredeck.formats.records import Record
from foredeck.lab.failures import Moves, replayed, way_there
from foredeck.lab.laws.checking import CheckFailure, Passed

LAWS = {
    1: "cards are conserved, whoever is asked has a move, and the game ends",
    2: "no hidden card is given away",
    3: "what each seat knows is true",
    4: "an illegal move is refused and changes nothing",
    5: "a copy or a record continues as the game does",
    6: "a seed fixes the game",
}
MOVES_SHOWN = 8


def pass_report(entry: Entry, passed: Passed) -> str:
    games = passed.endings.total()
    lines = [
        f"{entry.name} passes: {games:,} random games and {passed.decisions:,} moves, "
        f"over {passed.setups} {'setup' if passed.setups == 1 else 'setups'} of seats and options.",
        *(f"  Law {number}: {law}." for number, law in LAWS.items()),
    ]
    if passed.endings[STALLED]:
        lines.append(
            f"{passed.endings[STALLED]:,} of them reached max_turns. `foredeck playtest` tells if bots do too."
        )
    unseen = [
        ending for ending in entry.box.endings if not passed.endings[ending] and ending not in (STALLED, CONCEDED)
    ]
    if unseen:
        lines.append(f"No game ended by {either(unseen)}, so that part of the rules is untested.")
    if entry.box.kind is None and passed.won and not passed.paid:
        lines.append(
            "Every game was a draw, so bots have nothing to play for. If the players win or lose together, "
            'give the Box kind="cooperative", or kind="solo" if there is just one.'
        )
    return "\n".join(lines)


def fault_report(fault: CheckFailure, typed: str, folder: Path) -> str:
    """It also writes the game's record into `folder`. `typed` is the game as the designer named it."""
    setup, history = fault.game.setup, fault.game.history
    lines = [
        f"{setup.box.name} breaks law {fault.law}: {LAWS[fault.law]}.",
        "",
        f"{fault.place}: {fault.message}" if fault.place else fault.message,
        "",
        *way_there(setup, Moves(fault.seed, history), fault.game.turn, MOVES_SHOWN),
    ]
    if history or not fault.unfinished:
        lines += _keep_record(fault, typed, folder)
    return "\n".join(lines)


def _keep_record(fault: CheckFailure, typed: str, folder: Path) -> list[str]:
    game = replayed(fault.game.setup, fault.seed, fault.game.history[:-1]) if fault.unfinished else fault.game
    names = (f"{game.box.name}-fault{f'-{number}' if number > 1 else ''}.json" for number in count(1))
    name = next(name for name in names if not (folder / name).exists())
    try:
        Record.of(game).save(folder / name)
    except ForedeckError as error:
        return [f"Its record could not be kept. {error}"]
    kept = f"The record{', up to that last move,' if fault.unfinished else ''} is {name}. To retell it:"
    rules = ["--game", typed] if typed.lower().endswith(".py") else []
    return [kept, "  " + command_line("replay", name, "--all-cards", *rules)]

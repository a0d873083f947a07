"""A person's decision: the question, the listed moves, and the commands that may come before the answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from os.path import expanduser
from pathlib import Path

from foredeck.bots import hint
from foredeck.catalog.spelling import QUOTES
from foredeck.engine import ForedeckError, Move
from foredeck.language import (
    COMMANDS,
    QUERIES,
    Ambiguous,
    Command,
    Listed,
    answer,
    label,
    list_moves,
    prompt,
    read,
)
from foredeck.terminal.game_pages import show_rules
from foredeck.terminal.listener import tell, tell_by_turns
from foredeck.terminal.screen import Item
from foredeck.terminal.sitting import Quit, Sitting


def shortlist(listed: Sequence[Listed], most: int) -> list[Listed]:
    """The first few moves of each kind, so that fifty ways to lay cards do not hide the one way to end the turn."""
    seen: Counter[str] = Counter()
    ranks = []
    for entry in listed:
        seen[entry.move.verb.name] += 1
        ranks.append(seen[entry.move.verb.name])
    return [listed[at] for at in sorted(sorted(range(len(listed)), key=ranks.__getitem__)[:most])]


def _item(entry: Listed, with_remark: bool = True) -> Item:
    return Item(str(entry.number), entry.label, entry.preview if entry.preview and with_remark else "")


class Decision:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.screen = sitting.screen
        self.view = sitting.view
        self.names = sitting.names
        self.listed = list_moves(self.view, self.names)
        self.among: Sequence[Move] | None = None  # the moves that fitted the last line, which the next may choose from
        self.made = False

    def make(self) -> None:
        self.screen.before_move(self.view, self.names)
        self._ask()
        completions = {entry.move.text: entry.label for entry in self.listed} | dict(COMMANDS)
        while not self.made:
            line = self.screen.ask(completions, self.view.seat)
            try:
                self._take(line)
            except Ambiguous as doubt:
                self.among = doubt.moves
                self.screen.say(str(doubt), "question")
                self._list(list_moves(self.view, self.names, doubt.moves))
            except ForedeckError as refusal:
                self.screen.say(str(refusal), "refusal")

    def _ask(self) -> None:
        self.among = None
        self.screen.say(prompt(self.view, self.names), "question")
        self._list(self.listed)

    def _list(self, listed: Sequence[Listed]) -> None:
        """In brief: a long list is cut, and a remark that fits several moves is left for `moves` to make."""
        most = self.screen.listed_moves
        shown = listed if len(listed) <= most else shortlist(listed, most * 3 // 4)
        remarks = Counter(entry.preview for entry in listed)
        self.screen.moves([_item(entry, remarks[entry.preview] == 1) for entry in shown])
        if len(shown) < len(listed):
            more = len(listed) - len(shown)
            self.screen.say(f"And {more} more. Type a move or a part of one, or moves to list them all.", "aside")

    def _take(self, line: str) -> None:
        if not line:
            if self.screen.interactive:
                self._play(self.listed[0].move) if len(self.listed) == 1 else self._ask()
            return
        meant = read(self.view, line, self.names, self.among)
        self._play(meant) if isinstance(meant, Move) else self._obey(meant)

    def _play(self, move: Move) -> None:
        self.sitting.play(move)
        self.made = True

    # Commands

    def _obey(self, command: Command) -> None:
        own: dict[str, Callable[[str], None]] = {
            "table": self._table,
            "moves": self._moves,
            "last": self._last,
            "history": self._history,
            "rules": self._rules,
            "hint": self._hint,
            "save": self._save,
            "undo": self._undo,
            "concede": self._concede,
            "quit": self._quit,
        }
        if command.name in QUERIES and command.name not in own:
            self.screen.say_all(answer(self.view, command.name, self.names))
        else:
            own.get(command.name, self._help)(command.argument or "")

    def _table(self, _: str) -> None:
        self.screen.table(self.view, self.names)

    def _moves(self, _: str) -> None:
        self.among = None
        self.screen.moves([_item(entry) for entry in self.listed])

    def _last(self, _: str) -> None:
        tell(self.screen, self.sitting.listener.last)

    def _history(self, turns: str) -> None:
        since = self.view.turn - int(turns) if turns.isdecimal() and len(turns) < 10 else -1
        tell_by_turns(self.screen, [line for line in self.sitting.listener.lines if line.turn >= since])

    def _rules(self, topic: str) -> None:
        show_rules(self.screen, self.sitting.record.entry, topic)

    def _hint(self, _: str) -> None:
        with self.screen.thinking("The advisor"):
            advice = hint(self.view, self.names, self.sitting.dice(), self.sitting.budget("hard"))
        self.among = None
        number = next(entry.number for entry in self.listed if entry.move == advice.move)
        self.screen.say(f"Hint: move {number}. {label(self.view, advice.move, self.names)}. {advice.reason}")
        self.screen.say(advice.outlook, "aside")

    def _save(self, name: str) -> None:
        if name:
            self.sitting.keeper.copy_to(Path(expanduser(name.strip(QUOTES))), self.sitting.record)  # noqa: PTH111
            self.sitting.keep()
            self.screen.say(f"Saved in {name}")
        else:
            self.screen.say(f"The game is kept after each of your moves, in {self.sitting.keep()}")

    def _undo(self, _: str) -> None:
        if self.sitting.shared:
            raise ForedeckError("A move can be taken back only when you play alone against bots.")
        if not self.sitting.take_back():
            raise ForedeckError("You have made no move to take back.")
        self.screen.say("Your last move is taken back.")
        self.made = True

    def _concede(self, _: str) -> None:
        self.sitting.concede()
        self.made = True

    def _quit(self, _: str) -> None:
        raise Quit

    def _help(self, _: str) -> None:
        example = self.listed[0]
        self.screen.say(f"Type a move's number, or the move in your own words, such as: {example.move.text}")
        if self.screen.interactive:
            self.screen.say("Enter alone plays your only move, or else lists your moves again.")
        self.screen.menu([Item(name, purpose) for name, purpose in COMMANDS.items()])

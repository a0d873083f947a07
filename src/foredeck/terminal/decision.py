"""A person's decision: the question, the listed moves, and the commands that may come before the answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from os.path import expanduser
from pathlib import Path

from foredeck.catalog.spelling import QUOTES
from foredeck.engine import ForedeckError, Move, Seat
from foredeck.games.kit.voice import is_titled
from foredeck.language import COMMANDS, QUERIES, Ambiguous, Command, Listed, list_moves, prompt, remark_on
from foredeck.play.session import Intent
from foredeck.terminal.game_pages import show_rules
from foredeck.terminal.host import Quit, TerminalHost
from foredeck.terminal.screen import Item
from foredeck.terminal.story import tell_by_turns


def shortlist(listed: Sequence[Listed], most: int) -> list[Listed]:
    """The first few moves of each kind, so that fifty ways to lay cards do not hide the one way to end the turn."""
    seen: Counter[str] = Counter()
    ranks = []
    for entry in listed:
        seen[entry.move.verb.name] += 1
        ranks.append(seen[entry.move.verb.name])
    return [listed[at] for at in sorted(sorted(range(len(listed)), key=ranks.__getitem__)[:most])]


class MovePrompt:
    def __init__(self, host: TerminalHost, seat: Seat) -> None:
        self.host, self.session, self.screen, self.seat = host, host.session, host.screen, seat
        self.view, self.names = self.session.view(seat), self.session.names
        self.listed = list_moves(self.view, self.names)
        self.made = False

    def run(self) -> None:
        self.screen.before_move(self.view, self.names)
        self._ask()
        completions = {entry.move.text: entry.label for entry in self.listed} | dict(COMMANDS)
        while not self.made:
            line = self.screen.ask(completions, self.seat)
            try:
                self._take(line)
            except Ambiguous as doubt:
                self.screen.say(str(doubt), "question")
                self._list(list_moves(self.view, self.names, doubt.moves))
            except ForedeckError as refusal:
                self.screen.say(str(refusal), "refusal")

    def _ask(self) -> None:
        self.session.forget_candidates(self.seat)
        self.screen.say(prompt(self.view, self.names), "question")
        self._list(self.listed)

    def _list(self, listed: Sequence[Listed]) -> None:
        """In brief: a long list is cut, and a remark that fits several moves is left for `moves` to make."""
        most = self.screen.listed_moves
        shown = listed if len(listed) <= most else shortlist(listed, most * 3 // 4)
        previews = Counter(entry.preview for entry in listed)
        remarks = Counter(entry.move.cards for entry in listed if not entry.preview)  # on a card
        self.screen.moves(
            [self._item(one, (previews[one.preview] if one.preview else remarks[one.move.cards]) == 1) for one in shown]
        )
        if len(shown) < len(listed):
            more = len(listed) - len(shown)
            self.screen.say(f"And {more} more. Type a move or a part of one, or moves to list them all.", "aside")

    def _item(self, entry: Listed, with_remark: bool = True) -> Item:
        return Item(str(entry.number), entry.label, remark_on(self.view, entry) if with_remark else "")

    def _take(self, line: str) -> None:
        if not line:
            if self.screen.interactive:
                self._play(self.listed[0].move) if len(self.listed) == 1 else self._ask()
            return
        meant = self.session.read(self.seat, line)
        self._play(meant) if isinstance(meant, Move) else self._obey(meant)

    def _play(self, move: Move) -> None:
        self.host.move(Intent(self.seat, move.text, self.session.question))
        self.made = True

    # Commands

    def _obey(self, command: Command) -> None:
        own: dict[str, Callable[[str], None]] = {
            "table": self._table,
            "moves": self._moves,
            "history": self._history,
            "rules": self._rules,
            "hint": self._hint,
            "save": self._save,
            "undo": self._undo,
            "concede": self._concede,
            "quit": self._quit,
            "cancel": lambda _: self._ask(),
        }
        if command.things or (command.name in (*QUERIES, "last") and command.name not in own):
            self.screen.say_all(self.session.answer(self.seat, command.name, command.things))
        else:
            own.get(command.name, self._help)(command.argument or "")

    def _table(self, _: str) -> None:
        self.screen.table(self.view, self.names)

    def _moves(self, _: str) -> None:
        self.session.forget_candidates(self.seat)
        self.screen.moves([self._item(entry) for entry in self.listed])

    def _history(self, turns: str) -> None:
        count = int(turns) if turns.isdecimal() and len(turns) < 10 else None
        tell_by_turns(self.screen, self.session.story(self.seat, count))

    def _rules(self, topic: str) -> None:
        show_rules(self.screen, self.session.entry, topic)

    def _hint(self, _: str) -> None:
        with self.screen.thinking("The advisor"):
            hint = self.session.hint(self.seat)()
        entry = next(entry for entry in self.listed if entry.move == hint.move)
        self.screen.say(f"Hint: move {entry.number}. {entry.label}. {hint.reason}")
        self.screen.say(hint.outlook, "aside")

    def _save(self, name: str) -> None:
        if name:
            self.host.autosave.copy_to(Path(expanduser(name.strip(QUOTES))), self.host.record)  # noqa: PTH111
            self.host.save()
            self.screen.say(f"Saved in {name}")
        else:
            self.screen.say(f"The game is kept after each of your moves, in {self.host.save()}")

    def _undo(self, _: str) -> None:
        self.host.undo(self.seat)
        self.made = True

    def _concede(self, _: str) -> None:
        self.host.concede(self.seat)
        self.made = True

    def _quit(self, _: str) -> None:
        raise Quit

    def _help(self, _: str) -> None:
        example = self.listed[0]
        self.screen.say(f"Type a move's number, or the move in your own words, such as: {example.move.text}")
        self.screen.say("Ask for anything on the table by name, such as a pile or a player's cards.")
        if titled := [card for card in self.view.setup.cards if is_titled(card)]:
            self.screen.say(f"To hear what cards say, type: read my hand, or: what does {titled[-1].name} do")
        if self.screen.interactive:
            self.screen.say("Enter alone plays your only move, or else lists your moves again.")
        self.screen.menu([Item(name, purpose) for name, purpose in COMMANDS.items()])

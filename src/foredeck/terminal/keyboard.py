"""The input line of a terminal, with editing, completion and a history for each seat."""

from collections.abc import Iterator, Mapping

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from foredeck.engine import Seat
from foredeck.terminal.screen import LONGEST_LINE


class Choices(Completer):
    """Offers each choice that has, for every word typed, a word that begins so."""

    def __init__(self, choices: Mapping[str, str]) -> None:
        self.choices = choices

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        begun = [choice for choice in self.choices if choice.lower().startswith(typed.lower().lstrip())]
        for choice in begun or [choice for choice in self.choices if self._fits(choice, typed)]:
            yield Completion(choice, -len(typed), display_meta=self.choices[choice])

    def _fits(self, choice: str, typed: str) -> bool:
        words = f"{choice} {self.choices[choice]}".lower().split()
        return all(any(word.startswith(start) for word in words) for start in typed.lower().split())


class Keyboard:
    def __init__(self) -> None:
        self._output = create_output()
        if isinstance(self._output, Vt100_Output):
            self._output.enable_cpr = False  # some terminals never say where the cursor is, and each line would wait
        self._sessions: dict[Seat | None, PromptSession[str]] = {}

    def read(self, completions: Mapping[str, str], seat: Seat | None) -> str:
        if seat not in self._sessions:
            self._sessions[seat] = PromptSession(output=self._output, complete_while_typing=False)
        tip = "" if seat is None else "a number or a move; Tab completes; help"
        try:
            line = self._sessions[seat].prompt(
                FormattedText([("bold ansicyan", "> ")]),
                completer=Choices(completions),
                placeholder=FormattedText([("ansibrightblack", tip)]),
            )
        except OSError as error:  # the window was closed
            raise EOFError from error
        return line[:LONGEST_LINE].strip()

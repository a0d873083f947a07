"""What a check raises."""

from collections.abc import Callable

from foredeck.engine import Game

Symptom = Callable[[Game], object]


class LawViolation(Exception):
    """A game breaks one of the laws. The message is in a designer's terms, and the rest helps to find the line."""

    def __init__(self, law: int, message: str, method: str = "", symptom: Symptom | None = None) -> None:
        super().__init__(law, message)
        self.law = law
        self.message = message
        self.method = method  # of the rules, where the fault must be
        self.symptom = symptom  # true of the game from the faulty line on

    def __str__(self) -> str:
        return f"Law {self.law}: {self.message}"


def require(holds: object, law: int, message: str, method: str = "", symptom: Symptom | None = None) -> None:
    if not holds:
        raise LawViolation(law, message, method, symptom)

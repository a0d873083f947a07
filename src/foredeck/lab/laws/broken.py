"""What a check raises."""


class Broken(Exception):
    """A game breaks one of the laws. The message is in a designer's terms."""

    def __init__(self, law: int, message: str) -> None:
        super().__init__(law, message)
        self.law = law
        self.message = message

    def __str__(self) -> str:
        return f"Law {self.law}: {self.message}"


def require(holds: object, law: int, message: str) -> None:
    if not holds:
        raise Broken(law, message)

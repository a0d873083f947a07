"""The slow work of bots and hints, as tasks that a host can run at once or send to another process."""

from dataclasses import dataclass

from foredeck.bots import Forfeit, Hint, hint, new_bot
from foredeck.bots.loop import ask
from foredeck.engine import View
from foredeck.play.tells import view_with_a_choice


@dataclass(frozen=True)
class BotTask:
    level: str
    view: View
    seed: int
    simulations: int | None
    public: View | None = None  # a spectator's view, to hide that the seat has just one move

    def __call__(self) -> str | Forfeit:
        public, seat = self.public, self.view.seat
        # It first thinks about a hand that it might have held, so as to take as long as if it had a choice.
        if public is not None and seat is not None and (decoy := view_with_a_choice(public, seat, self.seed)):
            self._answer(decoy)
        return self._answer(self.view)

    def _answer(self, view: View) -> str | Forfeit:
        answer = ask(new_bot(self.level, self.seed, self.simulations), view)
        return answer if isinstance(answer, Forfeit) else answer.text


@dataclass(frozen=True)
class HintTask:
    view: View
    names: list[str]
    seed: int
    simulations: int | None

    def __call__(self) -> Hint:
        return hint(self.view, self.names, self.seed, self.simulations)

"""A designer's one file: rules, and an advisor that is plain Python over the compiled base."""

from foredeck.games.kit.advisor import Advisor, Reason
from tests.bots import toys


class AdvisedNim(toys.Nim):
    pass


class TimidAdvisor(Advisor[AdvisedNim]):
    """Its advice is poor on purpose."""

    def __init__(self, view):
        super().__init__(view)
        self.caution = 0.5

    def choose(self, game, seat):
        return toys.TAKE.of(1)

    def reason(self, move):
        return Reason("It leaves {seat} {number}.", seat=1, number=len(self.view.zone("deck")) - move.number)


ADVISOR = TimidAdvisor

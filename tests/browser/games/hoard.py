"""Dice in view: keep some, roll the rest."""

from foredeck.engine import Box, Game, Step, a_number, verb

KEEP, ROLL, STOP = verb("keep", a_number(1, 5, of="dice")), verb("roll"), verb("stop")
TURN = Step("turn", KEEP, ROLL, STOP)


class Hoard(Game):
    box = Box("hoard", players=(2, 4), steps=[TURN], endings=["most"])

    def __init__(self, setup):
        super().__init__(setup)
        self.dice, self.kept = self.tray("dice", 5), self.tray("kept", 5, start=0)
        self.points, self.rolls = self.tallies("points", 0, 99), self.counter("rolls", 0, 3)

    def begin_turn(self):
        self.roll(self.dice)
        self.set_counter(self.rolls, 1)
        self.ask(TURN, self.active)

    def moves(self, seat):
        again = [ROLL.of()] if self.dice and self.rolls.value < 3 else []
        return [*map(KEEP.of, self.dice.places), *again, STOP.of()]

    def apply(self, seat, move):
        if move.verb is KEEP:
            self.move_dice(self.dice, self.kept, move.number)
        elif move.verb is ROLL:
            self.roll(self.dice)
            self.add_to(self.rolls, 1)
        else:
            self.move_dice(self.kept, self.dice)
            self.add_to(self.points[seat], sum(self.dice))
            if self.turn == 2 * self.players:
                scores = [points.value for points in self.points]
                self.win(scores.index(max(scores)), "most", scores)
            return self.end_turn()
        return self.ask(TURN, seat)

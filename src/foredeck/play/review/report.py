"""A finished analysis in words, addressed to the seat. Moves, reasons and events are in the game's own."""

from itertools import pairwise

from foredeck.bots.levels import advisor_for
from foredeck.engine import NOBODY, Move, View
from foredeck.engine.errors import either
from foredeck.games.kit.aids import counter_label, is_hand
from foredeck.language import Line, answer, narrate, outcome, preview
from foredeck.language.game_wording import aids_for, voice_for
from foredeck.language.move_text import label
from foredeck.play.review.analysis import LEAST_LOSS, Analysis, Change, Loss
from foredeck.play.review.chart import Point, corners, line_of
from foredeck.play.review.moments import PlayedGame
from foredeck.play.review.trials import LEVEL
from foredeck.play.review.types import Mistake, Review, Swing

MOST_MISTAKES = 3
GRADES = ((0.2, "a blunder"), (0.1, "a mistake"), (0.0, "a slip"))  # by the loss, as a share of the scale
SUBJECTS = {"chance": "chance of winning", "score": "expected score", "payoff": "expected payoff"}
MOST_LINES = 6  # of what happened in a swing
FEW_WORLDS = 12  # in the first look at most decisions, with which only gross mistakes show
LEAST_BEND = 0.08


def report(game: PlayedGame, analysis: Analysis) -> Review:
    return _Writer(game, analysis).review()


class _Writer:
    def __init__(self, game: PlayedGame, analysis: Analysis) -> None:
        self.game, self.analysis, self.scale = game, analysis, analysis.scale(game)
        self.voice = voice_for(game.setup, game.seat, game.names)
        self.subject = SUBJECTS[game.measure]
        self.losses, self.changes = analysis.losses(game)[:MOST_MISTAKES], analysis.changes(game)
        self.line = line_of(game, analysis, self.losses, self.changes)
        choices = [trial for index, trial in analysis.first.items() if trial and game.moments[index].is_choice]
        self.worlds = sorted(next(iter(trial.values())).value.count for trial in choices)

    def review(self) -> Review:
        game = self.game
        told = narrate(game.setup, game.seat, game.names, game.end.events) if self.changes else []
        return {
            "game": game.setup.box.name,
            "seat": game.seat,
            "name": game.names[game.seat],
            "measure": game.measure,
            "decisions": game.decisions,
            "examined": len(self.worlds),
            "verdict": f"{outcome(game.end, game.names)} {self._verdict()}",
            "chart_title": f"Your {self.subject}",
            "chart": [
                {
                    "at": point.at,
                    "turn": point.turn,
                    "chance": round(point.chance, 3),
                    "value": round(point.value, 3),
                    "text": self._caption(point),
                }
                for point in self.line
            ],
            "story": self._story(),
            "mistakes": [self._mistake(loss) for loss in self.losses],
            "swings": [self._swing(change, told) for change in self.changes],
            "notes": self._notes(),
        }

    # Figures

    def _number(self, value: float) -> str:
        if self.game.measure == "chance":
            return str(round(100 * value))
        return f"{round(value, 1 if self.scale >= 2 else 2) + 0.0:g}"

    def _amount(self, value: float) -> str:
        return self._number(value) + " in 100" * (self.game.measure == "chance")

    def _shift(self, before: float, after: float) -> str:
        return f"from about {self._number(before)} to {self._amount(after)}"

    # The whole game

    def _verdict(self) -> str:
        game, count = self.game, len(self.losses)
        if not game.decisions:
            return "You never had a choice to make."
        falls = [start.value - end.value for start, end in map(self._ends_of, self.changes)]
        luck = sum(fall for fall in falls if fall > 0) if game.seat not in game.winners else 0.0
        if not count:
            clear = (
                f"None of your {len(self.worlds)} decisions was" if len(self.worlds) > 1 else "Your decision was not"
            )
            if self.analysis.fell_short(game):
                return f"{clear} clearly a mistake, but small losses added up: a bot's moves did better on the whole."
            is_unlucky = luck > 0 and len(self.worlds) == game.decisions
            return f"{clear} clearly a mistake." + f" What went against you was {self._fate()}." * is_unlucky
        some = "Three decisions cost you most" if len(self.analysis.losses(game)) > count else None
        found = some or f"{('One decision', 'Two decisions', 'Three decisions')[count - 1]} clearly cost you"
        cost = sum(loss.better_tally.value.mean - loss.played_tally.value.mean for loss in self.losses)
        if any(loss.missed_win for loss in self.losses):
            return f"{found}."
        if self.analysis.fell_short(game):
            cost = max(cost, self.analysis.shortfall)
        return f"{found}, but {self._fate()} cost you more." if luck > 1.5 * cost else f"{found}."

    def _fate(self) -> str:
        others = self.game.setup.players - 1
        if others == 1:
            return f"luck and {self.game.names[1 - self.game.seat]}'s play"
        return "luck and the others' play" if others else "luck"

    def _caption(self, point: Point) -> str:
        if point is self.line[-1]:
            return f"The end: {self._result()}"
        return f"Turn {point.turn}: about {self._amount(point.value)}"

    def _result(self) -> str:
        game, value = self.game, self.line[-1].value
        if game.conceded:
            return "you conceded"
        if game.measure != "chance":
            return f"your {game.measure} was {self._number(value)}"
        if not game.winners and (game.end.stalled or not game.setup.cooperative):
            return "nobody won"
        return "you won" if value == 1 else "it was a draw" if value else "you lost"

    def _story(self) -> str:
        if len(self.line) == 1:
            return f"The game ended before you had moved: {self._result()}."
        least = LEAST_BEND * self.scale
        bends = corners(self.line[:-1], least, most=6)
        parts: list[str] = []
        for before, after in pairwise(bends):
            rise = after.value - before.value
            way = "stayed near" if abs(rise) < least else "rose to" if rise > 0 else "fell to"
            when = "in" if after.turn == before.turn else "until" if abs(rise) < least else "by"
            if way == "stayed near" and parts and parts[-1].startswith(way):
                parts.pop()
            level = after.value - rise / 2 if abs(rise) < least else after.value
            if after.turn != before.turn or abs(rise) >= least:
                parts.append(f"{way} {self._number(level)} {when} turn {after.turn}")
        course = f" It {either(parts, 'and')}." if parts else ""
        return f"Your {self.subject} began at about {self._amount(bends[0].value)}.{course} Then {self._result()}."

    def _notes(self) -> list[str]:
        game, worlds = self.game, self.worlds
        if not worlds:
            return []
        notes = ["Each move is judged by what you knew then, with bots playing on from it. The figures are estimates."]
        if len(worlds) < game.decisions:
            notes.append(f"There was time for only {len(worlds)} of your {game.decisions} decisions.")
        elif worlds[len(worlds) // 2] < FEW_WORLDS:
            notes.append("There was time for only a few deals at each decision, so smaller mistakes may be missed.")
        if advisor_for(game.moments[0].view, LEVEL) is None:
            notes.append("Those bots play mostly at random: the game has no advisor, and no trained bot.")
        return notes

    # Mistakes

    def _mistake(self, loss: Loss) -> Mistake:
        moment, names = self.game.moments[loss.moment], self.game.names
        view, worse, good = moment.view, loss.played_tally, loss.better_tally
        legal = {move.text: move for move in view.legal_moves}
        played, better = legal[moment.played], legal[loss.better]
        grades = (name for least, name in GRADES if good.gain.mean >= least * self.scale)
        grade = "a missed win" if loss.missed_win else next(grades)
        costs = []
        if good.value.mean - worse.value.mean >= LEAST_LOSS * self.scale / 2:
            costs.append(f"your {self.subject} {self._shift(good.value.mean, worse.value.mean)}")
        if self.game.measure == "score" and (good.chance.mean - worse.chance.mean >= LEAST_LOSS or not costs):
            costs.append(
                f"your chance of winning from about {_per(good.chance.mean)} to {_per(worse.chance.mean)} in 100"
            )
        cost = f"cut {' and '.join(costs)}" if costs else "left to chance a game that was won"
        chose, advice = f"You chose “{label(view, played, names)}”", f"Better was “{label(view, better, names)}”."
        has_a_cup = any(dice.owner == view.seat for dice in view.dice.values())
        holds = has_a_cup or any(is_hand(family) for family in view.setup.families.values())
        return {
            "at": moment.at,
            "turn": view.turn,
            "played": played.text,
            "better": better.text,
            "before": round(good.value.mean, 3),
            "after": round(worse.value.mean, 3),
            "deals": good.value.count,
            "title": f"Turn {view.turn}: {grade}",
            "summary": f"{chose}. {advice}",
            "text": f"{chose}, which {cost}.",
            "why": " ".join([advice, *self._reasons(view, played, better, loss)]),
            "hand": " ".join(answer(view, "hand", names)) if holds else "",
        }

    def _reasons(self, view: View, played: Move, better: Move, loss: Loss) -> list[str]:
        """What the game can say for the one move and against the other, and then what the deals showed."""
        aids = aids_for(view.setup)
        reasons = [
            _unless(self._merit(view, better), self._merit(view, played)),
            _unless(aids.drawback(view, played, self.voice), aids.drawback(view, better, self.voice)),
            self._evidence(view, loss),
        ]
        return [reason for reason in reasons if reason] or [f"It did clearly better in {self._deals(loss)}."]

    def _merit(self, view: View, move: Move) -> str | None:
        advisor = advisor_for(view, LEVEL)
        if advisor is None or (reason := advisor.reason(move)) is None:
            return preview(view, move, self.game.names)
        name = "" if reason.seat == NOBODY else self.game.names[reason.seat]
        return reason.words.format(
            seat=name, card="" if reason.card is None else reason.card.name, number=reason.number
        )

    def _evidence(self, view: View, loss: Loss) -> str | None:
        worse, good, count = loss.played_tally, loss.better_tally, loss.better_tally.value.count
        least = max(LEAST_LOSS, good.chance.mean - worse.chance.mean) * count / 2
        if loss.missed_win:
            return "It won in that very turn, in every deal tried."
        if good.won_now - worse.won_now >= least:
            shares = f"{_often(good.won_now / count)}, and yours {_often(worse.won_now / count)}"
            return f"In the deals tried, it won in that very turn {shares}."
        if worse.lost_soon - good.lost_soon >= least:
            shares = f"{_often(worse.lost_soon / count)}, and the better one {_often(good.lost_soon / count)}"
            return f"In the deals tried, your move lost within a round {shares}."
        for counter in view.setup.counters:
            gain = good.counters.get(counter.name)
            if gain and gain.mean * self.game.direction_of(counter.family) >= max(0.1, 4 * gain.error()):
                way = f"{abs(gain.mean):.1f} {'higher' if gain.mean > 0 else 'lower'}"
                return f"In {self._deals(loss)}, it left your “{counter_label(self.voice, counter)}” {way} on average."
        return None

    def _deals(self, loss: Loss) -> str:
        return f"{loss.better_tally.value.count:,} deals that fit what you knew"

    # Luck

    def _ends_of(self, change: Change) -> tuple[Point, Point]:
        """A swing's figures are the chart's, which has the use of the moments around it."""
        following = self.game.moments[change.moment + 1 : change.moment + 2]
        at = following[0].at if following else self.game.moves
        return [ends for ends in pairwise(self.line) if ends[1].at == at][-1]

    def _swing(self, change: Change, told: list[Line]) -> Swing:
        game, (start, end) = self.game, self._ends_of(change)
        before, after = start.value, end.value
        moment, later = game.moments[change.moment], game.view_after(change.moment)
        lines = [
            line.text
            for line in told
            if moment.view.event_count <= line.start < later.event_count and line.kind == "event" and line.text
        ]
        faulted = any(loss.moment == change.moment for loss in self.losses)
        turns = f"Turn {later.turn}" if later.turn == moment.view.turn else f"Turns {moment.view.turn} to {later.turn}"
        way = "raised" if after > before else "cut"
        fate = (
            self._fate() if later.turn != moment.view.turn or game.end is later or moment.view.step.together else "luck"
        )
        blame = " That is on top of your mistake." * (faulted and after < before)
        return {
            "at": end.at,
            "turn": later.turn,
            "before": round(before, 3),
            "after": round(after, 3),
            "title": f"{turns}: {'good' if after > before else 'bad'} luck",
            "text": f"{fate[0].upper()}{fate[1:]} {way} your {self.subject} {self._shift(before, after)}.{blame}",
            "events": " ".join(lines if len(lines) <= MOST_LINES else [lines[0], "…", *lines[1 - MOST_LINES :]]),
        }


def _per(share: float) -> int:
    return round(100 * share)


def _often(share: float) -> str:
    times = min(99, max(1, _per(share)))
    return "every time" if share == 1 else f"{times} time{'s' * (times > 1)} in 100" if share else "never"


def _unless(said: str | None, also_said: str | None) -> str | None:
    """What holds for both moves tells nothing."""
    return None if said == also_said else said

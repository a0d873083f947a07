"""What a run of training says."""

from foredeck.engine import Setup
from foredeck.engine.errors import either
from foredeck.lab.training.keeping import Keeper
from foredeck.lab.training.matches import Figure, Score
from foredeck.lab.training.trials import Trials

RIVALS = {
    "best": "its best so far",
    "earlier": "the earlier bot",
    "random": "random",
    "advisor": "the advisor alone",
    "medium": "the untrained medium",
    "alone": "itself, with a search on top",
    "hard": "the untrained hard",
}


def progress(setup: Setup, seconds: float, games: int, scores: dict[str, Score]) -> str:
    told = [
        f"against {RIVALS[rival]} {result(setup, score, briefly=True)}"
        for rival, score in scores.items()
        if score.deals > 1
    ]
    return f"{_clock(seconds)}, {games:,} games" + (f": {'; '.join(told)}" if told else "")


def result(setup: Setup, score: Score, briefly: bool = False) -> str:
    """Wins, if the payoffs are only those; else the payoffs."""
    lowest, highest = setup.blank().payoff_range()
    lowest, highest = min(lowest, *score.ours, *score.theirs), max(highest, *score.ours, *score.theirs)

    def told(values: list[float], least: float, most: float, form: str) -> str:
        value, low, high = (format(each, form) for each in Figure.of(values, least, most))
        return value if briefly else f"{value} ({low} to {high})"

    games = f"{score.deals:,}" if setup.cooperative else f"{2 * score.deals:,}"
    if setup.cooperative:
        won = [[float(deal < score.wins[side]) for deal in range(score.deals)] for side in (True, False)]
        ours, theirs = (told(some, 0, 1, ".0%") for some in won)
        if (lowest, highest) != (-1, 1):
            ours += f" and scores {told(score.ours, lowest, highest, '.1f')}"
            theirs += f" and score {told(score.theirs, lowest, highest, '.1f')}"
        return f"it wins {ours} where they win {theirs}, playing {games} games each"
    if (lowest, highest) == (-1, 1) and max(map(abs, score.ours)) <= 0.5 + 1e-9:
        return f"it wins {told([each + 0.5 for each in score.ours], 0, 1, '.0%')} of {games} games"
    widest = max(map(abs, score.ours)) or highest
    return f"it gains {told(score.ours, -widest, widest, '+.2f')} a game, in {games} games"


def report(trials: Trials, keeper: Keeper, decisions: int, games: int, seconds: float, improved: bool) -> str:
    setup, scores = trials.setup, trials.scores
    effort = f"{games:,} games and {decisions:,} decisions in {_clock(seconds)}"
    lines = [f"{setup.box.name} for {setup.players}: learnt from {effort}."]
    for rival, score in scores.items():
        if rival != "itself":
            lines.append(
                f"Against {_rival(trials, rival)}, {result(setup, score) if score.deals else 'no game ended in time'}."
            )
        if rival == "earlier" and not improved:
            lines.append("That is no gain, so the earlier bot is kept, and the rest is about that one.")
    if len(scores) > 1:
        seats = "" if setup.players == 2 else "Each bot had half the seats, so 50% is even. "
        lines.append(("" if setup.cooperative else seats) + "Brackets hold 95% intervals.")
    if trials.stalls:
        lines.append(f"Against itself, {scores['itself'].stalled} of {2 * scores['itself'].deals} games never ended.")
    elif not games:
        lines.append("No game ended in that time, so there was nothing to learn from.")
    return "\n".join([*lines, _outcome(trials, keeper)])


def _rival(trials: Trials, rival: str) -> str:
    if rival == "alone":
        return "itself, when it also searches"
    hurried = rival in trials.limits and trials.was_hurried(rival)
    return RIVALS[rival] + (f", hurried to {trials.limits[rival]:.2g} s a move" if hurried else "")


def _outcome(trials: Trials, keeper: Keeper) -> str:
    uses, setup, path = trials.bot.uses, trials.setup, keeper.path
    if not keeper.is_games_own:
        return f"It is in {path}. Name that file wherever a bot is named, as with --bots."
    levels = [level for level in ("medium", "hard") if level in uses]
    if levels:
        told = f"From now on {either(levels, 'and')} {'play' if len(levels) > 1 else 'plays'} by it"
        told += ", and hard searches with it." if "search" in uses and "hard" in uses else "."
    elif uses:
        told = "It has not beaten medium, so only bots that do not search play by it, as in a playtest."
    else:
        told = "It replaces no bot that it has not beaten, so the levels stay as they were."
    again = "" if len(levels) == 2 else " Run the command again to go on: a longer run also measures more games."
    counts = sorted({bot.players for bot in keeper.bots} | {setup.players})
    if len(counts) <= setup.box.most - setup.box.fewest:
        tables = either([*map(str, counts)], "and")
        again += f"\nIt is for tables of {tables}. Others play untrained, until you train them with --players."
    return f"It is in {path}. {told}{again}"


def _clock(seconds: float) -> str:
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"

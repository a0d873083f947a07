"""The pictures of contests and of a game's end, which a game's aids draw up."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from foredeck.engine import Card, Seat, Setup, View
from foredeck.engine.events import Event
from foredeck.games.kit import contests as kit
from foredeck.language.game_wording import aids_for, voice_for
from foredeck.play.present.dice import lifted_in
from foredeck.play.present.types import Contest


def contests_in(
    events: Sequence[Event], past: kit.Past, setup: Setup, seat: Seat | None, names: Sequence[str]
) -> list[Contest]:
    return [
        _written(contest) for contest in aids_for(setup).contests(events, past, voice_for(setup, seat, names))
    ] or lifted_in(events)


def result_of(view: View, zones: Mapping[str, list[str]], names: Sequence[str]) -> Contest:
    """`zones` are those of the last position."""
    setup = view.setup
    cards: dict[str, list[Card]] = defaultdict(list)
    cards.update(
        {name: [setup.box.pack[text] for text in texts] for name, texts in zones.items() if name not in view.dice}
    )
    seat = None if view.seat in view.conceded and view.players > 2 else view.seat
    voice = voice_for(setup, seat, names)
    result = _written(aids_for(setup).result(view, cards, voice))
    for side in result["sides"]:
        side["cards"] += [die for name, dice in view.dice.items() if dice.owner == side["seat"] for die in zones[name]]
        score = f"{view.scores[side['seat']]:.10g}" if view.scores and not setup.cooperative else ""
        if score and score not in side["note"].split():
            side["note"] = " · ".join(filter(None, [voice.say("result.score", score=score), side["note"]]))
    if not any(side["cards"] or side["note"] for side in result["sides"]) and result["verdict"]:
        result["sides"] = []
    elif scores := view.scores:
        lowest_wins = any(scores[seat] < max(scores) for seat in view.winners or ())
        result["sides"].sort(key=lambda side: scores[side["seat"]], reverse=not lowest_wins)
    return result


def _written(contest: kit.Contest) -> Contest:
    return {
        "title": contest.title,
        "sides": [
            {"seat": side.seat, "cards": [card.text for card in side.cards], "note": side.note, "won": side.won}
            for side in contest.sides
        ],
        "verdict": contest.verdict,
        "taken": [card.text if card else None for card in contest.taken],
    }

"""A review at the keyboard. A plain screen gets it all in words, and one with colour a chart as well."""

from foredeck.engine import Seat
from foredeck.formats.records import Record
from foredeck.language import wording_of
from foredeck.play.review import Review
from foredeck.terminal.screen import Screen
from foredeck.terminal.seating import read_seat

BLOCKS = " ▁▂▃▄▅▆▇█"
ROWS = 6
COLUMNS = 60


def seat_to_review(record: Record, given: str | None) -> Seat:
    if given is not None:
        return read_seat(given, record.setup.players)
    bots = record.table.get("bots")
    return bots.index(None) if isinstance(bots, list) and None in bots[: record.setup.players] else 0


def tell_review(screen: Screen, record: Record, review: Review) -> None:
    screen.use_pack(record.setup.box.pack)
    screen.say(
        f"{wording_of(record.entry).title}: a review for {review['name']}, in seat {review['seat'] + 1}", "heading"
    )
    screen.say(review["verdict"])
    screen.heading(review["chart_title"])
    if type(screen) is not Screen and len(review["chart"]) > 1:
        for row in chart_rows(review):
            screen.command(row)
    screen.say(review["story"])
    for mistake in review["mistakes"]:
        screen.heading(mistake["title"])
        screen.say_all([text for text in (mistake["hand"], mistake["text"], mistake["why"]) if text])
    for swing in review["swings"]:
        screen.heading(swing["title"])
        screen.say_all([text for text in (swing["events"], swing["text"]) if text])
    if review["notes"]:
        screen.say()
        screen.say(" ".join(review["notes"]), "aside")


def chart_rows(review: Review) -> list[str]:
    """Columns of blocks, with a mark under each mistake."""
    points, is_chance = review["chart"], review["measure"] == "chance"
    values = [point["value"] for point in points]
    low, high = (0.0, 1.0) if is_chance else (min(0.0, *values), max(0.0, *values))
    shown = [points[round(column * (len(points) - 1) / (COLUMNS - 1))] for column in range(COLUMNS)]
    heights = [round(8 * ROWS * (point["value"] - low) / (high - low or 1)) for point in shown]
    labels = {ROWS - 1: "100%" if is_chance else f"{high:.3g}", 0: "0%" if is_chance else f"{low:.3g}"}
    rows = [
        f"{labels.get(row, ''):>6} │" + "".join(BLOCKS[min(8, max(0, height - 8 * row))] for height in heights)
        for row in reversed(range(ROWS))
    ]
    marked = {max(at for at, point in enumerate(shown) if point["at"] <= each["at"]) for each in review["mistakes"]}
    first, last = f"Turn {points[0]['turn']}", f"Turn {points[-1]['turn']}"
    axis = "".join("▲" if column in marked else "─" for column in range(COLUMNS))
    return [*rows, f"{'':6} └{axis}", f"{'':8}{first}{last:>{COLUMNS - len(first)}}"]

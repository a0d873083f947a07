"""What there is to play, and how it is played."""

from foredeck.catalog.shelf import Entry, installed_games
from foredeck.catalog.spelling import folded
from foredeck.engine import ForedeckError
from foredeck.engine.errors import quote, suggest
from foredeck.language import rules_page, wording_of
from foredeck.terminal.screen import Item, Screen


def blurb(entry: Entry) -> str:
    text = wording_of(entry).blurb.removesuffix(".")
    return f"{text[:1].upper()}{text[1:]}."


def describe(key: str, entry: Entry) -> Item:
    words, box = wording_of(entry), entry.box
    most = "1 player" if box.most == 1 else f"{box.most} players"
    players = most if box.fewest == box.most else f"{box.fewest} to {most}"
    return Item(key, ", ".join(filter(None, [words.title, players, words.length])), blurb(entry))


def show_games(screen: Screen) -> None:
    screen.menu([describe(entry.name, entry) for entry in installed_games()])


def show_rules(screen: Screen, entry: Entry, topic: str = "") -> None:
    """The whole page, or the parts whose headings have `topic` in them."""
    page = rules_page(entry, typed=True)
    sections = [section for section in page if folded(topic) in folded(section.title)]
    if not sections:
        raise ForedeckError(f"The rules have no part {quote(topic)}. {suggest(topic, [part.title for part in page])}")
    if not topic:
        screen.say(wording_of(entry).title, "heading")
    for section in sections:
        screen.section(section)

"""The sheets of cards and the leaflet, as one page."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from jinja2 import Environment, PackageLoader, StrictUndefined

from foredeck.catalog.files import BadFile, file_errors
from foredeck.catalog.shelf import Entry
from foredeck.engine import ForedeckError
from foredeck.language import rules_page, wording_of
from foredeck.play.present.cards.drawings import layout_of
from foredeck.play.present.cards.shapes import shape
from foredeck.web.printing.deck import Printed
from foredeck.web.printing.markup import Writer, table_styles

Paper: TypeAlias = Literal["a4", "letter"]

ACROSS = DOWN = 3
MOST_CARDS = 5000
SIGNATURE = '<meta name="generator" content="foredeck print">'


class Choices(NamedTuple):
    paper: Paper | None = None  # None suits both
    backs: bool = False
    large: bool = False


def sheet_count(deck: Sequence[Printed]) -> int:
    return -(-sum(card.copies for card in deck) // (ACROSS * DOWN))


def page_of(entry: Entry, deck: Sequence[Printed], choices: Choices) -> str:
    if (count := sum(card.copies for card in deck)) > MOST_CARDS:
        raise ForedeckError(f"That is {count} cards, and at most {MOST_CARDS} are printed.")
    writer, layout = Writer(), layout_of(entry)
    cards = [each for card in deck for each in [(card, writer.html(card.face))] * card.copies]
    emblem = writer.html(shape("svg", "icon", shape("use", href=f"#{layout.emblem}")))
    templates = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("page.html").render(
        signature=SIGNATURE,
        wording=wording_of(entry),
        felt=layout.felt,
        choices=choices,
        sheets=[cards[first : first + ACROSS * DOWN] for first in range(0, len(cards), ACROSS * DOWN)],
        across=ACROSS,
        down=DOWN,
        deck=deck,
        count=count,
        emblem=emblem,
        sections=rules_page(entry),
        styles=table_styles(),
        photos=writer.photos,
        icons=writer.icons(),
    )


def refuse_to_replace(path: Path) -> None:
    """Only an empty file, or one that this command made, is written over unasked."""
    with file_errors("read", path):
        if not path.is_file():
            return
        with path.open("rb") as file:
            start = file.read(400)
    if start and SIGNATURE.encode() not in start:
        raise BadFile(
            f"{path} is there already, and `foredeck print` did not make it. Choose another name, or add --force."
        )

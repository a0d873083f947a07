from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import typer

from foredeck.cli.arguments import GameName, RulesFile, Settings, chosen


def print(
    game: GameName,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE.html", help="Where to write it. NAME-cards.html if left out.")
    ] = None,
    paper: Annotated[
        Literal["a4", "letter"] | None,
        typer.Option("--paper", case_sensitive=False, help="Centre the cards for one paper. Left out, it suits both."),
    ] = None,
    backs: Annotated[bool, typer.Option("--backs", help="Follow each sheet with its backs, for two sides.")] = False,
    large: Annotated[bool, typer.Option("--large-print", help="Large type on cards and rules.")] = False,
    players: Annotated[
        int | None, typer.Option("--players", metavar="N", help="Only the cards that so many players need.")
    ] = None,
    settings: Settings = None,
    rules: RulesFile = None,
    force: Annotated[bool, typer.Option("--force", help="Write over a file that this command did not make.")] = False,
) -> None:
    """Write sheets of cards and a rules leaflet, to print and cut."""
    from foredeck.catalog.files import BadFile, write_atomically
    from foredeck.catalog.lookup import game_named
    from foredeck.catalog.shelf import entry_of
    from foredeck.engine import BadSetup
    from foredeck.language.sanitize import clean_text
    from foredeck.web.printing.deck import copies_in, deck_of, whole_sheet
    from foredeck.web.printing.page import Choices, page_of, refuse_to_replace, sheet_count

    entry, setups = game_named(game), []
    for count in range(entry.box.fewest, entry.box.most + 1) if players is None else ():
        with suppress(BadSetup):  # the options may suit only some numbers of players
            setups.append(chosen(game, count, settings, rules)[1])
    setups = setups or [chosen(game, players, settings, rules)[1]]
    entry, copies = entry_of(setups[0]), copies_in(setups)  # the options may change the cards' numbers
    if players is None:
        copies |= whole_sheet(entry)
    out = out or Path(f"{entry.name}-cards.html")
    if out.suffix.lower() not in (".html", ".htm"):
        raise BadFile(f"This writes a web page, so name it {out.stem or entry.name}.html. A browser saves it as a PDF.")
    if not force:
        refuse_to_replace(out)
    deck = deck_of(entry, copies, large)
    write_atomically(out, page_of(entry, deck, Choices(paper, backs, large)))
    sheets = sheet_count(deck)
    cards = f"{copies.total()} cards on {sheets} {'sheet' if sheets == 1 else 'sheets'}, and the rules"
    typer.echo(f"Wrote {out}: {cards if deck else 'the rules, since the game has no cards'}.")
    sides = ", on both sides, flipping on the long edge" if backs and deck else ""
    typer.echo(f"Open it in a browser, and print at 100%{sides}.")
    for card in deck:
        if card.is_cut:
            name = clean_text(card.name)
            warning = f"The text of {name} is too long for a card. It is cut short there, and whole in the rules."
            typer.echo(warning, err=True)

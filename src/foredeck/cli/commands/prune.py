from typing import Annotated

import typer

from foredeck.cli.arguments import RoomsFile, rooms_file


def prune(
    days: Annotated[
        int, typer.Option(metavar="N", min=0, max=100_000, help="Rooms that nobody has opened for this many days.")
    ] = 180,
    db: RoomsFile = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete them. Without it, they are only counted.")] = False,
) -> None:
    """Delete the server's old rooms, with their games. Stop the server first."""
    from foredeck.web.store.maintenance import prune

    rooms, records, left = prune(rooms_file(db), days, delete)
    print(f"Rooms not opened for {days} days: {rooms:,}. Finished games in them: {records:,}. Other rooms: {left:,}.")
    if rooms:
        print("They have been deleted." if delete else "Nothing has been deleted. To delete them, add --delete.")

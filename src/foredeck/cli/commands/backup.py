from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import RoomsFile, rooms_file


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where the copy goes: a new file.")], db: RoomsFile = None
) -> None:
    """Copy the server's rooms and records to a private file, even while it runs."""
    from foredeck.web.store.maintenance import back_up

    back_up(rooms_file(db), file)
    print(f"Copied {rooms_file(db)} to {file}. Keep it private: it shows every hand of the games under way.")

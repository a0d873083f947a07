"""The command line: arguments only. Each module of `commands` is one command, and loads its work when it runs."""

import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from foredeck.catalog.modules import blame
from foredeck.cli import commands, console
from foredeck.engine import ForedeckError

BAD_INPUT = 2


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from foredeck.engine.build import mode

        print(f"foredeck {version('foredeck')} ({mode()})")
        raise typer.Exit


def _foredeck(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Say which version this is, and if it is compiled."),
    ] = False,
) -> None:
    """Six card games for players, designers and researchers. With no command, it opens the table."""


def application() -> typer.Typer:
    app = typer.Typer(
        callback=_foredeck,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # a screen reader would read out the boxes
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    for module in pkgutil.iter_modules(commands.__path__):
        command = getattr(import_module(f"{commands.__name__}.{module.name}"), module.name)
        app.command(module.name, short_help=command.__doc__)(command)
    return app


def main() -> None:
    console.make_do()
    try:
        application()(sys.argv[1:] or ["serve"], prog_name="foredeck")
    except Exception as error:
        in_a_users_file = blame(error)
        if in_a_users_file is None and not isinstance(error, ForedeckError):
            raise
        print(in_a_users_file or error, file=sys.stderr)
        sys.exit(BAD_INPUT)

"""Reads the manual's tables and blocks, and runs its commands in this process, which saves each one's start-up."""

import re
import signal
from pathlib import Path

import typer
from typer.testing import CliRunner

from foredeck.cli import application

ROOT = Path(__file__).parents[1]
APPLICATION = application()
FOREDECK = typer.main.get_command(APPLICATION)


def read(page):
    return (ROOT / page).read_text("utf-8")


def section(page, heading):
    return read(page).partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", read(page), re.DOTALL | re.MULTILINE)
    return [text for language, text in found if language in languages]


def rows(text):
    """The rows of its tables, each a mapping from the headings to the cells."""
    found = []
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        headings, _, *lines = [[cell.strip() for cell in line[1:-1].split("|")] for line in table.splitlines()]
        found += [dict(zip(headings, cells, strict=True)) for cells in lines]
    return found


def names(cell):
    return re.findall(r"`([^`]+)`", cell)


def flags(command):
    return {flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")}


def run(*arguments, typed=""):
    """What a command printed. It must succeed."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        done = CliRunner().invoke(APPLICATION, [*map(str, arguments)], input=typed, catch_exceptions=False)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    assert done.exit_code == 0, done.output
    return done.stdout

"""Just past each limit that docs/promises.md states, the command refuses, and names the limit."""

import json
import subprocess
import sys

import pytest

import foredeck
from foredeck.cli import main
from tests.manual import FOREDECK, flags, names, rows, section

LIMITS = section("docs/promises.md", "Limits")
NUMBERS = {flag: f"{row['from']} {row['to']}" for row in rows(LIMITS) for flag in names(row.get("number", ""))}
NEEDS = {"serve": ["--no-browser"], "prune": []}  # any other command needs a game


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def refuse(*arguments):
        before = set(tmp_path.rglob("*"))
        monkeypatch.setattr(sys, "argv", ["foredeck", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, message = capsys.readouterr()
        assert (stopped.value.code, out, set(tmp_path.rglob("*"))) == (2, "", before)
        return message

    return refuse


def numeric_flags():
    for name, command in FOREDECK.commands.items():
        yield from ((name, each.opts[0]) for each in command.params if each.type.name.startswith(("int", "float")))


@pytest.mark.parametrize(("command", "flag"), list(numeric_flags()))
def test_every_number_has_a_stated_limit(refusal, command, flag):
    assert flag in NUMBERS
    for wild in ("9" * 60, "-" + "9" * 60, "9" * 5000, "nan", "inf"):
        assert refusal(command, *NEEDS.get(command, ["elements"]), f"{flag}={wild}")


@pytest.mark.parametrize(
    ("command", "flag", "past", "limit"),
    [
        ("simulate", "--games", 10**10 + 1, "10,000,000,000"),
        ("playtest", "--games", 10**10 + 1, "10,000,000,000"),
        ("check", "--games", 10**6 + 1, "1,000,000"),
        ("simulate", "--jobs", 257, "256"),
        ("playtest", "--jobs", 257, "256"),
        ("play", "--seed", 2**128, "128"),
        ("check", "--seed", 10**12 + 1, "1,000,000,000,000"),
        ("playtest", "--minutes", 10_081, "10,080"),
        ("playtest", "--ladder", 65_537, "65,536"),
        ("playtest", "--ladder", 15, "16"),
        ("playtest", "--bots", 10**9 + 1, "billion"),
        ("playtest", "--vary", "max_turns=" + ",".join(map(str, range(1, 66))), "64"),
        ("play", "--set", "max_turns=1000001", "1,000,000"),
        ("play", "--pace", 10.01, "10"),
        ("play", "--name", "x" * 41, "40"),
        ("serve", "--port", 65_536, "65,535"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_number_just_past_its_limit(refusal, command, flag, past, limit):
    assert flag in flags(FOREDECK.commands[command])
    assert limit in NUMBERS[flag]
    message = refusal(command, *NEEDS.get(command, ["elements"]), f"{flag}={past}")
    assert limit.replace(",", "") in message.replace(str(past), "").replace(",", "")


@pytest.mark.parametrize(
    ("command", "size", "limit"),
    [
        ("replay big.json", 64 * 2**20, "64 MB"),
        ("play big.py", 64 * 2**20, "64 MB"),
        ("play elements --position big.json", 256 * 2**10, "256 KB"),
        ("play elements --rules big.toml", 64 * 2**10, "64 KB"),
    ],
)
def test_a_file_just_past_its_limit(refusal, tmp_path, command, size, limit):
    with (tmp_path / command.split()[-1]).open("wb") as file:
        file.truncate(size + 1)
    assert limit in LIMITS
    assert f"larger than {limit}" in refusal(*command.split())


@pytest.mark.parametrize("command", ["replay", "play elements --position"])
@pytest.mark.parametrize("depth", [21, 50_000])
def test_a_file_that_is_nested_too_deep(refusal, tmp_path, command, depth):
    (tmp_path / "deep.json").write_text("[" * depth + "0" + "]" * depth)
    assert "nested more than 20 deep" in refusal(*command.split(), "deep.json")


def test_a_record_at_the_limit_of_nesting_is_read():
    notes = {"note": json.loads("[" * 18 + "0" + "]" * 18)}
    record = foredeck.Record.of(foredeck.new_game("elements", seed=1), table=notes)
    assert foredeck.Record.from_json(record.to_json()).table == notes


@pytest.mark.parametrize("command", ["games", "--version"])
def test_the_quick_commands_load_no_slow_library(command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "foredeck", command], capture_output=True, text=True, check=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert loaded & {"foredeck.formats.records", "pydantic", "charset_normalizer"} == {"foredeck.formats.records"}

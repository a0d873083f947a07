"""The programs and commands in the manual of 0.1.0 still work, as it wrote them."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

import foredeck
from tests.manual import blocks, run, section

RELEASE = Path(__file__).parent / "0.1.0"
EXAMPLES = RELEASE / "examples.md"
THRIFTY = next(text for text in blocks(EXAMPLES, "python") if "class Thrifty" in text)

# What each program leaves behind, in the order of the file.
OUTCOMES = [
    "game.winners is not None and game.name == 'divination'",
    "Thrifty().choose(view) in view.legal_moves",
    "not table.agents and table.game.over",
    "table.game.over",
    "len(payoffs) == 2 and sum(payoffs) == 0",
    "len(game.history) == 1",
    "issubclass(ADVISOR, Advisor)",
    "str(BID.of(13)) == 'bid 13'",
    "len(game.payoffs) == 3 and game.ending",
    "view.seat == 1",
    "record.names == ['Ann', 'Bo']",
    "WORDING.title == 'Hot Potato'",
]
# The last value of a flag is the one that counts.
SHRUNK = {
    "simulate": ["--games=2", "--jobs=1", "--set=max_turns=2", "--seed=1", "--json"],
    "playtest": ["--games=2", "--jobs=1", "--ladder=0", "--set=max_turns=2", "--seed=1"],
    "check": ["--games=1", "--seed=1"],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path / "home"))


@pytest.mark.parametrize(
    ("program", "outcome"), list(zip(blocks(EXAMPLES, "python"), OUTCOMES, strict=True)), ids=OUTCOMES
)
def test_a_program(program, outcome):
    names = {"view": foredeck.new_game("elements", seed=1).view(0)}
    exec(program, names)
    assert eval(outcome, names)


def did_its_work(name, arguments):
    """Runs a command, and looks for what the manual says that it gives."""
    for report in Path().glob("*.html"):
        report.unlink()
    kept = set(Path("home").rglob("*.json"))
    seed = ["--seed=1"] if name == "play" and "--resume" not in arguments else []
    said = run(name, *arguments, *SHRUNK.get(name, seed), typed="1\n")
    match name:
        case "new":
            return foredeck.new_game(f"{arguments[0]}.py", seed=1).name == arguments[0]
        case "play":
            return len(set(Path("home").rglob("*.json")) - kept) == ("--resume" not in arguments)
        case "playtest":
            return "</html>" in next(Path().glob("*.html")).read_text("utf-8")
        case "simulate":
            return json.loads(said)["games"] == 2
        case "games":
            return all(game in said for game in foredeck.list_games())
        case "check":
            return said and not list(Path().glob("*-fault.json"))
    return {"rules": "Smuggler", "replay": "Turn 1"}[name] in said


@pytest.mark.parametrize(
    "page",
    ["README.md", *(f"docs/{name}.md" for name in ("agents", "lab", "own-games", "python", "terminal", "tutorial"))],
)
def test_a_pages_commands_in_their_order(page):
    for name in ("go_fish.py", "v1.2.py", "v1.3.py"):
        shutil.copy(RELEASE / "tutorial.py", name)
    shutil.copy(RELEASE / "whist.py", "my_game.py")
    shutil.copy(RELEASE / "elements.json", "game.json")
    Path("mine.py").write_text(THRIFTY)
    Path("our-house-rules.toml").write_text(blocks(EXAMPLES, "toml")[0])
    lines = [line for line in section(EXAMPLES, page).splitlines() if line.startswith("foredeck ")]
    assert lines
    for line in lines:
        _, name, *arguments = shlex.split(line, comments=True)
        assert did_its_work(name, arguments), line


@pytest.mark.parametrize("name", ["whist.py", "kuhn_poker.py"])
def test_an_example_game_is_played_to_its_end(name):
    counts = json.loads(run("simulate", RELEASE / name, "--games=2", "--seed=1", "--jobs=1", "--json"))
    assert (counts["games"], counts["stalled"]) == (2, 0)

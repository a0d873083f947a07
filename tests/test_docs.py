"""The manual's links lead somewhere, its programs and commands run, and what it names is there."""

import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.request import urlopen

import pytest

import foredeck
from foredeck.catalog.shelf import installed_games
from foredeck.engine import Choice, Flag
from foredeck.language import wording_of
from tests.manual import FOREDECK, ROOT, blocks, flags, names, read, rows, run

MANUAL = sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))
PAGES = ["README.md", *(page for page in ("CONTRIBUTING.md", "CHANGELOG.md") if (ROOT / page).exists()), *MANUAL]
WITH_TESTS_OF_THEIR_OWN = ["docs/agents.md", "docs/go-fish.md", "docs/tutorial.md"]
PART_OF = {"docs/lab.md": "foredeck.lab.playtest.metrics"}  # a block that is to be added to a module
LINES = [
    (page, words)
    for page in PAGES
    for block in blocks(page, "sh", "")
    for words in (shlex.split(line, comments=True) for line in block.splitlines() if re.match(r"foredeck|py|pip", line))
]
COMMANDS = [(page, words[1:] or ["serve"]) for page, words in LINES if words[0] == "foredeck"]
# The last value of a flag is the one that counts.
SHRUNK = {
    "simulate": ["--games=2", "--jobs=1", "--set=max_turns=6"],
    "playtest": ["--games=2", "--jobs=1", "--ladder=0", "--set=max_turns=6"],
    "tune": ["--games=8", "--jobs=1", "--bots=random", "--set=max_turns=12"],
    "check": ["--games=1"],
}
# These reach beyond the test, or need a long training. Each has a test of its own; here they are only parsed.
NOT_RUN = ["mended.toml", "train", "--share", "--host", "--url", "--cluster", "examples/train_agent.py:Trained"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", read(page)):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert [page for page in MANUAL if page not in read("README.md")] == []


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python") and page not in WITH_TESTS_OF_THEIR_OWN]
)
def test_its_programs_run(page, tmp_path):
    before = f"from {PART_OF[page]} import *\n" if page in PART_OF else ""
    for program in blocks(page, "python"):
        subprocess.run([sys.executable, "-c", before + program], cwd=tmp_path, check=True)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the manual takes its reader to have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path / "home"))
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy("examples/go_fish.py", tmp_path)
    shutil.copy("examples/rock_pool.py", tmp_path)
    shutil.copytree("examples/rock_pool", "rock_pool")
    run("new", "my_game")
    for draft in ("v1.2.py", "v1.3.py"):
        shutil.copy("my_game.py", draft)
    Path("mine.py").write_text(blocks("docs/agents.md", "python")[0])
    Path("our-house-rules.toml").write_text(blocks("docs/terminal.md", "toml")[0])
    foredeck.Record.of(foredeck.new_game("elements", seed=1)).save("game.json")


def serve(arguments):
    command = [sys.executable, "-m", "foredeck", *arguments, "--no-browser", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            with urlopen(f"{url}/api/games", timeout=60) as answer:
                assert answer.status == 200
        finally:
            server.terminate()


@pytest.mark.parametrize("page", dict(COMMANDS))
def test_its_commands_run_in_their_order(page, desk):
    for name, *arguments in (words for where, words in COMMANDS if where == page):
        FOREDECK.commands[name].make_context(name, arguments.copy())
        if {name, *arguments} & set(NOT_RUN):
            continue
        if name == "serve":
            serve([name, *arguments])
        else:
            assert run(name, *arguments, *SHRUNK.get(name, []), typed="1\n")


@pytest.mark.parametrize("page", PAGES)
def test_every_command_script_and_extra_that_it_mentions_exists(page):
    extras = tomllib.loads(read("pyproject.toml"))["project"]["optional-dependencies"]
    mentions = [*names(re.sub(r"```.*?```", "", read(page), flags=re.DOTALL))]
    mentions += [shlex.join(words) for where, words in LINES if where == page]
    for mention in mentions:
        given = set(re.findall(r"--[a-z-]+", mention))
        if command := re.match(r"foredeck ([a-z]+)", mention):
            assert given <= flags(FOREDECK.commands[command[1]]), mention
        elif script := re.match(r"python ([\w/]+(\.py)?)( |$)", mention):
            source = read(script[1])
            assert all(flag in source for flag in given) or "sys.argv[1:]" in source, mention
        elif mention.startswith("pip install"):
            # The name "foredeck" is not ours on the package index.
            assert not re.match(r"pip install ['\"]?foredeck", mention)
            assert set(re.findall(r"\w+", mention.partition("[")[2])) <= set(extras), mention


@pytest.mark.parametrize("entry", installed_games(), ids=lambda entry: entry.name)
def test_a_designer_finds_each_rule_where_the_page_says_and_each_option_as_it_says(entry):
    page = read("docs/games.md").partition(f"\n## {wording_of(entry).title}\n")[2].partition("\n## ")[0]
    rules, options = sys.modules[entry.rules.__module__], {option.name: option for option in entry.box.options}
    places = [name for row in rows(page) for name in names(row.get("Where", ""))]
    assert places
    for name in places:
        is_file = Path(sys.modules[entry.folder].__file__).with_name(name).exists()
        assert is_file or name in options or hasattr(entry.rules, name) or hasattr(rules, name), name
    for row in (row for row in rows(page) if "Values" in row):
        option = options[names(row["Our option"])[0]]
        values = option.examples() if isinstance(option, Flag | Choice) else [option.default, option.low, option.high]
        assert re.findall(r"(?<=`)[\w-]+(?=`)|\d+", row["Values"]) == [str(value).lower() for value in values]


def test_the_credits_name_every_game_artist_and_bundled_package():
    credits = read("docs/credits.md")
    artists = re.findall(r"^By (\w+):", read("src/foredeck/web/static/vendor/licences/game-icons.txt"), re.MULTILINE)
    bundled = [path.stem for path in (ROOT / "src/foredeck/web/static/vendor/licences").iterdir()]
    titles = [wording_of(entry).title for entry in installed_games()]
    assert artists
    assert [name for name in [*artists, *bundled, *titles] if name not in credits] == []

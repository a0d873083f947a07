"""People's games beside the bots': from records, a server's database and a site's saved file."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from foredeck import Record
from foredeck.catalog.game_files import draft_of
from foredeck.catalog.lookup import game_named
from foredeck.engine import ForedeckError
from foredeck.lab.playtest.people.drafts import DraftKey, PeoplesGames
from foredeck.web.played import games_in
from tests.web.clients import Client, create, party, play_on
from tests.web.serving import Server

ROOT = Path(__file__).parents[2]

STALL = """
from foredeck import read_sheet
from foredeck.engine import A_CARD, Box, Game, Number, Step, verb

PACK = read_sheet("stall.csv")
TAKE = verb("take", A_CARD)
TURN = Step("turn", TAKE)


class Stall(Game):
    box = Box("stall", players=(2, 3), pack=PACK, steps=[TURN], endings=["sold"], options=[Number("turns", 4, 2, 9)])

    def __init__(self, setup):
        super().__init__(setup)
        self.stall, self.kept = self.heap("stall", seen_by="everyone"), self.hands("kept", seen_by="everyone")

    def cards_in_play(self):
        return PACK.copies

    def set_up(self):
        self.fill(self.stall, self.setup.cards)

    def begin_turn(self):
        self.ask(TURN, self.active)

    def moves(self, seat):
        return [TAKE.of(each) for each in dict.fromkeys(self.stall)]

    def apply(self, seat, move):
        self.move(move.card, self.stall, self.kept[seat])
        if self.turn < self.setup.number("turns") and (move.card.name != "Key" or self.turn == 1):
            return self.end_turn()
        self.win(seat, "sold")
"""
SHEET = "Name,Copies,Cost\nKey,9,1\nRope,9,2\nLamp,9,3\n"


@pytest.fixture
def stall(tmp_path):
    (tmp_path / "stall.py").write_text(STALL)
    (tmp_path / "stall.csv").write_text(SHEET)
    (tmp_path / "games").mkdir()
    return tmp_path / "stall.py"


@pytest.fixture(autouse=True)
def hang_up():
    yield
    while Client.everybody:
        Client.everybody.pop().close()


def save(rules, seed, cards="Rope Rope Rope Rope", bots=(None, None), concede=False, name=None, **options):
    entry = game_named(str(rules))
    game = entry.setup(len(bots), options).blank()
    game.start(seed)
    for card in cards.split():
        game.play(game.to_move[0], f"take {card}")
    if concede:
        game.concede(game.to_move[0])
    path = rules.parent / "games" / (name or f"{seed}.json")
    Record.of(game, table={"bots": list(bots), "draft": draft_of(entry)}).save(path)
    return path


def sorted_games(rules, path):
    entry = game_named(str(rules))
    return PeoplesGames.of(entry, games_in(path, entry))


def sizes(games):
    return {draft.label: len(draft.sittings) for draft in games.drafts.values()}


def playtest(game, people, *flags):
    quick = ["--games", "60", "--seed", "1", "--bots", "random", "--ladder", "0", "--jobs", "1", "--json"]
    command = [sys.executable, "-m", "foredeck", "playtest", game, "--people", people, *quick, *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.slow
def test_a_folder_of_records_stands_beside_the_bots(stall):
    for seed in range(30):
        save(stall, seed)
    save(stall, 30, "Rope Key", bots=("hard", None))
    save(stall, 31, "Rope", concede=True)
    save(stall, 32, "Rope")
    report = stall.parent / "report.html"
    told = playtest(stall, stall.parent / "games", "--out", report)

    (draft,) = told["people"]
    assert (draft["games"], draft["finished"], draft["turns"], draft["minutes"]) == (33, 31, 4, None)
    compared = draft["compared"]
    turns = next(each for each in compared["figures"] if each["metric"] == "turns")
    assert turns["people"]["value"] == pytest.approx((30 * 4 + 2) / 31)
    assert turns["bots"]["value"] == told["variants"][0]["figures"]["turns"]["value"]
    assert turns["different"]
    first = next(each for each in compared["figures"] if each["metric"] == "first_wins")
    assert (first["people"]["value"], first["people"]["games"]) == (0, 30)  # the game against a bot does not count
    assert compared["wins_against"]["hard"]["value"] == 1
    assert (compared["conceded_in"], compared["left_in"]) == ([2], [2])
    taken = {card["name"]: card["taken"][0] for card in compared["cards"]}
    assert taken == pytest.approx({"Rope": 122 / 123, "Key": 1 / 123, "Lamp": 0})  # the bot's move does not count
    finding = next(each for each in told["findings"] if each["topic"] == "people")
    assert finding["headline"].startswith("People finished 31 of 33 games")
    assert "Do people agree?" in report.read_text()
    assert "--people" in told["command"]


def test_other_rules_cards_seats_and_options_are_kept_apart(stall):
    save(stall, 1)
    stall.write_text(STALL.replace("self.turn == 1", "self.turn <= 1"))  # it plays that game the same
    save(stall, 2)
    (stall.parent / "stall.csv").write_text(SHEET.replace("Lamp,9,3", "Lamp,9,4"))
    save(stall, 3)
    save(stall, 4)
    save(stall, 5, "Rope Rope", turns=2)
    save(stall, 6, bots=(None, "easy", "easy"))

    games = sorted_games(stall, stall.parent / "games")
    labels = list(sizes(games))
    assert list(sizes(games).values()) == [1, 1, 2, 1, 1]
    assert labels[0].startswith("Draft ")
    assert labels[1].startswith("Today's rules with other cards")
    assert labels[1].endswith("2 players, Lamp.cost=3")
    assert labels[2:] == ["Today's rules, 2 players", "Today's rules, 2 players, turns=2", "Today's rules, 3 players"]
    assert DraftKey.of(games.usual_setup()) == DraftKey.of(game_named(str(stall)).setup(2, {}))


def test_a_record_that_names_no_draft_counts_only_if_it_plays_the_same_and_is_noted(stall):
    for seed, cards in enumerate(["Rope Key", "Rope Rope Rope Rope"]):
        path = save(stall, seed, cards)
        path.write_text(json.dumps(json.loads(path.read_text()) | {"table": {}}))
    stall.write_text(STALL.replace('"Key"', '"Lamp"'))
    games = sorted_games(stall, stall.parent / "games")
    assert sizes(games) == {"An earlier draft, 2 players": 1, "Today's rules, 2 players": 1}
    assert "The draft is not named in 1 record." in " ".join(games.notes())
    assert "Who played is not told in 2 records." in " ".join(games.notes())


def test_a_folder_as_people_keep_it(stall):
    folder = stall.parent / "games"
    whole = save(stall, 1)
    shutil.copy(whole, folder / "1 (copy).JSON")
    save(stall, 1, "Rope", name="under way.json")
    save(stall, 1, "Lamp Key", name="same deal.json")
    save(stall, 2, bots=("easy", "hard"))
    (folder / "from Zoë").mkdir()
    (folder / "from Zoë" / "3.json").write_text(save(stall, 3).read_text(), "utf-16")
    (folder / "3.json").write_text("{")
    (folder / "._1.json").write_bytes(b"\0\5\x16\7")
    shutil.copy(ROOT / "tests/release/0.1.0/elements.json", folder)

    games = sorted_games(stall, folder)
    assert sizes(games) == {"Today's rules, 2 players": 3}
    assert games.left_out == {"given twice": 2, "between bots alone": 1, "of other games": 1}
    assert [("3.json is cut short" in each) for each in games.unread] == [True]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read"),
        (b"", "is empty"),
        (b'{"format": "foredeck-games", "version": 1}', "that server's database"),
        (b'{"format": "foredeck-games", "stored": {"head": 3}}', "is damaged"),
        (b"SQLite format 3\0 and no more", "Cannot read the database"),
        (b"[]", "is not a Foredeck record"),
    ],
)
def test_a_bad_file_is_named(stall, content, cause):
    path = stall.parent / "people"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(ForedeckError, match=cause):
        sorted_games(stall, path)


@pytest.mark.slow
def test_a_running_servers_database_gives_minutes_and_where_people_gave_up(stall):
    with Server(stall.parent / "server", games=[str(stall), "elements"]) as server:
        server.deal(seed=1)
        play_on(party(server, "stall", people=3))
        server.deal(seed=2)
        anne, *_ = table = party(server, "stall", people=3)
        play_on(table, moves=1)
        server.deal(seed=3)
        anne.do("start", abandon=True)
        create(server, game="elements")
        told = playtest(stall, server.database)
    (draft,) = told["people"]
    assert (told["variants"][0]["players"], draft["games"], draft["finished"]) == (3, 3, 1)
    assert 0 <= draft["minutes"] < 2
    assert draft["compared"]["left_in"] == [1, 2]
    assert "1 of other games" in " ".join(told["notes"])


def test_a_break_is_not_time_at_the_table(stall):
    with Server(stall.parent / "server", games=[str(stall)]) as server:
        table = party(server, "stall")
        play_on(table, moves=1)
        server.stop()
        with closing(sqlite3.connect(server.database)) as db, db:  # ten minutes' play, and then a day's rest
            began = "json_set(state, '$.sitting.began', json_extract(state, '$.sitting.began') - 87000)"
            assert db.execute(f"UPDATE rooms SET touched = touched - 86400, state = {began}").rowcount == 1
        server.start()
        play_on([client.reload() for client in table])
    (played,) = games_in(server.database, game_named(str(stall)))
    assert 600 <= played.seconds < 700


def test_the_database_of_the_first_release_is_read_and_left_as_it_is(tmp_path):
    database = Path(shutil.copy(ROOT / "tests/web/kept/0.1.0.db", tmp_path))
    before = database.read_bytes()
    played = list(games_in(database, game_named("elements")))
    assert played
    assert all(isinstance(each.record, dict) and each.seconds is None for each in played)
    assert database.read_bytes() == before

import pytest

from foredeck.engine import ForedeckError
from foredeck.lab.playtest.variants import line_up
from tests.lab.toys import rules_file


def comparisons(lineup):
    return [lineup.variants[other].against(lineup.variants[base]) for base, other in lineup.pairs]


def test_every_combination_is_played_and_each_comparison_has_one_cause():
    lineup = line_up(["smugglers-cove"], ["Players = 2, 3", "round-ties=Nobody,all,"], settings=["goal=1"])
    setups = [variant.setup for variant in lineup.variants]
    assert [(each.players, each.options["round_ties"], each.options["goal"]) for each in setups] == [
        (2, "nobody", 1),
        (2, "all", 1),
        (3, "nobody", 1),
        (3, "all", 1),
    ]
    assert comparisons(lineup) == [
        "players=3 against players=2, with round_ties=nobody",
        "players=3 against players=2, with round_ties=all",
        "round_ties=all against round_ties=nobody, with players=2",
        "round_ties=all against round_ties=nobody, with players=3",
    ]


@pytest.mark.parametrize(("key", "count"), [("ties", 3), ("players", 3)])
def test_a_key_alone_takes_all_its_values(key, count):
    assert len(line_up(["smugglers-cove"], [key]).variants) == count


def test_a_combination_that_the_game_forbids_is_left_out_with_its_reason():
    lineup = line_up(["kings-court"], ["players=2,5", "deck=standard,double"])
    assert len(lineup.variants) == 3
    assert lineup.left_out[0].startswith("players=5, deck=standard: The standard deck is for 2 to 4")


def test_two_rules_files_of_one_game_are_two_games(tmp_path):
    old, new = rules_file(tmp_path, "FirstHeads", "v1.2.py"), rules_file(tmp_path, "Breaks", "v1.3.py")
    lineup = line_up([str(old), str(new)], players=3)
    assert comparisons(lineup) == [f"{new} against {old}"]
    assert [variant.setup.rules.__base__.__name__ for variant in lineup.variants] == ["FirstHeads", "Breaks"]


def test_house_rules_are_compared_with_their_game(tmp_path):
    (tmp_path / "ours.toml").write_text("goal = 5\nplayers = 4\n")
    setups = [variant.setup for variant in line_up(["smugglers-cove", str(tmp_path / "ours.toml")]).variants]
    assert [(each.players, each.options["goal"]) for each in setups] == [(2, 3), (4, 5)]


@pytest.mark.parametrize(
    ("vary", "more", "message"),
    [
        (["gaol=1,2"], {}, "Did you mean goal?"),
        (["gaol"], {}, "Did you mean goal?"),
        (["goal=1,9"], {}, "The nearest is 5"),
        (["goal=2,2"], {}, "two values or more"),
        (["goal"], {}, "two values or more"),
        (["players=2,x"], {}, "players is a whole number"),
        (["players=2,9"], {}, "is for 2 to 4 players, not 9"),
        (["goal=1,2", "Goal=3,4"], {}, "goal is varied twice"),
        (["goal=1,2"], {"settings": ["goal=3"]}, "both set and varied"),
        (["players=2,3"], {"players": 2}, "both set and varied"),
        (["goal=1,2,3,4,5", "ties", "players", "round_ties"], {}, "90 combinations"),
    ],
)
def test_bad_input(vary, more, message):
    with pytest.raises(ForedeckError, match=message.replace("?", r"\?")):
        line_up(["smugglers-cove"], vary, **more)

"""The corpus of table talk: no line is misplayed, and most are understood."""

from collections import Counter

import pytest

from tests.language.table_talk import outcomes


@pytest.mark.parametrize(("part", "most_missed"), [("working", 3), ("kept_aside", 2)])
def test_no_line_is_misplayed_and_few_are_missed(part, most_missed):
    found = outcomes(part)
    assert [line for line, outcome in found.items() if outcome == "misplayed"] == []
    assert Counter(found.values())["missed"] <= most_missed

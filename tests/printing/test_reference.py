"""Each game's rules of play fit one sheet of paper."""

from dataclasses import replace

import pytest

from paradox_desk.printing.sizes import Paper
from paradox_desk.publish.cards.reference import reference_pages
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin
from tests.printing.reading import letters, text_in, upright_chars


@pytest.mark.parametrize("paper", [Paper.A4, Paper.LETTER])
@pytest.mark.parametrize("game", [0, 1])
def test_it_fills_two_sides_in_type_of_nine_points_or_more(printed, rulebook, paper, game):
    pages = printed(reference_pages(rulebook)[game], paper=paper)
    assert len(pages) == 2
    for page in pages:
        rules = [each for each in upright_chars([page]) if 85 < each["top"] < page.height - 46]
        assert min(each["size"] for each in rules) >= 8.99, letters(
            c for c in rules if c["size"] < 8.99
        )


def test_long_house_rules_run_on_and_lose_nothing(printed, rulebook, tmp_path):
    rules = rulebook.paradox
    own = [
        Rule(key=f"own.{n}", name="Ours", origin=RuleOrigin.TABLE, text="word " * 390 + f"end{n}.")
        for n in range(3)
    ]
    reworded = replace(rules.scene_cool, text="Villains enter with none.")
    changed = replace(rules, principles=(*rules.principles, *own), scene_cool=reworded)
    pages = printed(reference_pages(replace(rulebook, paradox=changed))[0], paper=Paper.A4)
    text = text_in(tmp_path / "cards0.pdf")
    assert len(pages) > 2
    for words in ("Ours†", "end0.", "end2.", "Villains enter", "Design Solution"):
        assert words in text


def test_it_says_that_the_master_chooses_a_share_and_gives_it_alone(printed, rulebook, tmp_path):
    printed(reference_pages(rulebook)[1], paper=Paper.A4)
    text = " ".join(text_in(tmp_path / "cards0.pdf").split())
    assert "chooses their share, at least 1 Qi, and gives it alone" in text
    assert "For 60 Qi, the Master gives 20" in text

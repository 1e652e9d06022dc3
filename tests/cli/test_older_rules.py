"""`--rules` with the rulebook file of an earlier release."""

import pytest

from paradox_desk.cli.options import load_rules
from tests.formats.write import HERE, RULEBOOK, SECOND_RULEBOOK


@pytest.mark.parametrize("name", [RULEBOOK, SECOND_RULEBOOK])
def test_it_loads_and_names_only_the_lost_settings_that_it_has(name, capsys):
    assert load_rules(HERE / name).rule("scene_cool").value == 5
    answer, warning = capsys.readouterr()
    assert answer == ""
    assert "Limit on a Bonus" in warning
    assert ("Limit on Protect" in warning) == (name == SECOND_RULEBOOK)

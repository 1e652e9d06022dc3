import pytest

FOUR, FIVE = " --helper 0:40" * 4, " --helper 0:40" * 5


@pytest.mark.parametrize(
    ("options", "minutes", "difficulty", "win", "left_out"),
    [
        (f"--cost 150 --will 5 --ritual 4 --gives 30 --helper 2:100{FOUR}", 5, 15, "0", 0),
        (
            f"--cost 150 --will 5 --ritual 4 --gives 30 --helper 2:100{FOUR} --extra 120",
            125,
            15,
            "5/6",
            0,
        ),
        ("--cost 75 --will 4 --ritual 2 --gives 75", 8, 8, "5/18", 0),
        (f"--cost 120 --will 5 --ritual 3 --gives 20{FIVE} --extra 60", 66, 12, "7/12", 2),
    ],
)
def test_the_worked_rituals(cli, options, minutes, difficulty, win, left_out):
    wanted = {"minutes": minutes, "difficulty": difficulty, "win": win, "left_out": left_out}
    assert cli.json(f"ritual {options}") == wanted
    assert f"difficulty {difficulty}" in cli.output(f"ritual {options}")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (f"--gives 20{FIVE}", "10 Qi short"),
        ("--gives 0", "from 1 to 150"),
        ("--gives 151", "from 1 to 150"),
        ("--gives 150 --extra -5", "from 0 to"),
        ("--gives 20 --helper lots", "LEVEL:QI"),
    ],
)
def test_an_impossible_ritual_names_its_cause(cli, options, cause):
    assert cause in cli.error(f"ritual --cost 150 --will 5 --ritual 4 {options}")

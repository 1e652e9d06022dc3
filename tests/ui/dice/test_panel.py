from tests.ui.simple_steps import roll_simple_step, simple_step


def ways(person):
    rows = person.dice.paradox.ways.rows
    return [(row.way.text(), row.chance.text(), row.cool.text()) for row in rows]


def test_each_way_to_spend_advantage_shows_before_the_roll(person):
    person.click("Raise Advantage")
    assert ways(person) == [
        ("Roll at 4+, +1 Cool", "50%", "1.38 Cool"),
        ("Roll at 3+", "67%", "1.23 Cool"),
    ]


def test_dice_turn_red_as_disadvantage_grows(person):
    reds = []
    for _ in range(3):
        reds.append([die.red for die in person.dice.paradox.throw.tray.dice])
        person.click("Lower Advantage")
    assert reds == [[True, False, False], [True, True, False], [True, True, True]]


def test_a_hopeless_roll_says_so_beforehand(person):
    person.fill("Advantage", "-5")
    assert person.sees("This cannot be won")


def test_real_dice_are_scored_in_words_and_logged(person):
    person.click("Raise Advantage")
    person.click("Roll at 4+, +1 Cool")
    person.fill("Real dice", "5, 6 2\n")
    assert person.sees("Won · 2 Cool")
    assert person.logged[0].event.result.dice == (5, 6, 2)


def test_an_impossible_die_is_refused_with_its_range(person):
    person.fill("Real dice", "7 1 1\n")
    assert person.sees("The d6 must be from 1 to 6, not 7.")
    assert person.field("Real dice").text() == "7 1 1"
    assert person.logged == []


def test_the_sheet_and_the_panel_roll_a_step_alike(player):
    player.open("Agent Jagger")
    on_sheet = simple_step(player, "Brute Force").figure.removeprefix("4+ · ")
    player.choose("Who rolls", "Agent Jagger")
    player.choose("Step", "Brute Force")
    assert ways(player)[-1][1] == on_sheet == "67%"
    player.press("Ctrl+R")
    roll_simple_step(player, "Brute Force")
    first, second = (line.event for line in player.logged)
    assert (first.advantage, first.result.roll) == (second.advantage, second.result.roll)
    assert first.result.roll.advantage == 1


def test_a_plain_test_is_won_by_meeting_the_difficulty(person):
    person.click("Game: Paradigm")
    person.fill("Bonuses", "6")
    person.fill("Difficulty, or the opponent's total", "8")
    assert person.sees("28%")
    person.fill("Real dice", "4 5\n")
    assert person.sees("Won · 8 against 8")


def test_the_acting_side_wins_a_tied_opposed_test(person):
    person.click("Game: Paradigm")
    person.click("Kind of test: Opposed")
    person.fill("Bonuses", "6")
    person.fill("Real dice", "3 4 2 5\n")
    assert person.sees("Won · 6 against 6")


def test_an_actors_test_draws_on_the_sheet(person):
    person.press("Ctrl+3")
    person.fill("Melee", "3")
    person.click("Game: Paradigm")
    person.choose("Who is tested", "New Actor")
    person.choose("Attribute", "REFLEX")
    person.choose("Skill", "Melee")
    assert person.sees("58%", person.dice)

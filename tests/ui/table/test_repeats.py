from tests.ui.table.test_table import pick, seat, throw


def test_the_narrator_is_told_of_a_free_step_repeated_in_a_scene(person):
    seat(person, "Agent Jagger")
    for _ in range(2):
        pick(person, "Steps", "Mark Detail")
        assert not person.sees("already rolled")
        throw(person, "6 6 6")
        person.click("End Sequence")
    pick(person, "Steps", "Mark Detail")
    assert person.sees("already rolled this free Step 2 times in this scene, for 4 Cool")
    assert person.sees("The Narrator may deny it")

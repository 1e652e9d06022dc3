from paradox_desk.desk.entries.mentions import link_up, names_in, naming
from paradox_desk.store.records.entries import Label
from tests.desk.entries.test_replacing import add


def test_a_note_is_offered_the_longest_names_that_it_has_no_link_to(desk):
    for name in ("Odo", "Mill", "Well", "Abbey"):
        add(desk, name)
    add(desk, "Odo Fenwick", aliases=(Label("The Miller"),))
    text = "# Well\nOdo Fenwick went to the Mill, and is well. `Odo` [[Abbey]] Abbey %%Mill%% Diary"
    diary = add(desk, "Diary", text)
    found = names_in(desk.current(), diary().id)
    assert [each.words for each in found] == ["Odo Fenwick", "Mill"]
    link_up(desk, found)
    assert diary().text == text.replace("Odo Fenwick", "[[Odo Fenwick]]").replace(
        "Mill", "[[Mill]]"
    )
    assert names_in(desk.current(), diary().id) == []


def test_an_entry_is_offered_the_notes_that_name_it(desk):
    odo = add(desk, "Odo Fenwick", aliases=(Label("The Miller"),))
    add(desk, "Linked", "[[Odo Fenwick]] is Odo Fenwick.")
    add(desk, "Apart", "Fenwick met Odo.")
    diary = add(desk, "Diary", "The Miller lied.")
    link_up(desk, naming(desk.current(), odo().id))
    assert diary().text == "[[The Miller]] lied."
    assert {each.name for each in desk.current().linking_to(odo().id)} == {"Linked", "Diary"}

from PySide6.QtWidgets import QAbstractButton, QApplication

from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.story.recap import end_session
from tests.desk.story.case import prepared


def test_a_line_is_reworded_and_concealed_on_the_recaps_page(person):
    case = prepared(person.desk)
    case.start("Hall")
    jot(case.desk, "Ada knocks.")
    case.reveal("Hall", "Wet boots")
    case.recap = end_session(case.tabletop)
    person.settle()
    QApplication.activeModalWidget().reject()  # The offer of an award.
    person.workspace.open_entry(case.recap)
    person.click("Reword")
    person.fill("Words of this line", "Ada rings.")
    person.click("Done")
    assert "Ada rings." in case.told(case.players)
    person.click("Conceal this line")
    assert "Ada" not in case.told(case.players)
    assert person.find(QAbstractButton, "Reveal this line")
    person.press("Ctrl+Z")
    assert "Ada rings." in case.told(case.players)


def test_a_fact_keeps_its_id_while_it_is_typed_and_each_new_one_has_its_own(person):
    case = prepared(person.desk)
    person.open("Butler")
    for words in ("Tall", "Bald"):
        person.click("Fact")
        ids = [each.id for each in case.entry("Butler").facts]
        person.type(words)
        person.desk.store_draft()
    facts = case.entry("Butler").facts
    assert {each.id: each.text for each in facts} == dict(
        zip(ids, ("Did it", "Tall", "Bald"), strict=True)
    )

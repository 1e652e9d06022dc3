from dataclasses import replace

from PySide6.QtGui import QFont

from paradox_desk.desk.play.unrevealed import unrevealed
from paradox_desk.store.records.entries import Entry
from paradox_desk.ui.notes.note_view import NoteView


def test_a_scenes_notes_are_formatted_and_leave_no_gap_for_a_secret(player):
    id = player.open("Last Call at the Heron").id
    text = "Rain, **hard** and *cold*.\n\n%%An ambush.%%\n\n- %%A knife%%\n- [[Agent Jagger]] waits"
    player.desk.revise("Edit", Entry, id, lambda entry: replace(entry, text=text))
    player.click("Start on the Table")
    [view] = player.view.scene.findChildren(NoteView)
    assert view.toPlainText() == "Rain, hard and cold.\nAgent Jagger waits"
    assert view.document().find("hard").charFormat().fontWeight() == QFont.Weight.Bold


def test_only_passages_that_can_be_told_are_offered(narrator, note):
    text = "<!-- IQ: =this.x -->\n> [!secret]\n> **He** did.\n\n<!--![](picture:ab)--> 5%% a %%b%%"
    offered = unrevealed(narrator, [note("Mill", text=text).id])
    assert [each.words for each in offered] == ["He did.", "A picture"]

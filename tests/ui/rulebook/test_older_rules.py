"""The window names the settings that older files have, and the rules no longer do."""

import shutil

from tests.formats.write import FIGHT, HERE


def test_a_campaign_says_what_its_table_lost(start, tmp_path):
    person = start(shutil.copy(HERE / FIGHT, tmp_path / "Old.pdesk"))
    assert "Limit on Protect: 1/3" in person.message()


def test_the_review_of_a_rulebook_file_names_what_is_left_out(person, tmp_path):
    path = tmp_path / "Ours.toml"
    path.write_text("version = 2\n[paradigm]\nheld_penalty = 2\ndodge_bonus = 4")
    person.press("Ctrl+B")
    person.view.changes.import_file(path)
    person.settle()
    assert person.sees("are left out: Fighting while held.")

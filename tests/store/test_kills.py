from tests.kills import kill_repeatedly


def test_a_process_killed_in_mid_edit_leaves_every_confirmed_edit(tmp_path):
    tally = kill_repeatedly(tmp_path, 8)
    assert tally["whole reopenings"] == 8
    assert tally["edits stored"] > 0

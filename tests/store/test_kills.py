from pathlib import Path
from tempfile import TemporaryDirectory

from tests.kills import kill_repeatedly


def test_a_process_killed_in_mid_edit_leaves_every_confirmed_edit():
    """Not in `tmp_path`, which may be in memory, where a commit is too brief to be hit often."""
    with TemporaryDirectory() as on_disk:
        tally = kill_repeatedly(Path(on_disk), 8)
    assert tally["whole reopenings"] == 8
    assert tally["edits stored"] > 0

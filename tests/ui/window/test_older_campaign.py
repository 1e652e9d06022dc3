import shutil

import pytest

from tests.formats.write import HERE


@pytest.mark.parametrize("mode", [0o644, 0o444], ids=["writable", "read-only"])
def test_the_window_opens_a_campaign_from_the_first_release(start, tmp_path, mode):
    old = shutil.copy(HERE / "campaign-1.pdesk", tmp_path / "Old.pdesk")
    old.chmod(mode)
    person = start(old)
    assert person.desk.campaign.start_check().result() == ""
    view = person.open("Gómez Ação")
    assert view.dossier.agent.concept == "Sniper"
    assert person.workspace.session.editable == (mode == 0o644)
    assert (old.read_bytes() == (HERE / "campaign-1.pdesk").read_bytes()) == (mode == 0o444)

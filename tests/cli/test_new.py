import pytest

from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience


@pytest.mark.parametrize(("command", "filled"), [("new", False), ("new --sample", True)])
def test_new_creates_a_campaign_once_and_never_overwrites_it(cli, tmp_path, command, filled):
    path = tmp_path / "Gómez.pdesk"
    assert "Gómez.pdesk" in cli.output(command, path)
    with Campaign(path, writing=False) as campaign:
        assert bool(campaign.read(Audience.NARRATOR).count()) == filled
    before = path.read_bytes()
    assert "already exists" in cli.error(command, path)
    assert path.read_bytes() == before


def test_new_in_a_missing_folder_is_refused(cli, tmp_path):
    assert "Cannot write" in cli.error("new", tmp_path / "missing" / "a.pdesk")

import pytest


@pytest.mark.parametrize("name", ["Site.html", "Site.HTM"])
def test_export_writes_a_site_and_never_overwrites_one(cli, sample_file, tmp_path, name):
    said = cli.output("export --for players", sample_file, tmp_path / name)
    assert said.startswith("Wrote")
    page = (tmp_path / name).read_bytes()
    assert page.startswith(b"<!DOCTYPE html>")
    assert b"Agent Jagger" in page
    assert b"Halloran" not in page
    assert "already exists" in cli.error("export --for narrator", sample_file, tmp_path / name)
    assert (tmp_path / name).read_bytes() == page

from tests.exchange.files import find
from tests.publish.site.sites import read


def test_a_site_is_of_the_whole_campaign_and_for_players_by_default(player, tmp_path):
    player.workspace.open_entry(find(player.desk, "Agent Jagger").id)
    player.share("A Site…")
    player.click("Save the Site…")
    player.give_file(tmp_path / "Harbour.html")
    site = read(tmp_path / "Harbour.html")
    assert site.title.text == "Harbour"
    assert "Lowtide" in site.select_one("#world").text
    assert "Halloran" not in site.main.text

import pytest

from paradox_desk.desk.maps.editing import set_map_secret
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Map
from paradox_desk.store.records.pictures import Picture
from tests.exchange.files import PNG, filed, find, for_players, take, told, vault

BLOCK = """```leaflet
id: saltmere
### Height comes first
image: [[map.png]]
bounds: [[0, 0], [100, 200]]
marker: default, 75, 50, [[Mill|the mill]]
marker:
  - [default, 0, 200, , A dry well, -1, 3]
  - [gm, 50, 100, [[CANARY]]]
# marker: default, 1, 1, [[Unused]]
marker: default, 500, 5, [[Far]]
markerTag: #inn
```"""
INN = "---\nlocation: [10, 20]\ntags: [inn]\n---\nAle."


def pins(desk, name):
    reader = desk.current()
    held = reader.get(Map, find(desk, name).id)
    return {reader.entry(each.entry_id).name: pytest.approx(each.at) for each in held.pins}


def test_a_block_becomes_a_map_with_the_pins_that_it_lists(desk, tmp_path):
    files = {"Saltmere.md": BLOCK, "Places/Mill.md": "Wet.", "Eel.md": INN, "map.png": PNG}
    said = told(take(desk, folder := vault(tmp_path / "v", files)))
    assert pins(desk, "Saltmere") == {
        "Mill": (0.25, 0.25),
        "A dry well": (1, 1),
        "CANARY": (0.5, 0.5),
        "Eel": (0.1, 0.9),
    }
    assert filed(desk)["A dry well"] == "place"
    assert "“Far” is off the map" in said
    assert "CANARY" not in for_players(desk)
    edits = desk.campaign.edits
    take(desk, folder)
    assert desk.campaign.edits == edits


def test_without_bounds_a_pin_is_placed_by_the_zoom(desk, tmp_path):
    side = Picture.of(PNG).width
    block = (
        f"```leaflet\nimage: map.png\nmaxZoom: 3\nmarker: x, {-side / 8}, {side / 16}, Mill\n```"
    )
    take(desk, vault(tmp_path / "v", {"Town.md": block, "map.png": PNG}))
    assert pins(desk, "Town") == {"Mill": (0.25, 0.5)}


@pytest.mark.parametrize("text", [f"%%\n{BLOCK}\n%%", f"## Secrets\n\n{BLOCK}"])
def test_a_block_in_a_secret_passage_makes_a_secret_map_and_secret_places(desk, tmp_path, text):
    take(desk, vault(tmp_path / "v", {"Saltmere.md": f"A town.\n\n{text}", "map.png": PNG}))
    assert len(pins(desk, "Saltmere")) == 3
    assert desk.campaign.read(Audience.PLAYERS).get(Map, find(desk, "Saltmere").id) is None
    assert for_players(desk).split() == ["Saltmere", "A", "town."]


def test_players_get_the_map_and_never_the_block(desk, players, tmp_path):
    take(desk, vault(tmp_path / "v", {"Saltmere.md": f"A town.\n\n{BLOCK}", "map.png": PNG}))
    id = find(desk, "Saltmere").id
    picture = players.get(Map, id).picture
    assert (players.entry(id).text, players.search("bounds")) == ("A town.", [])
    assert players.get(Picture, picture)
    set_map_secret(desk, id, True)
    assert players.get(Picture, picture) is None


@pytest.mark.parametrize(
    ("settings", "pinned", "said"),
    [
        ("markerTag: inn, port", {"Eel"}, ""),
        ("markerTag:\n  - [inn, port]\n  - shop", {"Eel", "Forge"}, ""),
        ("markerFolder: Town\nfilterTag: inn", {"Eel", "Old Oak"}, ""),
        ("markerFile: Town/Forge\nmarkerFile: [[Old_Oak]]", {"Forge", "Old Oak"}, ""),
        ("marker: default, 1, 1, [[Old_Oak]]", {"Old Oak"}, ""),
        ("markerFile: Lost", set(), "The pin “Lost” is left out"),
        ("linksTo: [[Eel]]", set(), "Leaflet's “linksTo”"),
    ],
)
def test_notes_are_pinned_as_the_plug_in_chooses_them(desk, tmp_path, settings, pinned, said):
    files = {
        "Map.md": f"```leaflet\nimage: map.png\nbounds: [[0, 0], [99, 99]]\n{settings}\n```",
        "map.png": PNG,
        "Town/Eel.md": f"{INN} #port/old",
        "Town/Old_Oak.md": INN,
        "Town/Forge.md": INN.replace("inn", "shop"),
    }
    assert said in told(take(desk, vault(tmp_path / "v", files)))
    assert set(pins(desk, "Map")) == pinned

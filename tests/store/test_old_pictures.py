"""Pictures as the first release stored them, in a campaign and in its JSON."""

import json
import shutil
import sqlite3
from base64 import urlsafe_b64encode
from contextlib import closing

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.pictures import Picture, checksum
from paradox_desk.text import pictures_in
from tests.exchange.files import send, take
from tests.formats.write import CAMPAIGN, HERE
from tests.pictures import files

DATA = {
    "face": files.with_private_details(),
    "map": files.plain(size=(5, 5)),
    "lair": files.plain(size=(6, 6)),
    "den": files.plain(size=(7, 7)),
    "torn": files.plain()[:60],
}
IDS = {name: checksum(data) for name, data in DATA.items()}
TEXT = (
    "![[art/face.jpg|200]] ![a map](art/old%20map.png) ![[lair.png]] ![](lair.png) "
    "%% ![[den.png]] %% ![[lost.png]] [[old map.png]]"
)
ENTRIES = [
    {"id": name, "kind": "note", "name": name, "picture": IDS[picture], **more}
    for name, picture, more in [
        ("Ada", "face", {"text": TEXT}),
        ("old map.png", "map", {}),
        ("lair.png", "lair", {"secret": True}),
        ("den.png", "den", {"secret": True}),
        ("Torn", "torn", {}),
    ]
]
ROW = """INSERT INTO entry (id, kind, picture_id, name, folder, sort_name, secret, trashed, live,
             public, public_name, public_folder, build_type, build_public, body)
         VALUES (:id, :kind, :picture, :name, '', '', :secret, 0, 1, 0, '', '', '', 0, :body)"""


@pytest.fixture(params=["campaign", "json"])
def opened(request, desk, tmp_path):
    if request.param == "json":
        pictures = [{"id": IDS[n], "data": urlsafe_b64encode(DATA[n]).decode()} for n in DATA]
        records = {"Entry": ENTRIES, "Picture": pictures}
        held = {"format": "paradox-desk", "version": 1, "audience": "narrator", "records": records}
        (tmp_path / "old.json").write_text(json.dumps(held, indent=1))
        take(desk, tmp_path / "old.json")
        yield desk
        return
    path = shutil.copy(HERE / CAMPAIGN, tmp_path / "Old.pdesk")
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany("INSERT INTO picture VALUES (?, ?)", [(IDS[n], DATA[n]) for n in DATA])
        database.executemany(ROW, [{"secret": 0, "body": json.dumps(e)} | e for e in ENTRIES])
    with Campaign(path, writing=True) as campaign:
        yield Desk(campaign)


def test_embeds_become_the_pictures_that_they_showed_and_players_see_no_more(opened):
    narrator, players = opened.current(), opened.campaign.read(Audience.PLAYERS)
    text = narrator.entry("Ada").text
    assert text.startswith(f"![|200](picture:{IDS['face']}) ![a map](picture:{IDS['map']})")
    assert text.endswith("![[lost.png]] [[old map.png]]")
    assert pictures_in(text) == [IDS[each] for each in ("face", "map", "lair", "den")]
    assert pictures_in(players.entry("Ada").text) == [IDS["face"], IDS["map"]]
    assert players.get(Picture, IDS["lair"]) is players.get(Picture, IDS["den"]) is None
    face = narrator.get(Picture, IDS["face"])
    assert (face.width, face.height, face.data) == (60, 80, DATA["face"])
    check_in_full(opened.campaign.path)


@pytest.mark.parametrize("audience", Audience)
def test_a_picture_that_cannot_be_read_is_kept_and_stops_no_export(opened, tmp_path, audience):
    assert opened.current().get(Picture, IDS["torn"]).data == DATA["torn"]
    create(tmp_path / "New.pdesk")
    with Campaign(tmp_path / "New.pdesk", writing=True) as campaign:
        take(other := Desk(campaign), send(opened, tmp_path / "new.json", audience))
        assert other.current().get(Picture, other.current().entry("Torn").picture)

import re

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries import editing
from paradox_desk.desk.maps import editing as maps
from paradox_desk.desk.maps.reading import map_of
from paradox_desk.desk.maps.tokens import place_token
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.pictures.covers import MapCover
from paradox_desk.rules.play.scenes import Leave
from paradox_desk.store.reader import Audience
from tests.exchange.files import send

SCENE, SPOT = "Last Call at the Heron", (0.31337, 0.27182)
STAMP = re.compile(r"\b[np][0-9a-f]{10}/\d+/[\w./-]+")
"""Its random letters can spell any short figure."""


class Heron:
    """The sample's first scene, which is secret, with Agent Reyes on its map."""

    def __init__(self, desk):
        self.desk, self.tabletop = desk, Tabletop(desk, desk.current())
        self.map, self.reyes = self.id("The Glass Heron"), self.id("Agent Reyes")
        self.start(SCENE)
        place_token(desk, self.map, self.reyes, SPOT)

    def id(self, name):
        return self.desk.current().follow(name, "").id

    def start(self, name):
        seating.start_planned(self.tabletop, self.id(name))

    def tokens(self, audience=Audience.NARRATOR):
        sheet = map_of(self.desk.campaign.read(audience), self.map, with_tokens=True)
        return [each.pin for each in sheet.pins if each.is_token]


@pytest.fixture
def heron(sample_desk):
    return Heron(sample_desk)


def test_a_token_is_on_the_stage_and_placing_it_again_moves_it(heron):
    place_token(heron.desk, heron.map, heron.reyes, (0.1, 0.2))
    shown = [(e.entry.name, e.at) for e in StageReader(heron.desk)().map.pins if e.is_token]
    assert shown == [("Agent Reyes", (0.1, 0.2))]
    heron.desk.undo()
    assert [each.at for each in heron.tokens()] == [SPOT]


def test_tokens_are_on_the_map_only_in_their_scene_and_while_in_it(heron):
    heron.start("The Grey Van")
    for id in (heron.map, heron.reyes):
        seating.add(heron.tabletop, id)
    assert heron.tokens() == []
    heron.start(SCENE)
    assert [each.at for each in heron.tokens()] == [SPOT]
    heron.tabletop.make(Leave(heron.reyes))
    assert heron.tokens() == []


def test_only_the_cast_can_stand_and_only_on_the_scenes_map(heron):
    for map, who in ((heron.map, heron.id("Sister Agnes")), (heron.id("Lowtide"), heron.reyes)):
        with pytest.raises(Refusal, match="not in a scene on this map"):
            place_token(heron.desk, map, who, SPOT)


@pytest.mark.parametrize("how", ["token", "entry", "cover"])
def test_a_secret_or_covered_token_is_absent_for_players(heron, how):
    desk = heron.desk
    [token] = heron.tokens(Audience.PLAYERS)
    if how == "token":
        maps.set_pin_secret(desk, heron.map, token, True)
        place_token(desk, heron.map, heron.reyes, SPOT)
    elif how == "entry":
        editing.set_secret(desk, [heron.reyes], True)
    else:
        maps.lay_cover(desk, heron.map, MapCover.box((0.2, 0.2), (0.4, 0.4)))
    assert (len(heron.tokens()), heron.tokens(Audience.PLAYERS)) == (1, [])
    assert str(SPOT[0]) not in repr(StageReader(desk)())


def test_no_export_holds_a_token(heron, tmp_path):
    for name in ("all.json", "all.csv", "all.html", "notes"):
        sent = send(heron.desk, tmp_path / name, Audience.PLAYERS)
        text = "".join(
            e.read_text("utf-8") for e in (sent.rglob("*.md") if sent.is_dir() else [sent])
        )
        assert "Agent Reyes" in text
        assert "0.31337" not in text
        assert "31.3" not in STAMP.sub("", text)

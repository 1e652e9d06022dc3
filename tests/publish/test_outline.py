import pytest

from paradox_desk.desk.dossier import dossier
from paradox_desk.publish.book.article import article_of
from paradox_desk.publish.cards.content import card_of
from paradox_desk.publish.content.blocks import unstyled
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Mention, SceneBuild
from paradox_desk.store.records.kinds import Kind
from tests.publish.site.sites import page_named, read, written


@pytest.fixture
def scene(desk, note):
    ada, eve, hall = note("Ada"), note("Eve"), Entry(kind=Kind.SCENE, name="Hall")
    plan = SceneBuild(id=hall.id, cast=(Mention(ada.id), Mention(eve.id)), secret_cast=(eve.id,))
    desk.apply(Edit("Plan", creating(hall, plan)))
    return hall.id


def test_a_secret_place_in_a_cast_is_marked_on_paper(scene, narrator, players):
    for reader, said in ((narrator, "Ada, Narrator: Eve"), (players, "Ada")):
        held = dossier(reader, scene)
        for (cast,) in (card_of(held, reader).blocks, article_of(held, reader).body):
            assert unstyled(cast.text) == said


def test_a_secret_place_in_a_cast_is_marked_on_the_site(scene, desk):
    page = page_named(read(written(desk, Audience.NARRATOR)), "Hall")
    assert [each.text for each in page.select(".chips .secret")] == ["Eve"]

import pytest

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.facts import write_fact
from paradox_desk.desk.play.figures import figures_of
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.screen.news import news_of
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.turn_order import BeginFight
from paradox_desk.rules.table.state import Game
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Fact
from tests.markers import OPEN_PICTURE


class Brawl:
    """Ada, and then a Thug with an ordinary, secret sheet."""

    def __init__(self, desk):
        self.desk, self.tabletop = desk, Tabletop(desk, desk.current())
        self.ada = editing.add(desk, editing.Sheet.ACTOR, name="Ada")
        seating.set_party(self.tabletop, [self.ada])
        seating.choose_game(self.tabletop, Game.PARADIGM)
        seating.add_by_name(self.tabletop, "Thug")
        self.thug = desk.current().follow("Thug", "").id
        self.stage = StageReader(desk)

    def hit(self, who, subject):
        """With the best throw. Returns what players are told."""
        before, rules = self.desk.current().log.last_number(), self.desk.rulebook.paradigm
        fists = next(each.key for each in rules.weapons if each.unarmed)
        self.tabletop.make(Attack(who, subject, fists, call=10))
        logged = range(before + 1, self.desk.current().log.last_number() + 1)
        return news_of(self.desk.campaign.read(Audience.PLAYERS), logged)


@pytest.fixture
def brawl(desk):
    return Brawl(desk)


def test_a_foe_looks_hurt_in_words_and_never_shows_a_figure(brawl):
    full, looks = figures_of(brawl.tabletop.play, brawl.thug)[0].full, []
    for left in (full - 1, full // 2, full // 4, 0, full):
        health = figures_of(brawl.tabletop.play, brawl.thug)[0]
        brawl.tabletop.make(health.changed_to(str(left)))
        [thug] = brawl.stage(only_play=True).others
        assert (thug.figures, thug.note) == ((), "")
        looks.append(thug.look)
    assert looks == ["hurt", "bloodied", "barely standing", "down", ""]


def test_a_new_face_is_read_though_only_play_is_asked_for(brawl):
    assert brawl.stage(only_play=True).others[0].picture is None
    set_portrait(brawl.desk, brawl.thug, OPEN_PICTURE)
    assert brawl.stage(only_play=True).others[0].picture.id == OPEN_PICTURE.id


def test_a_card_shows_the_last_open_fact_that_the_scene_wrote(brawl):
    for fact in (Fact("Winded"), Fact("Limping"), Fact("Poisoned", secret=True)):
        write_fact(brawl.tabletop, brawl.thug, fact)
    assert brawl.stage().others[0].note == "Limping"


def test_the_turn_order_has_foes_with_secret_sheets_but_no_secret_foe(brawl):
    brawl.tabletop.make(BeginFight())
    assert [each.listed.name for each in brawl.stage().order] == ["Ada", "Thug"]
    brawl.hit(brawl.ada, brawl.thug)
    assert brawl.stage().due == brawl.thug
    editing.set_secret(brawl.desk, [brawl.thug], True)
    assert ([each.listed.name for each in brawl.stage().order], brawl.stage().due) == (["Ada"], "")


def test_a_secret_villains_blow_is_something_that_strikes(brawl):
    news = brawl.hit(brawl.ada, brawl.thug)
    assert (news.roll.who.name, news.sequel[-1].what[:10]) == ("Ada", "Thug takes")
    editing.set_secret(brawl.desk, [brawl.thug], True)
    news = brawl.hit(brawl.thug, brawl.ada)
    assert (news.headline.what, news.roll) == ("Something strikes", None)
    assert [each.what[:9] for each in news.sequel] == ["Ada takes"]

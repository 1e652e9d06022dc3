"""Every route, on a campaign with a marker in every secret place."""

from base64 import b64decode
from itertools import product
from random import Random

import pytest

from paradox_desk.desk.entries.editing import set_secret
from paradox_desk.desk.play import seating
from paradox_desk.publish.site.hex_keys import hex_key
from paradox_desk.rules.paradigm.turn_order import BeginFight
from paradox_desk.rules.paradox.stepping import Withdraw
from paradox_desk.rules.paradox.whole_step import RollStep, StepFooting
from paradox_desk.rules.play.gauges import Adjust, Gauge
from paradox_desk.rules.table.state import Game
from paradox_desk.seats import frame
from paradox_desk.seats.pictures import SHAPES
from paradox_desk.store.records.kinds import Kind
from tests import markers
from tests.publish.site.sites import ENCODED
from tests.seats.crawling import every_page, pictures_on
from tests.seats.phones import Room


def look_at_everything(phone):
    phone.state()
    for key in list(phone.actions().values())[:4]:
        phone.look_at(key)
        phone.ask("choose", phone.form(key))
        phone.state()
        phone.ask("withdraw", phone.form(""))


def look_round_the_world(phone, every_entry):
    """By its links, and by guessing at the addresses of all that the Narrator has."""
    pages = every_page(lambda anchor: phone.ask(f"world/{anchor}").text)
    assert {phone.ask(each).status for each in pictures_on(pages)} == {200}
    for each, page in product(every_entry, "em"):
        phone.ask(f"world/{page}{hex_key(each.id)}")
    phone.ask("world/search?words=open")
    assert "Nothing has" in phone.ask(f"world/search?words={markers.MARK[:-1]}").text
    for shape in SHAPES:
        assert phone.ask(f"picture/{shape}/{hex_key(markers.OPEN_PICTURE.id)}").status == 200
        phone.ask(f"picture/{shape}/{hex_key(markers.MAP_PICTURE.id)}")
        assert phone.ask(f"picture/{shape}/{hex_key(markers.SECRET_PICTURE.id)}").status == 404


def assert_nothing_leaked(phone):
    for address, reply in phone.heard:
        assert reply.status < 500, address
        if reply.headers.get("Content-Type") == "image/webp":
            markers.assert_clean(reply.body)
            continue
        for encoded in ENCODED.findall(reply.text):
            assert markers.MARK.encode() not in b64decode(encoded.removeprefix("base64,"))
        markers.assert_unmarked(ENCODED.sub("", reply.text), address)


@pytest.mark.parametrize("seed", range(2))
def test_no_route_gives_a_secret_away(desk, seed):
    boss, *_ = markers.plant(desk, Random(seed))
    room = Room(desk)
    tabletop = room.tabletop
    tabletop.make(Withdraw())
    characters = [each.id for each in desk.current().listing([Kind.CHARACTER]) if each.id != boss]
    seating.set_party(tabletop, characters)
    for id in characters:
        if not tabletop.play.table.scene.role_of(id):
            seating.add(tabletop, id)
    phones = {each.who: room.phone(each.who).sit() for each in room.hosting.holders.seats}
    look_round_the_world(next(iter(phones.values())), desk.current().listing())
    for who, phone in phones.items():
        for path in ("", *frame.files(), "changes", "cards"):
            assert phone.ask(path).status == 200
        phone.ask("jot", {"words": "open"})
        look_at_everything(phone)
        if who in tabletop.play.agents:
            tabletop.make(RollStep(boss, "step.brute_force", StepFooting(), (who,)), (6, 8, 10))
            look_at_everything(phone)
            while tabletop.play.table.sequence.step and desk.undo():
                pass
    if tabletop.play.actors:
        seating.choose_game(tabletop, Game.PARADIGM)
        tabletop.make(BeginFight())
        for phone in phones.values():
            look_at_everything(phone)
    room.close()

    for phone in phones.values():
        assert_nothing_leaked(phone)
    asked = {address.partition("?")[0] for each in phones.values() for address, _ in each.heard}
    routes = room.server.routes.routes
    assert not [each.path for each in routes if not any(map(each.path_regex.match, asked))]


def test_a_secret_step_is_answered_without_being_named(heron):
    phone, vale = heron.phone("Agent Okoro").sit(), heron.id("Lucian Vale")
    [step] = heron.tabletop.play.agent(vale).steps
    heron.tabletop.make(Adjust(vale, Gauge.COOL, 5))
    move = RollStep(vale, step.key, StepFooting(agreed=True), (heron.id("Agent Okoro"),))
    heron.tabletop.make(move, (6, 8, 10))
    follows = phone.part("act").select_one("[data-pick=accept] small").text
    assert follows == "No roll, and no Cool spent. It happens, and the Narrator says what it does."
    look_at_everything(phone)
    assert not any(step.ref.name in e.text or step.key in e.text for _, e in phone.heard)


def test_a_secret_steps_trouble_is_not_named_until_it_lands(heron):
    phone, jagger = heron.phone("Agent Jagger").sit(), heron.id("Agent Jagger")
    step = heron.tabletop.play.agent(jagger).steps[0]
    set_secret(heron.desk, [step.ref.id], True)
    heron.tabletop.make(Adjust(jagger, Gauge.COOL, 5))
    heron.tabletop.make(RollStep(jagger, step.key, StepFooting(agreed=True)), (1, 1, 1))
    assert "may let it stand, or take a Step to Sidestep it" in phone.part("act").text
    assert "the Narrator says what it does" in phone.look_at("accept").text
    assert not any(
        step.trouble.name in e.text or step.trouble.key in e.text for _, e in phone.heard
    )
    phone.choose("accept")
    heron.let_go()
    assert f"is in trouble · {step.trouble.name}" in phone.part("latest").text

"""Each rule that makes hosting safe by default, over real HTTP."""

import socket
from base64 import urlsafe_b64decode
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.editing import add
from paradox_desk.desk.play import seating
from paradox_desk.seats.addresses import own_addresses, parse_address
from paradox_desk.seats.server import PhoneServer
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from tests.seats.phones import Room

JAGGER = "Agent Jagger"
READS = "state", "changes", "cards", "world/start", "picture/face/any"
WRITES = "choose", "withdraw", "jot"


def statuses(phone):
    reads = {phone.ask(each).status for each in READS}
    return reads | {phone.ask(each, {"words": "x"}).status for each in WRITES}


def test_a_link_shows_only_a_name_and_takes_nothing_until_it_is_tapped(heron):
    phone = heron.phone(JAGGER)
    page = phone.ask()
    assert JAGGER in page.text
    assert "Take This Seat" in page.text
    assert "Heron" not in page.text
    assert statuses(phone) == {403}
    assert phone.ask("take").status == 405
    assert not any(each.phone for each in heron.hosting.holders.seats)
    assert "httponly" in page.headers["Set-Cookie"].lower()
    assert "secure" not in page.headers["Set-Cookie"].lower()


def test_links_hold_128_random_bits_and_stay_out_of_the_campaign(room):
    links = {each.link for each in room.hosting.holders.seats}
    assert len(links) == 6
    assert all(len(urlsafe_b64decode(each)) >= 16 for each in links)
    stored = Path(room.desk.campaign.path).read_bytes()
    assert not any(each.encode() in stored for each in links)
    assert room.phone(JAGGER).ask("/n%C3%B6-such-link/").status == 404


def test_the_first_phone_has_the_seat_and_another_needs_a_yes(room):
    said = []
    room.hosting.said = said.append
    first = room.phone(JAGGER).sit().sit()
    second = room.phone(JAGGER).sit()
    assert said == ["Agent Jagger has sat down.", "Another phone asks for Agent Jagger."]
    assert "The Narrator has been asked" in second.ask().text
    assert statuses(second) == {403}
    third = room.phone(JAGGER)
    third.ask()
    assert "already waiting" in third.ask("take", {}).text

    room.hosting.answer(room.id(JAGGER), is_yes=False)
    assert (first.ask("state").status, second.ask("state").status) == (200, 403)
    second.sit()
    room.hosting.answer(room.id(JAGGER), is_yes=True)
    assert (first.ask("state").status, second.ask("state").status) == (403, 200)


def test_taking_a_seat_back_kills_its_link(room):
    phone = room.phone(JAGGER).sit()
    room.hosting.take_back(room.id(JAGGER))
    assert statuses(phone) | {phone.ask().status, phone.ask("take", {}).status} == {404}
    assert room.phone(JAGGER).sit().ask("state").status == 200


def test_a_character_who_is_made_secret_loses_their_link(room):
    phone = room.phone(JAGGER).sit()
    room.desk.revise("Hide", Entry, room.id(JAGGER), lambda each: replace(each, secret=True))
    assert statuses(phone) | {phone.ask().status} == {404}


def test_a_phone_acts_only_for_its_own_character(heron):
    jagger, okoro = heron.phone(JAGGER).sit(), heron.phone("Agent Okoro").sit()
    assert jagger.ask("choose", jagger.form(okoro.actions()["Never Here"])).status == 409
    assert jagger.ask("choose", jagger.form("deny")).status == 409
    okoro.cookie = jagger.cookie
    assert statuses(okoro) == {403}
    assert not heron.choices.held


def test_a_foreign_host_or_origin_is_refused(room):
    phone = room.phone(JAGGER).sit()
    for headers in (
        {"Host": "example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
    ):
        assert phone.ask("state", **headers).status == 403
        assert phone.ask("/seat.css", **headers).status == 403
        assert phone.ask("jot", {"words": "x"}, **headers).status == 403
    assert phone.ask("jot", {"words": "x"}, Origin=f"http://{phone.link.netloc}").status == 204


def test_a_request_over_64_kb_is_refused_with_its_length_or_without(room):
    phone = room.phone(JAGGER).sit()
    for body in (b"x" * 65_537, iter([b"x" * 40_000] * 2)):
        refused = phone.ask("jot", body)
        assert (refused.status, "64 KB" in refused.text) == (413, True)
    assert "1,000 characters" in phone.ask("jot", {"words": "x" * 60_000}).text
    assert phone.ask("jot", b"a=1&" * 600).status == 400


def test_the_eleventh_choice_in_a_second_is_refused_for_that_phone_alone(room):
    phone, other = room.phone(JAGGER).sit(), room.phone("Agent Okoro").sit()
    room.server.routes.choosing.clock = lambda: 1000
    replies = [phone.ask("jot", {"number": each, "words": "x"}) for each in range(11)]
    assert [each.status for each in replies] == [204] * 10 + [429]
    assert other.ask("jot", {"words": "x"}).status == 204
    room.server.routes.choosing.clock = lambda: 1001
    assert phone.ask("jot", {"words": "x"}).status == 204


def test_there_are_twelve_seats_at_most(room):
    more = [add(room.desk, Kind.CHARACTER, name=f"Extra {each}") for each in range(7)]
    seating.set_party(room.tabletop, [*room.tabletop.party, *more])
    assert len(room.hosting.holders.seats) == 12
    assert room.hosting.holders.of(more[-1]) is None


def test_a_jot_stays_text_and_cannot_test_a_guess(room):
    phone = room.phone(JAGGER).sit()
    typed = (
        "<img src=x onerror=alert(1)> [[Director Halloran]] [[Pavel]] %%a%% <!-- b --> [c](Pavel)"
    )
    for _ in range(2):
        assert phone.ask("jot", {"number": "1", "words": typed}).status == 204
    lines = phone.part("lines")
    assert not lines.select("img")
    shown = [each.text.replace("\N{WORD JOINER}", "") for each in lines.select("li")]
    assert shown.count(f"{JAGGER}: {typed}") == 1
    assert [each.name for each in room.desk.current().log(1)[0].event.about] == [JAGGER]


def test_a_fault_tells_the_phone_nothing_and_is_logged(room, monkeypatch, home):
    phone = room.phone(JAGGER).sit()
    monkeypatch.setattr(room.hosting, "state", lambda *_: {}["Halloran"])
    reply = phone.ask("state")
    assert (reply.status, "Halloran" in reply.text) == (500, False)
    assert "Halloran" in (home / "errors.log").read_text("utf-8")


def test_after_a_restart_the_port_and_the_seat_return_and_old_numbers_do_not(sample_desk):
    room = Room(sample_desk)
    seating.start_planned(room.tabletop, room.id("Last Call at the Heron"))
    phone = room.phone(JAGGER).sit()
    old = phone.form("step.brute_force")
    room.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", room.server.port))
    again = Room(sample_desk, room.hosting.holders.last_address[1])
    returning = again.phone(JAGGER)
    returning.cookie = phone.cookie
    replies = returning.ask("state").status, returning.ask("choose", old).status
    again.close()
    assert (returning.link, replies) == (phone.link, (200, 409))


def test_a_port_in_use_is_refused_by_name(room):
    with pytest.raises(Refusal, match=f"using port {room.server.port}"):
        PhoneServer(room.hosting, "127.0.0.1", room.server.port, print)


@pytest.mark.parametrize(
    "typed", ["0.0.0.0:80", "example.test:80", ":80", "127.0.0.1", "127.0.0.1:70000"]
)
def test_only_one_of_this_computers_addresses_will_do(typed):
    with pytest.raises(Refusal):
        parse_address(typed)


def test_a_rooms_network_is_offered_first(monkeypatch):
    names = {"127.0.0.1": "lo", "172.17.0.1": "docker0", "169.254.1.1": "eth0", "10.0.0.5": "wlan0"}
    found = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for ip, n in names.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert list(own_addresses()) == ["10.0.0.5", "172.17.0.1", "169.254.1.1", "127.0.0.1"]

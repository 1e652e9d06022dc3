"""The Narrator invites phones, lets their choices go, and stops."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtWidgets import QLabel

from paradox_desk.desk.play import seating
from paradox_desk.ui.screen.presenter import Presenter
from paradox_desk.ui.seats.code_dialog import CodeDialog
from paradox_desk.ui.seats.invite_dialog import InviteDialog
from paradox_desk.ui.seats.phones import phones_of
from tests.seats.phones import Phone
from tests.ui.dice import driver

JAGGER, FORCE = "Agent Jagger", "step.brute_force"
pytestmark = pytest.mark.no_tabs


def invite(person, port="0"):
    person.menu("invite_phones")
    dialog = person.window.findChildren(InviteDialog)[-1]
    dialog._port.set_value(int(port))
    person.click("Invite", dialog, nth=-1)
    return dialog


def phone_of(person, name):
    def wait_for(request):
        with ThreadPoolExecutor(1) as thread:
            done = thread.submit(request)
            person.qtbot.waitUntil(done.done, timeout=30_000)
        person.settle()
        return done.result()

    who = person.desk.current().follow(name, "").id
    return Phone(phones_of(person.workspace).links[who], wait_for)


@pytest.fixture
def seated(player):
    scene = player.desk.current().follow("Last Call at the Heron", "").id
    seating.start_planned(driver.tabletop(player), scene)
    player.menu("table")
    player.click("Done", invite(player))
    return phone_of(player, JAGGER).sit()


def test_nothing_listens_until_invite_and_a_code_shows_one_link(player):
    player.menu("invite_phones")
    assert phones_of(player.workspace).server is None
    player.click("Done", player.window.findChild(InviteDialog))
    dialog = invite(player)
    assert dialog.focusWidget().accessibleName().startswith("Show Code")
    player.click("Show Code: Agent Okoro", dialog)
    code, links = dialog.findChild(CodeDialog), phones_of(player.workspace).links.values()
    assert sum(player.sees(each, code) for each in links) == 1
    assert player.sees(phone_of(player, "Agent Okoro").link.geturl(), code)
    assert not code.form(QLabel, "code").pixmap().isNull()
    player.click("Next Player", code)
    assert not player.sees("Agent Okoro", code)
    player.click("Show on the Players' Screen", code)
    stage = player.window.findChild(Presenter).shown
    assert stage.exhibit
    player.click("Done", code)
    assert not stage.exhibit


def test_with_no_party_the_dialog_grows_to_say_so(person):
    dialog = invite(person)
    assert person.sees("Nobody is in the party yet.", dialog)
    assert dialog.height() >= dialog.layout().minimumHeightForWidth(dialog.width())


def test_the_dialog_advises_if_the_port_is_taken_or_no_phone_arrives(player):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        dialog = invite(player, taken.getsockname()[1])
    assert player.sees("Choose another port", dialog)
    player.click("Invite", dialog, nth=-1)
    assert not player.sees("firewall", dialog)
    dialog._patience.start(0)
    player.qtbot.waitUntil(lambda: player.sees("firewall", dialog))


def test_a_second_phone_needs_a_yes_and_a_seat_can_be_taken_back(player, seated):
    second = phone_of(player, JAGGER).sit()
    player.click("A phone needs your yes", player.window.statusBar())
    dialog = player.window.findChildren(InviteDialog)[-1]
    player.click(f"Yes: {JAGGER}", dialog)
    assert (seated.ask("state").status, second.ask("state").status) == (403, 200)
    player.click(f"Take Back: {JAGGER}", dialog)
    assert second.ask().status == 404


def test_a_choice_fills_the_panel_and_one_click_lets_it_go(player, seated):
    okoro = player.desk.current().follow("Agent Okoro", "").id
    seated.choose(FORCE, aim=okoro)
    assert driver.says(player) == "Let It Go"
    assert player.sees("at Agent Okoro", player.dice)
    player.dice.choosing.answer("call", ("2",))
    player.dice.refresh()
    driver.roll(player)
    assert not player.dice.button.isEnabled()
    assert "Narrator's call+2" in seated.part("act").text
    seated.choose(FORCE, "6 8 10")
    assert player.dice.result.isVisible()
    assert player.desk.undo_name.endswith(f"by {JAGGER}")
    assert not player.sees("is to roll", player.dice)


def test_the_narrator_can_refuse_a_choice_or_take_over_its_roll(player, seated):
    seated.choose(FORCE)
    player.click("Refuse", player.dice)
    assert "The Narrator said no" in seated.part("act").text
    seated.choose(FORCE)
    driver.roll(player)
    player.click("Take Over", player.dice)
    driver.roll(player, "6 8 10")
    assert "Brute Force" in seated.part("latest").text


def test_phones_outlast_a_change_of_view_and_stop_with_the_campaign(player, seated, empty_file):
    player.menu("players_view")
    seated.choose(FORCE)
    player.menu("players_view")
    player.settle()
    assert driver.says(player) == "Let It Go"
    player.window.files.open(empty_file)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((seated.link.hostname, seated.link.port))


def test_the_command_line_prints_a_name_and_a_link_for_each_of_the_party(sample_file):
    line = sys.executable, "-m", "paradox_desk", sample_file, "--phones", "127.0.0.1:0"
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as desk:
        try:
            links = dict(desk.stdout.readline().strip().rsplit(" ", 1) for _ in range(6))
            page = Phone(links[JAGGER], lambda request: request()).ask()
        finally:
            desk.kill()
    assert "Take This Seat" in page.text


def test_the_window_loads_nothing_of_the_server():
    code = "import sys, paradox_desk.cli.commands, paradox_desk.ui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"paradox_desk.seats", "uvicorn", "starlette", "segno", "ifaddr"} & {*loaded}

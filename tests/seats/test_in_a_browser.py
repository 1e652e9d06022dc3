"""Two players with nothing but their links, each in a real browser at a phone's width.

They run in Chromium. For WebKit: PHONES=webkit xvfb-run -a pytest tests/seats/test_in_a_browser.py
"""

import os
import shutil
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.editing import set_secret
from paradox_desk.desk.play import seating
from paradox_desk.rules.paradox.whole_step import RollStep, StepFooting
from paradox_desk.store.records.entries import Entry, Fact
from tests.publish.site.browser import MISSING, PHONE, chromium
from tests.seats.phones import Room
from tests.seats.test_acting import FORCE, WINS, rolls, until_it_is_the_turn_of

IS_WEBKIT = os.environ.get("PHONES") == "webkit"
pytestmark = pytest.mark.skipif(bool(MISSING) and not IS_WEBKIT, reason=MISSING)


@contextmanager
def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
        browser.set_window_size(*PHONE)
        yield browser


@pytest.fixture(scope="module")
def browsers():
    with ExitStack() as opened:
        yield [opened.enter_context(webkit() if IS_WEBKIT else chromium()) for _ in range(2)]


class Player:
    """Works a browser by the words that it shows."""

    def __init__(self, browser, room, name):
        self.browser, self.room = browser, room
        self.until(lambda: browser.get(room.phone(name).link.geturl()) or True)
        self.tap("Take This Seat")
        self.sees("The scene")

    def until(self, done):
        wait = WebDriverWait(self.browser, 10, 0.05, [WebDriverException])
        try:
            return self.room.wait_for(lambda: wait.until(lambda _: done()))
        except WebDriverException:
            raise AssertionError(f"The phone shows: {self.text!r}") from None

    def run(self, script, *given):
        return self.browser.execute_script(script, *given)

    @property
    def text(self):
        return self.run("return document.body.innerText").replace("\N{WORD JOINER}", "")

    def sees(self, words):
        self.until(lambda: words.casefold() in self.text.casefold())
        assert self.run("return document.documentElement.scrollWidth <= innerWidth")

    def find(self, words):
        path = f'//*[self::button or self::label or self::summary][contains(., "{words}")]'
        found = self.browser.find_elements("xpath", f'//button[. = "{words}"]')
        found += self.browser.find_elements("xpath", path)
        shown = next((each for each in found if each.is_displayed()), None)
        if shown:
            self.run("arguments[0].scrollIntoView({block: 'center'})", shown)
        return shown

    def tap(self, words):
        """No sooner than the page takes for a second tap, and not half of a double one."""
        rested = (
            "return typeof tappedAt === 'undefined' || performance.now() - tappedAt > DOUBLE_TAP"
        )
        self.until(lambda: self.run(rested) and (it := self.find(words)) and not it.click())

    def double_tap(self, words):
        self.until(lambda: self.run("return performance.now() - tappedAt > DOUBLE_TAP"))
        twice = "const [it] = arguments; it.click(); it.click(); return true"
        self.until(lambda: (it := self.find(words)) and self.run(twice, it))

    def follow(self, words):
        def click():
            link = self.browser.find_element("partial link text", words)
            self.run("arguments[0].scrollIntoView({block: 'center'})", link)
            link.click()

        self.until(lambda: not click())

    def type(self, field, words):
        self.until(lambda: not self.browser.find_element("name", field).send_keys(words))


@pytest.fixture(autouse=True)
def leaving(browsers):
    yield
    for browser in browsers:
        browser.get("about:blank")


def test_a_step_is_sidestepped_on_another_phone_and_a_double_tap_rolls_once(browsers, heron):
    jagger = Player(browsers[0], heron, "Agent Jagger")
    okoro, before = Player(browsers[1], heron, "Agent Okoro"), len(rolls(heron))
    jagger.tap("Brute Force")
    jagger.tap("Agent Okoro")
    jagger.tap("Ask the Narrator")
    jagger.sees("Waiting for the Narrator")
    heron.let_go(call="1")
    jagger.sees("The Narrator says go")
    jagger.type("dice", WINS)
    jagger.double_tap("Roll")
    jagger.sees("Waiting for Agent Okoro")
    assert len(rolls(heron)) == before + 1

    okoro.sees("Your move")
    okoro.until(lambda: okoro.find("Let It Stand"))
    okoro.tap(okoro.run("return document.querySelectorAll('.action b')[1].textContent"))
    okoro.tap("Ask the Narrator")
    okoro.sees("Waiting for the Narrator")
    heron.let_go()
    okoro.sees("The Narrator says go")
    okoro.type("dice", WINS)
    okoro.tap("Roll")
    jagger.sees("Sidestepped")
    assert heron.tabletop.play.table.sequence.unsettled is None

    okoro.tap("Log")
    okoro.type("words", "<b>Ouch</b>")
    okoro.double_tap("Jot")
    jagger.sees("Agent Okoro: <b>Ouch</b>")
    okoro.tap("Cards")
    okoro.sees("Never Here")


def test_back_returns_to_the_last_tab_and_closes_an_action(browsers, heron):
    jagger = Player(browsers[0], heron, "Agent Jagger")
    jagger.tap("Brute Force")
    jagger.sees("All actions")
    jagger.tap("Cards")
    for words in ("All actions", "What do you do?"):
        jagger.until(lambda: not jagger.run("history.back()"))
        jagger.sees(words)


def test_the_world_is_searched_and_follows_the_narrator(browsers, heron):
    jagger, pavel = Player(browsers[0], heron, "Agent Jagger"), heron.id("Pavel")
    jagger.tap("World")
    jagger.until(lambda: not jagger.browser.switch_to.frame(0))
    jagger.follow("Search")
    jagger.type("words", "pavel" + Keys.ENTER)
    jagger.follow("Pavel")
    jagger.sees("Mentioned in")
    jagger.run("scrollTo(0, 60)")
    heron.desk.revise("Edit", Entry, pavel, lambda e: replace(e, facts=(Fact("Owns a zeppelin"),)))
    jagger.sees("Owns a zeppelin")
    jagger.until(lambda: jagger.run("return document.readyState") == "complete")
    assert jagger.run("return scrollY") == 60
    set_secret(heron.desk, [pavel], True)
    jagger.sees("Not here")
    jagger.until(lambda: not jagger.run("history.back()"))
    jagger.sees("Nothing has all of those words")
    jagger.follow("Maps")
    jagger.follow("pins")
    jagger.until(lambda: jagger.run("return document.querySelector('.stage img')?.naturalWidth"))


def test_an_fx_is_cast_in_a_fight_and_shows_on_both_phones(browsers, van):
    van.hosting.let_seats_roll(True)
    agnes = Player(browsers[0], van, "Sister Agnes")
    rook = Player(browsers[1], van, "Tamsin Rook")
    until_it_is_the_turn_of(van, "Sister Agnes")
    rook.sees("Waiting for Sister Agnes")
    agnes.sees("Your move")
    agnes.tap("Blessing")
    agnes.tap("Tamsin Rook")
    agnes.until(lambda: agnes.find("Cast") and agnes.run("return scrollY"))
    agnes.tap("Cast")
    agnes.sees("32 held")
    assert agnes.run("return scrollY") == 0
    rook.sees("Blessing")
    assert van.tabletop.play.actor(van.id("Sister Agnes")).state.qi_spent


def test_a_phone_that_slept_catches_up_and_phones_return_after_a_restart(browsers, sample_desk):
    room = Room(sample_desk)
    seating.start_planned(room.tabletop, room.id("Last Call at the Heron"))
    sleeper = Player(browsers[0], room, "Agent Jagger")
    other = Player(browsers[1], room, "Agent Okoro")
    sleeper.run("stream.close()")  # As on a sleeping phone, it dies and raises no error.
    for _ in range(10):
        room.tabletop.make(RollStep(room.id("Agent Jagger"), FORCE, StepFooting()), (6, 8, 10))
    cool = f"{room.tabletop.play.agent(room.id('Agent Jagger')).state.cool} Cool"
    other.sees(cool)
    assert cool not in sleeper.text
    sleeper.run("document.dispatchEvent(new Event('visibilitychange'))")
    sleeper.sees(cool)

    room.close()
    room = Room(Desk(sample_desk.campaign), room.server.port)
    sleeper.room = other.room = room
    other.tap("Log")
    other.type("words", "Back again")
    other.tap("Jot")
    sleeper.sees("Back again")
    assert "out of reach" not in sleeper.text
    room.close()

"""The site as a player meets it: from the disk, in Chromium, on a phone's screen."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Fact, Label, Map, Pin
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup
from tests.pictures import files
from tests.publish.site.browser import MISSING, PHONE, chromium, load, requests, set_screen
from tests.publish.site.sites import play_an_evening, written
from tests.text.test_folding import PHRASES

pytestmark = pytest.mark.skipif(bool(MISSING), reason=MISSING)

MARKUP = "</style></title>\"'><script>window.ran=1</script><svg onload=window.ran=1>"
LONG = "Donaudampfschifffahrt" * 6
AWKWARD = f"""{MARKUP} Łucja Müller

![far](file:///no/such/picture.png) [click](javascript:window.ran=1) <iframe src="gone.html">

# {LONG}

{"| a wide table " * 12}|
{"|---" * 12}|

```
{LONG}
```

{"> " * 30}deep

{"- " * 15}deeper
"""
SAGA = (
    "Filler.\n\n" * 80
    + "Herr Großmann waits for [[Agent Jagger]].\n\n- שלום\n\n"
    + f"{'|Head' * 9}|\n{'|-' * 9}|\n{'|one<br>two' * 8}|{'Some prose. ' * 12}|\n\n"
)
TOO_WIDE = """
const wide = [];
for (const page of document.querySelectorAll(".page")) {
  document.querySelector(".open").classList.remove("open");
  page.classList.add("open");
  for (const folded of page.querySelectorAll("details")) folded.open = true;
  for (const each of document.querySelectorAll(".open *, .masthead *")) {
    const box = each.getBoundingClientRect();
    const card = each.parentElement.closest(".card, .tile")?.getBoundingClientRect();
    const edge = card ? card.right : arguments[0];
    if (box.right > edge + 1 && !each.closest(".scrolls *, .view *, .backdrop")) {
      wide.push(`${page.id} ${each.tagName}.${each.className}`);
    }
  }
}
return wide;
"""


def awkward_entries():
    picture = Picture.of(files.plain(size=(900, 40)))
    labels, facts = (Label(MARKUP), Label(LONG)), (Fact(MARKUP, date="1888"), Fact(LONG))
    text = f"{AWKWARD}\n{picture_markup(picture.id, MARKUP, 3000)}"
    parts = {"aliases": labels, "tags": labels, "facts": facts, "text": text}
    marked = Entry(kind=Kind.PLACE, name=MARKUP, folder=LONG, **parts)
    long = Entry(kind=Kind.CHARACTER, name=LONG, text="[[Agent Jagger]]", picture=picture.id)
    pins = Pin(marked.id), Pin(long.id, (1, 1))
    tall = Picture.of(files.plain(size=(400, 1200)))
    saga = Entry(kind=Kind.NOTE, name="Saga", text=SAGA + picture_markup(tall.id))
    close = Pin(saga.id, (0.5, 0)), Pin(long.id, (0.56, 0))
    maps = (
        Map(id=marked.id, picture=picture.id, pins=pins),
        Map(id=saga.id, picture=tall.id, pins=close),
    )
    return picture, marked, long, tall, saga, *maps


@pytest.fixture
def site(sample_desk):
    play_an_evening(sample_desk)
    sample_desk.apply(Edit("Add", creating(*awkward_entries())))
    return written(sample_desk)


class Player:
    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def tap(self, selector, words=""):
        found = next(each for each in self.all(selector) if words in each.text)
        self.run("arguments[0].scrollIntoView({block: 'center'})", found)
        found.click()

    def search(self, words):
        self.tap(".tabs a", "Search")
        self.one("#search input").clear()
        self.one("#search input").send_keys(words)
        return [each.text for each in self.all(".hits b")]

    def touch(self, *steps):
        """Each step has the place of every finger."""
        for kind, places in zip(["Start"] + ["Move"] * len(steps), steps, strict=False):
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(places)]
            event = {"type": f"touch{kind}", "touchPoints": points}
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
        event = {"type": "touchEnd", "touchPoints": []}
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)

    def wait(self, until):
        WebDriverWait(self.browser, 20, 0.05).until(lambda _: until())

    @property
    def title(self):
        (shown,) = self.run(
            "return [...document.querySelectorAll('h1')].filter(each => each.offsetParent)"
        )
        return shown.text


def reads_last_time_and_comes_back_to_the_same_place(player):
    assert player.title == "Last time"
    player.tap(".tallies a", "person met")
    player.tap("#met .row")
    assert (player.title, player.run("return scrollY")) == ("Lucian Vale", 0)
    player.browser.back()
    player.wait(lambda: player.title == "Last time")
    assert 0 < player.run("return met.getBoundingClientRect().top") < PHONE[1]
    player.tap(".tabs a", "Party")
    player.tap(".open .tile", "Sister Agnes")
    assert "Defend the Flock" in [each.text for each in player.all(".open .card .name")]


def searches(player):
    assert player.search("heron")[:2] == ["The Glass Heron", "Last Call at the Heron"]
    assert player.search("the courier")[:2] == ["Mirren Ash", "The Courier's Case"]
    assert player.search("lucja muller") == [MARKUP]
    assert player.search("halloran") == []
    assert player.search("draw first")[0] == "Draw First"
    player.tap(".hits a")
    assert player.title == "Agent Jagger"
    assert player.run("return document.elementFromPoint(100, 60).closest('.card').innerText").count(
        "Draw First"
    )
    player.search("the syndicate")
    player.tap(".hits a")
    player.tap(".open .tags button", "Paradox")
    assert "Lowtide" in [each.text for each in player.all(".hits b")]


def folds_text_as_the_program_does(player):
    matches = "return termsOf(arguments[0]).every((term) => spaced(arguments[1]).includes(term))"
    assert [(a, b, player.run(matches, a, b)) for a, b, _ in PHRASES] == PHRASES


def lands_on_a_hit_and_keeps_the_place(player):
    focused = "return document.activeElement.textContent"
    assert player.search("GROSSMANN") == ["Saga"]
    player.tap(".hits a")
    assert player.run(focused) == player.one(".open mark").text == "Großmann"
    depth = player.run("return scrollY")
    assert depth > PHONE[1]
    player.browser.refresh()
    assert player.run("return scrollY") == depth
    player.tap(".open .prose a")
    player.tap(".open .jumps a", "Draw First")
    assert "Draw First" in player.run("return document.activeElement.closest('.card').textContent")
    player.browser.back()
    player.wait(lambda: player.run(focused) == "Draw First")
    player.browser.back()
    player.wait(lambda: player.run(focused) == "Agent Jagger")


def reads_a_wide_table_a_tall_picture_and_close_pins(player):
    assert player.one(".open .prose ul").value_of_css_property("direction") == "rtl"
    first, *_, prose = player.all(".open td")
    assert (first.text, prose.rect["width"] > 200) == ("one\ntwo", True)
    player.tap(".open .prose img")
    assert player.one(".enlarged img").rect["width"] == PHONE[0]
    player.tap(".enlarged button")
    player.tap(".open .tile")
    view, pin = player.one(".open .view").rect, player.one(".open .pin")
    assert pin.rect["y"] >= view["y"] - 4  # The box of a turned pin is larger than the pin.
    ActionChains(player.browser).click(pin).perform()
    assert player.one(".open .chosen b").text == "Saga"


def moves_a_map_and_follows_a_pin(player):
    def stage():
        return player.run("return document.querySelector('.open .stage').getBoundingClientRect()")

    player.tap(".tabs a", "Maps")
    player.tap(".open .tile", "Lowtide")
    whole = stage()
    x, y = whole["x"] + 160, whole["y"] + 60
    player.touch(*([(x - apart, y), (x + apart, y)] for apart in (20, 30, 45, 60)))
    player.wait(lambda: stage()["width"] > 2.5 * whole["width"])
    zoomed = stage()
    player.touch(*([(x - moved, y)] for moved in (0, 30, 60, 80)))
    player.wait(lambda: stage()["x"] == pytest.approx(zoomed["x"] - 80, abs=2))
    player.tap(".open [data-zoom=fit]")
    assert stage()["width"] == whole["width"]
    player.tap(".open .number", "1")
    assert stage()["width"] == 2 * whole["width"]
    assert player.one(".open .chosen b").text == "The Glass Heron"
    player.tap(".open [data-zoom=fit]")
    player.tap(".open .pin", "2")
    assert (player.title, player.one(".open .chosen b").text) == ("Lowtide", "Section Nine")
    player.tap(".open .pin", "2")
    assert player.title == "Section Nine"


def sees_markup_as_text(player):
    player.search("<script>")
    player.tap(".hits a")
    assert player.title == MARKUP
    assert MARKUP in player.one(".open .facts").text
    assert "<script>window.ran=1</script>" in player.one(".open .prose").text
    assert player.run("return [window.ran, document.scripts.length]") == [None, 1]
    assert not player.all("svg, iframe, a[href]:not([href^='#'])")
    player.wait(lambda: player.run("return document.querySelector('.open img').naturalWidth"))


def reads_it_all_with_scripts_off(player, site):
    load(player.browser, site, scripts=False)
    assert [e.text for e in player.all(".tabs a") if e.is_displayed()][-1] == "Timeline"
    hidden = "return [...document.querySelectorAll('.page')].filter(e => !e.offsetParent)"
    assert [each.get_attribute("id") for each in player.run(hidden)] == ["search"]
    assert player.run("return document.documentElement.scrollWidth") == PHONE[0]
    player.tap("#met .row")
    top = "return document.querySelector(':target').getBoundingClientRect().top"
    player.wait(lambda: abs(player.run(top)) < 50)
    assert "Host, pianist" in player.one(":target").text


def test_a_player_can_use_all_of_it_and_nothing_leaves_the_file(site):
    """One test, so that one browser serves it however the tests are shared out."""
    with chromium() as browser:
        player = Player(browser)
        load(browser, site)
        reads_last_time_and_comes_back_to_the_same_place(player)
        searches(player)
        folds_text_as_the_program_does(player)
        lands_on_a_hit_and_keeps_the_place(player)
        reads_a_wide_table_a_tall_picture_and_close_pins(player)
        moves_a_map_and_follows_a_pin(player)
        sees_markup_as_text(player)
        paper = "return getComputedStyle(document.body).backgroundColor"
        light = player.run(paper)
        set_screen(browser, 320, 640, dark=True)
        assert player.run(paper) != light
        assert player.run(TOO_WIDE, 320) == []
        set_screen(browser, *PHONE)
        reads_it_all_with_scripts_off(player, site)
        assert {each.partition("#")[0] for each in requests(browser)} == {site.as_uri()}
        assert [each["message"] for each in browser.get_log("browser")] == []

"""Pictures what is handed out, from the files that the commands write."""

import io

import pypdfium2
from PIL import Image

from paradox_desk.cli.main import run
from tests.publish.site.browser import PHONE, chromium, load

DESK, GAP = "#cfc8ba", 16


def pictures(home):
    both = ("--character", "Agent Jagger", "--character", "Sister Agnes")
    pages = _printed(home, "--paper", "card", *both)
    fronts = ("Agent Jagger", "Draw First", "Blessing", "Defend the Flock")
    yield "cards", _laid_out([_page_of(pages, name, 500) for name in fronts], across=2)

    pages = _printed(home, "--what", "sheets", "--paper", "a4", *both)
    yield "printed-sheets", _laid_out([_drawn(page, 500) for page in pages])

    case = ("--case", "Paradox case", "--for", "narrator")
    pages = _printed(home, "--what", "booklet", "--paper", "a4", *case)
    cover, first_spread = pages[0], pages[3:5]
    yield "booklet", _laid_out([_drawn(page, 360) for page in (cover, *first_spread)])


def site(home):
    out = home / "The Dead Key.html"
    assert run(["export", str(_sample(home)), str(out), "--for", "players"]) == 0
    screens = []
    with chromium() as browser:
        load(browser, out)
        for tab in ("Last time", "Party", "World"):
            browser.find_element("partial link text", tab).click()
            screens.append(Image.open(io.BytesIO(browser.get_screenshot_as_png())).resize(PHONE))
    return _laid_out(screens)


def _sample(home):
    return home / "Sample Campaign.pdesk"


def _printed(home, *options):
    out = home / "Printed.pdf"
    out.unlink(missing_ok=True)
    assert run(["cards", str(_sample(home)), str(out), *options]) == 0
    return list(pypdfium2.PdfDocument(out.read_bytes()))


def _page_of(pages, name, width):
    """The page that has this name nearest to its start."""
    places = [(page.get_textpage().get_text_bounded().find(name), page) for page in pages]
    return _drawn(min((each for each in places if each[0] >= 0), key=lambda e: e[0])[1], width)


def _drawn(page, width):
    return page.render(scale=3 * width / page.get_width()).to_pil().reduce(3)


def _laid_out(pages, across=None):
    across = across or len(pages)
    width, height = (max(page.size[side] for page in pages) + GAP for side in (0, 1))
    desk = Image.new("RGB", (across * width + GAP, len(pages) // across * height + GAP), DESK)
    for place, page in enumerate(pages):
        desk.paste(page, (GAP + place % across * width, GAP + place // across * height))
    return desk

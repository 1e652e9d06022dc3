"""The site of a large campaign opens at once in a real browser, at a phone's width."""

from pathlib import Path
from statistics import median

from paradox_desk.exchange.exporting import Format, export, select
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from tests.benchmarks.campaigns import WORDS, large_campaign
from tests.benchmarks.harness import Figure, milliseconds
from tests.publish.site.browser import MISSING, chromium, load

PAINTED = "requestAnimationFrame(() => setTimeout(() => arguments[0](performance.now() - began)))"
SEARCH = f"""const box = document.querySelector("#search input");
box.value = "{WORDS[0]}"; box.dispatchEvent(new Event("input"));"""
MEASURED = {
    "Opening the site": 2000,
    "Opening the site with scripts off": 2000,
    "Turning to the site's list of entries": 300,
    "The site's first search": 1000,
    "Writing the site": 20_000,
}


def _times(browser, entries):
    out = Path(large_campaign(entries)).with_suffix(".html")
    with Campaign(out.with_suffix(".pdesk"), writing=False) as campaign:
        chosen = select(campaign, Audience.PLAYERS)
        writing = milliseconds(lambda: export(chosen, out, Format.SITE))

    def painted_after(script):
        return browser.execute_async_script(f"let began = performance.now(); {script}; {PAINTED}")

    def once():
        unscripted = milliseconds(
            lambda: (load(browser, out, scripts=False), browser.get_screenshot_as_png())
        )
        load(browser, out)
        opening, listing = painted_after("began = 0"), painted_after("go('#world')")
        painted_after("go('#search')")
        return opening, unscripted, listing, painted_after(SEARCH)

    return [*map(median, zip(*(once() for _ in range(3)), strict=True)), writing]


def figures():
    if MISSING:
        print(f"| The site | Not measured. {MISSING} | | | |")
        return
    with chromium() as browser:
        # One in 17 of them is secret.
        small, large = _times(browser, 0), _times(browser, 2125)
    for (name, limit), was, now in zip(MEASURED.items(), small, large, strict=True):
        baseline = f"{now / was:.2f} × the sample's {was:.0f} ms"
        yield Figure(f"{name}, with 2,000 entries", now, limit, baseline=baseline)

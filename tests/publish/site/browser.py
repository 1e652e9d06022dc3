"""A real Chromium, with a phone's screen."""

import json
import os
import shutil
from contextlib import contextmanager

from selenium import webdriver

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
DRIVER = shutil.which("chromedriver")
MISSING = "" if BROWSER and DRIVER else "It needs chromium and chromedriver on the PATH."
PHONE = 360, 740
_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --disable-dev-shm-usage"
)


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = BROWSER
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in _FLAGS.split() + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(DRIVER)) as browser:
        set_screen(browser, *PHONE)
        yield browser


def set_screen(browser, width, height, *, dark=False, scale=1):
    is_phone = width < 700
    screen = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": is_phone}
    scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [scheme]})


def load(browser, path, *, scripts=True):
    browser.get("about:blank")
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not scripts})
    browser.get(path.as_uri())


def requests(browser):
    """The addresses asked for since the last call, less those that hold their own data."""
    events = (json.loads(each["message"])["message"] for each in browser.get_log("performance"))
    asked = (e["params"]["request"] for e in events if e["method"] == "Network.requestWillBeSent")
    return {each["url"] for each in asked if not each["url"].startswith(("data:", "about:"))}

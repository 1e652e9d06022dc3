"""Follows every link of the World that phones are served."""

import re

_ANCHOR, _ID = re.compile(r'href="#([\w-]+)"'), re.compile(r' id="([\w-]+)"')
_PICTURE = re.compile(r"\.\./(picture/\w+/\w+)")


def every_page(page_at):
    """By anchor. As in a browser, a link to somewhere on a page that is there asks for no other."""
    pages, reached, waiting = {}, set(), ["start"]
    while waiting:
        if (anchor := waiting.pop()) not in reached:
            pages[anchor] = page = page_at(anchor)
            reached |= {anchor, *_ID.findall(page)}
            waiting += _ANCHOR.findall(page)
    return pages


def pictures_on(pages):
    """Their addresses, from the seat's."""
    return sorted({each for page in pages.values() for each in _PICTURE.findall(page)})

"""The XML that a Word document is made of, and the marks that we put among its words."""

from xml.etree.ElementTree import Element, SubElement, fromstring

_MAIN = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"
W = f"{{{_MAIN}}}"

OPEN, CLOSE = "\U0010fe00", "\U0010fe01"
"""They stand around the Narrator's own words until the Markdown is made."""
NUMBER = "\U0010fe02"
"""It follows the number that Word gives to an item of a list."""


def parsed(part: bytes) -> Element:
    return fromstring(part.replace(_STRICT.encode(), _MAIN.encode()))


def local(name: str) -> str:
    """The name of an element or an attribute, without its namespace."""
    return name.rpartition("}")[2]


def setting(holder: Element | None, *path: str) -> str | None:
    """The value at that path below an element. One that is there with no value is "on"."""
    for step in path:
        holder = None if holder is None else holder.find(W + step)
    return None if holder is None else holder.get(f"{W}val", "on")


def is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


def made(name: str, *children: Element, **attributes: str) -> Element:
    element = Element(W + name, {W + key: value for key, value in attributes.items()})
    element.extend(children)
    return element


def text_of(words: str) -> Element:
    element = made("t")
    element.text = words
    return element


def run_of(words: str, *, hidden: bool) -> Element:
    run = made("r")
    SubElement(run, f"{W}t").text = f"{OPEN}{words}{CLOSE}" if hidden else words
    return run


def words_in(element: Element) -> str:
    return "".join(each.text or "" for each in element.iterfind(".//{*}t"))

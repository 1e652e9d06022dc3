"""Texts of marks and of words that each occur once. A name that starts with S is a secret's."""

import re

from paradox_desk.text import HIDDEN, link_key, replace_links, without_secrets

_PIECES = [
    *["{W}"] * 10,
    *[" "] * 8,
    *["%%", "%% {W} %%", "%%{W}%%", "\n", "\n\n"] * 2,
    *("%", "50%%", "<!--", "-->", "<!--{W}-->", "> [!secret] ", "\n> ", "[!", "> [!tip]- ", "\r\n"),
    *("`", "`{W}`", "\n```\n", "\n```leaflet\n", "~~~", "*", "**", "==", "_", "\\", "&amp;", "\t"),
    *(
        "[[",
        "]]",
        "[",
        "]",
        "(",
        ")",
        "!",
        "|",
        "#",
        "[[{S}]]",
        "[[{S}|{W}]]",
        "![[{S}]]",
        "[[{W}]]",
    ),
    *(
        "[{W}]({S}.md)",
        "[{W}](https://a.example)",
        "![{W}|9](picture:ab)",
        "[^1]",
        "\n[^1]: ",
        " ^id\n",
    ),
    *("\n- ", "\n- [x] ", "\n1. ", "\n## ", "\n---\n", "\n|{W}|{W}|\n|-|-|\n|", "\\|", "🎲"),
    *("<b>", "</b>", "<br>", "<p>", "<li>", "<table><tr><td>", "</td></tr></table>"),
]


MARKS_ALONE = [
    *["{W}", " ", "%%"] * 2,
    *("50%%", "%", "-->", "<!--", "`", "\n", "\n\n", "[[{S}]]", "[[{S}|", "]]", "[!secret]"),
    "%%{W}%%",
]
FOOTNOTES = ["{W}", "%%{W}[^1]%%", "%%[^2]%%", "[^1]", "\n[^1]: {W}", "\n[^2]: {W} ", "\n\n"]


def jumbled(random, most=14, pieces=_PIECES):
    pieces = "".join(random.choices(pieces, k=random.randint(1, most)))
    count = iter(range(99))
    return re.sub(r"\{([WS])\}", lambda found: f"{found[1]}{next(count)}z", pieces)


def words_in(text):
    return set(re.findall(r"[A-Z]\d+z", text))


def _is_secret(key):
    return bool(re.fullmatch(r"s\d+z", key))


def for_players(text):
    return replace_links(
        without_secrets(text), lambda link: HIDDEN if _is_secret(link.key) else None
    )


def as_first_released(text):
    """What players could read in the first release, by its own expressions."""
    callout = r"(?is)(?:>[ \t]*)?\[![ \t]*secret\b(?:(?!\n[ \t\r]*\n).)*"
    comment = r"(?s)%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)"
    found = (each for pattern in (callout, comment) for each in re.finditer(pattern, text))
    if hidden := {at for each in found for at in range(*each.span())}:
        text = "".join(letter for at, letter in enumerate(text) if at not in hidden).strip()
    code = r"(?ms)^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|`[^`\n]+`"
    prose = re.sub(code, lambda each: " " * len(each[0]), text)
    for link in reversed(list(re.finditer(r"\[\[([^\[\]\n]+)\]\]", prose))):
        target = text[slice(*link.span(1))].replace("\\|", "|").partition("|")[0]
        if _is_secret(link_key(re.split(r"(?<! )#|#(?!\d)", target)[0])):
            text = text[: link.start()] + HIDDEN + text[link.end() :]
    return text

import re

import pytest

from paradox_desk.desk.note_page import page_of
from paradox_desk.text import WebLink
from paradox_desk.text.html import Follow, NoteHtml, RevealPassage


@pytest.fixture
def html(narrator):
    def html(text, reader=narrator, id=""):
        return NoteHtml(page_of(reader, id, text), editable=reader is narrator)

    return html


def said(shown):
    return re.sub("<[^>]*>", " ", shown.html).split()


def test_links_count_in_tables_and_deep_lists_and_not_in_code(html, note):
    ada = note("Ada")
    shown = html("|A|\n|-|\n|[[Ada|her]]|\n\n- a\n\n            - [x](Ada.md) `[[Ada]]`")
    assert [each.lead.id for each in shown.actions if isinstance(each, Follow)] == [ada.id] * 2


def test_only_web_addresses_can_be_opened_and_no_markup_is_the_users(html):
    shown = html(
        '[a](file:///x) [b](notes.exe) [c](https://example.org) <img src="/etc/x.png"> '
        '<span style="color:red" onclick="x">d</span> ![e](https://example.org/e.png) <style>'
    )
    assert all(isinstance(each, WebLink) and "https" in each.address for each in shown.actions)
    assert not re.search("<img|style=|onclick|<style|file:", shown.html)


@pytest.mark.parametrize(
    "text",
    [
        "open %% hid\n\n- hid %% open",
        "%% 1. hid\n2. hid %%\n\nopen",
        "%%|hid|\n|-|\n|hid|%% open",
        "%%```\nhid hid\n```%%\nopen",
    ],
)
def test_a_passage_is_marked_to_its_end_and_no_further(html, text):
    shown = html(text)
    marked = "".join(re.findall('<span class="secret">(.*?)</span>', shown.html))
    assert (marked.count("hid"), marked.count("open"), shown.actions) == (2, 0, [RevealPassage(0)])


def test_an_embed_shows_what_its_audience_may_read(html, note, players):
    note("Odo", text="Miller.\n# Past\nWrecker %%KILLER%% of [[Lair]].\n# Now\nRich.")
    note("Lair", text="DEEP", secret=True)
    host = note("Host", text="![[Odo#Past]] ![[Lair]]")
    assert {"Wrecker", "KILLER", "DEEP"} <= set(said(html(host.text))) - {"Miller.", "Rich."}
    assert not {"Miller.", "Rich.", "Reveal"} & set(said(html(host.text)))
    shown = " ".join(said(html(players.entry(host.id).text, players)))
    assert shown == "Odo › Past Past Wrecker of [hidden]. [hidden]"


def test_notes_that_embed_one_another_end(html, note):
    first = note("A", text="one ![[B]] ![[A]]")
    note("B", text="two " + "![[A]] ![[B]] ![[C]]" * 30)
    note("C", text="three " + "![[B]] ![[C#x]]" * 30)
    words = said(html(first.text, id=first.id))
    assert (words.count("one"), words.count("two")) == (1, 1)
    assert 0 < words.count("three") <= 30

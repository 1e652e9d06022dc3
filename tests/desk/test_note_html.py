import re

import pytest

from paradox_desk.desk.note_html import Lead, NoteHtml


def html(text):
    return NoteHtml(text, {"ada": Lead("1")}, editable=True).html


def test_a_table_keeps_a_labelled_link_in_its_cell():
    assert '<td><a class="entry" href="link:0">her</a></td>' in html("|A|\n|-|\n|[[Ada|her]]|")


def test_links_count_in_deep_lists_and_not_in_code():
    assert html("- a\n\n            - [[Ada]] `[[Ada]]`").count("href") == 1


def test_only_web_addresses_can_be_opened():
    note = NoteHtml("[a](file:///x) [b](notes.exe) [c](https://example.org)", {}, editable=True)
    assert note.addresses == ["https://example.org"]
    assert re.findall('href="(.*?)"', note.html) == ["web:0"]


@pytest.mark.parametrize(
    "text",
    ["open %% hid\n\n- hid %% open", "%% 1. hid\n2. hid %%\n\nopen", "%%|hid|\n|-|\n|hid|%% open"],
)
def test_a_passage_is_marked_to_its_end_and_no_further(text):
    marked = "".join(re.findall('<span class="secret">(.*?)</span>', html(text)))
    assert (marked.count("hid"), marked.count("open"), html(text).count("reveal:0")) == (2, 0, 1)

import re
from random import Random

import pytest

from paradox_desk.text import (
    callouts_in,
    fences_in,
    link_markup,
    links_in,
    parse,
    part_of,
    picture_markup,
    pictures_in,
    plain_words,
    readable,
    searchable_words,
    sections_in,
    with_files,
    with_pictures,
)
from paradox_desk.text.nodes import TextStyle, runs_in, words_of
from tests.text.jumbled import jumbled


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("> [!warning]+ Loose boards\n> Mind it.", "Loose boards\nMind it."),
        ("> [!infobox|right]\n> # Odo", "Infobox\nOdo"),
        ("- [x] Met\n- [ ] Found", "Met\nFound"),
        ("==Rope== and a == b", "Rope and a == b"),
        ("[^n]: Low tide.\n\nGo.[^n] Now^[or never] ^intro", "Go.1 Now (or never)\n1\nLow tide."),
        ("[[#Cellar]], [[Odo#Past]], [[Cell #9]]", "Cellar, Odo › Past, Cell #9"),
        ("[[Back\\]] *x*", "Back\\ x"),
        ('<div class="a"><p>It <b>creaks</b>.</p></div>', "It creaks."),
        ("<ul><li>a</li><li>b</li></ul><h2>c</h2>", "a\nb\nc"),
        ("<table>\n<tr><th>a</th></tr>\n<tr><td>b</td><td>c</td></tr></table>", "a\nb · c"),
        ("<script>x</script> <the duke> <b and c>", "<script>x</script> <the duke> <b and c>"),
        ("`<b>[[a]] ==b==` \\<b>", "<b>[[a]] ==b== <b>"),
        ("a\n```dataview\nLIST\n```", "a"),
        ("N: <!-- IQ: =this.name -->Odo<!-- /IQ -->", "N: Odo"),
        ("[[Odo|the %%false%% abbot]] [[Odo %%II%%]]", "the false abbot Odo II"),
        ("A ![The %%false%% wall|300](picture:ab)", "A \nThe false wall"),
        ("<!-- IQ is low -->", "IQ is low"),
        ("```\na\u2028b\n\nc\n```", "a\u2028b\n\nc"),
        ("\ufeff# Pasted", "Pasted"),
        ("\tA tab *leads*.", "A tab leads."),
        ("|a|b|\n|-|-|\n|[[Odo|O]] \\| x|`y\\|z`|", "a · b\nO | x · y|z"),
        ("%%|a|b|\n|-|-|\n|c|d|%%", "a · b\nc · d"),
        ("a\r\nb\r\n\r\n- c\r\n", "a\nb\nc"),
        ("https://a.example/_b_/c, &amp; `x\ny`", "https://a.example/_b_/c, & x\ny"),
    ],
)
def test_a_note_reads_as_in_obsidian(typed, words):
    assert plain_words(typed) == words


def test_a_field_holds_links_and_secrets_but_no_markup():
    typed = '1. *a* <b>b</b> <img src="c.png">'
    assert readable(f"{typed} [[Ada|d]] %%e%%") == f"{typed} d e"


def test_emphasis_may_be_markdown_or_html():
    runs = runs_in(parse("**[[a]]** <i>b</i> ==_c_== [**d**](https://a.example)").blocks)
    looks = [run.look for run in runs if run.words.strip()]
    assert looks == [
        TextStyle.BOLD,
        TextStyle.ITALIC,
        TextStyle.MARKED | TextStyle.ITALIC,
        TextStyle.BOLD,
    ]


@pytest.mark.parametrize("seed", range(3))
def test_every_word_is_shown_where_it_was_typed_and_as_secret_as_it_is(seed):
    random = Random(seed)
    for text in (jumbled(random, 20) for _ in range(1200)):
        note = parse(text)
        runs = list(runs_in(note.blocks))
        assert not re.search("[\ufdd0\u2e3c]", words_of(runs)), text
        for word in re.finditer(r"W\d+z", text):
            spans = [each.span for each in note.passages]
            secret = next((n for n, (a, b) in enumerate(spans) if a <= word.start() < b), None)
            holders = [run for run in runs if word[0] in run.words]
            assert holders or re.search(r"\[[!^]|\]\(|\[\[", text[: word.start()]), text
            for run in holders:
                assert run.span[0] <= word.start() < run.span[1], text
                assert run.secret == secret, text


NOTE = "# A\na\n## B: b!\nb ^one\n```js\n# no\n```\n"
NOTE += "C\n--\n- c\n- d ^two\n# D\n> [!gm]\n> ## B\n> e\n\nf"


def test_a_section_ends_at_the_next_heading_of_its_level_or_above():
    assert [(each.title, NOTE[slice(*each.span)]) for each in sections_in(NOTE)] == [
        ("A", NOTE[: NOTE.index("# D")]),
        ("B: b!", "## B: b!\nb ^one\n```js\n# no\n```\n"),
        ("C", "C\n--\n- c\n- d ^two\n"),
        ("D", NOTE[NOTE.index("# D") :]),
        ("B", "> ## B\n> e"),
    ]
    assert [NOTE[slice(*each.span)] for each in callouts_in(NOTE)] == ["> [!gm]\n> ## B\n> e"]
    assert [each.language for each in fences_in(NOTE)] == ["js"]


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("c", "Ccd"),
        ("D#B", "Be"),
        ("b-b", "B: b!bjs\n# no"),
        ("^one", "b"),
        ("^two", "d"),
        ("Z", ""),
    ],
)
def test_a_link_names_a_section_or_a_block(heading, words):
    assert words_of(runs_in(part_of(parse(NOTE), heading))) == words


@pytest.mark.parametrize(
    ("typed", "placed", "exported"),
    [
        ("![[folk (hill).png|200]]", "![|200](picture:ab)", "![[f.png|200]]"),
        (
            "![Folk|30x20](art/folk%20(hill).png)",
            "![Folk|30x20](picture:ab)",
            "![[f.png|Folk|30x20]]",
        ),
        ('![folk (hill).png](<folk (hill).png> "t")', "![](picture:ab)", "![[f.png]]"),
        ('<img src="folk (hill).png" width="9">', "![|9](picture:ab)", "![[f.png|9]]"),
        ("|![[folk (hill).png\\|9]]|", "|![\\|9](picture:ab)|", "|![[f.png\\|9]]|"),
        ("```\ni: [[folk (hill).png]]", "```\ni: ![](picture:ab)", "```\ni: [[f.png]]"),
    ],
)
def test_a_file_becomes_a_picture_and_back(typed, placed, exported):
    def id_of(link):
        return "ab" if link.target.endswith("folk (hill).png") else None

    assert with_pictures(f"![[lost.png]]\n{typed}", id_of) == f"![[lost.png]]\n{placed}"
    assert (pictures_in(placed), with_files(placed, {"ab": "f.png"}.get)) == (["ab"], exported)
    assert "ab" not in searchable_words(placed)


def test_any_name_or_caption_can_be_written_in_markup():
    assert pictures_in(picture_markup("ab", "a] [b\n\n)")) == ["ab"]
    for name in ("Cell #9", "C# Guild", "Back\\", "A|B"):
        [link] = links_in(link_markup(name, name))
        [labelled] = links_in(link_markup(name, "it"))
        assert (link.shown, labelled.key) == (name, link.key)

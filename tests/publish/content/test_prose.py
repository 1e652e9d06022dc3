import pytest

from paradox_desk.publish.content.blocks import Align, ParagraphBlock, Span, TextRole, unstyled
from paradox_desk.publish.content.prose import prose as prose_of


@pytest.fixture
def prose(narrator):
    return lambda markdown: list(prose_of(markdown, narrator))


@pytest.fixture
def spans(prose):
    return lambda markdown: [
        span
        for block in prose(markdown)
        if isinstance(block, ParagraphBlock)
        for span in block.text
    ]


@pytest.fixture
def lines(prose):
    return lambda markdown: [unstyled(block.text) for block in prose(markdown)]


def test_emphasis_becomes_style(spans):
    assert spans("a **b *c*** ~~d~~") == [
        Span("a "),
        Span("b ", bold=True),
        Span("c", bold=True, italic=True),
        Span(" "),
        Span("d", struck=True),
    ]


def test_lists_are_numbered_and_nested_under_a_heading(prose):
    blocks = list(prose("# Plan\n\n3. in\n   - quietly\n4. out"))
    assert [(block.role, block.marker, block.depth) for block in blocks] == [
        (TextRole.HEADING, "", 0),
        (TextRole.BODY, "3.", 1),
        (TextRole.BODY, "•", 2),
        (TextRole.BODY, "4.", 1),
    ]


def test_links_show_as_their_words(lines):
    assert lines("[[Hanna Moor]] met [[People/Ada#Past|her sister]]") == [
        "Hanna Moor met her sister"
    ]


@pytest.mark.parametrize(
    "typed",
    ["<Ada> <x y>", "[Ada]: missing", "2212.", "one\ntwo", "- " * 150 + "x"],
)
def test_text_that_a_parser_might_swallow_is_kept(lines, typed):
    assert lines(typed) == [typed]


def test_code_keeps_its_words(lines):
    assert lines("```cipher\n*a* [[b]]\n```") == ["cipher\n*a* [[b]]"]


@pytest.mark.parametrize(
    "typed",
    [
        "open %%one two%% shut",
        "open <!-- one two --> shut",
        "open %%one\n\n**two**%% shut",
        "open\n\n> [!secret] one\n> two\n\nshut",
        "open\n\n%%- one\n- two%%\n\nshut",
        "open shut <!--one two",
    ],
)
def test_secret_passage_is_marked_and_nothing_else(spans, typed):
    def said(secret):
        return " ".join(span.text for span in spans(typed) if span.secret == secret).split()

    assert said(secret=True) == ["Narrator:", "one", "two"]
    assert said(secret=False) == ["open", "shut"]


def cells(table):
    return [[unstyled(cell) for cell in row] for row in (table.head, *table.rows)]


def test_table_keeps_its_alignment_and_every_cell_of_a_row_that_is_too_long(prose):
    [table] = prose("| Who | Debt |\n|---|--:|\n| **Ada** | 5 | and | more |\n| Bo |")
    assert cells(table) == [["Who", "Debt"], ["Ada", "5 and more"], ["Bo", ""]]
    assert (table.aligns, table.rows[0][0][0].bold) == ((Align.LEFT, Align.RIGHT), True)


def test_web_link_keeps_its_address(lines):
    assert lines("[the map](https://example.org/map)") == ["the map (https://example.org/map)"]


def test_obsidians_marks_are_set_and_its_plug_ins_left_off(prose):
    blocks = prose(
        "> [!warning] Stair\n> ==Mind==[^a]\n\n- [x] Met\n```dataview\nLIST\n```\n[^a]: Low"
    )
    assert [(each.marker, unstyled(each.text), bool(each.aside)) for each in blocks] == [
        ("", "Stair", True),
        ("", "Mind1", True),
        ("☑", "Met", False),
        ("1.", "Low", False),
    ]
    assert [(span.marked, span.raised) for span in blocks[1].text] == [(True, 0), (False, 1)]


def test_a_table_in_a_secret_passage_is_a_table(prose):
    [table] = prose("%%\n|Who|Is|\n|-|-|\n|Odo|guilty|\n%%")
    assert cells(table) == [["Narrator: Who", "Is"], ["Odo", "guilty"]]
    assert all(span.secret for row in table.rows for cell in row for span in cell)


def test_what_an_embed_keeps_from_players_is_marked_as_secret(spans, note):
    note("Lair", text="deep", secret=True)
    note("Odo", text="# Past\nopen %%hid%% [[Lair]]\n# Now\nrich")
    said = [(span.text.strip(), span.secret) for span in spans("![[Odo#Past]] ![[Lair]]")]
    assert [text for text, secret in said if text and not secret] == ["Past", "open"]
    assert {"hid", "Lair", "deep"} < {text for text, secret in said if secret}

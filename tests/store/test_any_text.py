"""Generated text, for the markup and for search."""

from hypothesis import given, settings

from paradox_desk import text as markup
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.index import search
from paradox_desk.store.reader import Audience
from tests.bad_input import jumbles

MARKS = ["%%", "%", "<!--", "-->", "> ", "[!secret]", "[!", "[[", "]]", "[", "|", "#", "`", "```"]
notes = jumbles(*MARKS, "\n", "\n\n", "!", "Ada", "/", ".md")
queries = jumbles(
    *"\"'*^:()-+{}_", "AND", "OR", "NOT", "NEAR", "words:", "Jagger", "jaggre", "\u0301"
)


@settings(max_examples=500)
@given(notes)
def test_secrets_and_links_are_found_in_order_and_within_any_text(text):
    spans = markup.secret_spans(text)
    for found in (spans, [link.span for link in markup.links_in(text)]):
        edges = [0, *(edge for span in found for edge in span), len(text)]
        assert edges == sorted(edges)
    assert markup.replace_links(text, lambda link: text[slice(*link.span)]) == text


@settings(max_examples=500)
@given(notes, notes)
def test_nothing_that_is_concealed_reaches_players(before, after):
    passage = markup.concealed(f"{before}KARBON{after}")
    assert "KARBON" not in markup.without_secrets(f"Open {passage} open")


def test_any_query_is_answered_and_finds_no_secret_for_players(sample_file):
    with Campaign(sample_file, writing=False) as campaign:
        narrator, players = map(campaign.read, Audience)

        @settings(max_examples=200)
        @given(queries, notes)
        def ask(typed, text):
            assert all(narrator.listed(each.id) for each in narrator.search(typed))
            assert all(each.public for each in players.search(typed))
            assert all(line.event for line in narrator.log.search(typed, 5))
            assert len(search.snippet([text * 9, typed], typed)) <= 142

        ask()

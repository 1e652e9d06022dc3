"""What a column or a page may part, and how the rest is known."""

from paradox_desk.printing.booklet.articles import ArticleSetter
from paradox_desk.printing.booklet.columns import Fit, cut, height_of
from paradox_desk.publish.book.parts import BoxPurpose
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind


def test_a_page_that_opens_within_an_entry_names_it(holding, bound):
    book = bound(holding(Entry(kind=Kind.NOTE, name="Saga", text="Begun. " + "on and " * 1500)))
    first = book.page_with("Begun.")
    assert "continued" not in book.pages[first]
    assert book.within(first + 1, 0, 797, 595, 842) == "Saga, continued"


def test_a_short_stat_block_moves_whole_to_the_next_column(sample_desk, bound):
    typeset = bound(sample_desk).proof.typeset
    [step] = (each for each in typeset.book.articles if each.title == "Revoke Clearance")
    setter = ArticleSetter(typeset.design)
    list(setter.article(step))
    block = [each for each in setter.strips if BoxPurpose.STATS in (p.purpose for p in each.panels)]
    assert not cut(block, 0, height_of(block) - 10, Fit.FULL).strips

"""Every page number that a booklet prints, and every link and bookmark, is checked in its PDF."""

import re
from random import Random

import pytest

from paradox_desk.store.records.entries import Entry, Label
from paradox_desk.store.records.kinds import Kind
from tests.printing.booklet.read_back import squeezed

COUNT = 40


@pytest.fixture
def web(holding):
    """Each entry opens with words of its own, and links to three others."""
    random = Random(3)

    def text(number):
        links = (f"[[Name{each}x]]" for each in random.sample(range(COUNT), 3))
        filler = (" ".join(["tide"] * random.randrange(5, 160)) for _ in range(3))
        body = "\n\n".join(f"{words} {link}." for words, link in zip(filler, links, strict=True))
        return f"Opening{number}x.\n\n{body}"

    kinds = (Kind.PLACE, Kind.CHARACTER, Kind.ITEM)
    return holding(
        *(Entry(kind=kinds[n % 3], name=f"Name{n}x", text=text(n)) for n in range(COUNT))
    )


def homes(book):
    return {str(n): book.page_with(f"Opening{n}x") for n in range(COUNT)}


def test_each_reference_names_and_opens_the_page_on_which_its_entry_begins(web, bound):
    book = bound(web)
    home = homes(book)
    cited = re.findall(r"Name(\d+)x \(p\. (\d+)\)", book.text)
    assert len(cited) > 100
    assert max(home.values()) >= 10
    assert all(home[name] == int(page) for name, page in cited)
    assert "000" not in book.text
    named = [(re.match(r"Name(\d+)x", words), to) for _, words, to in book.links()]
    assert sum(bool(found) for found, _ in named) >= len(cited) + COUNT
    assert all(home[found[1]] == to for found, to in named if found)
    book.assert_sound()


def test_the_contents_the_bookmarks_and_the_index_agree_with_the_pages(web, bound):
    book = bound(web)
    home = homes(book)
    assert {
        name: int(page) for name, page in re.findall(r"Name(\d+)x (\d+)", book.pages[2])
    } == home
    marks = list(book.bookmarks())
    assert {title[4:-1]: page for depth, title, page in marks if depth} == home
    chapters = {title: page for depth, title, page in marks if not depth}
    assert list(chapters) == ["Contents", "Characters", "Places", "Items", "Index"]
    assert all(title in book.pages[page] for title, page in chapters.items())
    index = squeezed(book.within(chapters["Index"], 0, 56, 595, 842)).partition("IndexN")[2]
    body = range(3, chapters["Index"] + 1)
    for name, page in home.items():
        own, *others = re.search(rf"Name{name}x,([\d,–]+)", index)[1].split(",")
        ends = [[int(end) for end in each.split("–")] for each in others]
        listed = {n for each in ends for n in range(each[0], each[-1] + 1)}
        shown = {n for n in body if f"Name{name}x" in squeezed(book.pages[n]).split("IndexN")[0]}
        assert (int(own), listed | {page}) == (page, shown)


def test_a_link_to_a_heading_cites_that_headings_page(holding, bound):
    long = "Start.\n\n" + "Filler.\n\n" * 200 + "## The Cellar\n\nDamp."
    book = bound(
        holding(
            Entry(kind=Kind.PLACE, name="Inn", text=long, aliases=(Label("Alehouse"),)),
            Entry(
                kind=Kind.NOTE,
                name="Plan",
                text="[[Inn#The Cellar|Below]], [[Inn]]'s [[Inn]] [[Moon]].",
            ),
        )
    )
    start, cellar = book.page_with("Start."), book.page_with("Damp.")
    assert start < cellar
    assert squeezed(f"Below (p. {cellar}), Inn's (p. {start}) Inn Moon.") in book.letters
    assert f"AlehouseseeInn,{start}" in book.letters


def test_a_folded_book_has_the_same_references_on_its_own_pages(web, bound):
    book = bound(web, folded=True)
    sides, half = len(book.pages), 421
    assert (sides % 2, list(book.pdf.pages[0].mediabox)) == (0, [0, 0, 842, 595])
    # Folded, the right of each front and the left of its back come first, from the outside in.
    halves = [(side, side % 2) for side in range(1, sides + 1)]
    halves += [(side, 1 - which) for side, which in reversed(halves)]
    pages = {
        n: book.within(s, w * half, 0, (w + 1) * half, 595) for n, (s, w) in enumerate(halves, 1)
    }
    assert "The Narrator’s Book" in pages[1]
    for number, (side, which) in list(enumerate(halves, 1))[1:]:
        assert str(number) in book.within(side, which * half, 0, (which + 1) * half, 34).split()
    cited = re.findall(r"Name(\d+)x\(p\.(\d+)\)", squeezed("".join(pages.values())))
    assert len(cited) > 100
    assert all(f"Opening{name}x" in pages[int(page)] for name, page in cited)
    for _, words, side in book.links():
        assert not (found := re.match(r"Name(\d+)x", words)) or f"Opening{found[1]}x" in squeezed(
            book.pages[side]
        )
    book.assert_sound()


def test_a_footnote_and_a_typed_number_are_not_taken_for_references(holding, bound):
    text = "Owes[^1] 1,000 to [[Inn|room 000]].\n\n[^1]: In gold."
    inn = Entry(kind=Kind.PLACE, name="Inn", text="Dry.")
    book = bound(holding(inn, Entry(kind=Kind.NOTE, name="Debt", text=text)))
    assert f"Owes11,000toroom000(p.{book.page_with('Dry.')})." in book.letters

import re
from dataclasses import replace

import pdfplumber
import pytest

from paradox_desk.desk.maps import editing as maps
from paradox_desk.printing.booklet.output import write_book
from paradox_desk.printing.booklet.sheets import bundles, folded_order
from paradox_desk.printing.sizes import Paper
from paradox_desk.publish.content.blocks import unstyled
from paradox_desk.publish.deck import Output
from paradox_desk.publish.selection import By, Selection
from paradox_desk.store.records.entries import Entry, Fact, Label, Map, Pin
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup
from tests.pictures import files
from tests.printing.booklet.read_back import squeezed


def note(name, text="", **parts):
    return Entry(kind=Kind.NOTE, name=name, text=text, **parts)


def picture(width, height):
    return Picture.of(files.plain(size=(width, height)))


@pytest.mark.parametrize(
    ("choices", "size"),
    [({"paper": Paper.LETTER}, [612, 792]), ({"folded": True, "saving_ink": True}, [842, 595])],
)
def test_every_word_of_the_sample_is_printed(sample_desk, bound, choices, size):
    book = bound(sample_desk, **choices)
    assert {tuple(page.mediabox) for page in book.pdf.pages} == {(0, 0, *size)}
    articles = book.proof.typeset.book.articles
    said = " ".join(unstyled(text) for each in articles for text in each.passages())
    wanted = set(re.findall(r"[A-Za-z]{3,}", said))
    assert len(wanted) > 1000
    assert not {word for word in wanted if word not in book.letters}
    book.assert_sound()


def test_awkward_notes_lose_no_word_and_stay_within_the_margins(holding, bound):
    numbers = iter(range(10_000))

    def words(count):
        return " ".join(f"w{next(numbers)}w" for _ in range(count))

    wide = "|" + "|".join(f"Heading {words(1)}" for _ in range(7)) + "|\n" + "|-" * 7 + "|\n"
    texts = [
        f"> {words(900)}",
        f"%%{words(30)}\n\n> {words(20)}\n\n---\n\n|a|b|\n|-|-|\n|{words(700)}|{words(2)}|%%",
        f"## {words(2)}\n\n"
        + wide
        + "".join("|" + "|".join(words(2) for _ in range(7)) + "|\n" for _ in range(40)),
        "".join(f"{'    ' * depth}- {words(9)}\n" for depth in range(9)),
        "".join(f"## {words(1)}\n" for _ in range(90)),
    ]
    book = bound(holding(*(note(words(25), text) for text in texts)))
    assert {f"w{n}w" for n in range(next(numbers))} <= set(re.findall(r"w\d+w", book.letters))
    for page in list(book.pages)[1:]:
        around_the_running_head = ((0, 812, 595, 842), (0, 797, 595, 799))
        sides = ((0, 0, 46, 842), (549, 0, 595, 842))
        for margin in (*sides, *around_the_running_head, (0, 46, 595, 56)):
            assert not book.within(page, *margin)


def test_text_runs_in_two_columns_and_no_heading_ends_one(holding, bound):
    entries = (note(f"Title{n}", "Filler.\n\n" * (n % 9) + "## Head\n> Next") for n in range(30))
    book = bound(holding(*entries), output=Output.HANDOUT)
    columns = [book.within(n, x, 58, x + 297, 842) for n in book.pages for x in (0, 297)]
    assert len(columns) > 4
    assert all(re.search(r"(Next|Filler\.)$", each) for each in columns)


def test_a_table_that_runs_on_repeats_its_head(holding, bound):
    rows = "".join(f"|{n}|Rain|\n" for n in range(150))
    book = bound(holding(note("Weather", f"|Roll|Sky|\n|-|-|\n{rows}")), output=Output.HANDOUT)
    assert book.letters.count("RollSky") == 2 * len(book.pages) == 4


@pytest.mark.parametrize("size", [(300, 400), (900, 500)])
@pytest.mark.parametrize("as_portrait", [True, False])
def test_a_picture_alone_fills_its_page(holding, bound, size, as_portrait):
    shown = picture(*size)
    where = {"picture": shown.id} if as_portrait else {"text": picture_markup(shown.id)}
    desk = holding(shown, note("The Letter", facts=(Fact("Found in the desk"),), **where))
    book = bound(desk, output=Output.HANDOUT)
    [(left, bottom, right, top)] = book.pictures(1)
    assert (right - left) * (top - bottom) > 0.55 * 595 * 842
    assert (len(book.pages), "The Letter Found in the desk" in book.text) == (1, True)
    assert book.pdf.pages[0].rotation == (90 if size[0] > size[1] else 0)


def test_pictures_are_printed_in_their_places_at_their_stated_sizes(holding, bound):
    shown = picture(400, 300)
    text = f"Before\n\n{picture_markup(shown.id, 'The sign', 200)}\n\nAfter"
    book = bound(holding(shown, note("Inn", text)), output=Output.HANDOUT, folded=True)
    with pdfplumber.open(book.path) as pdf:
        [sign], words = pdf.pages[0].images, pdf.pages[0].extract_words()
    tops = {each["text"]: each["top"] for each in words}
    assert round(sign["width"]) == 150
    assert tops["Before"] < sign["top"] < tops["sign"] < tops["After"]


def test_a_large_picture_under_the_heading_map_has_a_page(holding, bound):
    shown = picture(1000, 1300)
    book = bound(holding(shown, note("Keep", f"Cold.\n\n## Map\n\n{picture_markup(shown.id)}")))
    page = int(re.search(r"On page (\d+)", book.text)[1])
    [(left, _, right, _)] = book.pictures(page)
    assert right - left > 480


def test_empty_entries_are_left_out(holding, bound):
    desk = holding(
        note("Blank", " \n"),
        note("Titled", "# Titled", aliases=(Label("Other"),), tags=(Label("stub"),)),
        note("Full", "See [[Blank]]."),
    )
    book = bound(desk)
    assert [title for depth, title, _ in book.bookmarks() if depth] == ["Full"]
    assert ("See Blank." in book.text, "Titled" in book.text) == (True, False)


@pytest.mark.parametrize("count", [3, 200])
def test_a_map_fills_a_page_and_its_key_cites_each_entry(desk, holding, bound, count):
    town = maps.add_map(desk, picture(600, 700), "Town")
    places = [note(f"Spot{n}x", f"Inside{n}x") for n in range(count)]
    pins = tuple(Pin(each.id, (n / count, n % 7 / 7)) for n, each in enumerate(places))
    holding(*places).revise("Pin", Map, town, lambda held: replace(held, pins=pins))
    book = bound(desk)
    page = next(page for _, title, page in book.bookmarks() if title == "Town")
    [(left, _, right, _)] = book.pictures(page)
    assert right - left > 480
    keyed = [(words, to) for at, words, to in book.links() if page <= at <= page + 2]
    cited = {re.match(r"(?:\d+)?Spot(\d+)x(\d+)$", squeezed(words)): to for words, to in keyed}
    cited = {found[1]: (int(found[2]), to) for found, to in cited.items() if found}
    assert len(cited) == count
    assert all(pages == (book.page_with(f"Inside{n}x"),) * 2 for n, pages in cited.items())


def test_the_narrators_case_has_its_scenes_in_order_with_their_boxes(sample_desk, bound):
    book = bound(sample_desk, selection=Selection(By.CASE, ("Paradox case",)))
    titles = [title for _, title, _ in book.bookmarks()]
    assert titles[1:5] == ["Introduction", "The Dead Key", "Scenes", "1. Last Call at the Heron"]
    assert titles[5:8] == ["2. The Drowned Platform", "3. A Voice Called Control", "4. High Water"]
    assert ("Agent Jagger" in titles, "Sister Agnes" in titles) == (True, False)
    assert book.pdf.metadata.title == "Paradox case"
    for said in ("READ ALOUD A courier lies dead", "SECRET Examine Details", "CLUES The bullet"):
        assert said in book.text
    assert all("NARRATORONLY" in squeezed(text) for page, text in book.pages.items() if page > 1)


def test_a_thick_book_is_folded_in_bundles():
    assert (bundles(64), bundles(65), bundles(200)) == ([16], [9, 8], [13, 13, 12, 12])
    assert list(folded_order(7)) == [(7, 0), (1, 6), (5, 2), (3, 4)]
    assert sorted(page for side in folded_order(200) for page in side) == list(range(200))


def test_cancelling_leaves_an_older_file_as_it_was(holding, bound):
    book = bound(holding(note("One", "Words")))
    before = book.path.read_bytes()

    def cancel(doing, done, total):
        if done == 2:
            raise InterruptedError(doing)

    with pytest.raises(Exception, match="Writing the pages"):
        write_book(book.proof, book.path, cancel)
    assert book.path.read_bytes() == before


def test_a_characters_picture_stands_once_beside_the_name(holding, bound):
    shown = picture(500, 600)
    text = f"Tall.\n\n{picture_markup(shown.id, '', 200)}\n\nThin.\n\n{picture_markup(shown.id)}"
    desk = holding(shown, Entry(kind=Kind.CHARACTER, name="Odo", text=text))
    [(left, _, right, top)] = bound(desk, output=Output.HANDOUT).pictures(1)
    assert (right - left < 110, top > 780) == (True, True)

"""The longest that the window stands still over a note with 500 pictures, or 10,000 words."""

from random import Random
from time import perf_counter, sleep

from PIL import Image
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from paradox_desk.desk.entries.pictures import keep_pictures
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup
from tests.benchmarks.campaigns import large_campaign, name_of, prose, window_on
from tests.benchmarks.harness import Figure, milliseconds
from tests.pictures import files

PICTURES = 500


def longest_stall(action, seconds=1.0):
    """Of the action, and of each turn of the event loop after it."""
    stalls, end = [milliseconds(action)], perf_counter() + seconds
    while perf_counter() < end:
        stalls.append(milliseconds(QApplication.processEvents))
        sleep(0.002)
    return max(stalls)


def stalls(window, text):
    note = Entry(kind=Kind.NOTE, name="Album", text=text)
    window.files.desk.apply(Edit("Add", creating(note)))
    tabs = window.workspace.tabs
    yield "Open", longest_stall(lambda: tabs.open_entry(note.id))
    view = tabs.open_entry(note.id)
    notes, bar = view.notes, view.findChild(QScrollArea, "main").verticalScrollBar()
    yield "Scroll", longest_stall(lambda: bar.setValue(bar.maximum() // 2))
    yield "Begin to edit", longest_stall(notes.toggle)
    yield "Type in", longest_stall(lambda: QTest.keyClick(notes.source, "a"), 1.5)
    yield "Finish editing", longest_stall(notes.toggle)


def figures():
    photo = files.saved(Image.linear_gradient("L").resize((4000, 3000)).convert("RGB"), "JPEG")
    first = Picture.of(photo)
    decoding = milliseconds(lambda: files.opened(photo).load())
    pictures = [first, *(Picture.of(photo + b"%d" % number) for number in range(1, PICTURES))]
    random = Random(1)
    notes = {
        f"{PICTURES} pictures": (picture_markup(each.id) for each in pictures),
        "10,000 words": (f"{prose(random, 100)} [[{name_of(n)}]]" for n in range(100)),
    }
    with window_on(large_campaign(2_000)) as window:
        keep_pictures(window.files.desk, pictures)
        short = dict(stalls(window, "A few words."))
        for name, paragraphs in notes.items():
            for doing, stall in stalls(window, "\n\n".join(paragraphs)):
                against = (
                    f"a short note's is {short[doing]:.0f} ms; a photo takes {decoding:.0f} ms"
                )
                yield Figure(f"{doing} a note of {name}, longest stall", stall, 100, "ms", against)

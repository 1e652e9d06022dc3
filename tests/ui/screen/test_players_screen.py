from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QColor, QContextMenuEvent, QPainter
from PySide6.QtWidgets import QApplication, QMenu

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.screen.stage import ShownClock
from paradox_desk.desk.screen.subjects import AMap, AnImage, APassage, APicture
from paradox_desk.rules.paradox.cool import AwardCool
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import NO_LIMIT
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import passages_in
from paradox_desk.ui.screen import presenter
from tests import markers
from tests.free_rolls import roll_step
from tests.pictures import files


def add(person, name, kind=Kind.NOTE, **parts):
    entry = Entry(kind=kind, name=name, **parts)
    person.desk.apply(Edit("Add", creating(entry)))
    return entry


def show(person, subject):
    person.workspace.session.show_requested.emit(subject)
    person.focus_window()


def words_on(screen):
    return screen.easel.document.toPlainText() if screen.easel.isVisible() else None


def is_black(screen):
    image = screen.grab().toImage().scaled(16, 9)
    return {image.pixel(x, y) for x in range(16) for y in range(9)} == {QColor("black").rgb()}


def test_it_follows_the_party_the_turn_the_clocks_and_each_roll(person, screen_of):
    desk = person.desk
    ada = editing.add(desk, Sheet.AGENT, name="Ada")
    clocks = Fact("Tide", boxes=4, ticked=1), Fact("Mole", secret=True, boxes=6, ticked=2)
    add(person, "Harbour", Kind.PLACE, facts=clocks)
    person.press("F5")
    tabletop = Tabletop(desk, desk.current())
    seating.set_party(tabletop, [ada])
    before = tabletop.play.agents[ada].state.cool
    tabletop.make(AwardCool(ada))
    person.workspace.session.acting_chosen.emit(ada)
    screen = screen_of(person)
    [card] = screen.board.stage.party
    assert (card.listed.name, card.figures[0].text) == ("Ada", f"{before + 1} Cool")
    assert (screen.board.acting, screen.board.stage.clocks) == (ada, (ShownClock("Tide", 1, 4),))
    roll_step(desk, desk.current().entry(ada).ref, None, (), prepare(4), (6, 2, 9))
    assert screen.landing.news.roll.result.dice == (6, 2, 9)
    desk.undo()
    assert not screen_of(person).landing.isVisible()


def test_one_key_blanks_it_and_brings_it_back(person, screen_of):
    person.press("F5")
    person.press("F4")
    roll_step(person.desk, None, None, (), prepare(4))
    assert is_black(screen_of(person))
    assert person.sees("Players see nothing")
    person.press("F4")
    assert not is_black(screen_of(person))


def test_a_minimised_screen_is_said_to_show_nothing(person, screen_of):
    person.press("F5")
    screen = screen_of(person)
    screen.showMinimized()
    assert person.sees("Players see nothing on the screen: it is minimised")
    screen.showNormal()
    person.focus_window()
    assert person.sees("Players see the scene")


@pytest.fixture
def displays(person, monkeypatch):
    """The displays other than the Narrator's. The one real display stands in for a TV."""
    others = [person.window.screen()]
    monkeypatch.setattr(presenter, "other_displays", lambda _: others)
    return others


def test_filling_a_second_display_leaves_the_narrator_the_keyboard(person, screen_of, displays):
    person.window.findChild(QAction, "players_screen").trigger()
    assert screen_of(person).isFullScreen()
    assert QApplication.activeWindow() is person.window


def test_it_hides_while_its_display_is_unplugged(person, screen_of, displays, qapp):
    show(person, add(person, "Letter", text="Come alone.").id)
    qapp.screenRemoved.emit(tv := displays.pop())
    assert screen_of(person) is None
    assert person.sees("Players see nothing on the screen: its display is unplugged")
    displays.append(tv)
    qapp.screenAdded.emit(tv)
    assert screen_of(person).isFullScreen()
    assert words_on(screen_of(person)) == "Come alone."
    assert QApplication.activeWindow() is person.window


def test_it_shows_a_picture_that_is_not_in_the_campaign(person, screen_of):
    show(person, AnImage(files.plain(files.RED, size=(40, 40)), "Scan me"))
    easel = screen_of(person).easel
    easel.grab()
    person.qtbot.waitUntil(lambda: not easel.loader.busy)
    assert easel.grab().toImage().pixelColor(easel.rect().center()).getRgb()[:3] == files.RED


def test_it_outlasts_a_change_of_theme_but_not_of_campaign(person, screen_of, sample_file):
    show(person, add(person, "Letter", text="Come alone.").id)
    person.menu("theme_dark")
    assert words_on(screen_of(person)) == "Come alone."
    person.press("Shift+F4")
    assert screen_of(person).board.isVisible()
    person.menu("theme_light")
    person.window.files.open(sample_file)
    assert screen_of(person) is None


def test_a_card_goes_up_without_its_secrets_and_down_when_concealed(person, screen_of):
    facts = Fact("Tall"), Fact("A spy", secret=True)
    vale = add(person, "Vale", Kind.CHARACTER, text="Smiles. %%Lies.%%", facts=facts)
    person.open("Vale")
    person.press("Ctrl+Shift+P")
    assert words_on(screen_of(person)).split() == ["Smiles.", "Tall"]
    editing.set_secret(person.desk, [vale.id], True)
    assert words_on(screen_of(person)) is None


@pytest.mark.parametrize(
    ("answer", "words", "stays_secret"),
    [("Cancel", None, True), ("Show Only Its Name", "", True), ("Reveal and Show", "Spy.", False)],
)
def test_a_secret_card_asks_first(person, screen_of, answer, words, stays_secret):
    vale = add(person, "Vale", text="Spy.", secret=True)
    show(person, vale.id)
    assert words_on(screen_of(person)) is None
    person.click(answer)
    assert words_on(screen_of(person)) == words
    assert person.desk.current().entry(vale.id).secret is stays_secret


def test_a_right_click_shows_one_quote_of_a_secret_scene(person, screen_of):
    add(person, "Boss", secret=True)
    text = "The twist.\n\n> Rain on [[Boss]].\n> More rain.\n\nThe end."
    add(person, "Ambush", text=text, secret=True)
    person.open("Ambush")
    at, notes = person.words_at("More"), person.view.notes.reading
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, QPoint())
    QApplication.sendEvent(notes.viewport(), event)
    menu = notes.findChild(QMenu)
    next(each for each in menu.actions() if each.text() == "Show to Players").trigger()
    menu.close()
    person.focus_window()
    person.click("Show It")
    assert words_on(screen_of(person)).split() == ["Rain", "on", "[hidden].", "More", "rain."]


@pytest.mark.parametrize(
    ("answer", "words"),
    [("Show It Without Those Words", "open"), ("Show All of It", "open dark")],
)
def test_a_selection_that_ends_within_a_secret_asks_first(person, screen_of, answer, words):
    entry = add(person, "Letter", text="All open %%dark deeds%% here")
    show(person, APassage(entry.id, entry.text, ((4, 15),)))
    person.click(answer)
    assert words_on(screen_of(person)) == words


def test_a_public_passage_comes_down_when_it_is_concealed(person, screen_of):
    entry = add(person, "Letter", text="Come alone.")
    show(person, APassage(entry.id, entry.text, ((0, 11),)))
    assert words_on(screen_of(person)) == "Come alone."
    person.desk.revise("Hide", Entry, entry.id, lambda e: replace(e, text="%%Come alone.%%"))
    assert words_on(screen_of(person)) is None


def test_a_long_passage_has_pages_that_the_narrator_turns(person, screen_of):
    show(person, add(person, "Will", text="A long clause of the will.\n\n" * 60).id)
    assert person.sees("page 1 of")
    person.click("Next page on the screen")
    assert screen_of(person).easel.page == 1


@pytest.mark.parametrize("seed", range(2))
def test_no_secret_marker_is_drawn_unless_the_narrator_agrees(person, screen_of, monkeypatch, seed):
    person.press("F5")
    screen, seen, drawn, draw = screen_of(person), [], [], QPainter.drawText

    def drawing(painter, *given):
        if painter.device() in (screen.board, screen.easel, screen.landing):
            drawn.append(given[-1])
        draw(painter, *given)

    def look(*_):
        board, slide = screen.board, screen.easel.slide
        seen.append(repr((board.stage, screen.landing.news, slide, words_on(screen))))

    ids = markers.plant(person.desk, Random(seed))
    monkeypatch.setattr(QPainter, "drawText", drawing)
    reader = person.desk.current()
    for line in (each for each in reader.log(NO_LIMIT) if not each.struck):
        person.desk.apply(Edit("Again", events=(line.event,)))
        look()
    assert sum("Rolled" in each for each in seen) > 2
    subjects = [APicture(markers.SECRET_PICTURE.id), *(AMap(each.id) for each in reader.maps())]
    for entry in filter(None, map(reader.entry, filter(reader.listed, ids))):
        within = [(start + 3, end - 2) for start, end in (e.span for e in passages_in(entry.text))]
        spans = [(0, len(entry.text)), *within[:1]]
        subjects += [entry.id, *(APassage(entry.id, entry.text, (span,)) for span in spans)]
    for subject in subjects:
        person.workspace.session.acting_chosen.emit(subject if isinstance(subject, str) else "")
        person.workspace.session.show_requested.emit(subject)
        if asking := QApplication.activeModalWidget():
            asking.reject()
        screen_of(person)
        look()
    assert sum("open" in each for each in seen) > 5
    assert drawn
    assert any("Token(" in each for each in seen)
    markers.assert_unmarked("\n".join(seen + drawn))


def test_a_long_clue_runs_on_whole_and_comes_off_when_it_is_concealed(person, screen_of):
    clue = "A silver tooth in the fist of the clerk, who has been dead since the tide turned"
    id = add(person, "Clerk", facts=(Fact(clue, secret=True),)).id
    person.press("F5")

    def set_secret(secret):
        entry = person.desk.current().entry(id)
        facts = (replace(entry.facts[0], secret=secret),)
        person.desk.revise("Edit", Entry, id, lambda _: replace(entry, facts=facts))

    set_secret(False)
    rows = [words for words, _, _ in screen_of(person).landing.rows]
    assert (len(rows), " ".join(rows)) == (3, f"Revealed: Clerk {clue}")
    set_secret(True)
    assert screen_of(person).landing.isHidden()

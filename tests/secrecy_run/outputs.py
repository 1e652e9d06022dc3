"""Everything that players can read, as the markers that are in it."""

import re
from base64 import b64decode
from shutil import rmtree

from paradox_desk.desk.screen.news import news_of
from paradox_desk.desk.story.last_time import last_time
from paradox_desk.desk.story.recap_story import story
from paradox_desk.desk.story.timeline import known
from paradox_desk.exchange.json_file.document import read_document
from paradox_desk.publish.booklet import book_of
from paradox_desk.publish.deck import EVERYTHING, Output, deck
from paradox_desk.seats.choices import SentForm
from paradox_desk.seats.pictures import file_of, shown_picture
from paradox_desk.seats.table_page import own_cards
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Recap, SceneBuild, TableRules
from paradox_desk.store.records.pictures import Picture
from tests.exchange.files import send
from tests.seats.crawling import every_page
from tests.secrecy_run.asked_once import LogReadOnce
from tests.secrecy_run.marks import colours_in, markers_in, place_in_cast

IN_NOTES = {"name", "sentence", "fact", "clock"}
ON_CARDS = IN_NOTES | {"sheet", "year", "tie", "agenda"}
IN_THE_LOG = {"jot", "deed", "award", "moment", "line"}
_COLOURS, _SERVED = {}, {}


def on_screen(desk, stage, model):
    """Each view's name, its markers, and what it must hold: markers, or kinds of public one."""
    players = desk.campaign.read(Audience.PLAYERS)
    players.log = LogReadOnce(players.log)
    keys = [key for key in players.inventory.record_keys() if key[0] is not TableRules]
    records = list(players.each(keys).values())
    seen = markers_in(records) | _colours(records) | _casts(records)
    yield "entries", seen, ON_CARDS | {"map", "portrait", "pin", "cast"}
    yield "log", markers_in(players.log.lines), IN_THE_LOG
    stories = [story(players, each.id) for each in records if isinstance(each, Recap)]
    yield "recaps", markers_in(stories), set()
    yield "timeline", markers_in([(each, str(each.date)) for each in known(players)]), {"year"}
    yield "last time", markers_in(last_time(players)), set()
    news = [news_of(players, [each.number]) for each in players.log.lines]
    yield "Players' Screen's news", markers_in(news), set()
    stage.reader.log = players.log
    scene = stage()
    seen = markers_in(scene) | _colours([scene.picture])
    yield "Players' Screen", seen, model.heading() | model.on_the_map()


def on_phones(world):
    """As `on_screen`, for all that each seat is shown."""
    hosting, model = world.hosting, world.model
    seats = [each.who for each in hosting.holders.seats]
    assert set(seats) == model.seats(), "The seats are not those of the party that players know."
    names = [hosting.name_of(id) for id in world.ids.values()]
    yield "phones' names", markers_in(names), model.public(["name"], model.home.values())
    pictures = (shown_picture(hosting.players.reader, id) for id in world.mint.picture_ids)
    files = (_served(each) for each in pictures if each)
    yield "phones' pictures", _found([], files), {"map", "portrait"}
    guessed = f"e{world.pick(world.ids.values()).encode().hex()}"
    yield "a page of the World", markers_in(hosting.world(guessed, "")), set()
    for who in seats:
        must = model.heading() | model.public(["name"], {who, *model.present})
        yield "a phone", markers_in(hosting.state(who, SentForm())), must
        venue = hosting.choices.venue(who)
        for key in sorted({world.some_action(who) for _ in range(3) if venue.actions()}):
            picked = SentForm(moment=venue.moment, action=key)
            yield "a phone's action", markers_in(hosting.state(who, picked)), set()
        cards = own_cards(hosting.players.reader, who)
        yield "a phone's cards", markers_in(cards), model.public(["sheet"], [who])


def in_the_world(hosting):
    """As `on_screen`, for every page that a phone can reach by links."""
    pages = every_page(lambda anchor: hosting.world(anchor, ""))
    yield "phones' World", markers_in(pages), IN_NOTES


def in_files(desk, folder):
    """As `on_screen`, for the exports, the site and paper."""
    players = desk.campaign.read(Audience.PLAYERS)
    yield "lists", markers_in((players.listing(), players.trash(), players.ties())), {"name"}
    folder.mkdir()
    file = send(desk, folder / "all.json", Audience.PLAYERS)
    records = read_document(file).records
    pictures = (each.read() for each in records if isinstance(each, Picture))
    seen = _found([file.read_text("utf-8")], pictures) | _casts(records)
    yield "JSON", seen, ON_CARDS | IN_THE_LOG | {"map", "pin", "cast"}
    if players.count():
        notes = send(desk, folder / "notes", Audience.PLAYERS)
        texts = [*notes.rglob("*"), *(each.read_text("utf-8") for each in notes.rglob("*.md"))]
        pictures = (e.read_bytes() for e in notes.rglob("*") if e.is_file() and e.suffix != ".md")
        yield "notes", _found(texts, pictures), IN_NOTES
        rows = send(desk, folder / "all.csv", Audience.PLAYERS).read_text("utf-8")
        yield "CSV", markers_in(rows), IN_NOTES
        site = send(desk, folder / "all.html", Audience.PLAYERS).read_text("utf-8")
        pictures = map(b64decode, re.findall(r"image/webp;base64,([\w+/=]+)", site))
        words = re.sub(r"base64,[\w+/=]+", "", site)
        yield "site", _found([words], pictures), IN_NOTES | {"map"}
    rmtree(folder)
    yield "cards", markers_in(deck(desk.campaign, Audience.PLAYERS).cards), {"name"}
    articles = deck(desk.campaign, Audience.PLAYERS, output=Output.BOOKLET).cards
    book = book_of(articles, players, EVERYTHING, Output.BOOKLET, "Run")
    yield "booklet", markers_in(book), {"sentence", "fact", "clock"}


def _colours(records):
    seen = set()
    for picture in (each for each in records if isinstance(each, Picture)):
        if picture.key not in _COLOURS:
            _COLOURS[picture.key] = colours_in(picture.data)
        seen |= _COLOURS[picture.key]
    return seen


def _served(picture):
    if picture.key not in _SERVED:
        _SERVED[picture.key] = file_of(picture, "whole")
    return _SERVED[picture.key]


def _casts(records):
    plans = [each for each in records if isinstance(each, SceneBuild)]
    named = (
        (e.id, id) for e in plans for id in (*(one.entry_id for one in e.cast), *e.secret_cast)
    )
    return {place_in_cast(*each) for each in named}


def _found(texts, pictures):
    return set().union(*map(markers_in, texts), *map(colours_in, pictures))

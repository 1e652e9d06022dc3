"""The site, as a phone is served it."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from PIL import Image

from paradox_desk.desk.entries.editing import set_secret
from paradox_desk.desk.maps import editing as maps
from paradox_desk.pictures.covers import MapCover
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files
from tests.publish.site import sites
from tests.seats.crawling import every_page, pictures_on


@pytest.fixture
def phone(room):
    return room.phone("Agent Jagger").sit()


def page_at(phone, anchor):
    reply = phone.ask(f"world/{anchor}")
    assert reply.status == 200
    return BeautifulSoup(reply.text, "html.parser")


def anchor_of(id):
    return f"e{id.encode().hex()}"


def words_of_pages(document):
    for unscripted in document.select(".unscripted"):
        unscripted.decompose()
    return {each.get_text(" ") for each in document.select(".page")}


@pytest.mark.parametrize("has_played", [False, True])
def test_it_has_every_page_of_the_site_word_for_word(room, phone, has_played):
    if has_played:
        sites.play_an_evening(room.desk)
    in_the_file = sites.read(sites.written(room.desk, name="Our Story"))
    pages = every_page(lambda anchor: phone.ask(f"world/{anchor}").text)
    served = BeautifulSoup("".join(pages.values()), "html.parser")
    assert len(pages) > 20
    assert words_of_pages(served) == words_of_pages(in_the_file)
    for address in pictures_on(pages):
        assert files.opened(phone.ask(address).body).format == "WEBP"


def test_a_long_list_is_served_a_folder_at_a_time(room, phone):
    folders = ["Herbs/Rare"] * 130 + ["Herbs"] * 2 + ["Stones & <b>"] * 3
    items = [Entry(kind=Kind.ITEM, name=f"Thing {n:03}", folder=e) for n, e in enumerate(folders)]
    room.desk.apply(Edit("Add", creating(*items)))

    def follow(page, words):
        [link] = (each for each in page.select("a.folder") if each.text.startswith(words))
        return page_at(phone, link["href"].removeprefix("#"))

    def things(page):
        return [each.text for each in page.select(".row b") if each.text.startswith("Thing")]

    world = page_at(phone, "world")
    assert not things(world)
    assert follow(world, "Stones").h1.text == "Stones & <b>"
    herbs = follow(world, "Herbs")
    assert things(herbs) == ["Thing 130", "Thing 131"]
    last = follow(follow(herbs, "Rare"), "Thing 120 – Thing 129")
    assert (last.h1.text, len(things(last))) == ("Herbs › Rare", 10)


def test_what_is_concealed_goes_at_once_and_reads_as_what_never_was(room, phone):
    pavel = room.id("Pavel")
    room.desk.revise("Edit", Entry, pavel, lambda e: replace(e, facts=(Fact("Owns a zeppelin"),)))
    assert "zeppelin" in page_at(phone, anchor_of(pavel)).text
    assert page_at(phone, "search?words=zeppelin").select_one(".row b").text == "Pavel"
    before = phone.state()["world"]

    set_secret(room.desk, [pavel], True)
    assert phone.state()["world"] != before
    assert "Nothing has all of those words" in page_at(phone, "search?words=zeppelin").text
    unknown = (
        "e00",
        "m00",
        "eff",
        "in-note-ff",
        "in-note--99",
        "nonsense",
        "m" + pavel.encode().hex(),
    )
    assert {str(page_at(phone, each)) for each in unknown} == {
        str(page_at(phone, anchor_of(pavel)))
    }


def test_a_page_keeps_its_digest_until_it_changes(room, phone):
    pavel = room.id("Pavel")

    def digest():
        return page_at(phone, anchor_of(pavel)).body["data-served"]

    before = digest()
    room.desk.apply(Edit("Add", creating(Entry(kind=Kind.CHARACTER, name="Aaron"))))
    assert digest() == before
    room.desk.revise("Edit", Entry, pavel, lambda e: replace(e, text="Gone fishing."))
    assert digest() != before


def test_a_map_that_is_covered_again_is_not_served_as_it_was(room, phone):
    id = room.hosting.players.reader.maps()[0].id

    def shown():
        source = page_at(phone, f"m{id.encode().hex()}").select_one(".stage img")["src"]
        return source, files.opened(phone.ask(source.removeprefix("../")).body).getcolors(64)

    source, colours = shown()
    maps.lay_cover(room.desk, id, MapCover.box((0, 0), (1, 1)))
    assert colours is None
    assert shown()[0] != source
    assert shown()[1] is not None


def test_a_search_finds_what_a_recap_and_the_timeline_tell(room, phone):
    sites.play_an_evening(room.desk)
    assert (
        page_at(phone, "search?words=signals+woke").select_one(".row b").text == "Session 1 recap"
    )
    assert "In the timeline" in page_at(phone, "search?words=signals+woke").text
    assert not page_at(phone, "search?words=halloran+listening").select(".row, .chip")


def test_an_id_that_a_file_made_up_stays_out_of_the_markup(room, phone):
    odd = "</style><b id=odd> /?#"
    picture = Picture.of(files.saved(Image.new("RGB", (9, 9), "red")))
    entry = Entry(id=odd, kind=Kind.PLACE, name="Oddity", picture=odd)
    room.desk.apply(Edit("Add", creating(replace(picture, id=odd, held=picture.id), entry)))
    pages = {each: phone.ask(f"world/{each}").text for each in ("world", anchor_of(odd))}
    assert all("Oddity" in each and "id=odd" not in each for each in pages.values())
    own = [each for each in pictures_on(pages) if each.endswith(anchor_of(odd)[1:])]
    assert [phone.ask(each).status for each in own] == [200, 200]


def test_words_that_are_sought_stay_text(phone):
    page = page_at(phone, "search?words=%22%3E%3Cscript%3E%ff")
    assert page.select_one("input")["value"] == '"><script>\N{REPLACEMENT CHARACTER}'
    assert not page.body.select("script")

import pytest

from paradox_desk.exchange.sources import read_sources
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture, checksum
from paradox_desk.text import picture_markup, pictures_in
from tests.exchange.files import find, send, take, told, vault
from tests.pictures.files import PRIVATE, plain, with_private_details

ONE, TWO, THREE = (plain((shade, 0, 0)) for shade in (1, 2, 3))


@pytest.fixture
def visible(desk, tmp_path):
    return lambda files: take(desk, vault(tmp_path / "Vault", files))


def shown(desk, name, reader=None):
    entry = (reader or desk.current()).entry(find(desk, name).id)
    return [desk.current().get(Picture, id).data for id in pictures_in(entry.text)]


def test_each_picture_stands_in_its_place_and_makes_no_note(desk, narrator, visible):
    text = "A ![[a.png|200]] b ![The cellar](art/b%20(old).png) c ![c.png](<art/c.png>)"
    visible({"Abbey.md": text, "art/a.png": ONE, "art/b (old).png": TWO, "art/c.png": THREE})
    a, b, c = map(checksum, (ONE, TWO, THREE))
    entry = find(desk, "Abbey").entry
    assert entry.text == f"A ![|200](picture:{a}) b ![The cellar](picture:{b}) c ![](picture:{c})"
    assert (entry.picture, narrator.count()) == (None, 1)


@pytest.mark.parametrize(
    ("embed", "wanted"),
    [
        ("![](Mill/image.png)", [TWO]),
        ("![](../Places/Abbey/image.png)", [ONE]),
        ("![[Places/Mill/IMAGE.PNG]]", [TWO]),
        ("![[Vault/Places/Mill/image.png]]", [TWO]),
        ("![[image.png]]", [THREE]),
        ('<img src="Abbey/image.png">', [ONE]),
        ("![a][1]\n\n[1]: Mill/image.png", [TWO]),
        ("![[Tower/lone.png]]", []),
        ("![[lost.png]] ![[Abbey/image.png]]", [ONE]),
        ("```leaflet\nimage: [[lone.png]]\n```", [ONE]),
        ("```statblock\nimage: lone.png\n```", [ONE]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_is_found_as_obsidian_finds_it(desk, visible, embed, wanted):
    pictures = {"Places/Abbey/image.png": ONE, "Places/Mill/image.png": TWO, "Art/lone.png": ONE}
    visible({"Places/Inn.md": embed, "Places/image.png": THREE, **pictures})
    assert shown(desk, "Inn") == wanted


@pytest.mark.parametrize(
    ("form", "name"), [("WEBP", "a.webp"), ("HEIF", "a.HEIC"), ("GIF", "a.gif")]
)
def test_every_format_comes_in_as_it_is(desk, visible, form, name):
    data = plain(size=(1600, 64), form=form)
    visible({"Inn.md": f"![[{name}]]", name: data})
    assert shown(desk, "Inn") == [data]


def test_a_key_gives_the_portrait_and_other_keys_pictures_go_in_the_text(desk, players, visible):
    head = "image: a.png\nmap: '[[b.png]]'\ngm_map: c.png"
    visible({"Inn.md": f"---\n{head}\n---\nWarm.", "a.png": ONE, "b.png": TWO, "c.png": THREE})
    entry = find(desk, "Inn").entry
    assert (entry.picture, entry.facts) == (checksum(ONE), ())
    assert sorted(shown(desk, "Inn")) == sorted([TWO, THREE])
    assert shown(desk, "Inn", players) == [TWO]


def test_the_name_of_a_missing_portrait_is_kept_from_players(desk, players, visible):
    visible({"Odo.md": "---\nimage: werewolf.png\n---\n"})
    assert find(desk, "Odo").entry.facts[0].text == "image: werewolf.png"
    assert players.entry(find(desk, "Odo").id).facts == ()


def test_a_picture_is_as_secret_as_its_place(players, visible):
    text = "![[a.png]] %% ![[b.png]] %%\n## GM Notes\n![[c.png]]"
    visible({"Inn.md": text, "a.png": ONE, "b.png": TWO, "c.png": THREE})
    reached = [players.get(Picture, checksum(each)) is not None for each in (ONE, TWO, THREE)]
    assert reached == [True, False, False]


def test_what_cannot_come_in_is_named_and_the_rest_comes(desk, visible):
    text = "![[cut.png]] ![[lost.png]] ![[a.svg]] ![[a.png]]"
    files = {"cut.png": ONE[:50], "a.svg": "<svg/>", "a.png": TWO, "idle.png": THREE, "a.pdf": ""}
    said = told(visible({"Inn.md": text, **files}))
    assert shown(desk, "Inn") == [TWO]
    for words in (
        "“cut.png” is damaged",
        "no picture “lost.png”",
        "“a.svg” is not",
        "idle.png: Sk",
    ):
        assert words in said


def test_a_note_alone_brings_the_pictures_beside_and_below_it(desk, tmp_path):
    text = "![[a.png]] ![](Inn/b.png) ![](../c.png)"
    files = {"in/Inn.md": text, "in/a.png": ONE, "in/Inn/b.png": TWO, "c.png": THREE}
    take(desk, vault(tmp_path / "Vault", files) / "in" / "Inn.md")
    assert shown(desk, "Inn") == [ONE, TWO]


def test_reading_pictures_shows_its_progress(tmp_path):
    folder = vault(tmp_path, {"Inn.md": "![[a.png]] ![[b.png]]", "a.png": ONE, "b.png": TWO})
    steps = []
    read_sources([folder], lambda *step: steps.append(step))
    assert steps[-2:] == [("Reading pictures", 0, 2), ("Reading pictures", 1, 2)]


def test_an_export_embeds_the_files_that_it_writes_and_comes_back_whole(
    desk, another_desk, visible, tmp_path
):
    text = (
        "![[Art/a.png|Quay|80]]\n\n```leaflet\nimage: [[b.png]]\n```\n\n|a|\n|-|\n|![[a.png\\|9]]|"
    )
    visible({"Quay.md": text, "Art/a.png": ONE, "b.png": TWO})
    out = send(desk, tmp_path / "out")
    written = (out / "Quay.md").read_text(encoding="utf-8")
    for embed in ("![[Quay.png|Quay|80]]", "image: [[Quay 2.png]]", "|![[Quay.png\\|9]]|"):
        assert embed in written.rpartition("---\n")[2]
    assert [(out / "Pictures" / name).read_bytes() for name in ("Quay.png", "Quay 2.png")] == [
        ONE,
        TWO,
    ]
    take(other := another_desk(), out)
    assert find(other, "Quay").entry == find(desk, "Quay").entry
    assert shown(other, "Quay") == [ONE, TWO]


def test_players_get_a_clean_copy_named_for_the_entry_which_comes_back_as_the_original(
    desk, another_desk, visible, tmp_path
):
    name = f"{PRIVATE}.jpg"
    visible({"Tower.md": f"---\nimage: {name}\n---\n![[{name}]]", name: with_private_details()})
    before, out = find(desk, "Tower").entry, send(desk, tmp_path / "out", Audience.PLAYERS)
    files = sorted(each for each in out.rglob("*") if each.is_file())
    assert [each.name for each in files] == ["Tower.jpg", "Tower.md"]
    assert not any(PRIVATE.encode() in each.read_bytes() for each in files)
    take(desk, out)
    assert find(desk, "Tower").entry == before
    take(other := another_desk(), out)
    assert shown(other, "Tower") == [files[0].read_bytes()]


@pytest.mark.parametrize("audience", Audience)
def test_a_picture_in_a_sheets_own_text_goes_with_the_notes(desk, another_desk, tmp_path, audience):
    picture, scene = Picture.of(ONE, "Map"), Entry(kind=Kind.SCENE, name="Ambush")
    plan = SceneBuild(id=scene.id, agenda=f"Here: {picture_markup(picture.id)}")
    desk.apply(Edit("Add", creating(picture, scene, plan)))
    take(other := another_desk(), send(desk, tmp_path / "Out", audience))
    [id] = pictures_in(find(other, "Ambush").build.agenda)
    assert other.current().get(Picture, id).width == picture.width
    assert not find(other, "Ambush").entry.facts

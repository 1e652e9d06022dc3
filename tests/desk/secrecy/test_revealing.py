from random import Random

import pytest

from paradox_desk.desk.entries.editing import Sheet, add
from paradox_desk.desk.note_page import page_of
from paradox_desk.desk.secrecy.parts import SHEET
from paradox_desk.desk.secrecy.revealing import Among, Revealing
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Fact, Label, Relationship
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup
from tests.exchange.files import records, take, vault
from tests.pictures.files import plain


def surveyed(desk, ids=(), folders=()):
    revealing = Revealing(desk.current(), ids, folders)
    list(revealing.survey())
    return revealing


def names(revealing, ids):
    return sorted(revealing.listed[id].name for id in ids)


def test_a_folder_brings_the_secrets_in_and_below_it(desk, note):
    for name, folder in (("Inn", "Town"), ("Cellar", "Town/Under"), ("Far", "Townlands")):
        note(name, folder=folder, secret=True)
    note("Square", folder="Town")
    revealing = surveyed(desk, folders=["Town"])
    assert names(revealing, revealing.ticked) == ["Cellar", "Inn"]
    revealing.list_every_secret()
    assert names(revealing, revealing.among(Among.UNTICKED)) == ["Far"]


def test_with_no_secret_picked_every_secret_is_listed_and_none_ticked(desk, note):
    square, inn = note("Square"), note("Inn", secret=True)
    revealing = surveyed(desk, [square.id])
    assert (list(revealing.listed), revealing.ticked) == ([inn.id], set())


def test_a_marked_entry_is_ticked_only_by_itself(desk, note):
    note("Inn", folder="Town", secret=True)
    note("Lair", folder="Town/GM", secret=True)
    mole = note("Mole", folder="Town", tags=(Label("spoiler"),), secret=True)
    revealing = surveyed(desk, folders=["Town"])
    revealing.tick(list(revealing.listed))
    assert names(revealing, revealing.ticked) == ["Inn"]
    revealing.tick([mole.id])
    assert names(revealing, revealing.ticked) == ["Inn", "Mole"]


def test_what_its_file_marks_as_secret_starts_unticked(desk, tmp_path):
    files = {"Town/Inn.md": "", "Town/Tunnel.md": "---\npublic: false\n---\n"}
    take(desk, vault(tmp_path / "Vault", files), secret=None)
    revealing = surveyed(desk, folders=["Town"])
    assert (len(revealing.listed), names(revealing, revealing.ticked)) == (2, ["Inn"])


def test_doubtful_parts_are_pointed_out_and_can_be_kept_secret(desk, note, players):
    text = "A miller.\n## Looks\nFloury.\n## What He Knows\nCANARY\n## Home\n**True name:** CANARY"
    facts = Fact("motivation: CANARY"), Fact("age: 50"), Fact("goal: CANARY", secret=True)
    odo = note("Odo", text=text, facts=facts, tags=(Label("traitor"),), secret=True)
    revealing = surveyed(desk, [odo.id])
    doubts = [part.label for part in revealing.doubts(odo.id)]
    assert doubts == ["traitor", "motivation", "What He Knows", "True name"]
    revealing.keep_every_doubt()
    desk.apply(revealing.edit())
    shown = players.entry(odo.id)
    assert "CANARY" not in repr(shown)
    assert ("Floury" in shown.text, shown.facts, shown.tags) == (True, (Fact("age: 50"),), ())
    assert repr(desk.current().entry(odo.id)).count("CANARY") == 4


def test_a_sheet_can_stay_secret(desk, players):
    id = add(desk, Sheet.AGENT, secret=True)
    revealing = surveyed(desk, [id])
    revealing.keep(SHEET.key, [id])
    desk.apply(revealing.edit())
    assert (players.entry(id) is None, players.build(id)) == (False, None)


@pytest.mark.parametrize("seed", range(4))
def test_the_preview_is_what_players_then_get_and_one_undo_takes_it_back(desk, note, players, seed):
    random, made = Random(seed), []
    pictures = [Picture.of(plain((shade, 0, 0))) for shade in range(8)]
    desk.apply(Edit("Add Pictures", creating(*pictures)))
    for place, picture in enumerate(pictures):
        a, b, c = (random.randrange(8) for _ in range(3))
        text = f"[[E{a}#Plans]] [x](Alias{b})\n## Plans\n![[E{c}]] {picture_markup(picture.id)}"
        text += "\n%%no%%"
        parts = {
            "aliases": (Label(f"Alias{place}", random.random() < 0.3),),
            "facts": (Fact(f"knows: [[E{b}]]"),),
            "relationships": tuple(Relationship(each.id, "owes") for each in made[-2:]),
        }
        made.append(note(f"E{place}", text=text, secret=place > 0, **parts))
    ids, before = [each.id for each in made], records(desk)
    revealing = surveyed(desk, ids)
    revealing.untick(random.sample(ids, 3))
    for id in revealing.listed:
        revealing.keep(random.choice(revealing.parts[id]).key, [id])
    preview = revealing.players_reader(min(revealing.ticked))

    def seen(reader):
        entries = [(reader.entry(id), reader.listed(id)) for id in ids]
        aliases = [reader.follow(f"Alias{place}", ids[0]) for place in range(8)]
        pages = [page_of(reader, each.id, each.text) for each, _ in entries if each]
        return entries, aliases, pages, [reader.get(Picture, each.id) for each in pictures]

    foreseen = seen(preview)
    assert records(desk) == before
    desk.apply(revealing.edit())
    assert seen(players) == foreseen
    desk.undo()
    assert records(desk) == before

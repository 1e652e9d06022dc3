import pytest

from paradox_desk.store.records.entries import Map
from paradox_desk.store.records.pictures import Picture
from tests.exchange.files import PNG, find, for_players, take, told, vault, write


@pytest.mark.parametrize(
    "text",
    [
        "- Open\n- (Secret) CANARY\n  - CANARY\n- Plain",
        "- Open\n- CANARY (DM secret)\n- Plain",
        "1. Open\n2. CANARY\n   CANARY **[GM only]**\n3. Plain",
        "Open\n\nCANARY, wrapped\nCANARY (*hidden*).\nCANARY\n\nPlain",
        "Open\n\n## CANARY (Hidden)\n\nCANARY\n\n## Plain",
        "Open\n\n## CANARY - private\n\nCANARY\n\n## Plain",
        "Open\n\n(Secret)\n\nCANARY\n\n## Plain",
        "> Open\n>\n> CANARY (spoiler)\n\nPlain",
        "| Who | Is |\n|-|-|\n| Open | x |\n| CANARY | (secret) |\n| Plain | y |",
        "| Open | Aim (hidden) | b |\n|-|-|-|\n| Plain | CANARY | y |",
        "---\nallies (hidden): CANARY\n---\nOpen Plain",
    ],
)
def test_a_mark_in_brackets_conceals_what_it_stands_in(desk, tmp_path, text):
    take(desk, write(tmp_path / "Odo.md", text))
    shown = for_players(desk)
    assert ("Open" in shown, "Plain" in shown, "CANARY" in shown) == (True, True, False)


@pytest.mark.parametrize(
    "text",
    [
        "(Hidden Valley)",
        "(no secret)",
        "[[Secrets]]",
        "[secrets](https://example.org)",
        "f(secret)",
    ],
)
def test_other_brackets_conceal_nothing(desk, tmp_path, text):
    take(desk, write(tmp_path / "Odo.md", f"Open {text}"))
    assert "Open" in for_players(desk)


@pytest.mark.parametrize("file", ["Crypt DM View.png", "crypt_gm.png", "Secrets/crypt.png"])
@pytest.mark.parametrize(
    "text", ["Open\n\n![[@]]", "Open\n\n```leaflet\nimage: @\n```", "---\nimage: @\n---\nOpen"]
)
def test_a_picture_whose_file_is_marked_is_concealed(desk, players, tmp_path, file, text):
    take(
        desk, vault(tmp_path / "v", {"Crypt.md": text.replace("@", file.split("/")[-1]), file: PNG})
    )
    id, picture = find(desk, "Crypt").id, Picture.of(PNG).id
    assert desk.current().get(Picture, picture)
    assert (players.get(Picture, picture), players.get(Map, id)) == (None, None)
    assert players.entry(id).text.strip() == "Open"


def test_a_caption_marks_a_picture_and_the_notes_own_name_does_not(desk, tmp_path):
    text = "![[Wand of Secrets.png]]\n\n![GM's copy](a.png)"
    files = {"Wand of Secrets.md": text, "Wand of Secrets.png": PNG, "a.png": PNG}
    assert "What goes under “a.png” is a secret" in told(take(desk, vault(tmp_path / "v", files)))
    assert for_players(desk).count("picture:") == 1

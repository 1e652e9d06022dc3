"""What stands in the open and still belongs to a secret: its footnote, or a link to its heading."""

from dataclasses import replace

import pytest

from paradox_desk.desk.dossier import dossier
from paradox_desk.publish.content.secrets import tells_secrets
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import conceal, passages_in, with_passage_revealed, without_secrets
from tests.exchange.files import change, find, send, take, vault, write


def rewrite(desk, entry, text):
    desk.revise("Edit", Entry, entry.id, lambda held: replace(held, text=text))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Kind.%%No.[^1]%%\n\n[^1]: A killer.", "Kind."),
        ("Kind.%%No.[^a]%%\r\n\r\n[^A]: A killer,\r\nat night.\r\n\r\nTall.", "Kind. Tall."),
        ("> [!secret]\n> No.[^1]\n\n[^1]: A killer.\n\n    At night.\n\nTall.", "Tall."),
        ("A[^1] %%b[^2]%%\n\n[^2]: Rope.\n[^1]: Open.", "A[^1] [^1]: Open."),
        ("A[^1] %%b[^1]%%\n\n[^1]: Open.", "A[^1] [^1]: Open."),
        ("A %%b[^1]%%\n\n[^1]: Rope[^2] %%and%% knife.\n[^2]: Hemp[^1].\n# Next", "A # Next"),
        ("A %%[the plan][1]%%\n\n[1]: https://example.org/ambush", "A"),
        ("%%[Ada]%%\n\n[Ada]: missing", "[Ada]: missing"),
    ],
)
def test_a_footnote_is_as_secret_as_the_places_that_call_it(typed, shown):
    assert " ".join(without_secrets(typed).split()) == shown


def test_a_footnote_is_concealed_with_its_words_and_revealed_by_itself():
    text = conceal("Kind. No.[^1]\n\n[^1]: A killer.", (6, 13))
    assert without_secrets(text) == "Kind."
    assert [each.can_be_revealed for each in passages_in(text)] == [True, False]
    text = with_passage_revealed(text, 0)
    assert without_secrets(text) == "Kind. No.[^1]"
    assert with_passage_revealed(text, 0) == "Kind. No.[^1]\n\n[^1]: A killer."


def test_a_players_copy_comes_back_and_the_secret_footnote_stays(desk, note, players, tmp_path):
    odo = note("Odo", text="Kind.%%No.[^1]%%\n\n- [[#Plot]]\n\n%%# Plot%%\n\n[^1]: A killer.")
    change(send(desk, tmp_path / "Out", Audience.PLAYERS) / "Odo.md", "[hidden]", "[hidden]\n\nHi.")
    take(desk, tmp_path / "Out")
    assert find(desk, "Odo").entry.text.replace("\n\nHi.", "") == odo.text
    assert players.entry(odo.id).text.split() == ["Kind.", "-", "[hidden]", "Hi."]


@pytest.mark.parametrize(
    "link",
    [
        "[[Odo#Vampire]]",
        "![[Odo#Vampire]]",
        "[his vampire past](Odo.md#vampire)",
        "[[Odo#^vampire]]",
    ],
)
def test_a_link_to_a_heading_is_hidden_for_as_long_as_the_heading_is(
    desk, note, narrator, players, link
):
    told = "# Looks\nTall.\n\n# Vampire\nBites. ^vampire"
    odo, mill = note("Odo", text=told), note("Mill", text=f"See {link}")
    inn = note("Inn", text="See [[Odo#Looks]]")
    for text, is_open in ((told.replace("# V", "%%# V") + "%%", False), (told + "\n\n%%x%%", True)):
        rewrite(desk, odo, text)
        assert players.entry(mill.id).text == (mill.text if is_open else "See [hidden]")
        assert players.entry(inn.id).text == inn.text
        assert (mill.id in [each.id for each in players.search("vampire")]) == is_open
        assert (mill.id in [each.id for each in players.linking_to(odo.id)]) == is_open
        assert tells_secrets(dossier(narrator, mill.id), narrator) != is_open


def test_a_table_of_contents_names_no_secret_heading(desk, players, tmp_path):
    text = "[[#Looks]] [[#The Ambush]] [Ambush](#the-ambush)\n# Looks\n# Secrets\n## The Ambush"
    take(desk, write(tmp_path / "Odo.md", text))
    assert players.entry(find(desk, "Odo").id).text == "[[#Looks]] [hidden] [hidden]\n# Looks"


def test_a_secret_is_known_by_the_words_that_a_stray_mark_leaves_in_doubt(note, players):
    note("The %%false%% Abbot %% of Eelby", secret=True)
    assert players.entry(note("Mill", text="[[The Abbot]]").id).text == "[hidden]"


def test_a_secret_that_its_file_renames_keeps_its_old_name_hidden(desk, note, players, tmp_path):
    words = "He wrecks ships by night, and preaches by day."
    folder = vault(tmp_path / "V", {"Wrecker.md": words, "Mill.md": "Old."})
    take(desk, folder, secret=None)
    (folder / "Wrecker.md").rename(folder / "Abbot.md")
    take(desk, folder, secret=None)
    assert find(desk, "Wrecker").entry.name == "Abbot"
    assert players.entry(note("Inn", text="[[Wrecker]]").id).text == "[hidden]"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("He bows *GM note: he lies*", "He bows"),
        ("- Open\n- Secrets\n\t- He lies\n\t\t- often\n\n\t- too\n- Tall", "- Open - Tall"),
        ("- Secrets\n- Tall", "- Secrets - Tall"),
        ("See [[Villain^a1b2]]", "See [hidden]"),
    ],
)
def test_other_habits_keep_their_secrets(desk, players, tmp_path, typed, shown):
    take(desk, vault(tmp_path / "V", {"Odo.md": typed, "GM/Villain.md": "Bad."}))
    assert " ".join(players.entry(find(desk, "Odo").id).text.split()) == shown


def test_a_key_that_repeats_the_name_is_not_kept_to_give_it_away(desk, tmp_path):
    take(desk, write(tmp_path / "Wrecker.md", "---\nName: Wrecker\ntitle: Lord of Eelby\n---\n"))
    assert [each.text for each in find(desk, "Wrecker").entry.facts] == ["title: Lord of Eelby"]

import re
from contextlib import suppress

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.notes.mapping import Clue, Mapping
from paradox_desk.exchange.notes.vocabulary import Meaning
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.kinds import Kind
from tests.exchange.files import PNG, find, take, told, vault, words, write


@pytest.fixture
def notes(desk, tmp_path):
    return lambda files, **choices: take(desk, vault(tmp_path / "vault", files), **choices)


@pytest.fixture
def one(desk, notes):
    def one(source):
        notes({"Ferry.md": source})
        return find(desk, "Ferry").entry

    return one


def test_front_matter_gives_the_kind_tags_aliases_and_facts(one):
    entry = one(
        "---\nKind: Item\ntags: [boat, old]\nalias: The Tub\nberth: 007\n---\n\nIt leaks.\n"
    )
    assert (entry.kind, entry.text, entry.secret) == (Kind.ITEM, "It leaks.", False)
    assert (words(entry.tags), words(entry.aliases)) == (["boat", "old"], ["The Tub"])
    assert entry.facts == (Fact("berth: 007"),)


@pytest.mark.parametrize(
    ("path", "head", "kind"),
    [
        ("A.md", "type: NPC", Kind.CHARACTER),
        ("A.md", "tags:\n\xa0\xa0-\xa0npc", Kind.CHARACTER),
        ("A.md", "Typ: Ort", Kind.PLACE),
        ("A.md", 'tipo: "[[Facção]]"', Kind.FACTION),
        ("A.md", "tags:\n  - npc/ally", Kind.CHARACTER),
        ("A.md", "tags: #old #world/location", Kind.PLACE),
        ("02 🏰 Locations/North/A.md", "", Kind.PLACE),
        ("Places/People/A.md", "", Kind.CHARACTER),
        ("Places/A.md", "type: item", Kind.ITEM),
        ("Steps/A.md", "", Kind.NOTE),
    ],
)
def test_the_kind_comes_from_a_key_a_tag_or_a_folder(desk, notes, path, head, kind):
    notes({path: f"---\n{head}\n---\n"})
    assert find(desk, "A").entry.kind is kind


def test_a_mapping_overrules_the_usual_meanings(desk, notes):
    mapping = Mapping({"twist": Meaning.SECRET_FACT}, {(Clue.FOLDER, "Crews"): Kind.FACTION})
    notes({"Crews/A.md": "---\nTwist: broke\n---\n"}, mapping=mapping)
    entry = find(desk, "A").entry
    assert (entry.kind, entry.facts) == (Kind.FACTION, (Fact("Twist: broke", secret=True),))


@pytest.mark.parametrize(
    ("head", "fact"),
    [
        ("home: [[Quay]]", "home: [[Quay]]"),
        ("home: [[Quay]], [[Inn|the inn]]", "home: [[Quay]], [[Inn|the inn]]"),
        ('home:\n- [[Quay]]\n- "[[Inn]]"', "home: [[Quay]], [[Inn]]"),
        ("home:\n\t- Quay\n\t- Inn", "home: Quay, Inn"),
        ("motto: Sail: or sink", "motto: Sail: or sink"),
        ('motto: "never closed', 'motto: "never closed'),
        ("motto: *loud* & @proud", "motto: *loud* & @proud"),
        ("berth: Dock #4", "berth: Dock #4"),
        ("leaves: 12:30", "leaves: 12:30"),
        ("country: NO", "country: NO"),
        ("crew:\n  day: 2\n  night: 1", "crew: day: 2, night: 1"),
        ("deep: " + "[" * 5000, "deep: " + "[" * 5000),
    ],
    ids=lambda value: value[:30],
)
def test_odd_front_matter_keeps_its_words_and_spoils_no_other_key(one, head, fact):
    entry = one(f"---\nkind: item\n{head}\nsecret: yes\n---\nText")
    assert (entry.kind, entry.secret, entry.text) == (Kind.ITEM, True, "Text")
    assert words(entry.facts) == [fact]


@pytest.mark.parametrize(
    "source",
    [
        "---\nsecret: true\n\nIt was never closed.",
        "\n---\nSecret: TRUE # for now\n...\n",
        "---\nsecret:true\n---\n",
        "---\nsecret: she sank it herself\n---\n",
        "---\nsecret: false\nsecret: true\n---\n",
        "\ufeff---\r\nsecret: true\r\n---\r\n",
        "---\ntags: gm-only\n---\n",
        "---\nkind: scene\n---\n",
    ],
)
def test_a_note_that_means_to_be_secret_is(one, players, source):
    assert one(source).secret
    assert players.listing() == []


@pytest.mark.parametrize(
    "head",
    [
        "mood: calm\n%%\nculprit: the cook\n%%",
        "a: 1 %%\nculprit: the cook\nb: 2 %%",
        "tags: [%%one, the cook%%]",
        "tags: #open %%one #the cook%%",
        "aliases: %% one, the cook",
    ],
)
def test_a_secret_passage_in_front_matter_is_not_taken_apart(one, players, head):
    entry = one(f"---\n{head}\n---\nText")
    assert "the cook" in repr(entry)
    assert "cook" not in repr(players.entry(entry.id))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "---\nOnly a rule, and prose.\n---\nMore",
        "> [!infobox|right]\n> [hull:: oak]\n\n```dataviewjs\ndv.table([1])\n```\n<b>Bold</b>",
        "`[a](Quay.md)` and [the web](https://example.org/a.md)",
    ],
)
def test_text_is_kept_as_typed(one, text):
    assert one(text).text == text


@pytest.mark.parametrize(
    "source",
    [
        "| [[S.O.S. 🚢\\|call]] |",
        "[[Docks/S.O.S. 🚢.md|call]]",
        "[[s.o.s. 🚢#Past]]",
        "[[../Docks/S.O.S. 🚢]]",
        "[call](../Docks/S.O.S.%20🚢.md#Past)",
        "- a\n\n            - [[S.O.S. 🚢]]",
        "---\nsee: [[S.O.S. 🚢]]\n---\n",
    ],
)
def test_links_count_however_they_are_written(desk, narrator, notes, source):
    notes({"Docks/S.O.S. 🚢.md": "", "Log/From.md": source})
    assert [each.name for each in narrator.linking_to(find(desk, "S.O.S. 🚢").id)] == ["From"]


def test_one_name_in_two_folders_is_two_entries_and_dot_folders_are_ignored(narrator, notes):
    notes({"A/Index.md": "one", "B/Index.md": "two", ".trash/Old.md": "", "A/._Index.md": b"\0"})
    assert [(each.folder, each.name) for each in narrator.listing()] == [
        ("A", "Index"),
        ("B", "Index"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_survive_any_usual_encoding(one, encoding):
    assert one("Gómez Ação".encode(encoding)).text == "Gómez Ação"


def test_a_name_from_macos_matches_one_typed_elsewhere(narrator, notes):
    notes({"Go\u0301mez.md": ""})
    assert narrator.listing()[0].name == "G\u00f3mez"


def test_nothing_outside_the_folder_is_read(desk, notes, tmp_path):
    outside = vault(tmp_path / "outside", {"Diary.md": "private", "me.png": PNG})
    folder = vault(tmp_path / "vault", {"A.md": f"![](../outside/me.png) ![[{outside}/me.png]]"})
    with suppress(OSError):
        (folder / "Diary.md").symlink_to(outside / "Diary.md")
        (folder / "door").symlink_to(outside, target_is_directory=True)
    if not (folder / "door").exists():
        pytest.skip("This account cannot make links.")
    report = take(desk, folder)
    assert [(each.held.entry.name, each.held.entry.picture) for each in report.outcomes] == [
        ("A", None)
    ]
    assert "door: Skipped" in told(report)


def test_a_note_or_a_folder_past_a_limit_is_refused(desk, narrator, tmp_path):
    write(tmp_path / "big" / "Big.md", b"a" * (limits.NOTE_BYTES + 1))
    write(tmp_path / "deep" / ("d/" * 33) / "A.md", "")
    assert re.search(r"Big\.md: Skipped.*5 MB", told(take(desk, tmp_path / "big")))
    with pytest.raises(Refusal, match="more than 32 deep"):
        take(desk, tmp_path / "deep")
    assert narrator.count() == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_note_copied_from_a_terminal_comes_in_without_its_colours(one, encoding):
    assert one("\x1b[1;31mRed\x1b[0m alert\x1b[K".encode(encoding)).text == "Red alert"


def test_plain_text_is_not_taken_for_an_escaped_encoding(one):
    assert one("x ~{abcd~} y").text == "x ~{abcd~} y"


@pytest.mark.parametrize(
    ("source", "secret"),
    [
        ("The ferryman did it. #secret", True),
        ("#plot/GM-only\nHe did it.", True),
        ("---\nvisibility: GM\n---\nHe did it.", True),
        ("---\naudience: [gm, players]\n---\nIt leaks.", False),
        ("---\nvisibility: poor\n---\nFog.", False),
        ("---\nsecret: false\n---\nNo longer #secret", False),
        ("# Secret\nSee [[Bay#Secrets]], or ask the #secretary.", False),
    ],
)
def test_a_tag_in_the_text_or_an_audience_can_make_a_note_secret(one, source, secret):
    assert one(source).secret is secret

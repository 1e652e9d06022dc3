from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries import editing
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.log.journal import LogFilter, read_journal
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.jots import LONGEST, jot, jotting, take_back
from paradox_desk.desk.play.unrevealed import reveal, unrevealed
from paradox_desk.desk.secrecy.revealing import Revealing
from paradox_desk.rules.events import Jotted, Part, SecretRevealed
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.play.scenes import Reword
from paradox_desk.rules.reasons import Words
from paradox_desk.store.records.entries import AgentBuild, Fact, Label, Relationship
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.secret_parts import OF_A_MAP


def logged(reader, kind):
    lines = read_journal(reader, LogFilter()).lines
    return [describe(e.event).text for e in lines if isinstance(e.event, kind) and not e.struck]


def test_an_evening_of_talk_has_a_recap_and_the_narrators_lines_stay_out_of_it(case):
    jot(case.desk, "[[Ada]] asks about the will. %%He sweats.%%")
    jot(case.desk, "She is getting close", secret=True)
    ours, theirs = case.end()
    assert "Ada asks about the will. %%He sweats.%%" in ours
    assert "%%She is getting close%%" in ours
    assert theirs.endswith(".\n\nAda asks about the will.\n")
    assert logged(case.players, Jotted) == ["Ada asks about the will."]
    assert case.players.log.search("close", 9) == case.players.log.search("sweats", 9) == []


def test_a_jots_link_follows_a_rename_and_hides_with_its_entry(case):
    jot(case.desk, "[[Butler]] bows")
    rename(case.desk, case.id("Butler"), "Jenks")
    assert logged(case.players, Jotted) == logged(case.reader, Jotted) == ["Jenks bows"]
    assert len(read_journal(case.reader, LogFilter(words="Jenks")).lines) == 1
    case.change("Jenks", secret=True)
    assert logged(case.players, Jotted) == ["[hidden] bows"]
    assert "Jenks" not in repr(case.players.log(9))


def test_a_jot_does_not_say_who_is_behind_a_secret_alias_or_in_a_secret_passage(case):
    case.change("Butler", aliases=(Label("The Ripper", secret=True),))
    jot(case.desk, "[[The Ripper]] strikes %%in the [[Manor]]%%")
    rename(case.desk, case.id("Butler"), "Jenks")
    assert not any(name in repr(case.players.log(9)) for name in ("Jenks", "Butler", "Manor"))


def test_the_fallout_is_in_the_recap_and_undone_with_its_step(case):
    case.tabletop.make(TakeStep(case.id("Ada"), "step.brute_force"))
    case.tabletop.make(RollDice(), (6, 6, 6))
    case.tabletop.follow_up(jotting(case.reader, "The door splinters."))
    case.desk.undo()
    assert logged(case.reader, Jotted) == []
    case.desk.redo()
    assert case.end()[1].endswith("\n\nThe door splinters.\n")


def test_a_jot_can_be_taken_back_and_an_empty_or_huge_one_is_refused(case):
    jot(case.desk, "Oops")
    take_back(case.desk, case.reader.log(1)[0])
    assert logged(case.players, Jotted) == []
    for text in (" ", "a" * (LONGEST + 1)):
        with pytest.raises(Refusal):
            jot(case.desk, text)


def test_an_improvised_scene_becomes_an_entry_in_one_undo(case):
    before = case.reader.count()
    seating.begin_scene(case.tabletop, Words(), Words("Escape"), others_stay=False, group=object())
    scene = case.entry("Session 1, scene 1")
    plan = case.reader.build(scene.id)
    assert (scene.kind, plan.agenda, plan.session) == (Kind.SCENE, "Escape", 1)
    assert [each.entry_id for each in plan.cast] == [case.id("Ada")]
    case.desk.undo()
    assert case.reader.count() == before
    seating.reword(case.tabletop, Reword("The Roof", "", ""), object())
    assert case.tabletop.play.table.scene.title.sheet == case.id("The Roof")


def test_every_kind_of_reveal_is_logged_and_recapped(case):
    case.add("Key", Kind.ITEM, secret=True)
    case.change(
        "Butler",
        tags=(Label("thief", True),),
        aliases=(Label("Jenks", True),),
        relationships=(Relationship(case.id("Ada"), "fears", True),),
    )
    case.desk.revise("Hide", AgentBuild, case.id("Ada"), lambda each: replace(each, secret=True))
    case.start("Hall")
    for each in list(unrevealed(case.reader, map(case.id, ("Butler", "Key", "Ada")))):
        reveal(case.desk, each)
    logged = {line.event.part for line in case.players.log(99, kinds=[SecretRevealed])}
    assert logged == set(Part) - set(OF_A_MAP)
    assert case.end()[1].partition("## Came to light\n\n")[2].splitlines() == [
        "- Butler: Owes a fortune.",
        "- Butler: Did it",
        "- Butler fears Ada",
        "- Butler: Also called Jenks",
        "- Butler: Tagged thief",
        "- Ada: Its sheet or plan",
        "- Key",
    ]


def test_a_reveal_made_anywhere_is_logged_once_and_undone_with_it(case):
    key, map_ = (case.add(name, Kind.ITEM, secret=True) for name in ("Key", "Map"))
    editing.set_secret(case.desk, [key], False)
    case.desk.apply(Revealing(case.reader, [map_]).edit())
    case.change("Butler", text="Stiff. Owes a fortune.", facts=(Fact("Did it"),))
    assert logged(case.players, SecretRevealed) == [
        "Revealed: Key",
        "Revealed: Map",
        "Revealed: Butler · Owes a fortune.",
        "Revealed: Butler · Did it",
    ]
    case.desk.undo()
    assert len(logged(case.reader, SecretRevealed)) == 2


@pytest.mark.parametrize("halfway", ["Stiff. %%Owes a fortune.", "Stiff. Owes a fortune.%%"])
def test_rubbing_out_a_passages_marks_one_by_one_is_one_reveal(case, halfway):
    for text in (
        halfway,
        "Stiff. Owes a fortune.",
        "%%Stiff. Owes a fortune.",
        "Stiff. Owes a fortune.",
    ):
        case.change("Butler", text=text)
    assert logged(case.players, SecretRevealed) == ["Revealed: Butler · Owes a fortune."]


@pytest.mark.parametrize("text", ["Stiff.", "Stiff. %%Owes a lot.%%", "Stiff. %%Owes a fortune."])
def test_deleting_or_rewording_a_secret_is_no_reveal(case, text):
    case.change("Butler", text=text, facts=())
    assert case.reader.log(9, kinds=[SecretRevealed]) == []


def test_a_clue_told_in_a_secret_scene_reaches_players_without_the_scenes_name(case):
    case.start("Hall")
    case.reveal("Hall", "Wet boots")
    assert logged(case.players, SecretRevealed) == ["Clue found · Wet boots"]
    ours, theirs = case.end()
    assert "## Hall\n\n**Clue** · Hall: Wet boots" in ours
    assert "**Clue** · Wet boots" in theirs
    assert "Hall" not in theirs + repr(case.players.log(99))


def test_opening_a_fact_within_a_secret_entry_tells_players_nothing(case):
    case.start("Hall")
    case.change("Hall", facts=(Fact("Wet boots"),))
    assert "boots" not in repr(case.players.log(99)) + case.end()[1]


def test_what_is_concealed_again_leaves_the_players_log_and_the_recap(case):
    case.start("Hall")
    case.reveal("Butler", "Owes")
    case.change("Butler", text="Stiff. Owes a %%fortune%%.")
    assert "fortune" not in repr(case.players.log(99)) + "".join(case.end())

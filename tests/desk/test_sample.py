import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.play.seating import start_planned
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.sample import create_sample
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import links_in


def everything(reader):
    unowned = [dossier(reader, each.id) for each in reader.listing()]
    return unowned + [owned for each in unowned for owned in each.owned]


def test_nothing_in_the_sample_breaks_a_rule(sample_desk, rulebook):
    reader = sample_desk.current()
    for each in reader.listing():
        assert list(dossier(reader, each.id).problems(rulebook)) == [], each.name


def test_players_get_three_agents_and_three_actors_who_all_differ(sample_desk):
    seen = everything(sample_desk.campaign.read(Audience.PLAYERS))
    duties = {each.entry.name: each.agent.duty for each in seen if each.agent}
    assert duties["Agent Jagger"] == "duty.soldier"
    assert len(set(duties.values())) == 3
    assert len({each.actor.actor.belief for each in seen if each.actor}) == 3
    assert all(each.owned for each in seen if each.agent or each.actor)


def test_the_seven_named_fx_cost_what_the_rules_say(sample_desk, rulebook):
    costs = {
        each.entry.name: price(each.fx, rulebook).qi
        for each in everything(sample_desk.current())
        if each.fx
    }
    named = {"Blessing": 32, "Sense Magic": 20, "Reveal": 20, "Fade": 50, "Misknowing": 75}
    named |= {"Voodoo Doll": 64, "Defend the Flock": 51}
    assert named.items() <= costs.items()


def test_every_link_leads_somewhere(sample_desk):
    reader = sample_desk.current()
    for each in everything(reader):
        for link in links_in("\n".join(strings_in(each.entry))):
            assert reader.follow(link.target, each.id), link.target


def test_every_character_with_a_sheet_has_its_own_portrait(sample_desk):
    reader = sample_desk.current()
    characters = (each.id for each in reader.listing([Kind.CHARACTER]))
    pictures = [reader.entry(id).picture for id in characters if reader.build(id)]
    assert len(set(pictures)) == len(pictures) == 10
    assert all(reader.get(Picture, id).data.startswith(b"\x89PNG") for id in pictures)


def test_players_cannot_read_the_plot(sample_desk):
    seen = repr(everything(sample_desk.campaign.read(Audience.PLAYERS)))
    assert "Lucian Vale" in seen
    for secret in ("Halloran", "Lamplighter", "Gasworks", "Flawless recall", "%%", "[hidden]"):
        assert secret not in seen


def test_players_get_no_scene_and_no_secret_relationship(sample_desk):
    players = sample_desk.campaign.read(Audience.PLAYERS)
    labels = {tie.label for each in everything(players) for tie in each.entry.relationships}
    assert players.plan() == []
    assert "owes" in labels
    assert not labels & {"framed", "hides", "pocketed", "ran to"}


def test_each_case_is_four_scenes_that_start_on_the_table_with_their_clues(sample_desk):
    reader = sample_desk.current()
    tabletop, games = Tabletop(sample_desk, reader), []
    for scene in reader.plan():
        start_planned(tabletop, scene.id)
        table = tabletop.play.table
        games.append(table.game)
        assert table.scene.agenda.text
        assert len(table.scene.seats) >= 3
        assert any(fact.secret for fact in reader.entry(scene.id).facts)
    assert games == ["paradox"] * 4 + ["paradigm"] * 4


def test_the_sample_never_overwrites_a_file(tmp_path):
    path = tmp_path / "Mine.pdesk"
    path.write_text("mine")
    with pytest.raises(Refusal, match="already exists"):
        create_sample(path)
    assert path.read_text() == "mine"

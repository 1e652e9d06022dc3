from dataclasses import replace

import pytest

from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.publish.deck import deck
from paradox_desk.publish.freshness import remember_printed
from paradox_desk.publish.selection import By, Selection
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorPlay, AgentBuild, AgentPlay, Entry, Fact
from paradox_desk.store.records.kinds import Kind


@pytest.fixture
def desk(sample_desk):
    for audience in Audience:
        remember_printed(sample_desk, deck(sample_desk.campaign, audience).cards, audience)
    return sample_desk


def id_of(desk, name):
    return next(each.id for each in desk.current().listing([Kind.CHARACTER]) if each.name == name)


def offered(desk, audience=Audience.PLAYERS):
    return [card.title for card in deck(desk.campaign, audience, Selection(By.CHANGED)).cards]


def add_fact(desk, name, fact):
    desk.revise("Edit", Entry, id_of(desk, name), lambda e: replace(e, facts=(*e.facts, fact)))


def test_new_and_changed_cards_are_offered_until_they_are_printed(desk, note):
    assert offered(desk) == []
    note("Rumour")
    add_fact(desk, "Agent Jagger", Fact("Limps"))
    assert offered(desk) == ["Agent Jagger", "Rumour"]
    remember_printed(desk, deck(desk.campaign, Audience.PLAYERS).cards, Audience.PLAYERS)
    assert offered(desk) == []
    desk.undo()
    assert offered(desk) == ["Agent Jagger", "Rumour"]


def test_what_is_kept_in_pencil_puts_no_card_out_of_date(desk):
    def play(kind, name, **state):
        desk.revise(
            "Play", kind, id_of(desk, name), lambda p: replace(p, state=replace(p.state, **state))
        )

    play(AgentPlay, "Agent Jagger", cool=7, awesome=(2, 0))
    play(ActorPlay, "Sister Agnes", qi_spent=170, damage=12)
    assert offered(desk) == offered(desk, Audience.NARRATOR) == []


def test_deed_puts_its_actor_out_of_date(desk):
    record_deed(desk, id_of(desk, "Daishin Mori"), Deed("Lied", -1))
    assert offered(desk) == ["Daishin Mori"]


def test_new_secret_puts_only_the_narrators_card_out_of_date(desk):
    add_fact(desk, "Agent Jagger", Fact("Is a Karbon", secret=True))
    assert (offered(desk), offered(desk, Audience.NARRATOR)) == ([], ["Agent Jagger"])


def test_changed_cards_are_grouped_by_player(desk):
    for name, player in (
        ("Agent Jagger", "North"),
        ("Agent Okoro", "East"),
        ("Agent Reyes", "north"),
    ):
        desk.revise(
            "Edit",
            AgentBuild,
            id_of(desk, name),
            lambda b, p=player: replace(b, agent=replace(b.agent, player=p)),
        )
    assert offered(desk) == ["Agent Okoro", "Agent Jagger", "Agent Reyes"]

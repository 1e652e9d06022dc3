"""Files in each version of each format, which every later release must open."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from hashlib import sha256

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.rulebook.toml_file import read_rulebook
from paradox_desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.exchange.review import price_of
from paradox_desk.exchange.sources import read_sources
from paradox_desk.rules.events import StepRolled
from paradox_desk.rules.paradigm.basics.events import HealthChanged
from paradox_desk.rules.paradox.outcome import PayInstead
from paradox_desk.rules.rulebook.rule import RuleOrigin
from paradox_desk.store import schema
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.reader import NO_LIMIT, Audience
from paradox_desk.store.records.classes import local_classes, record_classes
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.entries import Entry, Fact, Label, Relationship
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.rows import Rows
from paradox_desk.text import placed_pictures
from tests.formats.write import (
    CAMPAIGN,
    EVENTS,
    EXCHANGE,
    HERE,
    LATEST_CAMPAIGN,
    LATEST_EXCHANGE,
    LATEST_RULEBOOK,
    RULEBOOK,
    SECOND_CAMPAIGN,
    SECOND_EXCHANGE,
    SECOND_RULEBOOK,
)

CAMPAIGNS = [CAMPAIGN, SECOND_CAMPAIGN, LATEST_CAMPAIGN]
EXCHANGES = [EXCHANGE, SECOND_EXCHANGE, LATEST_EXCHANGE]


@pytest.fixture(params=CAMPAIGNS)
def campaign(request, tmp_path):
    with Campaign(shutil.copy(HERE / request.param, tmp_path / "Old.pdesk"), writing=True) as old:
        yield old


@pytest.fixture(params=CAMPAIGNS + EXCHANGES)
def opened(request, tmp_path, desk):
    if request.param in EXCHANGES:
        carry_out(desk, plan_import(desk, read_sources([HERE / request.param]), Choices()))
        yield desk
        return
    with Campaign(shutil.copy(HERE / request.param, tmp_path / "Old.pdesk"), writing=True) as old:
        yield Desk(old)


latest = pytest.mark.parametrize("opened", [LATEST_CAMPAIGN, LATEST_EXCHANGE], indirect=True)


@pytest.mark.parametrize("opened", CAMPAIGNS[1:] + EXCHANGES[1:], indirect=True)
def test_pictures_keep_their_places_and_their_secrecy(opened):
    reader, players = opened.current(), opened.campaign.read(Audience.PLAYERS)
    chart, plan = (each.id for each in placed_pictures(reader.entry("place").text))
    assert players.entry("place").text == f"![Chart|300](picture:{chart})"
    assert [sha256(reader.get(Picture, id).data).hexdigest() for id in (chart, plan)] == [
        chart,
        plan,
    ]
    assert (players.get(Picture, chart).width, players.get(Picture, plan)) == (40, None)


def test_the_latest_campaign_needs_no_migration(tmp_path):
    with Rows(shutil.copy(HERE / LATEST_CAMPAIGN, tmp_path / LATEST_CAMPAIGN)) as rows:
        assert not schema.is_outdated(rows), "See tests/formats/write.py."


@latest
def test_every_kind_of_record_and_event_is_in_the_fixtures(opened):
    reader = opened.current()
    held = {kind for kind, _ in reader.inventory.record_keys()}
    held |= {type(line.event) for line in reader.log(NO_LIMIT)}
    missing = [each.__name__ for each in (*record_classes(), *EVENTS) if each not in held]
    assert not missing, "See tests/formats/write.py."
    assert {
        reader.entry(id).kind for _, id in reader.inventory.record_keys() if reader.entry(id)
    } == set(Kind)


def test_entries_keep_their_words_links_and_secrets(opened):
    reader, players = opened.current(), opened.campaign.read(Audience.PLAYERS)
    entry = reader.entry("agent")
    assert (entry.name, entry.folder) == ("Gómez Ação", "Crew/Deck")
    assert entry.text == "Lives at [[The Docks]]. %%Owes [[Мария]].%%"
    assert entry.aliases == (Label("時間"), Label("Karbon", secret=True))
    assert entry.facts == (Fact("Left-handed", contested=True), Fact("A Karbon", secret=True))
    assert entry.relationships == (Relationship("actor", "owes"),)
    assert reader.get(Picture, entry.picture).data.startswith(b"\x89PNG")
    assert [each.id for each in reader.linking_to("place")] == ["agent"]
    assert [each.name for each in reader.trash()] == ["Old Plan"]
    assert [each.id for each in reader.search("karbon")] == ["agent"]
    assert players.entry("agent").text == "Lives at [[The Docks]]."
    assert (players.entry("actor"), players.search("karbon")) == (None, [])
    check_in_full(opened.campaign.path)


def test_sheets_keep_their_choices_and_prices(opened, request):
    agent, step, actor, fx, scene = (
        dossier(opened.current(), id) for id in ("agent", "step", "actor", "fx", "scene")
    )
    assert (agent.agent.concept, agent.agent.duty) == ("Sniper", "duty.soldier")
    assert (step.step.action, step.step.target, step.owner.id) == ("draw first", 3, "agent")
    assert (actor.actor.qi(opened.rulebook), actor.play.state.damage) == (150 - 64, 7)
    base_cost = 1 if "-1." in request.node.name else 0  # The first default rulebook had one.
    assert [price_of(each, opened.rulebook) for each in (step, fx)] == [base_cost + 1 + 1, 64]
    assert fx.approved
    assert (scene.build.agenda, scene.build.place) == ("Get out alive", 2)


def test_the_log_keeps_its_numbers_times_and_strikes(opened):
    log = opened.current().log
    assert [line.number for line in log(NO_LIMIT) if line.struck] == [1]
    assert all(describe(line.event).what for line in log(NO_LIMIT) if not line.struck)
    [hurt], [roll] = (log(1, kinds=[kind]) for kind in (HealthChanged, StepRolled))
    assert (hurt.event.change, hurt.event.who.name) == (3, "Gómez Ação")
    assert roll.at == datetime(2030, 1, 2, 20, 30, tzinfo=UTC)
    assert (roll.event.result.won, roll.event.real_dice) == (False, True)


def test_the_step_in_progress_goes_on(opened):
    tabletop = Tabletop(opened, opened.current())
    assert tabletop.play.table.sequence.unsettled.attempt.step.ref.name == "Brute Force"
    cool = tabletop.play.agents["agent"].state.cool
    tabletop.make(PayInstead())
    assert (cool, tabletop.play.agents["agent"].state.cool) == (5 + 1, 5)


def test_the_campaign_keeps_its_history(campaign):
    assert [
        each.name for _, each in campaign.history(Audience.NARRATOR).versions(Entry, "agent")
    ] == ["Gomez"]


def lies_within(stored, read):
    if isinstance(stored, dict):
        return all(key in read and lies_within(held, read[key]) for key, held in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(read) and all(map(lies_within, stored, read))
    return stored == read


def test_no_stored_field_is_dropped_in_reading(campaign):
    """A field that was renamed with no migration would quietly go back to its default."""
    reader = campaign.read(Audience.NARRATOR)
    kinds = {each.__name__: each for each in (*record_classes(), *local_classes())}
    with closing(sqlite3.connect(campaign.path)) as database:
        sql = "SELECT type, id, body FROM record UNION ALL SELECT 'Entry', id, body FROM entry"
        pairs = [(body, reader.get(kinds[name], id)) for name, id, body in database.execute(sql)]
        bodies = database.execute("SELECT body FROM log ORDER BY number")
        pairs += [(b, line.event) for (b,), line in zip(bodies, reader.log(NO_LIMIT), strict=True)]
    for body, value in pairs:
        assert lies_within(json.loads(body), json.loads(to_json(value))), type(value)


def test_every_format_keeps_the_house_rule_and_the_published_ones(opened):
    for rulebook in (
        opened.rulebook,
        *(read_rulebook(HERE / e) for e in (RULEBOOK, SECOND_RULEBOOK, LATEST_RULEBOOK)),
    ):
        house, published = rulebook.rule("scene_cool"), rulebook.rule("step.brute_force")
        assert (house.value, house.origin) == (5, RuleOrigin.TABLE)
        assert (published.target, published.origin) == (4, RuleOrigin.PUBLISHED)
        damage = rulebook.rule("effect.damage")
        assert (damage.qi, str(damage.dice), len(rulebook.paradox.simple_steps)) == (20, "1d6", 30)

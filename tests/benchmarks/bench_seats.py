"""A tap's result reaches eight phones within five of the desk's own rolls, in a large campaign.

The phones are another process, which speaks HTTP as their script does. No page is laid out.
"""

import json
import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import median
from threading import Barrier
from time import perf_counter, sleep
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from PySide6.QtCore import QEventLoop, QTimer

from paradox_desk.desk.entries.editing import duplicate
from paradox_desk.desk.play import seating
from paradox_desk.rules.paradigm.turn_order import BeginFight
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.seats.world import world_page
from paradox_desk.store.edits import Edit
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.table.view import TableView
from tests.benchmarks.campaigns import WORDS, large_campaign, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds, percentile
from tests.free_rolls import roll_step

RUNS, SEATS = 40, 8


class _Tap(NamedTuple):
    """The whole party are copies of `who`, and each in turn takes `action`."""

    who: str
    action: str
    dice: str
    in_a_fight: bool = False


_STEP = _Tap("Agent Jagger", "step.brute_force", "6 8 10")
_TEST = _Tap("Sister Agnes", "test", "3 4", in_a_fight=True)


class _Phone:
    def __init__(self, link):
        link = urlsplit(link)
        self._path, self._headers = link.path, {}
        self._line, self._stream = HTTPConnection(link.netloc), HTTPConnection(link.netloc)
        self._headers["Cookie"] = self.ask("")[0].headers["Set-Cookie"].partition(";")[0]
        self.ask("take", "")
        self._stream.request("GET", f"{self._path}changes", headers=self._headers)
        self._changes = self._stream.getresponse()

    def ask(self, path, body=None):
        self._line.request(
            "GET" if body is None else "POST", self._path + path, body, self._headers
        )
        reply = self._line.getresponse()
        data = reply.read()
        assert reply.status < 400, data
        return reply, data

    def fetch(self):
        self.state = json.loads(self.ask("state")[1])

    def follow(self, started):
        """Returns when this phone had the next change."""
        edition = self.state["edition"]
        started.wait()
        while self.state["edition"] == edition:
            if self._changes.readline().startswith(b"data"):
                self.fetch()
        return perf_counter()

    def catch_up(self):
        """Passes over what the stream has said so far."""
        self._stream.close()
        self._stream.request("GET", f"{self._path}changes", headers=self._headers)
        self._changes = self._stream.getresponse()
        while not self._changes.readline().startswith(b"data"):
            pass
        self.fetch()


def _play(links, tap, results):
    phones, times = [_Phone(each) for each in links], []
    with ThreadPoolExecutor(SEATS) as threads:
        for _, tapping in zip(range(RUNS), cycle(phones)):
            for each in phones:
                each.catch_up()
            started = Barrier(SEATS + 1)
            following = [threads.submit(each.follow, started) for each in phones]
            form = {"number": tapping.state["number"], "action": tap.action, "dice": tap.dice}
            line = HTTPConnection(urlsplit(links[0]).netloc)
            started.wait()
            sleep(0.05)
            began, body = perf_counter(), urlencode({**form, "need:aim": ""})
            line.request("POST", f"{tapping._path}choose", body, tapping._headers)
            assert line.getresponse().status == 204
            times.append((max(each.result() for each in following) - began) * 1000)
    results.put(times)


def _megabytes():
    """On Linux."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def figures():
    yield from _figures(_STEP)
    yield from _figures(_TEST)


def _figures(tap):
    with window_on(large_campaign(20_000)) as window:
        desk, workspace = window.files.desk, window.workspace
        event = roll_step(desk, None, None, (), prepare(4))
        desk.campaign.apply(Edit("Fill", events=(event,) * 50_000))
        tabletop = workspace.tabs.open_tool(TableView).host.tabletop
        original = desk.current().follow(tap.who, "").id
        party = [duplicate(desk, original) for _ in range(SEATS)]
        seating.set_party(tabletop, party)
        if tap.in_a_fight:
            seating.start_planned(tabletop, desk.current().follow("The Grey Van", "").id)
            tabletop.make(BeginFight())
            assert set(party) < set(tabletop.play.actors)
        own = []
        for _, who in zip(range(RUNS), cycle(party)):
            workspace.dice.fill(who, tap.action, {"aim": ("",)})
            workspace.dice.real_dice.setText(tap.dice)
            painted()
            own.append(milliseconds(lambda: (workspace.dice.button.click(), painted())))
        before = _megabytes()

        from paradox_desk.ui.seats.phones import phones_of

        phones = phones_of(workspace)
        phones.invite("127.0.0.1", 0)
        phones.hosting.let_seats_roll(True)
        spawning = multiprocessing.get_context("spawn")
        results, loop, watch = spawning.Queue(), QEventLoop(), QTimer()
        players = spawning.Process(target=_play, args=(list(phones.links.values()), tap, results))
        players.start()
        watch.timeout.connect(lambda: players.is_alive() or loop.quit())
        watch.start(500)
        loop.exec()
        took, roll, added = (
            percentile(results.get(timeout=1)),
            percentile(own),
            _megabytes() - before,
        )
        name = f"A tap's result on {SEATS} phones, with 20,000 entries and 50,000 in the log"
        name += ", in a fight" * tap.in_a_fight
        baseline = f"{took:.0f} ms. The desk's own roll: {roll:.0f} ms, median {median(own):.0f}"
        yield Figure(name, took / roll, 5, "×", baseline)
        if tap.in_a_fight:
            return
        yield Figure("Memory added by hosting", 100 * added / before, 25, "%", f"{before:.0f} MB")
        yield from _world(phones.hosting, before)


def _world(hosting, megabytes_before):
    """Each page is written afresh, as it is after a change."""
    reader = hosting.players.reader
    notes = (f"e{each.id.encode().hex()}" for each in reader.listing([Kind.NOTE], RUNS))
    entry = None
    for name, goal, asked in (
        ("An entry", 100, [(each, "") for each in notes]),
        ("A search", 250, [("search", each) for each in WORDS[:RUNS]]),
        ("A list of 60", 1000, [("in-note--60", "")] * 5),
        *((f"The {e} tab", 1000, [(e, "")] * 5) for e in ("start", "world", "timeline")),
    ):
        took = percentile([milliseconds(partial(world_page, reader, *each)) for each in asked])
        entry = entry or took
        yield Figure(
            f"{name} of a phone's World", took, goal, "ms", f"{took / entry:.1f} × an entry"
        )
    added = 100 * (_megabytes() - megabytes_before) / megabytes_before
    yield Figure("Memory added by hosting, after all those", added, 25, "%")

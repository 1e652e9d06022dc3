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
from urllib.parse import urlencode, urlsplit

from PySide6.QtCore import QEventLoop, QTimer

from paradox_desk.desk.entries.editing import duplicate
from paradox_desk.desk.play import seating
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.seats.world import world_page
from paradox_desk.store.edits import Edit
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.table.view import TableView
from tests.benchmarks.campaigns import WORDS, large_campaign, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds, percentile
from tests.free_rolls import roll_step

RUNS, SEATS, STEP = 40, 8, "step.brute_force"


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


def _play(links, results):
    phones, times = [_Phone(each) for each in links], []
    with ThreadPoolExecutor(SEATS) as threads:
        for _, tapping in zip(range(RUNS), cycle(phones)):
            for each in phones:
                each.catch_up()
            started = Barrier(SEATS + 1)
            following = [threads.submit(each.follow, started) for each in phones]
            form = {"number": tapping.state["number"], "action": STEP, "dice": "6 8 10"}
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
    with window_on(large_campaign(20_000)) as window:
        desk, workspace = window.files.desk, window.workspace
        event = roll_step(desk, None, None, (), prepare(4))
        desk.campaign.apply(Edit("Fill", events=(event,) * 50_000))
        tabletop = workspace.tabs.open_tool(TableView).host.tabletop
        jagger = desk.current().follow("Agent Jagger", "").id
        party = [duplicate(desk, jagger) for _ in range(SEATS)]
        seating.set_party(tabletop, party)
        own = []
        for _, who in zip(range(RUNS), cycle(party)):
            workspace.dice.fill(who, STEP, {"aim": ("",)})
            workspace.dice.real_dice.setText("6 8 10")
            painted()
            own.append(milliseconds(lambda: (workspace.dice.button.click(), painted())))
        before = _megabytes()

        from paradox_desk.ui.seats.phones import phones_of

        phones = phones_of(workspace)
        phones.invite("127.0.0.1", 0)
        phones.hosting.let_seats_roll(True)
        spawning = multiprocessing.get_context("spawn")
        results, loop, watch = spawning.Queue(), QEventLoop(), QTimer()
        players = spawning.Process(target=_play, args=(list(phones.links.values()), results))
        players.start()
        watch.timeout.connect(lambda: players.is_alive() or loop.quit())
        watch.start(500)
        loop.exec()
        tap, roll, added = (
            percentile(results.get(timeout=1)),
            percentile(own),
            _megabytes() - before,
        )
        name = f"A tap's result on {SEATS} phones, with 20,000 entries and 50,000 in the log"
        baseline = f"{tap:.0f} ms. The desk's own roll: {roll:.0f} ms, median {median(own):.0f}"
        yield Figure(name, tap / roll, 5, "×", baseline)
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

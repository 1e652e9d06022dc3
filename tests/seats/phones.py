"""A desk with phones invited to 127.0.0.1, and a phone that speaks real HTTP to it."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from queue import SimpleQueue
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from bs4 import BeautifulSoup

from paradox_desk.desk.acting.venues import Venue
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.seats.hosting import Hosting
from paradox_desk.seats.server import PhoneServer


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: object

    @property
    def text(self):
        return self.body.decode(errors="replace")


class Room:
    """The test's thread stands for the window's. Its clock is never too quick for the guard."""

    def __init__(self, desk, port=0):
        self.desk, self.hosting = desk, Hosting(desk)
        self.choices, self.tabletop = self.hosting.choices, Tabletop(desk, desk.current())
        self._errands, self._phones = SimpleQueue(), ThreadPoolExecutor(1)
        self.server = PhoneServer(self.hosting, "127.0.0.1", port, self._ask)
        self.server.routes.choosing.clock = self.server.routes.reading.clock = count().__next__

    def close(self):
        self.server.stop()
        self.hosting.close()
        self._phones.shutdown()

    def id(self, name):
        return self.desk.current().follow(name, "").id

    def phone(self, who):
        """By name or by id. It has not opened its link yet."""
        holders = self.hosting.holders
        return Phone(
            self.server.link_to(holders.of(who) or holders.of(self.id(who))), self.wait_for
        )

    def let_go(self, **answers):
        """As the dice panel does, for the oldest choice."""
        choice = self.choices.held[0]
        venue = Venue(self.tabletop, choice.who)
        [action] = (each for each in venue.actions() if each.key == choice.desks_key)
        given = {**choice.answers, **{key: (value,) for key, value in answers.items()}}
        self.choices.let_go(choice.who, venue.ready(action, given))

    def wait_for(self, request):
        done = self._phones.submit(request)
        done.add_done_callback(lambda _: self._errands.put(None))
        while errand := self._errands.get(timeout=30):
            work, future = errand
            if not future.set_running_or_notify_cancel():
                continue
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
        return done.result()

    def _ask(self, work):
        future = Future()
        self._errands.put((work, future))
        return future


class Phone:
    """`wait_for` makes a request on another thread, while the desk's own goes on working."""

    def __init__(self, link, wait_for):
        self.link, self._wait_for, self.cookie = urlsplit(link), wait_for, ""
        self.heard = []

    def ask(self, path="", body=None, **headers):
        """With a body, it is a POST. Of a stream, it gives the first message."""
        address = path if path.startswith("/") else self.link.path + path
        body = urlencode(body, doseq=True) if isinstance(body, dict) else body

        def request():
            with closing(HTTPConnection(self.link.netloc, timeout=30)) as line:
                method = "GET" if body is None else "POST"
                line.request(method, address, body, {"Cookie": self.cookie, **headers})
                reply = line.getresponse()
                is_stream = "event-stream" in reply.headers.get("Content-Type", "")
                data = reply.readline() + reply.readline() if is_stream else reply.read()
                return Reply(reply.status, data, reply.headers)

        reply = self._wait_for(request)
        self.cookie = reply.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        self.heard.append((address, reply))
        return reply

    def sit(self):
        self.ask()
        assert self.ask("take", {}).status == 303
        return self

    def state(self, **fields):
        reply = self.ask(f"state?{urlencode(fields, doseq=True)}")
        assert reply.status == 200, reply.text
        return json.loads(reply.text)

    def part(self, name, **fields):
        return BeautifulSoup(self.state(**fields)["parts"][name], "html.parser")

    def actions(self):
        """By name, each one's key."""
        return {each.b.text: each["data-pick"] for each in self.part("act").select(".action")}

    def look_at(self, key, **answers):
        moment = self.part("act").select_one("[name=moment]")["value"]
        return self.part("act", moment=moment, action=key, **needs(answers))

    def form(self, key, dice="", **answers):
        return {"number": self.state()["number"], "action": key, "dice": dice, **needs(answers)}

    def choose(self, key, dice="", **answers):
        reply = self.ask("choose", self.form(key, dice, **answers))
        assert reply.status == 204, reply.text


def needs(answers):
    return {f"need:{key}": value for key, value in answers.items()}

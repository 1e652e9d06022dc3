"""Every address that a phone can ask for. These run on the server's thread."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache, partial
from threading import Event
from typing import Any, TypeVar, cast
from urllib.parse import parse_qs

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import (
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Route

from paradox_desk.base.refusal import Refusal
from paradox_desk.publish.site.hex_keys import text_of_key
from paradox_desk.seats import frame, table_page
from paradox_desk.seats.acting_page import NEED
from paradox_desk.seats.choices import SentForm
from paradox_desk.seats.guard import MOST_CHOICES, MOST_READS, Pace
from paradox_desk.seats.holders import PhoneSeat, new_key
from paradox_desk.seats.hosting import Hosting
from paradox_desk.seats.pictures import SHAPES, file_of, shown_picture
from paradox_desk.store.error_log import log_error
from paradox_desk.store.file.connection import Unusable

T = TypeVar("T")
OnTheWindow = Callable[[Callable[[], Any]], Future[Any]]
"""Has some work done on the window's thread, unless its future is cancelled first."""

_COOKIE, _KEY, _A_YEAR = "phone", re.compile(r"[\w-]{24}", re.ASCII), 365 * 24 * 3600
_PATIENCE, _HEARTBEAT = 10, 5
"""In seconds."""
_MOST_STREAMS, _MOST_FIELDS, _MOST_PICTURES_KEPT = 4, 500, 64
_KEPT = {"Cache-Control": "private, max-age=600"}
_DEAD_LINK = 404, "This link leads to no seat. Ask the Narrator for a new one."


class SeatRoutes:
    """Only `hosting.holders` is read from here. All else is asked of the window."""

    def __init__(self, hosting: Hosting, on_the_window: OnTheWindow) -> None:
        self._hosting, self._on_the_window = hosting, on_the_window
        self.stopping, self.has_been_reached = Event(), False
        self.choosing, self.reading = Pace(MOST_CHOICES), Pace(MOST_READS)
        self._file_of = lru_cache(_MOST_PICTURES_KEPT)(lambda it, shape, key: file_of(it, shape))
        self._news, self._changes, self._streams = asyncio.Event(), 0, Counter[str]()
        self._turns = defaultdict[object, asyncio.Lock](asyncio.Lock)
        choices = hosting.choices
        self.routes = [
            *(Route(address, self._file) for address in frame.files()),
            Route("/{link}/", self._page),
            Route("/{link}/take", self._take, methods=["POST"]),
            Route("/{link}/state", self._state),
            Route("/{link}/changes", self._stream),
            Route("/{link}/cards", self._cards),
            Route("/{link}/picture/{shape}/{key}", self._picture),
            Route("/{link}/world/{anchor}", self._world),
            Route("/{link}/choose", partial(self._send, choices.choose), methods=["POST"]),
            Route("/{link}/withdraw", partial(self._send, choices.withdraw), methods=["POST"]),
            Route("/{link}/jot", partial(self._send, choices.jot), methods=["POST"]),
        ]
        self.app = Starlette(
            routes=self.routes,
            exception_handlers={HTTPException: _refuse, Refusal: _refuse, Exception: _refuse},
        )

    def announce(self) -> None:
        """Wakes every stream."""
        self._changes += 1
        self._news.set()
        self._news = asyncio.Event()

    async def _file(self, request: Request) -> Response:
        kind = "text/css" if request.url.path.endswith(".css") else "text/javascript"
        return Response(frame.files()[request.url.path], headers=_KEPT, media_type=kind)

    async def _page(self, request: Request) -> Response:
        """The phone gets its key here, so that two taps on Take This Seat are one phone's."""
        phone = _phone(request) or new_key()

        def page(seat: PhoneSeat) -> str:
            name = self._hosting.name_of(seat.who)
            if seat.is_held_by(phone):
                return frame.seated(name)
            return frame.asking(name) if seat.is_asked_for_by(phone) else frame.door(name)

        response = HTMLResponse(await self._ask(request, page, seated=False))
        self.has_been_reached = True
        path = f"/{request.path_params['link']}/"
        response.set_cookie(_COOKIE, phone, _A_YEAR, path=path, httponly=True, samesite="lax")
        return response

    async def _take(self, request: Request) -> Response:
        if not (phone := _phone(request)):
            raise HTTPException(403, "Allow cookies in this browser, and open your link again.")
        await self._ask(request, lambda seat: self._hosting.take(seat, phone), seated=False)
        return RedirectResponse(".", 303)

    async def _state(self, request: Request) -> Response:
        sent = _form(request.scope["query_string"])
        return JSONResponse(await self._ask(request, lambda e: self._hosting.state(e.who, sent)))

    async def _cards(self, request: Request) -> Response:
        reader = self._hosting.players.reader
        return HTMLResponse(await self._ask(request, lambda e: table_page.own_cards(reader, e.who)))

    async def _picture(self, request: Request) -> Response:
        """A page may have a hundred, so their pace is not limited. They are made off the window."""
        shape, id = request.path_params["shape"], text_of_key(request.path_params["key"])
        reader = self._hosting.players.reader
        picture = await self._ask(request, lambda _: shown_picture(reader, id), paced=False)
        if picture is None or shape not in SHAPES:
            raise HTTPException(404, "There is no such picture.")
        async with self._turns[self._file_of]:
            data = await asyncio.to_thread(self._file_of, picture, shape, picture.key)
        return Response(data, headers=_KEPT, media_type="image/webp")

    async def _world(self, request: Request) -> Response:
        asked = request.path_params["anchor"], request.query_params.get("words", "").strip()
        page = await self._ask(request, lambda _: self._hosting.world(*asked))
        return HTMLResponse(page.encode(errors="replace"))

    async def _send(self, do: Callable[[str, SentForm], None], request: Request) -> Response:
        sent = _form(await request.body())
        await self._ask(request, lambda seat: do(seat.who, sent))
        return Response(status_code=204)

    async def _stream(self, request: Request) -> Response:
        """A sleeping phone's stream may never be seen to end, so newer ones push it out."""
        who = self._seat(request).who
        self.reading.require((who, True))
        self._streams[who] += 1
        mine = self._streams[who]

        async def numbers() -> AsyncIterator[str]:
            while not self.stopping.is_set() and self._streams[who] - mine < _MOST_STREAMS:
                news = self._news
                yield f"retry: 1000\ndata: {self._changes}\n\n"
                try:
                    self._seat(request)
                except HTTPException:
                    return
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT):
                        await news.wait()

        return StreamingResponse(numbers(), media_type="text/event-stream")

    def _seat(self, request: Request, *, seated: bool = True) -> PhoneSeat:
        seat = self._hosting.holders.at(request.path_params["link"])
        if seat is None:
            raise HTTPException(*_DEAD_LINK)
        if seated and not seat.is_held_by(_phone(request)):
            raise HTTPException(403, "This phone does not have that seat.")
        return seat

    async def _ask(
        self,
        request: Request,
        work: Callable[[PhoneSeat], T],
        *,
        seated: bool = True,
        paced: bool = True,
    ) -> T:
        """A phone has one request at a time with the window, which checks its seat again."""
        seat = self._seat(request, seated=seated)
        caller = seat.who, seat.is_held_by(_phone(request))
        if paced:
            (self.choosing if request.method == "POST" else self.reading).require(caller)
        try:
            async with asyncio.timeout(_PATIENCE), self._turns[caller]:
                done = self._on_the_window(lambda: work(self._seat(request, seated=seated)))
                return cast("T", await asyncio.wrap_future(done))
        except TimeoutError:
            raise HTTPException(503, "The desk is busy. Try again in a moment.") from None


def _phone(request: Request) -> str:
    key = request.cookies.get(_COOKIE, "")
    return key if _KEY.fullmatch(key) else ""


def _form(encoded: bytes) -> SentForm:
    try:
        text = encoded.decode(errors="replace")
        fields = parse_qs(text, keep_blank_values=True, max_num_fields=_MOST_FIELDS)
    except ValueError:
        raise HTTPException(400, "That form has too many fields.") from None
    answers = {
        name.removeprefix(NEED): tuple(values)
        for name, values in fields.items()
        if name.startswith(NEED)
    }
    names = "number", "moment", "action", "dice", "words"
    return SentForm(answers=answers, **{name: fields.get(name, [""])[-1] for name in names})


async def _refuse(request: Request, error: Exception) -> Response:
    """A fault's own words may hold anything, so they go only to the error log."""
    headers = None
    if isinstance(error, HTTPException):
        status, words, headers = error.status_code, error.detail, error.headers
        if status == 404 and not request.path_params:
            words = _DEAD_LINK[1]
    elif isinstance(error, Refusal) and not isinstance(error, Unusable):
        status, words = 409, str(error)
    else:
        log_error(error)
        status, words = 500, "Something went wrong on the desk. Ask the Narrator to do it there."
    if "text/html" in request.headers.get("accept", ""):
        is_passing = status in (429, 503) and request.method == "GET"
        return HTMLResponse(frame.refused(words, tries_again=is_passing), status, headers)
    return PlainTextResponse(words, status, headers)

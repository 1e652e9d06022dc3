"""Who holds which seat. It is kept in the user's own folder, and never in the campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import compare_digest, token_urlsafe

from pydantic import TypeAdapter, ValidationError

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.home import folder_for

MOST_SEATS, USUAL_PORT = 12, 8750


def new_key() -> str:
    """Of 144 random bits."""
    return token_urlsafe(18)


def _same(key: str, given: str) -> bool:
    return bool(key) and compare_digest(key.encode(), given.encode(errors="replace"))


@dataclass(frozen=True)
class PhoneSeat:
    """`link` is the secret in its address. `phone` and `asking` are the keys of the phone that
    holds it, and of another that waits for the Narrator's yes.
    """

    who: str
    link: str = field(default_factory=new_key)
    phone: str = ""
    asking: str = ""

    def is_held_by(self, phone: str) -> bool:
        return _same(self.phone, phone)

    def is_asked_for_by(self, phone: str) -> bool:
        return _same(self.asking, phone)


@dataclass(frozen=True)
class _Kept:
    address: str = ""
    port: int = USUAL_PORT
    seats: tuple[PhoneSeat, ...] = ()


_JSON = TypeAdapter(_Kept)


class SeatHolders:
    """Only the window's thread changes it. Any thread may read it."""

    def __init__(self, campaign: Path) -> None:
        self._file = folder_for(campaign) / "seats.json"
        try:
            self._kept = _JSON.validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            self._kept = _Kept()

    @property
    def seats(self) -> tuple[PhoneSeat, ...]:
        return self._kept.seats

    @property
    def last_address(self) -> tuple[str, int]:
        return self._kept.address, self._kept.port

    def at(self, link: str) -> PhoneSeat | None:
        return next((each for each in self.seats if _same(each.link, link)), None)

    def of(self, who: str) -> PhoneSeat | None:
        return next((each for each in self.seats if each.who == who), None)

    def remember_address(self, address: str, port: int) -> None:
        self._keep(replace(self._kept, address=address, port=port))

    def follow(self, party: Sequence[str]) -> None:
        """Whoever has left the party loses their link. Those who have a seat come first."""
        staying = [each for each in self.seats if each.who in party]
        joining = [PhoneSeat(who) for who in party if not self.of(who)]
        self._keep(replace(self._kept, seats=(*staying, *joining)[:MOST_SEATS]))

    def take(self, seat: PhoneSeat, phone: str) -> None:
        """The first phone has it. Another is left asking."""
        if not seat.phone:
            self._put(replace(seat, phone=phone))
        elif not (seat.is_held_by(phone) or seat.is_asked_for_by(phone)):
            if seat.asking:
                raise Refusal("Another phone is already waiting for this seat. Ask the Narrator.")
            self._put(replace(seat, asking=phone))

    def answer(self, who: str, *, is_yes: bool) -> None:
        """With a yes, the phone that was asking has the seat in place of the first."""
        if (seat := self.of(who)) and seat.asking:
            self._put(replace(seat, phone=seat.asking if is_yes else seat.phone, asking=""))

    def take_back(self, who: str) -> None:
        self._put(PhoneSeat(who))

    def _put(self, seat: PhoneSeat) -> None:
        seats = tuple(seat if each.who == seat.who else each for each in self.seats)
        self._keep(replace(self._kept, seats=seats))

    def _keep(self, kept: _Kept) -> None:
        """It holds from now on, even if the disk will not take it."""
        if kept == self._kept:
            return
        self._kept = kept
        with whole_file(self._file) as partial:
            partial.chmod(0o600)
            partial.write_bytes(_JSON.dump_json(kept))

"""The last choices of size and paper, and each printer offset, kept between starts."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.output.imposition import local_paper
from paradox_desk.printing.setup import Setup
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.home import home
from paradox_desk.store.records.codec import from_json, to_json


@dataclass(frozen=True)
class _Stored:
    setup: Setup
    offsets: dict[str, tuple[float, float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for offset in self.offsets.values():
            Setup(offset=offset)  # It refuses one that is out of range.


class PrintSettings:
    """Drift differs with the paper and the edge, so each pair has its own offset.

    Copies and audience are never kept: yesterday's must not surprise anyone today.
    """

    def __init__(self) -> None:
        self._path = home() / "printing.json"
        self._stored = _Stored(Setup(paper=local_paper()))
        with suppress(OSError, ValueError, Refusal):
            self._stored = from_json(_Stored, self._path.read_text(encoding="utf-8"))

    @property
    def setup(self) -> Setup:
        setup = self._stored.setup
        return replace(setup, offset=self._stored.offsets.get(_feed(setup), (0, 0)))

    def keep(self, setup: Setup) -> None:
        self._store(replace(self._stored, setup=replace(setup, copies=1, offset=(0, 0))))

    def keep_offset(self, offset: tuple[float, float]) -> None:
        offsets = self._stored.offsets | {_feed(self._stored.setup): offset}
        self._store(replace(self._stored, offsets=offsets))

    def _store(self, stored: _Stored) -> None:
        self._stored = stored
        # A full disk must not stop anyone from printing.
        with suppress(Refusal), whole_file(self._path) as partial:
            partial.write_text(to_json(stored), encoding="utf-8")


def _feed(setup: Setup) -> str:
    return f"{setup.paper} {'by hand' if setup.two_passes else setup.duplex}"

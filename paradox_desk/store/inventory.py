"""Everything that a campaign holds for one audience, for an export or to compare with one."""

from collections import defaultdict
from datetime import datetime

from sqlmodel import col, select

from paradox_desk.store.edits import PastLine, Strike
from paradox_desk.store.file.models import (
    EntryRow,
    PictureDetailRow,
    PictureUseRow,
    RecordRow,
    StrikeRow,
)
from paradox_desk.store.index.browsing import NO_LIMIT
from paradox_desk.store.log import LogReader
from paradox_desk.store.records.classes import record_classes
from paradox_desk.store.records.entries import ENTRY_PARTS, Entry, Record, TableRules
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.rows import Rows
from paradox_desk.store.secrecy.log_lines import WITHHELD

# The rest is the Narrator's bookkeeping, in which even an id can tell that a secret exists.
_FOR_PLAYERS = (Entry, Picture, TableRules, *ENTRY_PARTS)


class Inventory:
    def __init__(self, rows: Rows, *, for_players: bool) -> None:
        self._rows, self._for_players = rows, for_players

    def record_keys(self) -> list[tuple[type[Record], str]]:
        """What to ask the reader for. Entries come oldest first, as links break a tie."""
        classes = {kind.__name__: kind for kind in record_classes()}
        entries = select(EntryRow.id).order_by(col(EntryRow.number))
        in_use = col(PictureDetailRow.id).in_(select(PictureUseRow.picture_id))
        pictures = select(PictureDetailRow.id).where(in_use).order_by(PictureDetailRow.id)
        others = select(RecordRow.type, RecordRow.id).order_by(RecordRow.type, RecordRow.id)
        keys: list[tuple[type[Record], str]] = [
            *((Entry, id) for id in self._rows.all(entries)),
            *((Picture, id) for id in self._rows.all(pictures)),
            *((classes[name], id) for name, id in self._rows.all(others) if name in classes),
        ]
        return [key for key in keys if not self._for_players or key[0] in _FOR_PLAYERS]

    def whole_log(self) -> dict[int, PastLine]:
        """By number. Players get the lines that stand: a strike's name may be any words."""
        log = LogReader(self._rows, for_players=self._for_players)
        if self._for_players:
            known = (line for line in log(NO_LIMIT) if line.event != WITHHELD)
            return {line.number: PastLine(line.at, line.event) for line in known}
        strikes: dict[int, list[Strike]] = defaultdict(list)
        query = select(StrikeRow.line, StrikeRow.at, StrikeRow.edit).order_by(col(StrikeRow.number))
        for number, at, edit in self._rows.all(query):
            strikes[number].append(Strike(datetime.fromisoformat(at), edit))
        return {
            line.number: PastLine(line.at, line.event, tuple(strikes[line.number]))
            for line in log.as_stored()
        }

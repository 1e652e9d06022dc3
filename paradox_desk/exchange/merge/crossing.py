"""The base of a merge when two files have crossed in the post.

A file answers the last of ours that its sender had. If we took others of theirs after making that
one, what both sides know is our file with the changes that those brought.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from paradox_desk.desk.merging.fingerprints import Fingerprint, keyed, worded_fields
from paradox_desk.store.records.entries import Build, Entry
from paradox_desk.store.records.origins import ReceivedChange

Version = tuple[Entry, Build | None, Sequence[str]]


def shared_base(
    stamped: Fingerprint, takings: Sequence[ReceivedChange], versions: Sequence[Version]
) -> Fingerprint:
    """It has no key. A hash that none of the versions or takings has stays, and matches nothing."""
    changes = [(Fingerprint(each.was), Fingerprint(each.now)) for each in takings]
    known = [*(Fingerprint.of(*each) for each in versions), *chain.from_iterable(changes)]
    plain = {keyed(one, stamped.key): one for each in known for one in each.hashes}
    values = set(_renamed(stamped.values, plain))
    runs = {plain.get(path, path): _renamed(run, plain) for path, run in stamped.runs.items()}
    for was, now in changes:
        values = (values - (was.values - now.values)) | (now.values - was.values)
        runs = {
            path: _changed(runs.get(path, []), was.runs.get(path, []), now.runs.get(path, []))
            for path in runs | now.runs
        }
    base = Fingerprint.holding(values, runs)
    # A text that both have changed is no longer, as a whole, what either had.
    for entry, build, _ in versions if changes else ():
        for path, whole, pieces in worded_fields(entry, build):
            if base.run(path) != [base.hash(path, each) for each in pieces]:
                values.discard(base.hash(path, whole))
    return Fingerprint.holding(values, runs)


def _renamed(hashes: Iterable[str], plain: Mapping[str, str]) -> list[str]:
    return [plain.get(each, each) for each in hashes]


def _changed(run: list[str], was: list[str], now: list[str]) -> list[str]:
    """What was added goes after the piece that it follows there."""
    changed, place = list(run), 0
    for gone in (Counter(was) - Counter(now)).elements():
        if gone in changed:
            changed.remove(gone)
    added = (Counter(now) - Counter(was)) & (Counter(now) - Counter(changed))
    for piece in now:
        if added[piece]:
            added[piece] -= 1
            changed.insert(place, piece)
            place += 1
        elif piece in changed:
            place = changed.index(piece) + 1
    return changed

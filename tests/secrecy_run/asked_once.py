"""The views put the same questions to the file many times, and that is most of a step's cost."""

from contextlib import contextmanager
from functools import cache

from paradox_desk.store.log import END
from paradox_desk.store.reader import NO_LIMIT


@contextmanager
def queries_asked_once(campaign):
    """While nothing is written. It lies beneath all of the program's caches, and so spares none."""
    rows, answers = campaign._rows, {}
    ask, changes = rows.all, rows.driver.total_changes

    def answer(query, /, **values):
        key = query, repr(values)
        if key not in answers:
            answers[key] = ask(query, **values)
        return list(answers[key])

    rows.all, rows.pragma = answer, cache(rows.pragma)
    try:
        yield
    finally:
        del rows.all, rows.pragma
    assert rows.driver.total_changes == changes, "A view wrote to the campaign."


class LogReadOnce:
    """The views ask for parts of the players' log many times, and each reading is slow."""

    def __init__(self, log):
        self._log, self.lines = log, log(NO_LIMIT)

    def __call__(self, limit, *, after=0, before=END, kinds=()):
        wanted = (e for e in self.lines if isinstance(e.event, tuple(kinds) or object))
        found = [each for each in wanted if after < each.number < before]
        return found if limit == NO_LIMIT else found[-limit:]

    def __getattr__(self, name):
        return getattr(self._log, name)

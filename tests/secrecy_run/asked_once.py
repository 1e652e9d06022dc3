"""The views put the same questions to the file many times, and that is most of a step's cost."""

from contextlib import contextmanager
from functools import cache

from paradox_desk.store.log import END
from paradox_desk.store.reader import NO_LIMIT, Reader


@contextmanager
def queries_asked_once(campaign):
    """While nothing is written. It lies beneath the views' own caches, and so hides none."""
    rows, answers, screened = campaign._rows, {}, {}
    ask, screen, changes = rows.all, Reader._screened, rows.driver.total_changes

    def answer(query, /, **values):
        key = query, repr(values)
        if key not in answers:
            answers[key] = ask(query, **values)
        return list(answers[key])

    def screen_once(reader, record):
        key = type(record), record.id
        if key not in screened or screened[key][0] != record:
            screened[key] = record, screen(reader, record)
        return screened[key][1]

    rows.all, rows.pragma, Reader._screened = answer, cache(rows.pragma), screen_once
    try:
        yield
    finally:
        del rows.all, rows.pragma
        Reader._screened = screen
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

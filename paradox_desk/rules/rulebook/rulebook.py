"""Every table and figure of both games, as one value."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, TypeVar

from paradox_desk.rules.rulebook.paradigm import ParadigmRules
from paradox_desk.rules.rulebook.paradox import ParadoxRules
from paradox_desk.rules.rulebook.rule import Rule

T = TypeVar("T")
GAMES = {"paradox": ParadoxRules, "paradigm": ParadigmRules}
_MOST_REMEMBERED = 50_000


@dataclass(frozen=True)
class Rulebook:
    paradox: ParadoxRules
    paradigm: ParadigmRules

    def rules(self, games: Iterable[str] = tuple(GAMES)) -> Iterator[Rule]:
        for game in (getattr(self, name) for name in games):
            for field in fields(game):
                held = getattr(game, field.name)
                yield from held if isinstance(held, tuple) else (held,)

    def rule(self, key: str) -> Rule | None:
        """The rule that a line of a result names. Keys are unique across both games."""
        return self._by_key.get(key)

    def once(self, work: Callable[..., T], *given: Hashable) -> T:
        """`work(*given, rulebook)`, which is remembered for as long as this rulebook is."""
        known, key = self.remembered, (work, given)
        found: T | None = known.get(key)
        if found is None:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            found = known[key] = work(*given, self)
        return found

    @cached_property
    def remembered(self) -> dict[Hashable, Any]:
        return {}

    @cached_property
    def _by_key(self) -> dict[str, Rule]:
        return {rule.key: rule for rule in self.rules()}

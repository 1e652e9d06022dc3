"""Promise 5: a search for the strongest legal build, which must still be beatable."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from math import sqrt
from random import Random

from paradox_desk.base.numbers import counted
from paradox_desk.rules.analysis.playtest.builds import example_of, rules_behind, with_fx
from paradox_desk.rules.analysis.playtest.duels import Duellist, DuelSeries, Work
from paradox_desk.rules.analysis.playtest.fighters import five_fighters
from paradox_desk.rules.analysis.playtest.findings import Check, Finding, Measure, Promise, Report
from paradox_desk.rules.analysis.playtest.variations import Variations
from paradox_desk.rules.analysis.simulation.tally import Estimate, share
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.rulebook import Rulebook

MOST_IN_DUELS, MOST_AGAINST_THREE = 0.9, 0.25
_HEATS, _DOUBT = (5, 10, 20, 40, 70), 0.4
"""A build gets more fights while it could be a leader, given the doubt in one fight's score."""
_LEADERS, _SEARCHING, _FINALS = 4, 0.82, ((6, 0.11), (1, 0.07))
"""The search takes that share of the work. Then so many leaders fight afresh, for so much more."""
_FOR_THE_BEST = 0.7
"""The share of the work that goes on the best duellist. The rest is for one who can beat it."""


class Contender:
    def __init__(self, duellist: Duellist, matches: list[DuelSeries]) -> None:
        self.duellist, self.matches, self.each = duellist, matches, 0

    def fight(self, each: int) -> Iterator[float]:
        self.each = each
        for match in self.matches:
            yield from match.play_until(each)

    @property
    def wins(self) -> Estimate:
        return share(sum(match.wins for match in self.matches), self.each * len(self.matches))

    @property
    def score(self) -> float:
        """Wins count, and so does how close the fights were."""
        lead = sum(match.lead for match in self.matches) / self.each / len(self.matches)
        return (lead + self.wins.mean) / 2


class Search:
    """It varies the leading builds and their ploys, and gives more fights to those that keep up."""

    def __init__(
        self, sides: Sequence[Sequence[Duellist]], rulebook: Rulebook, random: Random, work: Work
    ) -> None:
        self._sides, self._rulebook, self._random, self._work = sides, rulebook, random, work
        self._variations = Variations(rulebook, random)
        self.leaders: list[Contender] = []
        self.tried: set[object] = set()
        self._openers: list[Contender] = []

    def steps(self, *first: Duellist) -> Iterator[float]:
        """The winner is left as the one leader, with figures from fresh fights."""
        for new in chain(first, self._candidates()):
            self._work.spent += 10
            yield self._work.done
            if self._work.done > _SEARCHING:
                break
            if (
                new
                and (key := (new.ploy, new.who.actor, *(e.fx for e in new.who.fx)))
                not in self.tried
            ):
                self.tried.add(key)
                yield from self._try(self._entered(new))
        # A lucky variation can push a better build out, so the best first thoughts come back.
        self.leaders += [each for each in self._openers if each not in self.leaders]
        for count, part in _FINALS:
            self.leaders = [self._entered(each.duellist) for each in self.leaders[:count]]
            until = self._work.done + part
            while self.leaders and self._work.done < until:
                for each in self.leaders:
                    yield from each.fight(each.each + 5)
            self.leaders.sort(key=lambda each: -each.wins.mean)

    def _candidates(self) -> Iterable[Duellist | None]:
        yield from self._variations.first_thoughts()
        self._openers = self.leaders[:2]
        while self.leaders:
            parent = min(self._random.choices(range(len(self.leaders)), k=2))
            yield self._variations.of(self.leaders[parent].duellist)

    def _entered(self, duellist: Duellist) -> Contender:
        given = self._rulebook, self._random, self._work
        return Contender(duellist, [DuelSeries(duellist, side, *given) for side in self._sides])

    def _try(self, contender: Contender) -> Iterator[float]:
        bar = self.leaders[-1].score if len(self.leaders) == _LEADERS else -1
        doubt = _DOUBT / len(self._sides[0])  # Among several foes, luck evens out.
        for fights in _HEATS:
            yield from contender.fight(fights // len(self._sides))
            if contender.score + doubt / sqrt(fights) < bar:
                return
        self.leaders = sorted((*self.leaders, contender), key=lambda each: -each.score)[:_LEADERS]


def in_duels(rulebook: Rulebook, random: Random, actions: int = 170_000) -> Iterator[Report]:
    sides = [[Duellist(each)] for each in five_fighters(rulebook)]
    search = Search(sides, rulebook, random, Work(actions * _FOR_THE_BEST))
    yield from (done * _FOR_THE_BEST for done in search.steps())
    title = "A legal build wins too many duels"
    yield from _judged(search, rulebook, "duels against the five", MOST_IN_DUELS, title)
    if not search.leaders:
        return
    best = search.leaders[0].duellist
    # Under another id, since a rival may be the same build.
    named = ((each.ref.name, each.fx) for each in best.who.fx)
    champion = best._replace(who=with_fx(replace(best.who, ref=Ref("Champion", "best")), *named))
    rivals = Search([[champion]], rulebook, random, Work(actions * (1 - _FOR_THE_BEST)))
    yield from (_FOR_THE_BEST + done * (1 - _FOR_THE_BEST) for done in rivals.steps(best))
    wins = rivals.leaders[0].wins if rivals.leaders else share(0, 0)
    said = f"The best of {len(rivals.tried):,} rivals beats it {wins.as_share()} of the time."
    yield Measure(Promise.BEST_BEATABLE, said)
    if wins.mean <= 1 / 2:
        text = f"{said} Some build should beat it more often than not."
        yield _finding("Nothing beats the best duellist", text, best, rulebook)


def against_three(rulebook: Rulebook, random: Random, actions: int = 35_000) -> Iterator[Report]:
    search = Search([[Duellist(five_fighters(rulebook)[0])] * 3], rulebook, random, Work(actions))
    yield from search.steps()
    title = "A legal build beats three gunmen"
    yield from _judged(search, rulebook, "fights against three gunmen", MOST_AGAINST_THREE, title)


def _judged(
    search: Search, rulebook: Rulebook, fights: str, most: float, title: str
) -> Iterator[Report]:
    if not search.leaders:
        text = "The least that an Actor must have is over the budget, so no search could be made."
        yield Finding(Promise.BEST_BEATABLE, "No legal build was found", text, ("actor_points",))
        return
    best = search.leaders[0]
    wins = f"wins {best.wins.as_share()} of {best.each * len(best.matches):,} {fights}"
    yield Measure(Promise.BEST_BEATABLE, f"The best of {len(search.tried):,} builds {wins}.")
    if best.wins.mean > most:
        text = f"With a day to prepare, it {wins}. None should win over {most:.0%}."
        yield _finding(title, text, best.duellist, rulebook)


def _finding(title: str, text: str, duellist: Duellist, rulebook: Rulebook) -> Finding:
    who, ploy = duellist
    if ploy.at_the_door:
        text += " It helps itself at the door."
    if ploy.stalls:
        text += f" It keeps out of harm's way for the first {counted(ploy.stalls, 'turn')}."
    if ploy.withdraws:
        text += (
            f" It withdraws for {counted(ploy.withdraws, 'turn')} after each wound that it deals."
        )
    rules = rules_behind(who, rulebook)
    return Finding(Promise.BEST_BEATABLE, title, text, rules, (example_of(who),))


CHECKS = (
    Check("Searching for the best duellist", in_duels, 45, Promise.BEST_BEATABLE),
    Check("Searching for a match for three gunmen", against_three, 8, Promise.BEST_BEATABLE),
)

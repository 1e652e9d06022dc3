"""Promise 4: five ways of fighting, none of which rules."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from random import Random

from paradox_desk.base.numbers import percent
from paradox_desk.rules.analysis.playtest.builds import example_of
from paradox_desk.rules.analysis.playtest.duels import Duellist, DuelSeries, Work
from paradox_desk.rules.analysis.playtest.fighters import five_fighters
from paradox_desk.rules.analysis.playtest.findings import Check, Finding, Measure, Promise, Report
from paradox_desk.rules.analysis.simulation.tally import Result, share
from paradox_desk.rules.rulebook.rulebook import Rulebook

FEWEST_WINS, MOST_WINS = 0.3, 0.7
FEWEST_TURNS, MOST_TURNS = 3, 6
_ACTIONS, _A_ROUND = 42_000, 10
_PACE = ("health_per_body", "help_limit")


def duels(rulebook: Rulebook, random: Random, actions: int = _ACTIONS) -> Iterator[Report]:
    five, work, each = five_fighters(rulebook), Work(actions), 0
    matches = {
        (first.ref.name, second.ref.name): DuelSeries(
            Duellist(first), [Duellist(second)], rulebook, random, work
        )
        for first, second in combinations(five, 2)
    }
    while work.done < 1:
        each += _A_ROUND
        for match in matches.values():
            yield from match.play_until(each)
    beat = Counter[tuple[str, str]]()
    for (first, second), match in matches.items():
        beat[first, second], beat[second, first] = match.wins, match.tally.results[Result.LOST]
    names = [who.ref.name for who in five]
    wins = {
        name: share(sum(beat[name, other] for other in names), each * (len(five) - 1))
        for name in names
    }
    turns = sum(match.tally.turns.mean for match in matches.values()) / len(matches)
    shares = ", ".join(f"{name} {won.as_share()}" for name, won in wins.items())
    said = f"Wins in {each * len(matches):,} duels: {shares}. A duel takes {turns:.1f} turns."
    yield Measure(Promise.STYLES_EVEN, said)
    for who in five:
        name, won = who.ref.name, wins[who.ref.name]
        if not FEWEST_WINS <= won.mean <= MOST_WINS:
            title = f"The {name} {'rules' if won.mean > MOST_WINS else 'is too weak'}"
            others = (other for other in names if other != name)
            parts = (f"{percent(Fraction(beat[name, o], each))} against the {o}" for o in others)
            text = f"It wins {won.as_share()} of its duels: {', '.join(parts)}."
            yield Finding(Promise.STYLES_EVEN, title, text, examples=(example_of(who),))
    if not FEWEST_TURNS <= turns <= MOST_TURNS:
        drag = turns > MOST_TURNS
        pair = (max if drag else min)(matches, key=lambda each: matches[each].tally.turns.mean)
        title = "Duels drag on" if drag else "Duels are over too soon"
        text = (
            f"They take {turns:.1f} turns, and should take {FEWEST_TURNS} to {MOST_TURNS}. The "
            f"{pair[0]} and the {pair[1]} take {matches[pair].tally.turns.mean:.1f}."
        )
        examples = tuple(example_of(who) for who in five if who.ref.name in pair)
        yield Finding(Promise.STYLES_EVEN, title, text, _PACE, examples)


CHECK = Check("Duels between the five ways of fighting", duels, 10)

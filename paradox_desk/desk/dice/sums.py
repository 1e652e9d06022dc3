"""A Paradigm test written out as its sum."""

from collections.abc import Sequence

from paradox_desk.base.numbers import plain, signed
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rolls.tests import Test, TestResult
from paradox_desk.store.secrecy.redaction import UNKNOWN_SUM


def set_out(test: Test) -> str:
    """Such as "Focus test: WILL 5 + Focus 4 against 8 (75 Qi ÷ 10)"."""
    if test.opposed:
        against = f"their {_added(test.against)}"
    elif len(test.against) == 1:
        against = f"{plain(total(test.against))} ({test.against[0].label})"
    else:
        against = f"{plain(total(test.against))} ({_added(test.against)})"
    return f"{test.name}: {_added(test.lines)} against {against}"


def outcome_of_test(result: TestResult) -> str:
    """Such as "Won · 14 against 12", less any sum that players may not know."""
    test = result.test
    made = f" · {plain(result.total)}" * (test.lines != UNKNOWN_SUM)
    needed = f" against {plain(result.needed)}" * (test.against != UNKNOWN_SUM)
    return f"{'Won' if result.won else 'Lost'}{made}{needed}"


def reason_for_test(result: TestResult) -> str:
    """Why the test went as it did."""
    test = result.test
    if test.lines == UNKNOWN_SUM:
        return "What was added to the dice is secret."
    text = f"{test.name}: {plain(total(test.lines))} and {_thrown(result, result.faces)}"
    text += f" make {plain(result.total)}"
    if test.against == UNKNOWN_SUM:
        return f"{text}. What it had to meet is secret."
    if test.opposed:
        theirs = f"{plain(total(test.against))} and {_thrown(result, result.opposing_faces)}"
        tie = " The acting side wins a tie." if result.total == result.needed else ""
        return f"{text}; their {theirs} make {plain(result.needed)}.{tie}"
    return f"{text}, which {'meets' if result.won else 'misses'} {plain(result.needed)}."


def _thrown(result: TestResult, faces: Sequence[int]) -> str:
    return f"the dice's {signed(result.dice.total(faces))}"


def _added(lines: Sequence[Line]) -> str:
    words = [f"{'−' if line.amount < 0 else '+'} {_term(line)}" for line in lines]
    return " ".join(words).removeprefix("+ ") or "0"


def _term(line: Line) -> str:
    """A label that holds a number of its own is set apart from the amount."""
    if any(letter.isdigit() for letter in line.label):
        return f"{abs(line.amount)} for {line.label}"
    return f"{line.label} {abs(line.amount)}"

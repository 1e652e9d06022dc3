"""Lines of the log as a recap tells them, in Markdown."""

import re
from collections.abc import Sequence
from itertools import takewhile

from paradox_desk.base.numbers import counted, signed
from paradox_desk.desk.event_text.table import boxes_ticked, part_in_words
from paradox_desk.desk.event_text.wording import listed
from paradox_desk.rules import events as shared
from paradox_desk.rules.advancement import Awarded
from paradox_desk.rules.events import Event, FactChange, Part, Purpose
from paradox_desk.rules.paradigm.basics import events as paradigm
from paradox_desk.rules.paradox import events as paradox
from paradox_desk.rules.reasons import Ref
from paradox_desk.text import HIDDEN, linkable, without_secrets
from paradox_desk.text.links import references_in

_MARKDOWN = re.compile(
    r"[\\*`]|(?<![^\W_])_|_(?![^\W_])|(?<=~)~|~(?=~)|(?<==)=|&(?=#?\w+;)|^[-+#](?=[-# ])"
    r"|(?:(?<=^\d)|(?<=^\d\d)|(?<=^\d{3})|(?<=^\d{4}))[.)](?= |$)"
)
_BECAME = {
    FactChange.CONTESTED: " *(contested)*",
    FactChange.SETTLED: " *(settled as true)*",
    FactChange.STRUCK: " *(struck out)*",
}


def link(ref: Ref, if_hidden: str = "someone unseen") -> str:
    """Names are links, so they follow a rename and vanish if they are made secret."""
    if ref.name == HIDDEN:
        return if_hidden
    return f"[[{linkable(without_secrets(ref.name))}]]" if ref.id else ref.name


def retold_reveal(event: shared.SecretRevealed) -> str:
    """On one line. A passage keeps its links and its emphasis."""
    whose, words = link(event.who) if event.who else "", one_line(event.words)
    words = words if event.part is Part.PASSAGE else as_typed(words)
    if event.retold:
        return ": ".join(filter(None, (whose, as_typed(one_line(event.retold)))))
    match event.part:
        case Part.RELATIONSHIP if event.other:
            return f"{whose} {words or 'is tied to'} {link(event.other)}"
        case Part.PIN if event.other:
            words = f"{part_in_words(event.part, '')} {link(event.other)}"
        case Part.SHEET | Part.TAG | Part.ALIAS | Part.MAP | Part.COVERED:
            words = as_typed(part_in_words(event.part, event.words))
    return ": ".join(filter(None, (whose, words)))


def retold_fact(event: shared.FactChanged) -> str:
    became = _BECAME.get(event.change, "")
    if event.change is FactChange.TICKED:
        became = f" *({boxes_ticked(event.ticked, event.boxes)})*"
    return _of(event, as_typed(one_line(event.fact)) + became)


def retold_deed(event: shared.DeedRecorded) -> str:
    deed = f"{as_typed(one_line(event.deed.label))} ({signed(event.deed.amount)})"
    fate = f", and is {event.fate}" if event.fate else ""
    return _of(event, f"{deed}. Now stands at {signed(event.score.amount)}{fate}.")


def retold_award(event: Awarded) -> str:
    amount, reason = event.unit.of(event.award.amount), as_typed(one_line(event.award.label))
    return _of(event, f"{amount} ({reason})" if reason else amount)


def retold_ending(events: Sequence[Event], place: int) -> str:
    """How a fight, an action sequence or a ritual ended, if the event at this place ends one."""
    match event := events[place]:
        case paradigm.TurnBegan(number=0):
            return event.retold or _end_of_a_fight(events[:place])
        case paradox.SequenceEnded():
            return event.retold or _end_of_a_sequence(events[:place])
        case paradigm.RitualEnded(who=Ref() as who):
            verb = "brought off" if event.stored else "failed at"
            ritual = f"the ritual of {link(event.fx)}" if event.fx.id else "a ritual"
            return event.retold or f"{link(who)} {verb} {ritual}."
    return ""


def as_typed(field: str) -> str:
    """A fact or a jot as Markdown that shows what was typed. Its links and secrets still work."""
    links = [each.span for each in references_in(field)]

    def escaped(mark: re.Match[str]) -> str:
        is_linked = any(start <= mark.start() < end for start, end in links)
        return mark[0] if is_linked else f"\\{mark[0]}"

    return _MARKDOWN.sub(escaped, field)


def one_line(text: str) -> str:
    return " ".join(text.split())


def _of(event: Event, words: str) -> str:
    return f"{link(event.who)}: {words}" if event.who else words


def _end_of_a_fight(earlier: Sequence[Event]) -> str:
    turns, down = 0, dict[Ref, bool]()
    for event in reversed(earlier):
        if isinstance(event, paradigm.HealthChanged) and event.who:
            down.setdefault(event.who, event.out)
        elif isinstance(event, paradigm.TurnBegan):
            turns = max(turns, event.number)
            if event.number <= 1:
                break
    length = f" after {counted(turns, 'turn')}" if turns else ""
    fallen = listed(link(who) for who in reversed(down) if down[who])
    return (
        f"The fight ended{length}, with {fallen} down." if fallen else f"The fight ended{length}."
    )


def _end_of_a_sequence(earlier: Sequence[Event]) -> str:
    for event in takewhile(lambda e: not isinstance(e, paradox.SequenceEnded), reversed(earlier)):
        match event:
            case shared.StepRolled(
                who=Ref() as who, step=Ref() as step, purpose=Purpose.STEP, trial=False
            ):
                verb = "succeeded" if event.result.won else "failed"
                taken = link(step, "a Step of their own")
                return f"The action ended as {link(who)} {verb} at {taken}."
    return "The action ended."

"""Play retold as prose, with a short paragraph for each step, attack, casting or ritual."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from paradox_desk.desk.event_text.table import part_in_words
from paradox_desk.desk.event_text.wording import is_withheld, listed
from paradox_desk.rules import events as shared
from paradox_desk.rules.events import Event, Part, Purpose
from paradox_desk.rules.paradigm import events as paradigm
from paradox_desk.rules.paradigm.magic import duration
from paradox_desk.rules.paradox import events as paradox
from paradox_desk.rules.reasons import Ref
from paradox_desk.text import HIDDEN, concealed, linkable, without_secrets

_OPENERS = (
    shared.CastChanged,
    shared.CastWithoutTest,
    paradigm.Attacked,
    paradigm.FXCast,
    paradigm.RitualGathered,
    paradigm.DamageCancelled,
    paradigm.TurnBegan,
    paradigm.TimePassed,
)
_MANOEUVRES = {
    paradigm.Manoeuvre.DODGED: "dodged",
    paradigm.Manoeuvre.SPOTTED: "caught sight of {subject}",
    paradigm.Manoeuvre.PINNED: "pinned their arms",
    paradigm.Manoeuvre.SILENCED: "covered their mouth",
    paradigm.Manoeuvre.BROKE_FREE: "broke free of {subject}",
    paradigm.Manoeuvre.DISARMED: "took their {weapon}",
    paradigm.Manoeuvre.COVERED: "held the shot",
    paradigm.Manoeuvre.TIED: "was tied up",
    paradigm.Manoeuvre.UNTIED: "was untied",
    paradigm.Manoeuvre.GAGGED: "was silenced",
}
_VERBS = {
    paradigm.Paid.QI: "cast",
    paradigm.Paid.STORED_USE: "released",
    paradigm.Paid.AHEAD: "began casting",
}
_LISTED_APART = (shared.SecretRevealed, shared.DateChanged, shared.FactChanged, shared.SessionBegan)


def link(ref: Ref, if_hidden: str = "someone unseen") -> str:
    """Names are links, so they follow a rename and vanish if they are made secret."""
    if ref.name == HIDDEN:
        return if_hidden
    return f"[[{linkable(without_secrets(ref.name))}]]" if ref.id else ref.name


def retold_reveal(event: shared.SecretRevealed) -> str:
    """On one line. A passage keeps its links and its emphasis."""
    whose, words = link(event.who) if event.who else "", " ".join(event.words.split())
    match event.part:
        case Part.RELATIONSHIP if event.other:
            return f"{whose} {words or 'is tied to'} {link(event.other)}"
        case Part.PIN if event.other:
            words = f"{part_in_words(event.part, '')} {link(event.other)}"
        case Part.SHEET | Part.TAG | Part.ALIAS | Part.MAP | Part.COVERED:
            words = part_in_words(event.part, event.words)
    return ": ".join(filter(None, (whose, words)))


def retell(events: Sequence[Event]) -> Iterator[str]:
    """A line that was jotted in the middle of a step comes after it."""
    for beat, jots in _beats(events):
        yield from _paragraph(beat) if beat else ()
        for jot in jots:
            yield f"*Narrator only:* {concealed(jot.text)}" if jot.secret else jot.text


def _paragraph(beat: Sequence[Event]) -> Iterator[str]:
    clauses = [
        (event.who, clause)
        for event in beat
        if not is_withheld(event) and (clause := _clause(event, beat[0]))
    ]
    sentences = []
    if isinstance(lead := beat[0], shared.CastChanged):
        alike = _clause(lead, lead)
        party = [link(who) for who, clause in clauses if who and clause == alike]
        clauses = [pair for pair in clauses if pair[1] != alike]
        sentences += [f"{listed(party)} {alike}"] if party else []
    sentences += [
        f"{link(who) if who else ''} {listed(clause for _, clause in own)}"
        for who, own in groupby(clauses, key=lambda pair: pair[0])
    ]
    if isinstance(beat[0], paradox.StepTaken):
        sentences.insert(0, beat[0].moment)
    if told := " ".join(_sentence(each) for each in sentences if each.strip()):
        yield told


def _sentence(words: str) -> str:
    words = " ".join(words.split())
    return words[0].upper() + words[1:] + ("" if words[-1] in ".!?…" else ".")


def _beats(events: Sequence[Event]) -> list[tuple[list[Event], list[shared.Jotted]]]:
    beats: list[tuple[list[Event], list[shared.Jotted]]] = [([], [])]
    for event in (each for each in events if not isinstance(each, _LISTED_APART)):
        beat, jots = beats[-1]
        if isinstance(event, shared.Jotted):
            jots += [] if is_withheld(event) else [event]
        elif not beat or _opens(event, beat) or (jots and isinstance(event, shared.CastChanged)):
            beats.append(([event], []))
        else:
            beat.append(event)
    return beats


def _opens(event: Event, beat: list[Event]) -> bool:
    """A roll that no move led up to was made from a sheet or the dice panel, and stands alone."""
    lead = beat[0]
    if isinstance(event, shared.CastChanged) and isinstance(beat[-1], shared.CastChanged):
        return event.entered != beat[-1].entered
    if isinstance(event, paradox.StepTaken):
        return not event.as_sidestep
    if isinstance(event, shared.StepRolled) and event.purpose is Purpose.STEP:
        return not (isinstance(lead, paradox.StepTaken) and lead.step == event.step) or any(
            isinstance(each, shared.StepRolled) and each.purpose is Purpose.STEP for each in beat
        )
    if isinstance(event, shared.TestRolled):
        if isinstance(lead, paradigm.Attacked):
            return any(isinstance(each, shared.Rolled) for each in beat)
        return not (event.fx and (lead.who, getattr(lead, "fx", None)) == (event.who, event.fx))
    if isinstance(event, paradigm.DamageCancelled):
        return not (isinstance(lead, shared.TestRolled) and lead.who == event.who)
    if isinstance(event, paradigm.Manoeuvred):
        return event.subject is None
    return isinstance(event, _OPENERS)


def _clause(event: Event, lead: Event) -> str:
    """What the event's `who` did, or nothing if it is bookkeeping."""
    if isinstance(event, shared.CastChanged):
        return "arrived" if event.entered else "left"
    if isinstance(event, shared.TestRolled):
        return _tested(event, lead) if event.who else ""
    return _of_a_step(event) or _of_a_fight(event) or _of_a_ritual(event)


def _of_a_step(event: Event) -> str:
    match event:
        case shared.StepRolled(who=Ref(), step=Ref() as taken):
            step, won = link(taken, "a Step of their own"), event.result.won
            if event.purpose is Purpose.SIDESTEP:
                return f"{'sidestepped' if won else 'failed to sidestep'} with {step}"
            return f"{'succeeded' if won else 'failed'} at {step}"
        case paradox.StepDenied():
            return f"was denied {link(event.step)} ({event.reason})"
        case paradox.ConditionLanded(condition="Help" | "Hinder", subject=Ref() as subject):
            return f"{event.condition.lower()}ed {link(subject)}"
        case paradox.ConditionLanded(condition=condition) if condition:
            return f"won {condition}" + (f" against {link(event.subject)}" if event.subject else "")
        case paradox.TroubleLanded():
            return f"ran into trouble: {event.trouble}"
        case paradox.CoolMoved() if event.change.rule == "paying":
            return "paid Cool to escape the trouble"
    return ""


def _tested(event: shared.TestRolled, lead: Event) -> str:
    test, won = event.result.test, event.result.won
    if isinstance(lead, paradigm.Attacked):
        return "hit" if won else "missed"
    if lead is not event and not isinstance(lead, shared.TestRolled):
        return "" if won else f"failed the {'test' if test.name == 'Test' else test.name}"
    verdict = "passed" if won else "failed"
    if event.fx:
        return f"{verdict} the test for {link(event.fx, 'their magic')}"
    traits = listed(line.label for line in test.lines[:2] if line.sheet)
    return f"{verdict} a test" + (f" of {traits.replace(' and ', ' + ')}" if traits else "")


def _of_a_fight(event: Event) -> str:
    match event:
        case paradigm.TurnBegan(number=0 | 1):
            return "a fight broke out" if event.number else "the fight ended"
        case paradigm.TimePassed():
            return "a night passed" if event.rested else ""
        case paradigm.Attacked():
            return f"attacked {link(event.subject)} ({event.weapon})"
        case shared.CastWithoutTest():
            return f"cast {link(event.fx, 'magic of their own')}"
        case paradigm.FXCast() if event.paid is not paradigm.Paid.UPKEEP:
            aim = f" on {listed(map(link, event.subjects))}" if event.subjects else ""
            return f"{_VERBS[event.paid]} {link(event.fx, 'magic of their own')}{aim}"
        case paradigm.CastingLost():
            return f"lost {link(event.fx, 'their magic')} before it landed"
        case paradigm.Manoeuvred():
            subject = link(event.subject) if event.subject else ""
            return _MANOEUVRES.get(event.what, "").format(subject=subject, weapon=event.weapon)
        case paradigm.MagicFailed():
            return "resisted it" if event.resisted else "was beyond it"
        case paradigm.HealthChanged() if event.change > 0:
            return f"regained {event.change} Health"
        case paradigm.HealthChanged() if event.change or event.stopped:
            hurt = f"took {-event.change} damage" if event.change else "was unharmed"
            return f"{hurt} and went down" if event.out else hurt
        case paradigm.DamageHeld():
            return f"had {event.amount} damage held by {link(event.guardian)}"
        case paradigm.DamageCancelled():
            share = "all" if event.amount == event.of else f"{event.amount or 'none'} of the"
            return f"turned aside {share} {event.of} damage"
        case paradigm.TetherTaken(giver=Ref() as giver):
            return f"got the Tether to {link(event.subject)} from {link(giver)}"
        case paradigm.TetherTaken():
            return f"took a Tether to {link(event.subject)}"
    return ""


def _of_a_ritual(event: Event) -> str:
    match event:
        case paradigm.RitualGathered():
            of = f"the ritual of {link(event.fx)}" if event.fx.id else "a ritual"
            circle = f" with {listed(map(link, event.circle))}" if event.circle else ""
            return f"led {of}{circle} for {duration(event.minutes)}"
        case paradigm.RitualRestarted():
            return f"began again for {duration(event.minutes)}"
        case paradigm.RitualEnded():
            return "brought it off" if event.stored else "lost the gathered Qi"
    return ""

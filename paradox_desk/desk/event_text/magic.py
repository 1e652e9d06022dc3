"""What happens to magic after it is cast, in words."""

from paradox_desk.desk.event_text.wording import EventText, names, who
from paradox_desk.rules.events import Event
from paradox_desk.rules.paradigm.basics import magic_events as events
from paradox_desk.rules.reasons import Words
from paradox_desk.text import HIDDEN


def text_of(event: Event) -> EventText | None:
    match event:
        case events.MagicCameToNothing():
            return EventText(f"{event.fx.name} fails on {who(event)}", _shown(event.why), won=False)
        case events.MagicWaits():
            until = f"Until {until}" if (until := _shown(event.until)) else ""
            return EventText(f"{event.fx.name} waits on {event.on.name}", detail=until, won=True)
        case events.WaitingEnded():
            return EventText(f"{event.fx.name} no longer waits on {event.on.name}")
        case events.HelpSlept():
            what = event.magic.name if event.wholly else f"Part of {event.magic.name}"
            return EventText(f"{what} sleeps on {who(event)}", detail="Past the limit on help")
        case events.TriggerSprung():
            return EventText(f"{event.fx.name} is set off on {who(event)}")
        case events.CharmUsed():
            aim = f" on {names(event.subjects)}" if event.subjects else ""
            return EventText(f"{who(event)} uses {event.item.name}{aim}", event.fx.name)
        case events.CharmHandedOn():
            return EventText(f"{who(event)} now bears {event.item.name}")
        case events.Withstood():
            ways = ("is barred by", "crosses") if event.crossing else ("stays under", "throws off")
            return EventText(f"{who(event)} {ways[event.won]} {event.fx.name}", won=event.won)
        case events.QuestionAnswered():
            said = [
                _shown(words) for each in event.said[:1] for words in (each.question, each.answer)
            ]
            question, answer = said or ("", "")
            return EventText(
                f"{event.fx.name} tells of {who(event)}",
                detail=" ".join(filter(None, (question, answer))),
            )
        case events.ServantHurt():
            what = f"{event.fx.name}, the servant of {who(event)}, takes {event.damage} damage"
            return EventText(what, detail="It is gone" if event.out else "")
        case events.ServantSent():
            if event.foe:
                return EventText(f"{who(event)} sets {event.fx.name} on {event.foe.name}")
            verb = "sends" if event.errand.text else "calls off"
            return EventText(f"{who(event)} {verb} {event.fx.name}", detail=_shown(event.errand))
    return None


def _shown(words: Words) -> str:
    return words.text.replace(HIDDEN, "")

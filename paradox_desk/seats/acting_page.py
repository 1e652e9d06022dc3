"""What a seat can do now, as a list of actions and then one plain form."""

from collections import defaultdict

from paradox_desk.base.numbers import counted, percent
from paradox_desk.desk.acting.action import OWN, Action, Readied
from paradox_desk.desk.acting.asking import AIM, YES, Alternative, Need, NeedKind
from paradox_desk.publish.site.markup import Content, Html, html, joined, tag, unless_empty
from paradox_desk.seats.choices import (
    LONGEST_WORDS,
    PhoneChoice,
    PhoneChoices,
    SentForm,
    is_the_rollers,
    needs_no_leave,
)
from paradox_desk.seats.real_dice import dice_to_type
from paradox_desk.seats.venue import SeatVenue
from paradox_desk.text import readable

NEED = "need:"
"""Begins the name of each field that answers a need."""
_MOST_SHOWN_AT_ONCE = 4


def acting(choices: PhoneChoices, who: str, sent: SentForm) -> Html:
    """`sent` is the form as the phone now has it filled in."""
    venue, choice = choices.venue(who), choices.of(who)
    if sent.moment != venue.moment:
        sent = SentForm()
    if choice:
        shown = _held(choices, choice, sent)
    elif found := choices.ready(who, sent.action, sent.answers):
        is_asked = choices.asks_first and not needs_no_leave(found[1])
        back = tag("button.back", "‹ All actions", type="button", data_pick="")
        needs = [each for each in found[1].needs if not each.narrators]
        if is_asked:
            needs = [each for each in needs if not is_the_rollers(each)]
        shown = html(back, _filled(venue, *found, needs, is_asked=is_asked))
    else:
        notice = unless_empty("p.banner.bad", choices.notice(who))
        shown = html(notice, _standing(venue), _listed(venue))
    return html(tag("input", type="hidden", name="moment", value=venue.moment), shown)


def _held(choices: PhoneChoices, choice: PhoneChoice, sent: SentForm) -> Html:
    withdraw = tag("button.back", "Choose something else", type="button", data_send="withdraw")
    found = choices.ready(choice.who, choice.key, sent.answers) if choice.is_let_go else None
    venue = choices.venue(choice.who)
    present = venue.play.table.scene.present
    aimed = ", ".join(present[id].name for id in choice.answers.get(AIM, ()) if id in present)
    name = choices.action_name(choice.who, choice.key) or "an action"
    chosen = f"You chose {name}, at {readable(aimed)}." if aimed else f"You chose {name}."
    if found:
        needs = list(filter(is_the_rollers, found[1].needs))
        go = _banner("due", "The Narrator says go", f"{chosen} Roll here, or type your own dice.")
        return html(go, _filled(venue, *found, needs, is_asked=False), withdraw)
    whom = venue.waits_for or "the Narrator"
    return html(_banner("", f"Waiting for {whom}", chosen), withdraw)


def _banner(look: str, title: str, words: str = "") -> Html:
    return tag(f"p.banner.{look}", tag("b", title), words, role="status")


def _standing(venue: SeatVenue) -> Html:
    if venue.who not in venue.play.table.scene.present:
        return _banner("", "You are not in a scene yet", "Look at your cards while you wait.")
    if not venue.can_act:
        return _banner("", "The Narrator rolls for you", "You have no sheet that players can see.")
    if venue.waits_for:
        meanwhile = "You can look through your actions meanwhile." if venue.actions() else ""
        return _banner("", f"Waiting for {readable(venue.waits_for)}", meanwhile)
    if venue.is_due:
        due = next((each.about for each in venue.actions() if each.is_due), "")
        return _banner("due", "Your move", readable(due))
    return tag("h2.asks", "What do you do?")


def _listed(venue: SeatVenue) -> Html:
    groups = defaultdict[str, list[Html]](list)
    for each in venue.actions():
        groups[each.group].append(_action(venue, each))
    own = unless_empty("div.actions", groups.pop(OWN, []))
    folded = (
        tag(
            "details",
            tag("summary", name, tag("small", str(len(some)))),
            tag("div.actions", some),
            data_group=name,
        )
        for name, some in groups.items()
    )
    return html(own, folded)


def _action(venue: SeatVenue, action: Action) -> Html:
    """The banner tells what a due action is about, so its button tells what follows from it."""
    chance = "" if action.chance is None else percent(action.chance)
    about = " ".join(venue.ready(action, {}).notes) if action.is_due else action.about
    look = "barred" if action.why_not else "whole" if action.is_due else ""
    return tag(
        f"button.action.{look}",
        tag("b", readable(action.name)),
        tag("span", joined((action.cost, chance))),
        unless_empty("small", f"{readable(action.why_not)} {_sentence(about)}".strip()),
        type="button",
        data_pick=action.key,
    )


def _sentence(words: str) -> str:
    words = readable(words)
    return words[:1].upper() + words[1:]


def _filled(
    venue: SeatVenue, action: Action, readied: Readied, needs: list[Need], *, is_asked: bool
) -> Html:
    lines = (
        tag("li.bad" if e.warns else "li", tag("span", readable(e.words)), tag("b", e.figure))
        for e in readied.lines
    )
    chance = "" if readied.chance is None else f"{percent(readied.chance)} to win"
    dice, which = None, ""
    if readied.throws_dice and not is_asked:
        wanted = counted(readied.dice, "real die", "real dice")
        which = dice_to_type(venue.play, readied)
        dice = tag(
            "input",
            name="dice",
            placeholder=wanted,
            aria_label="Real dice",
            autocomplete="off",
        )
    order = "Ask the Narrator" if is_asked else "Roll" if readied.throws_dice else action.verb
    go = tag("button.go", readable(order), disabled=readied.move is None)
    return tag(
        "div.chosen-action",
        tag("input", type="hidden", name="action", value=action.key),
        tag("h2", readable(action.name)),
        unless_empty("p.byline", _sentence(action.about)),
        map(_need, needs),
        unless_empty("p.byline", readable(" ".join(readied.notes))),
        unless_empty("ul.sum", lines),
        tag(
            "div.foot",
            unless_empty("p.bad", readable(readied.why_not)),
            unless_empty("p.stakes", joined((action.cost, chance))),
            tag("div.buttons", dice, go),
            unless_empty("p.which-dice", which),
        ),
    )


def _need(need: Need) -> Html:
    name, label, given = NEED + need.key, readable(need.label), next(iter(need.given), "")
    field: Content
    if need.kind is NeedKind.WORDS:
        field = tag("input", name=name, maxlength=LONGEST_WORDS, autocomplete="off")
    elif need.kind is NeedKind.NUMBER:
        limits = {"min": need.lowest, "max": need.highest}
        field = tag("input", type="number", name=name, value=given, **limits)
    elif need.kind is NeedKind.TICK:
        return _boxes(need, "", (Alternative(YES, label),))
    elif (
        need.kind is NeedKind.MANY
        or need.key == AIM
        or len(need.alternatives) <= _MOST_SHOWN_AT_ONCE
    ):
        return _boxes(need, "Spend your Advantage" if is_the_rollers(need) else label)
    else:
        options = (
            tag("option", readable(each.label), value=each.value, selected=each.value == given)
            for each in need.alternatives
        )
        field = tag("select", options, name=name)
    return tag("label.need", tag("span.label", label), field)


def _boxes(need: Need, label: str, only: tuple[Alternative, ...] = ()) -> Html:
    """A browser sends nothing for an unticked box, so an empty field says that it was asked."""
    name, is_one = NEED + need.key, need.kind is NeedKind.ONE
    boxes = (
        tag(
            "label.option",
            tag(
                "input",
                type="radio" if is_one else "checkbox",
                name=name,
                value=each.value,
                checked=each.value in need.given,
            ),
            tag("span", readable(each.label)),
        )
        for each in only or need.alternatives
    )
    asked = None if is_one else tag("input", type="hidden", name=name, value="")
    return tag("fieldset.need", unless_empty("legend.label", label), asked, tag("div.chips", boxes))

"""What a phone shows of the table: its character, the scene, the last roll and the log."""

from itertools import islice, takewhile

from paradox_desk.desk.dice.faces import Die, dice_of_test, paradox_dice
from paradox_desk.desk.dice.sums import reason_for_test
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.event_text.dice import roll_reason
from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.desk.play.figures import CardFigure, figures_of
from paradox_desk.desk.play.magic_in_force import in_force_on
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.publish.site import cards
from paradox_desk.publish.site.markup import Html, html, icon, joined, part, tag, unless_empty
from paradox_desk.rules.events import (
    CastChanged,
    Event,
    Rolled,
    SceneBegan,
    StepRolled,
    TestRolled,
)
from paradox_desk.rules.paradigm.basics.events import Attacked, FXCast, TurnBegan
from paradox_desk.rules.paradox.events import StepTaken
from paradox_desk.rules.table.machine import Play
from paradox_desk.seats.pictures import address_of, shown_picture
from paradox_desk.store.reader import Reader
from paradox_desk.text import HIDDEN, readable

_MOST_LINES, _MOST_AFTER_A_ROLL = 20, 3
_ANOTHER_MOVE = StepTaken, StepRolled, TestRolled, Attacked, FXCast, TurnBegan


def lately(players: Reader) -> list[Event]:
    """The end of the log, oldest first."""
    return [each.event for each in players.log(_MOST_LINES) if _is_news(each.event)]


def shared_parts(players: Tabletop, stage: StageReader, told: list[Event]) -> dict[str, str]:
    """Those that are the same on every phone. `told` is what has happened `lately`."""
    log = unless_empty("ol.lines", map(_line, reversed(told)))
    ending = f"At most {_MOST_LINES} lines show here." if log else "Nothing has happened yet."
    return {
        "latest": _latest(told, players.party),
        "scene": _scene(players, stage),
        "lines": html(log, tag("p.nothing", ending)),
    }


def own_last_roll(told: list[Event], who: str) -> Html:
    """With what came of it, once someone else's roll has taken its place."""
    scene, rolls = _in_this_scene(told)
    own = [place for place in rolls if (by := scene[place].who) and by.id == who]
    if not own or own[-1] == rolls[-1]:
        return html()
    after = takewhile(lambda each: not isinstance(each, _ANOTHER_MOVE), scene[own[-1] + 1 :])
    lines = map(_line, (scene[own[-1]], *islice(after, _MOST_AFTER_A_ROLL)))
    return tag("div.roll.none", tag("ol.lines", lines), aria_label="Your last roll")


def heading(players: Tabletop, who: str) -> Html:
    held = players.character(who)
    return html(_face(players, who), tag("h1", readable(held.entry.title) if held else None))


def own_figures(players: Tabletop, play: Play, who: str) -> Html:
    """`play` is as the seat knows it."""
    in_force = (
        tag("li", tag("b", readable(each.words)), " ", readable(each.does))
        for each in in_force_on(play, who)
        if HIDDEN not in each.name
    )
    figures = figures_of(play, who, players)
    meanings = (tag("li", tag("b", f"{e.text}:"), " ", e.meaning) for e in figures if e.meaning)
    explained = unless_empty("ul", meanings)
    asks = tag("summary", "What do these mean?")
    return html(
        unless_empty("div.gauges", map(_gauge, figures)),
        tag("details.meanings", asks, explained, data_group="meanings") if explained else None,
        unless_empty("ul.in-force", in_force, aria_label="In force on you"),
    )


def own_cards(reader: Reader, who: str) -> Html:
    """The character's, those of its Steps or FX, and its Duty's."""
    held = dossier(reader, who)
    if not (held and held.build):
        return tag("p.nothing", "This character has no sheet that players can see.")
    owned = filter(None, (dossier(reader, each.id) for each in held.begun))
    dealt = [card for each in (held, *owned) for card in cards.cards_of(each, reader)]
    return tag("div.cards", map(cards.card, (*dealt, *cards.duty_cards(held, reader))))


def _is_news(event: Event) -> bool:
    is_a_trial = isinstance(event, Rolled) and event.trial
    return not (is_a_trial or is_withheld(event) or isinstance(event, CastChanged))


def _gauge(figure: CardFigure) -> Html:
    share = f"--share:{figure.left / figure.full:.0%}" if figure.full else None
    return tag(f"p.gauge.{figure.tone}", figure.text, style=share)


def _picture(players: Tabletop, id: str, shape: str) -> str | None:
    held = players.character(id)
    picture = shown_picture(players.reader, held.entry.picture) if held else None
    return address_of(picture, shape) if picture else None


def _face(players: Tabletop, id: str) -> Html:
    if source := _picture(players, id, "face"):
        return tag("img.face", src=source, alt="")
    held = players.character(id)
    return tag("span.face", icon(held.entry.kind if held else "character"))


def _scene(players: Tabletop, stage: StageReader) -> Html:
    """A fight is as the stage has it: in turn order, with how hurt each foe looks."""
    play = players.play
    table, scene = play.table, play.table.scene
    order = stage(only_play=True).order if table.fight else ()
    looks = {each.listed.id: each.look for each in order}
    ids = dict.fromkeys((*looks, *scene.present))

    def row(id: str) -> Html:
        figures = (each.text for each in figures_of(play, id) if each.gauge)
        in_force = (readable(e.words) for e in in_force_on(play, id) if HIDDEN not in e.name)
        acted = "Has acted" if table.fight and id in table.fight.acted else ""
        about = unless_empty("small", joined((*figures, looks.get(id), *in_force, acted)))
        name = tag("b", readable(scene.present[id].name))
        return tag("div.row", _face(players, id), tag("span", name, about))

    title, agenda = (
        readable(e.text) if e.text != HIDDEN else "" for e in (scene.title, scene.agenda)
    )
    picture = _picture(players, scene.title.sheet, "glimpse") if scene.title.sheet else None
    when = joined((table.date, f"Turn {table.fight.turn}" if table.fight else ""))
    return part(
        "The scene",
        tag("img.view", src=picture, alt="") if picture else None,
        unless_empty("h3", title),
        unless_empty("p.byline", when),
        unless_empty("p.agenda", agenda),
        unless_empty("div.rows", map(row, ids)),
    )


def _latest(told: list[Event], party: list[str]) -> Html:
    """The scene's last roll, and what has followed it. Before any roll, its last few lines."""
    scene, rolls = _in_this_scene(told)
    if rolls and isinstance(event := scene[rolls[-1]], StepRolled | TestRolled):
        return _roll(event, party, scene[rolls[-1] + 1 :])
    return unless_empty("div.roll.none", _last_lines(scene))


def _in_this_scene(told: list[Event]) -> tuple[list[Event], list[int]]:
    """With the places of its rolls."""
    scene = list(takewhile(lambda each: not isinstance(each, SceneBegan), reversed(told)))[::-1]
    return scene, [n for n, each in enumerate(scene) if isinstance(each, StepRolled | TestRolled)]


def _last_lines(events: list[Event]) -> Html:
    return unless_empty("ol.lines", map(_line, events[-_MOST_AFTER_A_ROLL:]))


def _roll(event: StepRolled | TestRolled, party: list[str], after: list[Event]) -> Html:
    """Only the party's rolls are good or bad news."""

    def die(shown: Die) -> Html:
        looks = ["b", f"d{shown.sides}", "red" if shown.red else ""]
        looks.append("missed" if shown.success is False else "")
        return tag("p", tag(".".join(looks), str(shown.face)), tag("small", shown.caption))

    if isinstance(event, StepRolled):
        dice, why = paradox_dice(event.result.roll, event.result), roll_reason(event.result)
    else:
        dice = dice_of_test(event.result)
        why = f"{reason_for_test(event.result)} The dice are {event.result.dice}."
    text, is_ours = describe(event), bool(event.who and event.who.id in party)
    return tag(
        "div.roll" + (".good" if text.won else ".bad") * is_ours,
        tag("p.what", text.what),
        tag("p.outcome", text.outcome),
        tag("div.dice", map(die, dice)),
        tag("small.why", readable(why)),
        _last_lines(after),
    )


def _line(event: Event) -> Html:
    text = describe(event)
    tone = {True: "b.good", False: "b.bad", None: "b"}[text.won]
    said = joined((text.what, unless_empty(tone, text.outcome)))
    return tag("li", said, unless_empty("small", text.detail), dir="auto")

"""The maps: a page for each, with pins and a key. The script adds panning and zooming."""

from paradox_desk.base.numbers import counted
from paradox_desk.desk.maps.reading import MapSheet, NumberedPin
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.markup import Html, icon, page, part, tag, unless_empty
from paradox_desk.publish.site.prose import plain_field, secretly
from paradox_desk.publish.site.rows import chip, name, row
from paradox_desk.text import readable

_BUTTONS = {"in": ("Zoom in", "add"), "out": ("Zoom out", "remove"), "fit": ("Show it all", "fit")}


def maps_page(site: SiteContents) -> Html:
    tiles = tag("div.tiles", (map_tile(site, id) for id in site.maps))
    return page("Maps", tiles, tab="maps", look="broad", id="maps")


def map_tile(site: SiteContents, id: str) -> Html:
    sheet = site.maps[id]
    return tag(
        "a.tile.unsought",
        tag(f"span.glimpse.{site.album.glimpse(sheet.picture.id)}"),
        tag(
            "span.about",
            name(site, id),
            tag("small", counted(len(sheet.pins), "pin") if sheet.pins else "Map"),
        ),
        href=f"#{site.map_anchor(id)}",
    )


def map_page(site: SiteContents, sheet: MapSheet, tab: str) -> Html:
    id, title = sheet.entry.id, plain_field(sheet.entry.name)
    kicker = tag("a", "Maps", href=f"#{tab}") if tab else "Map"
    secret = (" · ", secretly("Secret", True)) if sheet.is_secret else None
    head = tag(
        "header.head",
        tag(
            "div", tag("p.kicker", icon("map"), tag("span", kicker, secret)), tag("h1.name", title)
        ),
    )
    stage = tag(
        "div.stage",
        site.album.picture(sheet.picture.id, f"A map of {readable(sheet.entry.name)}"),
        (_pin(site, id, each) for each in sheet.pins),
    )
    buttons = (
        tag("button", icon(shown), data_zoom=key, aria_label=says, title=says)
        for key, (says, shown) in _BUTTONS.items()
    )
    hint = tag("small", "Drag, pinch or scroll to look round. Tap a pin.")
    viewer = tag(
        "div.map",
        tag("div.view.pinned" if sheet.pins else "div.view", stage, tabindex=0),
        tag("div.under.scripted", tag("div.chosen", hint, aria_live="polite"), buttons),
    )
    key = unless_empty("div.rows.key", (_key_line(site, id, each) for each in sheet.pins))
    about = tag("p.chips", chip(("About ", title), site.address(id), "note"))
    return tag(
        "section.page.broad",
        head,
        tag("div.body.atlas", viewer, tag("div.legend", part("Key", key), about)),
        id=site.map_anchor(id),
        data_tab=tab,
    )


def _pin(site: SiteContents, id: str, pin: NumberedPin) -> Html:
    return tag(
        "a.pin" + ".hidden-pin" * pin.is_hidden,
        tag("span", str(pin.number)),
        id=site.map_anchor(id, pin),
        href=site.address(pin.entry.id),
        title=readable(pin.entry.name),
        style=f"left:{pin.at[0]:.2%};top:{pin.at[1]:.2%}",
    )


def _key_line(site: SiteContents, id: str, pin: NumberedPin) -> Html:
    to = pin.entry.id
    number = tag(
        "a.number" + ".hidden-pin" * pin.is_hidden,
        str(pin.number),
        href=f"#{site.map_anchor(id, pin)}",
        title="Find it on the map",
    )
    named = tag("span.row", tag("b", plain_field(pin.entry.name)))
    inner = None
    if to != id and to in site.maps:
        inner = tag("a.inner", icon("map"), href=f"#{site.map_anchor(to)}", title="Open its map")
    return tag("div.key-line", number, row(site, to) if to in site.listed else named, inner)

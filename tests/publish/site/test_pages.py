"""The site, read back."""

import re
from dataclasses import replace

import pytest

from paradox_desk.desk.play.facts import write_fact
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.story.recap import end_session
from paradox_desk.publish.site.markup import Html, tag
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, Label
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import plain_words, readable
from tests.publish.site.sites import page_named, play_an_evening, read, written

EVERY_BLOCK = """# Top

Plain **bold** *leaning* ~~struck~~ ==marked== `code`.[^1] and a [page](https://example.org/a?b&c).

- first
- [x] ticked
  1. within ^inner

> quoted

> [!warning]- Folded title
> folded words

```
fenced <b>
```

```dataview
program
```

| Left | Right |
|---|--:|
| cell | 12 |

---

![[Other#Lower]]

[^1]: the footnote
"""


def words(text):
    return set(re.findall(r"\w+", text))


def assert_links_lead_somewhere(site):
    ids = [each["id"] for each in site.select("[id]")]
    assert len(ids) == len(set(ids))
    inward = {each["href"][1:] for each in site.select("a[href^='#']")}
    assert inward | {each["data-same"] for each in site.select("[data-same]")} <= set(ids)
    assert {each["id"] for each in site.select(".page")} <= inward


@pytest.mark.parametrize("audience", Audience)
def test_every_word_of_the_sample_is_on_its_page_and_every_link_leads_somewhere(
    sample_desk, audience
):
    play_an_evening(sample_desk)
    site, reader = read(written(sample_desk, audience)), sample_desk.campaign.read(audience)
    assert_links_lead_somewhere(site)
    ids = [id for page in reader.browse.id_pages() for id in page]
    assert len(site.select("[data-find]:not(#timeline)")) == len(ids) > 30
    for entry in reader.many(Entry, ids).values():
        fields = (*entry.facts, *entry.aliases, *entry.tags)
        said = [plain_words(entry.text), *(readable(each.text) for each in fields)]
        said += [each.label for each in entry.relationships]
        assert words(" ".join(said)) <= words(page_named(site, entry.name).get_text(" "))


def test_it_opens_on_last_time_and_says_nothing_twice(sample_desk):
    play_an_evening(sample_desk)
    site = read(written(sample_desk, name="The Dead Key"))
    front = site.select_one(".page")
    assert (site.title.text, front.h1.text) == ("The Dead Key", "Last time")
    assert "inside the piano" in front.select_one(".recap").text
    assert "The bullet is Section issue" in front.select_one("#clues").text
    assert [each.b.text for each in front.select("#met .row")] == ["Lucian Vale"]
    assert "Knew that Mirren was coming" in front.select_one("#questions").text
    assert [each.text for each in front.select(".tallies a")][:2] == ["3 new clues", "1 person met"]
    assert front.text.count("The bullet is Section issue") == 1
    timeline = site.select_one("#timeline").text
    assert timeline.index("Shot once") < timeline.index("inside the piano")


def test_what_the_narrator_writes_in_a_recap_is_on_the_front_page(sample_desk):
    play_an_evening(sample_desk)
    recap = sample_desk.current().follow("Session 1 recap", "").id
    added = "## Clues found\n\n- A wet glove\n"
    sample_desk.revise("Edit", Entry, recap, lambda e: replace(e, text=added))
    assert "A wet glove" in read(written(sample_desk)).select_one("#start .recap").text


def test_earlier_recaps_are_a_tap_away(sample_desk):
    play_an_evening(sample_desk)
    jot(sample_desk, "They slept")
    end_session(Tabletop(sample_desk, sample_desk.current()))
    site = read(written(sample_desk))
    assert "They slept" in site.select_one("#start .recap").text
    (earlier,) = site.select("#start .chip")
    assert "inside the piano" in site.find(id=earlier["href"][1:]).text


def test_before_any_play_it_opens_on_the_party(sample_desk):
    site = read(written(sample_desk))
    assert site.select_one("#start h1").text == "Site"
    assert "Agent Jagger" in [each.b.text for each in site.select("#start .tile")]
    cards = [each.text for each in page_named(site, "Agent Jagger").select(".card .name")]
    assert {"Draw First", "Brute Force"} <= set(cards)


def test_there_is_no_tab_for_what_the_campaign_lacks(desk, note):
    note("Alone")
    assert [each.text for each in read(written(desk)).select(".tabs a")] == [
        "Start",
        "World",
        "Search",
    ]


def test_each_kind_of_block_is_shown_as_what_it_is(desk, note):
    note("Other", text="upper\n\n## Lower\n\nembedded words")
    note("All", text=EVERY_BLOCK)
    site = read(written(desk))
    page = page_named(site, "All")
    assert words(plain_words(EVERY_BLOCK)) <= words(page.get_text(" "))
    assert page.select_one("pre").text == "fenced <b>"
    assert page.select_one("details.tone-warning:not([open]) summary").text == "Folded title"
    assert page.select_one("li.task input[checked] ~ ol li").text.strip() == "within"
    assert page.select_one("td.right").text == "12"
    assert page.select_one("a.web")["href"] == "https://example.org/a?b&c"
    assert "embedded words" in page.select_one(".embed").text
    assert "program" not in page.text
    assert "upper" not in page.select_one(".embed").text
    assert_links_lead_somewhere(site)


def test_a_link_leads_to_the_very_heading_block_or_footnote(desk, note):
    note("All", text=EVERY_BLOCK)
    text = "[[All#Top]] [[All#^inner]] [[All#Gone]] [[Nowhere]]"
    note("From", text=text, facts=(Fact("Owes: [[All|them]] a *favour*"),))
    site = read(written(desk))

    def reached(link):
        return site.find(id=link["href"][1:])

    start, target = page_named(site, "From"), page_named(site, "All")
    heading, block, gone = map(reached, start.select(".prose a"))
    assert (heading.text, block.text.strip(), gone) == ("Top", "within", target)
    assert "the footnote" in reached(target.select_one("a:has(sup)")).text
    assert start.select_one(".facts li").text == "Owes: them a *favour*"
    assert reached(start.select_one(".facts a")) == target
    assert "From" in [each.text for each in target.select(".chip")]


def test_one_character_goes_alone_with_its_cards(sample_desk):
    jagger = sample_desk.current().follow("Agent Jagger", "").id
    site = read(written(sample_desk, ids=[jagger]))
    (page,) = site.select(".page")
    assert page.h1.text == "Agent Jagger"
    assert "Draw First" in page.text
    assert "Section Nine" in page.text
    assert not site.select(".tabs, .prose a")


def test_the_narrators_copy_says_so_and_marks_each_secret(desk, note):
    note("Lair", secret=True)
    facts, tags = (Fact("a fact", secret=True),), (Label("a tag", secret=True),)
    note("Inn", text="open %%a passage%% [[Lair]]", facts=facts, tags=tags)
    site = read(written(desk, Audience.NARRATOR))
    page = page_named(site, "Inn")
    assert "holds secrets" in site.select_one(".warning").text
    assert [each.text for each in page.select(".secret")] == ["a passage", "a fact", "a tag"]
    assert page.select_one("a.concealed").text == "Lair"
    assert not read(written(desk)).select(".warning, .secret, .concealed")


def test_only_our_own_markup_is_left_unescaped():
    made = tag("p.a", "<b>", Html("<br>"), ["&", None], title='"><', hidden=True, id=None)
    assert made == '<p class="a" title="&quot;&gt;&lt;" hidden>&lt;b&gt;<br>&amp;</p>'


def test_a_long_list_is_in_closed_parts_that_hold_every_entry(desk):
    names = [f"Note {number}" for number in range(1, 131)]
    desk.apply(Edit("Add", creating(*(Entry(kind=Kind.NOTE, name=name) for name in names))))
    world = read(written(desk)).select_one("#world")
    parts = [each.text for each in world.select("details:not([open]) > summary")]
    assert parts == ["Note 1 – Note 60", "Note 61 – Note 120", "Note 121 – Note 130"]
    assert [each.text for each in world.select(".row b")] == names


def test_its_policy_comes_first_and_allows_nothing_from_outside(desk, note):
    note("Alone", text="![far](https://example.org/a.png)")
    site = read(written(desk))
    policy = site.select_one("meta[charset] + meta[http-equiv=Content-Security-Policy]")["content"]
    rules = dict(each.split(" ", 1) for each in policy.split("; "))
    assert rules["default-src"] == "'none'"
    assert rules.pop("script-src").startswith("'sha256-")
    assert set(rules.values()) == {"'none'", "data:", "'unsafe-inline'"}
    assert not site.select("[src]")
    assert site.select_one("a.web").text == "far"


def test_an_agent_alone_leads_with_how_to_roll_and_jumps_to_every_card(sample_desk):
    reader = sample_desk.current()
    id = reader.follow("Agent Jagger", "").id
    site = read(written(sample_desk, ids=[id, *(each.id for each in reader.owned_by(id))]))
    body = page_named(site, "Agent Jagger").select_one(".body")
    assert body.find().h2.text == "How to roll"
    assert "The Duty’s Simple Steps" in body.text
    jumps = [(each["href"][1:], each.text) for each in body.select(".jumps a")]
    assert jumps == [(each["id"], each.h3.text) for each in body.select("article.card")]


def test_facts_and_jots_read_as_they_were_typed(sample_desk):
    reader = sample_desk.current()
    tabletop, typed = Tabletop(sample_desk, reader), r"1. **ran** _far_ ~~a~~ ==b== `c` d\e &amp;"
    write_fact(tabletop, reader.follow("Agent Jagger", "").id, Fact("3*4*5", contested=True))
    jot(sample_desk, f"{typed} to [[Agent Jagger]]")
    end_session(tabletop)
    site = read(written(sample_desk))
    assert f"{typed} to Agent Jagger" in site.select_one("#start .recap").text
    assert "3*4*5" in site.select_one("#questions").text

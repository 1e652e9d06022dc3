"""What players can read of a text, before and after it is concealed or revealed."""

import re
from random import Random

import pytest

from paradox_desk.text import (
    Passage,
    conceal,
    concealed,
    passages_in,
    replace_links,
    secret_spans,
    unveiled,
    with_empty_passage,
    with_its_marks,
    with_passage_revealed,
    without_secrets,
)
from tests.text.jumbled import (
    FOOTNOTES,
    MARKS_ALONE,
    as_first_released,
    for_players,
    jumbled,
    words_in,
)


def selecting(marked):
    """The selection is between ‹ and ›."""
    return marked.replace("‹", "").replace("›", ""), (marked.index("‹"), marked.index("›") - 1)


@pytest.mark.parametrize(
    ("marked", "after"),
    [
        ("a ‹b› c", "a %%b%% c"),
        ("a‹ b ›c", "a %%b%% c"),
        ("a ‹ › c", "a   c"),
        ("a %%b ‹c› d%% e %%f%%", "a %%b c d%% e %%f%%"),
        ("‹a %%b› c%% d", "%%a%% %%b c%% d"),
        ("a %%b ‹c%% d› e", "a %%b c%% %%d%% e"),
        ("‹a <!-- b --> c›", "%%a%% <!-- b --> %%c%%"),
        ("up ‹50%› now", "up %%50% %% now"),
        ("‹a --> b›", "%%a --> b%%"),
        ("see ‹[[A›da|her]] now", "see %%[[Ada|her]]%% now"),
        ("see [x](Mole%20(A‹da).md) no›w", "see %%[x](Mole%20(Ada).md) no%%w"),
        ("%%a long one%% b ‹[[A›da]] c", "%%a long one%% b %%[[Ada]]%% c"),
        ("x %%one%% y %%two%% ‹z [[A›da]]!", "x %%one%% y %%two%% %%z [[Ada]]%%!"),
        ("‹a,›b[[Ada]]", "%%a,%%b[[Ada]]"),
        ("[[A%%x%%d‹a]] b›", "%%[[A%%%%x%%%%da]] b%%"),
        ("‹a› b 50%% c %%d%%", "<!--a--> b 50%% c %%d%%"),
        ("%%a%% b 50‹, c› d", "%%a%% b 50<!--, c--> d"),
        ("> [!secret] ‹a\n\nb› c", "> [!secret] a\n\n%%b%% c"),
    ],
)
def test_concealing_wraps_only_what_players_could_read(marked, after):
    assert conceal(*selecting(marked)) == after


def test_several_spans_are_concealed_at_once_in_any_order():
    assert conceal("a b c d", (4, 5), (0, 1), (2, 2), (4, 7)) == "%%a%% b %%c d%%"


def test_where_any_new_mark_would_flip_a_passage_all_become_one_and_no_word_is_lost():
    text, span = selecting("up 5‹0%%-›-a%%b%%%% end")
    after = conceal(text, span)
    assert after == "up 5%%0% %--a% %b% % % % %% end"
    assert without_secrets(after) == "up 5 end"


@pytest.mark.parametrize("seed", range(4))
def test_after_any_conceal_players_read_less_and_never_the_selected_words(seed):
    random = Random(seed)
    for _ in range(1200):
        text = jumbled(random, pieces=MARKS_ALONE) if seed % 2 else jumbled(random)
        text += random.choice(["", jumbled(random, 6, FOOTNOTES).replace("W", "F")])
        for _ in range(2):
            inside = {
                at for w in re.finditer(r"[A-Z]\d+z", text) for at in range(w.start() + 1, w.end())
            }
            start, end = sorted(random.choices(sorted(set(range(len(text) + 1)) - inside), k=2))
            after = conceal(text, (start, end))
            shown = words_in(for_players(after))
            assert shown <= words_in(for_players(text)), (text, start, end)
            assert not shown & words_in(text[start:end]), (text, start, end)
            assert words_in(after) == words_in(text)
            text = after


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_first_release_hid_is_still_hidden(seed):
    random = Random(seed)
    for text in (jumbled(random) for _ in range(4000)):
        assert words_in(for_players(text)) <= words_in(as_first_released(text)), text


def test_revealing_any_passage_reveals_no_other():
    random = Random(1)
    for text in (jumbled(random) for _ in range(3000)):
        for place, passage in enumerate(passages_in(text)):
            after = with_passage_revealed(text, place)
            allowed = words_in(without_secrets(text)) | words_in(text[slice(*passage.span)])
            assert words_in(without_secrets(after)) <= allowed, (text, place)
            assert words_in(text) == words_in(after), (text, place)


@pytest.mark.parametrize(
    ("text", "place", "after"),
    [
        ("a %% b %% c %%d%%", 0, "a b c %%d%%"),
        ("%%a%%%%b%%", 1, "%%a%%b"),
        ("x <!-- a %%b%% c --> y", 0, "x a %%b%% c y"),
        ("x <!-- a", 0, "x a"),
        ("x\n\n> [!secret]- Plan\n> a\n> > b\n\ny", 0, "x\n\nPlan\na\n> b\n\ny"),
        ("> [!secret]\n> a", 0, "a"),
        ("> [!secret] a\n> [!secret] b\n>\n> c", 0, "a\n[!secret] b\n\n%%c%%"),
        ("x %%a [!secret] b%% c\n\nd", 0, "x a [!secret] b c\n\nd"),
        ("x %%a <!-- b%% c", 0, "x a <!-- b c"),
        ("50%% a %%b%%", 0, "50%% a %%b%%"),
    ],
)
def test_a_revealed_passage_loses_only_its_own_marks(text, place, after):
    assert with_passage_revealed(text, place) == after


@pytest.mark.parametrize(
    ("text", "shown", "stray"),
    [
        ("Type `%%` so. %%SECRET%% end", "Type `", "%%` so"),
        ("```mermaid\n%% a note\n```\n%%SECRET%% end", "```mermaid", "%% a note"),
        ("Tax 50%% and %%SECRET%% end", "Tax 50", "%% and"),
        ("Tax 50%% and %%SECRET%% or 60%% end", "Tax 50 end", "%% and"),
        ("Use `%%` and %%SECRET%% and `%%` end", "Use `` end", "%%` and %%S"),
        ("One %% and %%SECRET%% and %% end", "One  end", "%% and %%S"),
        ("One %%a%% b %% c %% SECRET %% end", "One", "%% end"),
        ("One %%50%% SECRET%% end", "One", "%% end"),
        ("One %%a `%%` SECRET `%%` c%% end", "One  end", "%%` SECRET"),
        ("One `<!--` %%a --> SECRET%% end", "One `", "%% end"),
        ("One %%SECRET", "One", "%%SECRET"),
        ("One %%", "One", "%%"),
        ("One %%%", "One", "%%%"),
    ],
)
def test_where_marks_do_not_pair_the_doubtful_stretch_is_hidden(text, shown, stray):
    passage = passages_in(text)[0]
    assert (without_secrets(text), passage.stray) == (shown, text.rindex(stray))


@pytest.mark.parametrize(
    "text",
    [
        "%%a%% OPEN %%b%%",
        "%% a %% OPEN %% b %%",
        "%%a 50%% OPEN 3%%b%%",
        "%%a %%OPEN %%b%%",
        "%%a%% OPEN%% b%%",
        "```mermaid\n%%{init}%%\n```\nOPEN %%b%%",
        "%%```\ncode\n```%%\n\nOPEN %%b%%",
        "%%`a`%% OPEN %%b%%",
        "<!-- 50%% --> OPEN <!-- b -->",
    ],
)
def test_marks_that_pair_hide_nothing_between_passages(text):
    assert "OPEN" in without_secrets(text)
    assert [each.stray for each in passages_in(text)] == [None, None]


def test_a_doubtful_stretch_leaves_other_passages_their_own_and_cuts_no_link():
    assert passages_in("<!--a--> b %% c")[0] == Passage((0, 8))
    assert without_secrets("x [[Vil%%a%%lain]] y %%") == "x"
    assert passages_in("50%% or 60%% more") == (Passage((2, 12)),)


def test_a_whole_text_is_concealed_whatever_marks_it_holds():
    assert concealed("a %%b%% <!-- c --> 5%") == "%%a b <!-- c --> 5% %%"
    assert (unveiled("%% a %% b"), unveiled("a")) == ("a b", "a")


@pytest.mark.parametrize(
    ("marked", "taken"),
    [
        ("a **‹b›** c", "**b**"),
        ("a **‹b› c** d", "b"),
        ("a **‹b** c› d", "**b** c"),
        ("‹a ==b›== d", "a ==b=="),
        ("x\n## ‹Plan›\ny", "## Plan"),
        ("x\n  - [ ] ‹b›", "- [ ] b"),
        ("- ‹b› c", "b"),
    ],
)
def test_words_selected_as_they_read_take_their_marks_along(marked, taken):
    text, span = selecting(marked)
    assert text[slice(*with_its_marks(text, span))] == taken


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("|a", "%%|%%a"),
        ("a |b", "a %%|%%b"),
        ("%%a|b%% c", "%%a|b%% c"),
        ("a |%%b%%", "a %%|%%%%b%%"),
        ("[[Ada]] |b", "[[Ada]] %%|%%b"),
        ("%%a%%| c", "%%a%%%%|%% c"),
        ("[[A|da]] b", "[[Ada]]%%|%% b"),
        ("a| b 50%% c %%d%%", "a<!--|--> b 50%% c %%d%%"),
    ],
)
def test_an_empty_passage_is_begun_where_it_undoes_nothing(before, after):
    text, at = with_empty_passage(before.replace("|", ""), before.index("|"))
    assert f"{text[:at]}|{text[at:]}" == after
    assert secret_spans(text)


@pytest.mark.parametrize(
    "link",
    [
        "[Lair](Hidden%20Lair)",
        "[the lair](Hidden%20Lair.md#Gate 'a title')",
        "[x](<../Hidden Lair.md>)",
        "[x](Hidden Lair.md)",
        "![](./Hidden%20Lair.md)",
        "[a [b]\nc](Hidden%20Lair)",
        "[x](Mole%20(Ada).md)",
        "[x](Mole%20\\(Ada\\).md)",
        "[![](picture:ab)](Hidden%20Lair.md)",
        "[x](obsidian://open?vault=V&file=Hidden%20Lair)",
        '<a href="Hidden%20Lair.md">the lair</a>',
        "[[Hidden Lair|`a[0]`]]",
    ],
)
def test_a_link_in_any_spelling_is_hidden_whole(link):
    def hide(link):
        return "[hidden]" if link.key in ("hidden lair", "mole (ada)") else None

    assert replace_links(f"See {link}.", hide) == "See [hidden]."
    for around in (
        "`{}`",
        "```leaflet\n{}\n```",
        "[1]: Hidden%20Lair.md\n{}",
        "[[[A]] {}](Hidden%20Lair)",
    ):
        assert not re.search("Lair|Mole", replace_links(around.format(link), hide)) or "`" in link

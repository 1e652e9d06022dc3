import pytest

from paradox_desk.text import without_secrets
from paradox_desk.text.nodes import words_of
from paradox_desk.text.parsing import parse
from paradox_desk.text.pasting import pasted
from paradox_desk.text.stretches import marked_in, with_concealed


def table(*rows):
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"


def cells(*texts):
    return "".join(f"<td>{text}</td>" for text in texts)


def shown(html):
    return [list(map(words_of, row)) for row in parse(pasted(html, "")).blocks[-1].rows]


def test_a_value_is_in_its_column_and_in_every_row_that_it_spans():
    html = table(
        cells("Ward", "Who", "Arms"),
        "<td rowspan=2>Docks</td>" + cells("Ada", "Knife"),
        cells("Bo", "Pistol"),
        "<td colspan=2>Nobody</td>" + cells("Cane"),
    )
    rows = [["Docks", "Ada", "Knife"], ["Docks", "Bo", "Pistol"], ["Nobody", "", "Cane"]]
    assert shown(html)[1:] == rows


def test_paragraphs_and_bullets_keep_their_lines():
    html = table(cells("<p>Skills</p><ul><li>Track</li><li>Swim</li></ul>", "<p>A</p><p>B</p>"))
    assert shown(html) == [["", ""], ["Skills\n• Track\n• Swim", "A\nB"]]


@pytest.mark.parametrize(
    "html",
    [
        table(cells("Who") + "<td colspan=2>GM notes</td>", cells("Odo", "CANARY", "CANARY")),
        table("<td colspan=2>Cast</td>", cells("Who", "GM notes"), cells("Odo", "CANARY")),
        table(cells("Who", "Job", "Secret"), cells("Odo") + "<td colspan=2>CANARY</td>"),
        table(cells("Who", "<p>GM</p><p>notes</p>"), cells("Odo", "CANARY")),
        table(cells("Who", "Job"), cells("Odo", "<p>Cook</p><p>Secret: CANARY</p>")),
        table(cells("Odo", table(cells("Job", "GM notes"), cells("Cook", "CANARY")))),
        f"<table><tr>{cells('Odo', 'a')}</tr><tr style='display:none'>{cells('CANARY', 'b')}</tr>",
        f"<table><col><col style='display:none'><tr>{cells('Odo', 'CANARY')}</tr></table>",
    ],
    ids=["two columns", "title", "runs in", "two lines", "a line", "inner", "row", "column"],
)
def test_a_secret_stays_one(html):
    text = pasted(html, "")
    public = without_secrets(with_concealed(text, marked_in(text)))
    assert "CANARY" in text
    assert "Odo" in public
    assert "CANARY" not in public

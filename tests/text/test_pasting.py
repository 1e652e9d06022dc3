import pytest

from paradox_desk.text.pasting import pasted

WORD = """<html><head><style>p {color: red}</style></head><body><!--StartFragment-->
<h1>The Mill<o:p></o:p></h1><p class=MsoNormal>It is <b>old</b>&nbsp;and
wet.<span style='display:none;mso-hide:all'>Odo did it</span></p>
<p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>·<span>
&nbsp;</span></span><![endif]>Wheel</p>
<p style='mso-list:l0 level2 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>1.</span><![endif]>Axle</p>
<p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>·</span><![endif]>Stone</p>
</body></html>"""  # noqa: E501
GOOGLE_DOCS = (
    '<b style="font-weight:normal;" id="docs-internal-guid-1"><p><span style="font-weight:700">'
    'Odo</span><span style="font-weight:400;white-space:pre;"> is </span>'
    '<span style="font-style:italic">late</span></p>'
    "<ul><li><p>One</p></li><ul><li><p>Two</p></li></ul></ul></b>"
)
TABLE = "| Name | Job |\n| --- | --- |\n| Odo | a\\|b |"


@pytest.mark.parametrize(
    ("html", "plain", "expected"),
    [
        (
            WORD,
            "",
            "# The Mill\n\nIt is **old** and wet.%%Odo did it%%\n\n- Wheel\n  1. Axle\n- Stone",
        ),
        (GOOGLE_DOCS, "", "**Odo** is *late*\n\n- One\n  - Two"),
        (
            '<a href="https://example.org/a">Tides</a> <a href="/b">rise</a>'
            '<img src="file:///c.png"><script>x()</script>',
            "",
            "[Tides](https://example.org/a) rise",
        ),
        (
            "<table><tr><td>Name</td><td>Job</td></tr><tr><td>Odo</td><td>a|b</td></tr></table>",
            "",
            TABLE,
        ),
        ("", "Name\tJob\r\nOdo\ta|b\r\n", TABLE),
        ("<table><tr><td><b>Odo</b></td></tr></table>", "Odo\n", None),
        ("<span>*as typed*</span>", "*as typed*", None),
        ("", "\tOne paragraph.\n\tAnother.", None),
    ],
    ids=["Word", "Google Docs", "browser", "cells", "plain cells", "a cell", "plain", "indented"],
)
def test_what_is_pasted_keeps_its_structure(html, plain, expected):
    assert pasted(html, plain) == expected

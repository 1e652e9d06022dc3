"""Word documents, workbooks and zips, written as their programs write them."""

from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

_OOXML = "http://schemas.openxmlformats.org"
_R = f"{_OOXML}/officeDocument/2006/relationships"
_W = f'xmlns:w="{_OOXML}/wordprocessingml/2006/main" xmlns:r="{_R}" xmlns:m="{_OOXML}/officeDocument/2006/math" xmlns:v="urn:schemas-microsoft-com:vml"'  # noqa: E501


def zipped(files):
    held = BytesIO()
    with ZipFile(held, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return held.getvalue()


def run(words, *marks):
    return (
        f"<w:r><w:rPr>{''.join(f'<w:{m}/>' for m in marks)}</w:rPr><w:t>{escape(words)}</w:t></w:r>"
    )


def paragraph(*runs, style="Normal", more=""):
    inner = "".join(each if each.startswith(("<w:", "<m:")) else run(each) for each in runs)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{more}</w:pPr>{inner}</w:p>'


def style(id, content="", based_on="Normal"):
    names = f'<w:name w:val="{id}"/><w:basedOn w:val="{based_on}"/>'
    return f'<w:style w:type="paragraph" w:styleId="{id}">{names}{content}</w:style>'


def text_box(*blocks, shape="shape", marks=""):
    box = f"<v:textbox><w:txbxContent>{''.join(blocks)}</w:txbxContent></v:textbox>"
    return f"<w:r><w:rPr>{marks}</w:rPr><w:pict><v:{shape}>{box}</v:{shape}></w:pict></w:r>"


def heading(level, words):
    return paragraph(words, style=f"Heading{level}")


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{each}</w:tr>' for each in cells)}</w:tbl>"


FOOTNOTE = '<w:r><w:footnoteReference w:id="1"/></w:r>'
COMMENT = '<w:r><w:commentReference w:id="1"/></w:r>'
PICTURE = '<w:r><w:pict><v:shape><v:imagedata r:id="p"/></v:shape></w:pict></w:r>'


def docx(*blocks, footnote="", comment="", picture=b"", **parts):
    """Each of `parts` is the content of the part with that root, such as `styles` or `hdr`."""

    def notes(kind, words):
        return f'<w:{kind}s {_W}><w:{kind} w:id="1">{paragraph(words)}</w:{kind}></w:{kind}s>'

    return zipped(
        {
            "word/document.xml": f"<w:document {_W}><w:body>{''.join(blocks)}</w:body></w:document>",  # noqa: E501
            "word/footnotes.xml": notes("footnote", footnote),
            "word/comments.xml": notes("comment", comment),
            "word/_rels/document.xml.rels": _relationships(("p", "image", "media/one.png")),
            "word/media/one.png": picture,
        }
        | {f"word/{name}.xml": f"<w:{name} {_W}>{xml}</w:{name}>" for name, xml in parts.items()}
    )


def xlsx(sheets, hidden=(), reach="A1:C3"):
    def cell(value):
        if isinstance(value, bool):
            return f'<c t="b"><v>{value:d}</v></c>'
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    listed, files = "", {}
    for n, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{n}" state="{state}" r:id="s{n}"/>'
        data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        files[f"xl/worksheets/sheet{n}.xml"] = (
            f'<worksheet><dimension ref="{reach}"/><sheetData>{data}</sheetData></worksheet>'
        )
    ways = ((f"s{n}", "worksheet", f"worksheets/sheet{n}.xml") for n in range(1, len(sheets) + 1))
    return zipped(
        files
        | {
            "_rels/.rels": _relationships(("w", "officeDocument", "xl/workbook.xml")),
            "xl/workbook.xml": f'<workbook xmlns:r="{_R}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": _relationships(*ways),
        }
    )


def ods(name, rows):
    def cell(words):
        text = f"<text:p>{escape(words)}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'

    data = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    sheet = f'<table:table table:name="{name}">{data}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": ods_content(sheet),
        }
    )


def ods_content(tables):
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return f"<office:document-content {spaces}>{body}</office:document-content>"


def _relationships(*ways):
    each = (f'<Relationship Id="{id}" Type="{_R}/{kind}" Target="{to}"/>' for id, kind, to in ways)
    space = f"{_OOXML}/package/2006/relationships"
    return f'<Relationships xmlns="{space}">{"".join(each)}</Relationships>'

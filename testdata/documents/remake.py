"""Saves returns.*.md as text, DOCX, a LibreOffice PDF and a Chromium PDF.

Needs python-docx, soffice and chromium. Run it in this folder.
"""
import html
import re
import subprocess
import tempfile
import textwrap
from pathlib import Path

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm, Pt

W = nsdecls("w")
WIDTHS = [1.2, 3.4, 6.6, 3.4]


def blocks(path):
    """Yields (kind, marker, text); a table's text is its rows."""
    for part in path.read_text().strip().split("\n\n"):
        lines = part.split("\n")
        if part[0] == "|":
            yield "table", "", [[c.strip() for c in row.split("|")[1:-1]] for row in lines if "---" not in row]
            continue
        for line in lines:
            hashes, marker, text = re.match(r"(#* ?)((?:[\d.]+|\w\)|-) )?(.*)", line).groups("")
            yield {"# ": "title", "## ": "heading"}.get(hashes, "text"), marker.strip(), text


def as_text(source):
    parts = []
    for _, marker, text in source:
        if isinstance(text, list):
            parts.append("\n".join("\t".join(row) for row in text))
        else:
            parts.append(textwrap.fill(f"{marker} {text}".strip(), 78, break_on_hyphens=False))
    return "\n\n".join(parts) + "\n"


def as_docx(source, language):
    doc = docx.Document()
    doc.styles["Normal"].font.name, doc.styles["Normal"].font.size = "Liberation Serif", Pt(13)
    page = doc.sections[0]
    page.header.paragraphs[0].text = f"QP-7 {source[0][2]}"
    page.footer.paragraphs[0]._p.append(parse_xml(f'<w:fldSimple {W} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'))
    letters = "russianLower" if language == "ru" else "lowerLetter"
    formats = [("decimal", "%1."), ("decimal", "%1.%2."), ("decimal", "%1.%2.%3."), (letters, "%4)"), ("bullet", "•")]
    levels = "".join(
        f'<w:lvl w:ilvl="{i}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{label}"/>'
        f'<w:pPr><w:ind w:left="{720 if i < 2 else 1440}" w:hanging="720"/></w:pPr></w:lvl>'
        for i, (kind, label) in enumerate(formats))
    numbering = doc.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {W} w:abstractNumId="90">{levels}</w:abstractNum>'))
    number = numbering.add_num(90).numId
    for kind, marker, text in source:
        if kind == "table":
            table = doc.add_table(len(text), len(WIDTHS), "Table Grid")
            table.autofit = False
            table.rows[0]._tr.get_or_add_trPr().append(parse_xml(f"<w:tblHeader {W}/>"))
            for c, width in enumerate(WIDTHS):
                table.columns[c].width = Cm(width)
                for r, cell in enumerate(table.columns[c].cells):
                    cell.width, cell.paragraphs[0].add_run(text[r][c]).bold = Cm(width), r == 0
            continue
        p = doc.add_paragraph(text, {"title": "Heading 1", "heading": "Heading 2"}.get(kind))
        if marker:
            level = {"-": 4, ")": 3}.get(marker[-1], marker.count(".") - 1)
            p._p.get_or_add_pPr().append(parse_xml(f'<w:numPr {W}><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>'))
    return doc


def as_html(source, style=""):
    out = [f"""<meta charset="utf-8"><style>
@page {{ size: A4; margin: 25mm; @top-left {{ content: "QP-7 {source[0][2]}" }} @bottom-center {{ content: counter(page) " / " counter(pages) }} }}
body {{ font: 12pt/1.4 "Liberation Sans" }} table {{ border-collapse: collapse }} td, th {{ border: 1px solid; padding: 4pt }} {style}</style>"""]
    for kind, marker, text in source:
        if kind == "table":
            rows = ["<tr>" + "".join(("<td>" if r else "<th>") + html.escape(c) for c in row) for r, row in enumerate(text)]
            out.append(f"<table><thead>{rows[0]}<tbody>{''.join(rows[1:])}</table>")
        elif marker == "-":
            out.append(f"<ul><li>{html.escape(text)}</ul>")
        else:
            tag = {"title": "h1", "heading": "h2"}.get(kind, "p")
            out.append(f"<{tag}>{marker} {html.escape(text)}</{tag}>")
    return "".join(out).replace("</ul><ul>", "")


def print_html(page, target, scratch):
    (scratch / "page.html").write_text(page)
    subprocess.run(["chromium", "--headless", "--no-sandbox", "--no-pdf-header-footer", f"--user-data-dir={scratch}/chromium",
                    f"--print-to-pdf={target}", scratch / "page.html"], check=True, capture_output=True)


def print_docx(path, target, scratch):
    subprocess.run(["soffice", f"-env:UserInstallation=file://{scratch}/office", "--headless", "--convert-to", "pdf",
                    "--outdir", scratch, path], check=True, capture_output=True)
    Path(target).write_bytes((scratch / Path(path).with_suffix(".pdf").name).read_bytes())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for language in "en", "ru":
            name = f"returns.{language}"
            source = list(blocks(Path(f"{name}.md")))
            Path(f"{name}.txt").write_text(as_text(source))
            as_docx(source, language).save(f"{name}.docx")
            print_docx(f"{name}.docx", f"{name}.libreoffice.pdf", Path(folder))
            print_html(as_html(source), f"{name}.chromium.pdf", Path(folder))

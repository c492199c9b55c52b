"""Files of each kind, from rows. A merge is (top, left, bottom, right), from 0."""

import csv
import io
import zipfile

import openpyxl
import xlwt
from odf import opendocument, style, table, text


def delimited(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def _named(sheets):
    return sheets if isinstance(sheets, dict) else {"Sheet1": sheets}


def _saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def xlsx(sheets, merges=(), hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in _named(sheets).items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append([cell or None for cell in row])
        for top, left, bottom, right in merges:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    return _saved(book)


def xls(sheets, merges=(), hidden=()):
    book = xlwt.Workbook()
    for name, rows in _named(sheets).items():
        sheet = book.add_sheet(name, cell_overwrite_ok=True)
        sheet.visibility = int(name in hidden)
        for r, row in enumerate(rows):
            for c, cell in enumerate(row):
                if cell:
                    sheet.write(r, c, cell)
        for top, left, bottom, right in merges:
            sheet.merge(top, bottom, left, right)
    return _saved(book)


def ods(sheets, merges=(), hidden=()):
    book = opendocument.OpenDocumentSpreadsheet()
    book.automaticstyles.addElement(unseen := style.Style(name="unseen", family="table"))
    unseen.addElement(style.TableProperties(display="false"))
    for name, rows in _named(sheets).items():
        sheet = table.Table(name=name, **({"stylename": unseen} if name in hidden else {}))
        for r, row in enumerate(rows):
            sheet.addElement(line := table.TableRow())
            for c, value in enumerate(row or [""]):
                line.addElement(
                    cell := table.TableCell(**({"valuetype": "string"} if value else {}))
                )
                for paragraph in str(value).splitlines():
                    cell.addElement(text.P(text=paragraph))
                for top, left, bottom, right in merges:
                    if (top, left) == (r, c):
                        cell.setAttribute("numberrowsspanned", bottom - top + 1)
                        cell.setAttribute("numbercolumnsspanned", right - left + 1)
        book.spreadsheet.addElement(sheet)
    return _saved(book)


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def krdict(entries, prolog=""):
    body = "".join(
        f'<LexicalEntry att="id" val="1">\n<feat att="lexicalUnit" val="{unit}"/>\n'
        f'<RelatedForm><feat att="writtenForm" val="딴말"/></RelatedForm>\n'
        f'<Lemma><feat att="writtenForm" val="{word}"/></Lemma>'
        f'<feat val="{pos}" att="partOfSpeech"/>\n'
        f'<feat att="semanticCategory" val="{category}"/>\n'
        '<Sense><feat att="definition" val="a < b \x08"/></Sense>\n</LexicalEntry>\n'
        for word, pos, unit, category in entries
    )
    whole = f"<LexicalResource><Lexicon>\n{body}</Lexicon></LexicalResource>"
    return f'<?xml version="1.0"?>{prolog}\n{whole}'

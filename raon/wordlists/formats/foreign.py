"""Recognising "foreign" files, such as PDF or .hwp, and advising how to get a list out of them."""

import re
from collections.abc import Collection
from typing import IO

from raon.errors import LexiconError
from raon.lexicon import MAGIC
from raon.wordlists.formats import limits

START = 2048  # How many bytes are read to recognise a file's kind.
ZIP = (b"PK\3\4", b"PK\5\6")
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # Holds an .xls, a .doc or a .hwp.

_COPY_OUT = (
    "Copy the list into a spreadsheet and save that as .xlsx or CSV, or save it as text (.txt)",
    "목록을 엑셀에 붙여 넣어 .xlsx나 CSV로 저장하거나, 텍스트(.txt)로 저장해 주세요",
)
_SAVE_AS = (
    "Open it in a spreadsheet program, and save it as .xlsx or CSV",
    "엑셀 같은 프로그램에서 열어 .xlsx나 CSV로 저장해 주세요",
)
_TYPE_OUT = ("Type the words into a text file", "낱말을 텍스트 파일에 적어 주세요")
_KINDS = {
    "hwp": ("a 한글 document (.hwp or .hwpx)", "한글 문서(.hwp, .hwpx)", _COPY_OUT),
    "word": ("a Word document (.docx or .doc)", "워드 문서(.docx, .doc)", _COPY_OUT),
    "odt": ("an OpenDocument document (.odt or .odp)", "오픈도큐먼트 문서(.odt, .odp)", _COPY_OUT),
    "slides": ("a PowerPoint document", "파워포인트 문서", _COPY_OUT),
    "rtf": ("a rich text document (.rtf)", "서식 있는 문서(.rtf)", _COPY_OUT),
    "pdf": ("a PDF document", "PDF 문서", _COPY_OUT),
    "page": (
        "a web page (HTML), whatever its name says",
        "이름과 상관없이 웹 페이지(HTML)",
        _SAVE_AS,
    ),
    "xml sheet": ("a spreadsheet saved as XML", "XML로 저장한 표", _SAVE_AS),
    "yaml": (
        "YAML, which raon does not read",
        "raon이 읽지 않는 YAML 문서",
        ("Save the list as JSON or CSV", "JSON이나 CSV로 저장해 주세요"),
    ),
    "numbers": ("a document of Apple's Numbers or Pages", "애플 Numbers나 Pages 문서", _COPY_OUT),
    "picture": ("a picture", "그림", _TYPE_OUT),
    "locked": (
        "a document that needs a password",
        "암호가 걸린 문서",
        ("Save it without one", "암호 없이 저장해 주세요"),
    ),
    "anki": (
        "an Anki package",
        "Anki 꾸러미",
        ('Export the deck as "Notes in Plain Text"', "Anki에서 노트를 텍스트로 내보내 주세요"),
    ),
    "database": (
        "an SQLite database",
        "SQLite 데이터베이스",
        ("Export it as CSV", "CSV로 내보내 주세요"),
    ),
    "packed": (
        "an archive, or a nested archive",
        "압축 파일이거나 겹으로 압축된 파일",
        ("Unpack it first", "압축을 먼저 풀어 주세요"),
    ),
    "lexicon": (
        "a compiled lexicon",
        "사전 파일",
        (
            "Give it to --base or --lexicon, or export it",
            "--base나 --lexicon에 주거나 export로 목록을 만드세요",
        ),
    ),
}
_STARTS = {
    (b"%PDF-",): "pdf",
    (b"HWP Document File",): "hwp",
    (b"{\\rtf",): "rtf",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "picture",
    (b"SQLite format 3",): "database",
    (b"\x1f\x8b\x08", b"7z\xbc\xaf", b"Rar!\x1a"): "packed",
    (MAGIC,): "lexicon",
}
_MEMBERS = {
    "word/document.xml": "word",
    "ppt/presentation.xml": "slides",
    "Contents/content.hpf": "hwp",
    "Contents/section0.xml": "hwp",
    "Index/Document.iwa": "numbers",
    "collection.anki2": "anki",
    "collection.anki21": "anki",
}
_STREAMS = {
    "FileHeader": "hwp",
    "HwpSummaryInformation": "hwp",
    "WordDocument": "word",
    "PowerPoint Document": "slides",
    "EncryptedPackage": "locked",
}
_PAGE = re.compile(rb"<(?:!doctype html|html|head|body|meta|style|table)\b|^mime-version:")
# A record of several fields, or a block of text. "- term: 수박" alone reads well as a plain line.
_YAML = re.compile(rb"^ *- [a-z_]+:.*[\r\n]+ +[a-z_]+:\s|^ *[a-z_]+: [|>]-?\r?$", re.MULTILINE)
_JSON = re.compile(
    r"[\s\ufeff]*(?:(?://|```).*\n\s*)*"
    r"(?:[\w\x80-\xff][\w\x80-\xff .:\[\]]*=\s*|export default |Counter(?=\())?"
    r"""((?:\((?=\{))?(?:\[\s*)*(?:\{\s*(?:["'}]|\w+\s*:(?!:))|\[\s*(?:["']|\[\s*\d+\s*,))|\[\]\s*$"""
    r"""|(?:[\[(]\s*)*\((?:'[^'\n]*'|"[^"\n]*"|\d+(?=,\s*['"])),)"""  # Python's tuples.
)
_CHUNK = 1 << 20


def refusal(name: str, kind: str) -> LexiconError:
    """Return the error that says what a file is, and how to get a list out of it."""
    english, korean, (advice, korean_advice) = _KINDS[kind]
    return limits.problem(
        name,
        f"this is {english}, not a word list. {advice}",
        f"낱말 목록이 아니에요: {korean}. {korean_advice}",
    )


def as_ascii(start: bytes) -> bytes:
    """Return the first bytes of text without a byte order mark or UTF-16's zero bytes."""
    return start.lstrip(b"\0\xef\xbb\xbf\xff\xfe").replace(b"\0", b"").lstrip()


def start_of_json(text: str) -> int | None:
    """Return where JSON starts, if the text is JSON: perhaps after comments, or in a script."""
    found = _JSON.match(text)
    return found.start(1) if found else None


def kind_by_start(start: bytes) -> str | None:
    """Return the foreign kind that a file's first bytes show."""
    if kind := next((kind for starts, kind in _STARTS.items() if start.startswith(starts)), None):
        return kind
    text = as_ascii(start).lower()
    if _YAML.search(text):
        return "yaml"
    is_declared = text.startswith((b"<?xml", b"<!--"))
    if is_declared and (b"<workbook" in text or b"<office:document" in text):
        return "xml sheet"
    if is_declared and b"<hwpml" in text:
        return "hwp"
    return "page" if (_PAGE.search(text) if is_declared else _PAGE.match(text)) else None


def kind_by_members(names: Collection[str], mimetype: bytes) -> str | None:
    """Return the foreign kind of a zip archive."""
    if b"opendocument" in mimetype and b"spreadsheet" not in mimetype:
        return "odt"
    if b"hwp" in mimetype:
        return "hwp"
    return next((kind for member, kind in _MEMBERS.items() if member in names), None)


def kind_by_streams(stream: IO[bytes]) -> str | None:
    """Return the foreign kind of a compound file, by the names in its directory."""
    found: set[str] = set()
    while chunk := stream.read(_CHUNK):  # No name lies across two sectors.
        found.update(name for name in (*_STREAMS, "Workbook") if name.encode("utf-16-le") in chunk)
        if b"HWP Document File" in chunk:
            found.add("FileHeader")
    stream.seek(0)
    kinds = [kind for name, kind in _STREAMS.items() if name in found]
    return kinds[0] if kinds and ("Workbook" not in found or kinds[0] == "hwp") else None

"""Telling how a text file is encoded."""

import codecs
import re
from functools import partial
from typing import IO

from raon.errors import LexiconError, quote
from raon.wordlists.formats import limits

CHUNK = 1 << 18
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_HANGUL = re.compile("[가-힣ㄱ-ㅣ\u1100-\u11ff]")
_PLAIN = re.compile("[가-힣\u1100-\u11ff\t\r\n -~]")


def check_encoding(name: str | None) -> None:
    """Raise a LexiconError if a name is given that is not that of a text encoding."""
    try:
        "a".encode("utf-8" if name is None else name)
    except (LookupError, ValueError):
        raise LexiconError(
            f"{quote(name)} is not a usable encoding",
            f"쓸 수 없는 encoding 값이에요: {quote(name)}",
        ) from None


def _decode_start(start: bytes, encoding: str) -> str:
    try:
        return codecs.getincrementaldecoder(encoding)().decode(start)
    except UnicodeError:
        return ""


def likely_encodings(start: bytes) -> list[str]:
    """Return the encodings that a file with these first bytes may have, likeliest first."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return [encoding]
    if b"\0" in start:
        # Without a mark, UTF-16 is told by which byte order gives ordinary text.
        orders = {order: _decode_start(start, order) for order in ("utf-16-le", "utf-16-be")}
        best = max(orders, key=lambda order: len(_PLAIN.findall(orders[order])))
        if len(_PLAIN.findall(orders[best])) > len(start) // 4:
            return [best]
    # Stray bytes may spoil UTF-8, and a few CP949 words (책, 치킨) are valid UTF-8 too.
    as_utf8 = start.decode("utf-8", "replace")
    if len(_HANGUL.findall(as_utf8)) > as_utf8.count("\ufffd"):
        return ["utf-8"]
    if _HANGUL.search(_decode_start(start, "cp949")):
        return ["cp949", "utf-8"]
    return ["utf-8", "cp949"]


def _first_bad_line(stream: IO[bytes], encoding: str, name: str, rows: int | None) -> int | None:
    decoder = codecs.getincrementaldecoder(encoding)()
    feeds = returns = unbroken = 0
    try:
        for chunk in iter(partial(stream.read, CHUNK), b""):
            text = decoder.decode(chunk)
            if "\0" in text:
                return feeds + text.count("\n", 0, text.index("\0")) + 1
            before = feeds + returns
            feeds, returns = feeds + text.count("\n"), returns + text.count("\r")
            unbroken = unbroken + len(text) if feeds + returns == before else 0
            if rows is not None and max(feeds, returns) > rows:
                raise limits.too_many_rows(name)
            if rows is not None and unbroken > limits.MAX_LINE:
                raise limits.too_long(f"{name}:{max(feeds, returns) + 1}")
        decoder.decode(b"", final=True)
    except UnicodeError as error:
        good = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        return feeds + good.count(b"\n") + 1
    return None


def settle_encoding(stream: IO[bytes], name: str, given: str | None, *, rows: int | None) -> str:
    """Read a whole file once, and return the encoding that fits all of it.

    The same pass refuses a file of more than `rows` lines before any time goes into parsing.
    """
    candidates = [given] if given else likely_encodings(stream.read(CHUNK))
    lines = []
    for encoding in candidates:
        stream.seek(0)
        if (line := _first_bad_line(stream, encoding, name, rows)) is None:
            stream.seek(0)
            return encoding
        lines.append(line)
    tried = " / ".join(candidates)
    raise limits.problem(
        f"{name}:{max(lines)}",
        f"this is not {tried} text. Save the list as UTF-8, CSV or .xlsx, or give --encoding",
        f"{tried} 텍스트가 아니에요. UTF-8이나 CSV, .xlsx로 저장하거나 --encoding을 주세요",
    )

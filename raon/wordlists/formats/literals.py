"""Turning a list as Python prints it, or as a script spells it, into JSON. Nothing is run."""

import re

_TOKEN = re.compile(
    r'"[^"\\]*(?:\\.[^"\\]*)*"?'
    r"|'(?P<quoted>[^'\\\n]*(?:\\.[^'\\\n]*)*)(?P<closed>')?"
    r"|(?P<unwanted>(?://|#).*|,(?=\s*[\])}]))"
    r"|(?P<name>\w+)(?P<colon>\s*:)?"
    r"|[()]"
)
_SPELLINGS = {"(": "[", ")": "]", "None": "null", "True": "true", "False": "false"}
_QUOTE_OR_ESCAPE = re.compile(r'\\.|"')
_ESCAPES = {"\\'": "'", '"': '\\"'}


def _respell(token: re.Match[str]) -> str:
    if token["closed"]:
        text = _QUOTE_OR_ESCAPE.sub(lambda found: _ESCAPES.get(found[0], found[0]), token["quoted"])
        return f'"{text}"'
    if token["colon"]:
        return f'"{token["name"]}"{token["colon"]}'
    return "" if token["unwanted"] else _SPELLINGS.get(token[0], token[0])


def as_json(text: str) -> str:
    """Return text without tuples, single quotes, bare keys, comments or trailing commas."""
    return _TOKEN.sub(_respell, text)

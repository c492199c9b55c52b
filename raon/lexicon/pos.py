"""Parts of speech, and reading the public argument `pos`."""

from collections.abc import Collection, Iterable

from raon.errors import RaonError, quote

NOUN = "noun"
KOREAN_NAMES = {NOUN: "명사", "verb": "동사", "adjective": "형용사", "adverb": "부사"}
PARTS_OF_SPEECH = tuple(KOREAN_NAMES)
NOUNS_ONLY: tuple[str, ...] = (NOUN,)

Pos = str | Collection[str]

_NAMED = {part: (part,) for part in PARTS_OF_SPEECH} | {NOUN: NOUNS_ONLY, "any": PARTS_OF_SPEECH}
_NAMED |= {korean: _NAMED[part] for part, korean in KOREAN_NAMES.items()}


def read_pos(pos: object) -> tuple[str, ...]:
    """Return the parts of speech that `pos=` names, in the order of `PARTS_OF_SPEECH`.

    It takes one name ("verb" or 동사), a collection of names, or "any".
    """
    if isinstance(pos, str) and pos in _NAMED:
        return _NAMED[pos]
    names = list(pos) if isinstance(pos, Iterable) and not isinstance(pos, str | bytes) else [pos]
    wrong = [name for name in names if not isinstance(name, str) or name not in _NAMED]
    if wrong or not names:
        choices, given = ", ".join(PARTS_OF_SPEECH), quote(wrong[0] if wrong else pos)
        raise RaonError(
            f"pos must be one or more of {choices}, or any; not {given}",
            f"pos 값은 {choices} 가운데 하나 이상이거나 any여야 해요: {given}",
        )
    chosen = {part for name in names for part in _NAMED[str(name)]}
    return tuple(part for part in PARTS_OF_SPEECH if part in chosen)

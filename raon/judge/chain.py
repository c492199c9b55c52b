"""Word chains (끝말잇기): which syllables may follow a word."""

from raon.errors import RaonError, quote
from raon.hangul.letters import is_syllable, put_together, take_apart
from raon.hangul.words import clean
from raon.verdict import Link, Reason

# 두음 법칙: at the start of a word, each of these syllables becomes another, whatever its final.
# So 력 becomes 역, and 락 becomes 낙.
AT_THE_START = dict(
    zip("녀뇨뉴니랴려례료류리라래로뢰루르", "여요유이야여예요유이나내노뇌누느", strict=True)
)
SHORTEST = 2  # The fewest syllables in a word, unless the chain sets an exact length.


def read_after(after: object) -> str:
    """Check and clean the argument `after`, which is the previous word of a chain."""
    word = clean(after) if isinstance(after, str) else ""
    if not is_syllable(word[-1:]):
        raise RaonError(
            f"after must end in a whole Hangul syllable, not {quote(after)}",
            f"앞 낱말(after)은 온전한 한글 글자로 끝나야 해요: {quote(after)}",
        )
    return word


def linking_syllables(after: str) -> str:
    """Return the one or two syllables that the next word may start with: 기력 gives 력 and 역."""
    initial, medial, final = take_apart(after[-1])
    changed = AT_THE_START.get(put_together(initial, medial))
    return after[-1] + (put_together(*take_apart(changed)[:2], final) if changed else "")


def _linked_from(first: str) -> str:
    """The reverse of `linking_syllables`: 역 may follow a word that ends in 역, 녁 or 력."""
    initial, medial, final = take_apart(first)
    changed = put_together(initial, medial)
    sources = [source for source, target in AT_THE_START.items() if target == changed]
    return first + "".join(put_together(*take_apart(source)[:2], final) for source in sources)


def head_and_tail(word: str, link: Link) -> tuple[str, str]:
    """Return a word's head and its tail.

    The head is the syllable that links to the previous word, and the tail is the one that the next
    word must link to. For 기차 they are 기 and 차, or 차 and 기 in a chain that goes backwards.
    """
    return (word[-1], word[0]) if link.backwards else (word[0], word[-1])


def heads_after(word: str, link: Link) -> str:
    """Return the heads that the next word may have: after 기력 they are 력 and 역.

    `word` may also be a single syllable.

    A backwards chain is an ordinary one read from its end, so there 기력 may follow 역사.
    """
    _, tail = head_and_tail(word, link)
    if not link.dueum:
        return tail
    return _linked_from(tail) if link.backwards else linking_syllables(tail)


def link_refusal(word: str, link: Link) -> Reason | None:
    """Return NO_LINK or WRONG_LENGTH if a word cannot come next in a chain, or else None."""
    head, _ = head_and_tail(word, link)
    if link.after is not None and head not in heads_after(link.after, link):
        return Reason.NO_LINK
    fits = len(word) >= SHORTEST if link.length is None else len(word) == link.length
    return None if fits else Reason.WRONG_LENGTH

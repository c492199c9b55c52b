"""The reasons to refuse a word, in the order tested. `check`, scoring and games all use this.

refusals.h is its twin in C, for the usual cases.
"""

from raon.errors import quote
from raon.hangul import count_matches
from raon.hangul.words import MAX_WORD, clean, is_word
from raon.judge.chain import link_refusal, linking_syllables
from raon.judge.grounds import Grounds
from raon.judge.terms import Terms
from raon.verdict import Reason, Stated, Verdict, make_verdict


def _first_refusal(word: str, count: int, terms: Terms, grounds: Grounds) -> Reason | None:
    """Return the first thing wrong with a word that is written in whole syllables."""
    if terms.dice is not None and count < terms.minimum:
        return Reason.TOO_FEW_JAMO
    if terms.after is not None and word[0] not in linking_syllables(terms.after):
        return Reason.NO_LINK
    if terms.link is not None and (refusal := link_refusal(word, terms.link)):
        return refusal
    if count < terms.to_reach:
        return Reason.NOT_HIGHER
    if terms.barred is not None:
        return terms.barred
    finding = (
        grounds.find(word, vulgar_parts=not terms.vulgar)
        if terms.finding is None
        else terms.finding
    )
    if (finding.standard or word) in terms.said:
        return Reason.ALREADY_USED
    if not terms.vulgar and finding.vulgar:
        return Reason.VULGAR
    if word == grounds.own_name:
        return Reason.OFF_TOPIC  # A rule of the game, so it comes before any overruling.
    if finding.objection is not None and not terms.overrule:
        return finding.objection
    return Reason.DEAD_END if terms.is_dead_end is not None and terms.is_dead_end(word) else None


def judge_word(word: object, terms: Terms, grounds: Grounds | None = None) -> Verdict:
    """Return the verdict on whatever a player gave as a word.

    A caller with many words may save time by giving `terms.grounds()`.
    """
    grounds = grounds or terms.grounds()
    split, minimum = terms.split, terms.minimum
    word = clean(word) if isinstance(word, str) else ""
    if not is_word(word):
        reason = Reason.TOO_LONG if len(word) > MAX_WORD else Reason.NOT_HANGUL
        return make_verdict(word, reason, 0, None, split, minimum, grounds)
    count = 0 if terms.dice is None else count_matches(word, terms.dice, split)
    refusal = _first_refusal(word, count, terms, grounds)
    tokens = count - terms.already_paid if terms.flat_tokens is None else terms.flat_tokens
    after = terms.link or terms.after
    return make_verdict(
        word, refusal, 0 if refusal else tokens, terms.dice, split, minimum, grounds, after
    )


def refuse_row(word: object, reason: Reason, given: object) -> Verdict:
    """Return the verdict on a row whose dice or card, `given`, cannot be read."""
    from raon.judge.explain import Circumstances, explain

    word = clean(word) if isinstance(word, str) else ""
    sentences = explain(Verdict(word, reason), Circumstances(minimum=0, unreadable=quote(given)))
    return make_verdict(word, reason, 0, None, None, 0, Stated(given_sentences=sentences))

"""The one order of refusals. `check`, scoring and the games all come here."""

from raon.hangul import count_matches
from raon.hangul.words import MAX_WORD, clean, is_word
from raon.judge.grounds import Grounds
from raon.judge.terms import Terms
from raon.verdict import Reason, Verdict, make_verdict


def _first_refusal(word: str, count: int, terms: Terms, grounds: Grounds) -> Reason | None:
    """Return the first thing wrong with a word that is written in whole syllables."""
    if terms.dice is not None and count < terms.minimum:
        return Reason.TOO_FEW_JAMO
    if count < terms.to_reach:
        return Reason.NOT_HIGHER
    if terms.barred is not None:
        return terms.barred
    if word in terms.said:
        return Reason.ALREADY_USED
    if grounds.is_own_name(word):
        return Reason.OFF_TOPIC  # A rule of the game, so it comes before any overruling.
    if terms.overrule:
        return None
    finding = grounds.find(word) if terms.finding is None else terms.finding
    return finding.objection


def judge_word(word: object, terms: Terms) -> Verdict:
    """Return the verdict on whatever a player gave as a word."""
    grounds = terms.grounds()
    word = clean(word) if isinstance(word, str) else ""
    if not is_word(word):
        reason = Reason.TOO_LONG if len(word) > MAX_WORD else Reason.NOT_HANGUL
        return make_verdict(word, reason, 0, None, terms.split, grounds)
    count = 0 if terms.dice is None else count_matches(word, terms.dice, terms.split)
    refusal = _first_refusal(word, count, terms, grounds)
    tokens = count - terms.already_paid if terms.flat_tokens is None else terms.flat_tokens
    return make_verdict(word, refusal, 0 if refusal else tokens, terms.dice, terms.split, grounds)

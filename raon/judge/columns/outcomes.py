"""A row's outcome: the one byte that the kernel keeps in place of its reason."""

from raon.verdict import Reason

# In the order of the enum in refusals.h. A test checks that the two agree.
REASONS_IN_C = (
    None,
    Reason.NOT_HANGUL,
    Reason.TOO_FEW_JAMO,
    Reason.NO_LINK,
    Reason.NOT_HIGHER,
    Reason.VULGAR,
    Reason.NOT_A_WORD,
    Reason.TOO_RARE,
    Reason.OFF_TOPIC,
    Reason.TOPIC_UNKNOWN,
)
UNEXPLAINED = 64  # The word is refused, but C saved time by not finding out why.
_FIRST_OF_PYTHONS = 128  # Reasons that only Python gives are numbered from here.

OUTCOME_OF: dict[Reason | None, int] = {
    **{reason: number for number, reason in enumerate(Reason, _FIRST_OF_PYTHONS)},
    **{reason: number for number, reason in enumerate(REASONS_IN_C)},
}
REASON_OF = {number: reason and reason.value for reason, number in OUTCOME_OF.items()}

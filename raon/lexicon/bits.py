"""Sets of ranks, as bits."""

_DIGITS = b"0" + b"1" * 255


def to_bits(flags: bytes) -> int:
    """Return the integer whose n-th bit says whether the n-th byte is nonzero."""
    return int(flags.translate(_DIGITS)[::-1] or b"0", 2)


def to_bitset(flags: bytes) -> bytes:
    """Return `to_bits` as bytes, with a bit for every flag."""
    return to_bits(flags).to_bytes((len(flags) + 7) // 8, "little")

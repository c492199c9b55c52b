"""Word chains (끝말잇기).

`chain.py` has the public class `Chain`. It asks `vocabulary.py` which words count, and `proofs.py`
who wins.
"""

from raon.chains.chain import Chain

__all__ = ["Chain"]

"""Words and their topics, in one memory-mapped file.

Start with `lexicon.py`, which has the public class `Lexicon`, and `index.py`, which has the
interface that the rest of raon uses. docs/code.md follows one word through them, and defines the
terms used here, such as label, batch and house words.
"""

from raon.lexicon.format import MAGIC
from raon.lexicon.index import EVERY_WORD, Index, Offer
from raon.lexicon.lexicon import Lexicon, index_of, lexicon_or_default
from raon.lexicon.listing import Listing
from raon.lexicon.opening import DEFAULT_PATH

_default = Lexicon.default  # Release 0.1.0 pickled the shipped lexicon as a call of this name.

__all__ = [
    "DEFAULT_PATH",
    "EVERY_WORD",
    "MAGIC",
    "Index",
    "Lexicon",
    "Listing",
    "Offer",
    "index_of",
    "lexicon_or_default",
]

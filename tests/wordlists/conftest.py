import warnings

import pytest

from raon import Lexicon, WordList, check


@pytest.fixture
def read(tmp_path):
    def call(content, name="list.csv", **hints):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        words = WordList(tmp_path / name, **hints)
        with warnings.catch_warnings(record=True) as issued:
            warnings.simplefilter("ignore")
            warnings.simplefilter("always", UserWarning)
            lexicon = Lexicon.build(words)
        assert [str(each.message) for each in issued] == words.summary.warnings
        call.summary, call.lexicon = words.summary, lexicon
        call.meaning = lambda word: check(word, lexicon=lexicon).meaning
        return {word: set(lexicon.topics_of(word)) for word in lexicon}

    return call

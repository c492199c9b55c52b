import pytest

from raon import Lexicon, WordList, check


@pytest.fixture
def read(tmp_path):
    def call(content, name="list.csv", **hints):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        words = WordList(tmp_path / name, **hints)
        lexicon = Lexicon.build(words)
        call.summary = words.summary
        call.meaning = lambda word: check(word, lexicon=lexicon).meaning
        return {word: set(lexicon.topics_of(word)) for word in lexicon}

    return call

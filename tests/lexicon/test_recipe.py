"""The recipe, on a small folder of lists."""

import pytest

from lexicon import recipe
from raon import LexiconError, check, find
from raon.lexicon import index_of


@pytest.fixture
def folder(tmp_path):
    files = {
        "topics.tsv": "동물\tanimals\tkind\t\tAny\n새\tbirds\tkind\t동물\tBirds\n",
        "words/a.txt": "# A comment.\n참새 1 새\n경우 2\n",
        "misspellings.txt": "참세 참새\n",
        "vulgar.txt": "경우\n",
        "spellings.txt": "참쌔 참새\n",
        "struck.txt": "숡\n",
        "names.txt": "트위티 2 새\n",
        "aliases.txt": "새 조류\n",
        "kinds.txt": "@작은새 : [새]\n",
        "patterns.txt": "몬당 : @작은새 : 동물\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def add(folder, name, *lines):
    (folder / name).parent.mkdir(exist_ok=True)
    with open(folder / name, "a", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)


def compiled(folder, *nouns, **other_parts):
    return recipe.compile_lexicon(folder, {"noun": {"몬당", *nouns}, **other_parts})


def test_other_parts_of_speech_keep_their_own_ratings_and_meanings(folder):
    add(folder, "parts/verbs.txt", "날다 1 새", "깃들다")
    add(folder, "parts/struck.txt", "가깝다 verb")
    add(folder, "meanings/a.tsv", "날다\t하늘로 가다\tfly", "날다\t빛이 바래다\tfade")
    add(folder, "unoffered.txt", "깃들다", "트위티")
    index = index_of(compiled(folder, "날다", verb={"가깝다", "걷다"}, adjective={"가깝다"}))
    assert index.words(part="verb") == ["걷다", "깃들다", "날다"]
    assert index.words(part="adjective") == ["가깝다"]
    assert (index.find("날다").familiarity, index.find_as("날다", "verb").familiarity) == (6, 1)
    assert index.meaning("날다") == ""
    assert index.meaning("날다", "verb") == "하늘로 가다; 빛이 바래다"
    assert index.gloss("날다", "verb") == "fly; fade"
    assert index.find_as("깃들다", "verb").unoffered
    assert index.find_name("트위티").unoffered


def test_an_outer_card_is_rare_only_if_no_common_sense_gives_it(folder):
    add(folder, "topics.tsv", "물고기\tfish\tkind\t동물\tFish")
    add(folder, "words/a.txt", "자리 1 물고기", "제비 1 새 물고기")
    add(folder, "rare_senses/a.txt", "자리 물고기", "제비 물고기")
    index = index_of(compiled(folder))
    assert index.find("자리").rare_topics == ("동물", "물고기")
    assert index.find("제비").rare_topics == ("물고기",)


def test_members_of_extra_topics(folder):
    add(folder, "words/a.txt", "까치 1 새", "타조 2 새", "삑삑도요 5 새", "매 1 새")
    add(folder, "rare_senses/a.txt", "매 새")
    add(folder, "extra/topics.tsv", "나는 것\t\t\t날것, 비행체\t.", "동네 새\t\t나는 것 새\t\t.")
    add(folder, "extra/words.txt", "동네 새 : -타조 [새]", "동네 새 : 트위티 몬당")
    lexicon = compiled(folder)
    assert lexicon.extra_topics == ("나는 것", "동네 새")
    assert lexicon.words("동네 새") == lexicon.words("비행체") == ["까치", "몬당", "참새"]
    assert lexicon.topics_of("몬당") == ()
    assert index_of(lexicon).find_name("트위티").extra_topics == lexicon.extra_topics
    add(folder, "extra/words.txt", "동네 새 : 까마귀 [나는 것]")
    with pytest.raises(
        LexiconError, match=r"3: 까마귀 is not a listed.*\n.*3: 나는 것 is not a card"
    ):
        compiled(folder)


def test_an_unlabelled_compound_fits_where_its_head_and_its_other_compounds_do(folder):
    add(folder, "topics.tsv", "꽃\tflowers\tkind\t\tFlowers")
    add(folder, "words/a.txt", "물떼새 3 새", "작은물떼새 5 새", "뜸부기 3 새", "바보뜸부기 5")
    compounds = ["만주물떼새", "뷁뷁물떼새", "만주뜸부기", "만주참새"]
    lexicon = compiled(folder, "만주", "작은", "바보", *compounds)
    assert [word for word in compounds if lexicon.topics_of(word)] == ["만주물떼새"]
    reasons = [check("만주물떼새", topic=card, lexicon=lexicon).reason for card in lexicon.topics]
    assert reasons == [None, None, "topic_unknown"]
    assert find(topic="새", prefix="만주", lexicon=lexicon) == ["만주물떼새"]


def test_the_recipe(folder):
    lexicon = recipe.compile_lexicon(folder, {"noun": {"참세", "참쌔", "숡", "몬당"}})
    assert list(lexicon) == ["경우", "몬당", "참새"]
    reasons = [check(word, topic="동물", lexicon=lexicon).reason for word in lexicon]
    assert reasons == ["off_topic", "topic_unknown", None]
    lenient = [
        check(w, lenient=True, lexicon=lexicon).basis for w in ("참쌔", "트위티", "참새몬당")
    ]
    assert lenient == ["spelling", "name", "compound"]
    assert lexicon.words("조류") == ["참새"]


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("words/a.txt", "참새 1", r"a\.txt:4: 참새 is a duplicate of .*a\.txt:2"),
        ("words/a.txt", "bird 1", r"a\.txt:4: 'bird' is not Hangul"),
        ("words/a.txt", "까치 1 조류", r"a\.txt:4: unknown topic 조류"),
        ("words/a.txt", "까치 새", r"a\.txt:4: familiarity"),
        ("words/a.txt", "까치 1 새 동물", r"a\.txt:4: 동물 is repeated or implied"),
        ("words/a.txt", "까치", r"a\.txt:4: wrong number of fields"),
        ("misspellings.txt", "경우 참새", r"misspellings\.txt:2: 경우 is a duplicate"),
        ("misspellings.txt", "까취 까치", r"misspellings\.txt:2: 까치 is not in the lexicon"),
        ("spellings.txt", "참세 참새", r"spellings\.txt:2: 참세 is a duplicate"),
        ("struck.txt", "참새", r"struck\.txt:2: 참새 is a duplicate"),
        ("names.txt", "뽀로로 1 만화", r"names\.txt:2: unknown topic 만화"),
        ("aliases.txt", "동물 새", r"aliases\.txt:2: 새 is a duplicate"),
        ("kinds.txt", "@작은새 : @작은새", r"kinds\.txt:2: kinds nested without end"),
        ("kinds.txt", "@큰새 : 타조", r"kinds\.txt:2: 타조 is not in the lexicon"),
        ("patterns.txt", "참새 : @큰새 : 새", r"patterns\.txt:2: unknown kind '@큰새'"),
        ("patterns.txt", "참새 : 경우 : 꽃", r"patterns\.txt:2: unknown topic '꽃'"),
        ("patterns.txt", "참새 : 경우 : 새 : 3", r"patterns\.txt:2: wrong or empty fields"),
        ("vulgar.txt", "경우", r"vulgar\.txt:2: 경우 is a duplicate"),
        ("parts/verbs.txt", "날다 1 하늘", r"verbs\.txt:1: unknown topic 하늘"),
        ("parts/struck.txt", "날다 noun", r"struck\.txt:1: unknown part of speech noun"),
        ("unoffered.txt", "뚱보", r"unoffered\.txt:1: 뚱보 is not in the lexicon"),
        ("meanings/a.tsv", "참새\t작은 참새\tsparrow", r"a\.tsv:1: the clue contains its word"),
        ("meanings/a.tsv", "참새\t작은 새\t", r"a\.tsv:1: a clue and a gloss are both needed"),
        ("meanings/a.tsv", "참새\t작은 새", r"a\.tsv:1: wrong number of fields"),
        ("meanings/a.tsv", "까치\t검은 새\tmagpie", r"a\.tsv:1: 까치 is not in the lexicon"),
        ("rare_senses/a.txt", "경우 새", r"a\.txt:1: 경우 does not have the card 새"),
        ("extra/topics.tsv", "조류\t\t\t\t.", r"topics\.tsv:1: 조류 already names the card 새"),
        ("extra/topics.tsv", "텃새\t\t날것\t\t.", r"topics\.tsv:1: unknown topic 날것"),
        ("extra/topics.tsv", "텃새\t\t\t철새\t.\n철새\t\t\t\t.", r"tsv:1: 철새 already names"),
        ("extra/words.txt", "텃새 : 참새", r"words\.txt:1: unknown extra topic 텃새"),
        ("topics.tsv", "꽃\tflowers\tkind\t식물\tFlowers", r"topics\.tsv:3: unknown topic 식물"),
    ],
)
def test_the_recipe_names_the_file_and_line_of_a_mistake(folder, name, line, message):
    add(folder, name, line)
    with pytest.raises(LexiconError, match=message):
        recipe.compile_lexicon(folder, {"noun": {"몬당"}})

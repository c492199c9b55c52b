"""Invented lists, in the shapes that people publish and hand out.

What each should give is written as `word`, `word:topic+topic`, and either with `=meaning` after it.
"""

import json

import pytest

from tests.support import nfd
from tests.wordlists.makers import ods, xls, xlsx


def dumped(document):
    return json.dumps(document, ensure_ascii=False)


DECKS = {
    "anki with guid, deck and tags": (
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\n"
        'f<Q9|x\tBasic\t한국어::1과\t우산\tumbrella<br><img src=""u.jpg"">\tttmik\n'
        '"k#2;Lp"\tBasic\t한국어::1과\t<div>지갑</div>\twallet&nbsp;\tttmik\n'
        "Zz0,a\tBasic\t한국어::2과\t열쇠 [sound:key.mp3]\tkey\tttmik leech\n",
        "우산=umbrella|지갑=wallet|열쇠=key",
    ),
    "anki with an example under the word": (
        "umbrella\t우산<br>우산을 가져가세요.\nwallet\t지갑<br>지갑이 없어요.\nkey\t열쇠\n",
        "우산=umbrella|지갑=wallet|열쇠=key",
    ),
    "anki with tags and no directives": (
        "우산\tumbrella\tlesson1\n지갑\twallet\tlesson1\n열쇠\tkey\tlesson1\n"
        "수첩\tnotebook\textra\n",
        "우산=umbrella|지갑=wallet|열쇠=key|수첩=notebook",
    ),
    "romanization before the translation": (
        "우산,usan,umbrella\n지갑,jigap,wallet\n열쇠,yeolsoe,key\n",
        "우산=umbrella|지갑=wallet|열쇠=key",
    ),
    "hanja and example sentences": (
        "학교\t學校\tschool\t학교에 가요.\tI go to school.\n"
        "병원\t病院\thospital\t병원이 멀어요.\tIt is far.\n"
        "가족\t家族\tfamily\t가족이 많아요.\tMine is big.\n",
        "학교=school|병원=hospital|가족=family",
    ),
    "glosses that are the names of our topics": (
        "학교,school\n과일,fruit\n음악,music\n날씨,weather\n",
        "학교=school|과일=fruit|음악=music|날씨=weather",
    ),
    "a first card that looks like a header": (
        "이름\tname\n나이\tage\n주소\taddress\n",
        "이름=name|나이=age|주소=address",
    ),
    "a first card whose back is a heading": (
        "사진\tphoto\n그림\tpicture\n소리\tsound\n",
        "사진=photo|그림=picture|소리=sound",
    ),
    "words that are headings, further down": (
        "연필,pencil\n단어,word\n주제,topic\n뜻,meaning\n문장,sentence\n",
        "연필|단어|주제|뜻|문장",
    ),
    "quizlet with commas in the definitions": (
        "눈,eye, snow\n배,pear, boat, belly\n말,horse\n밤,night\n",
        "눈=eye; snow|배=pear; boat; belly|말=horse|밤=night",
    ),
    "quizlet on one line": ("우산,umbrella;지갑,wallet;열쇠,key;", "우산=umbrella|지갑|열쇠"),
    "quizlet with dashes": (
        "umbrella - 우산\nwallet, purse - 지갑\nkey - 열쇠\n",
        "우산=umbrella|지갑=wallet, purse|열쇠",
    ),
    "verbs and phrases among the cards": (
        "우산\tumbrella\n먹다\tto eat\n잘 먹겠습니다\tthanks for the meal\n어디예요?\twhere?\n"
        "공부(하다)\tstudy\n선생님 (seonsaengnim)\tteacher\n-고 싶다\twant to\n",
        "우산|먹다|공부=study|선생님=teacher",
    ),
    "into japanese": ("우산,かさ\n지갑,財布\n열쇠,かぎ\n", "우산=かさ|지갑=財布|열쇠=かぎ"),
    "into chinese, headed": ("韩语,中文\n우산,雨伞\n지갑,钱包\n열쇠,钥匙\n", "우산=雨伞|지갑|열쇠"),
    "into russian": ("우산;зонт\n지갑;кошелёк\n열쇠;ключ\n", "우산=зонт|지갑|열쇠"),
    "english words for korean pupils": (
        "번호,단어,품사,뜻\n1,umbrella,명사,우산\n2,wallet,명사,지갑\n3,run,동사,달리다\n",
        "우산=umbrella|지갑=wallet",
    ),
    "word and translation on alternate lines": (
        "우산\numbrella\n\n지갑\nwallet\n\n열쇠\nkey\n",
        "우산|지갑|열쇠",
    ),
    "a space before the translation": (
        "우산 umbrella\n지하철 역 subway station\n열쇠 key, clue\n",
        "우산=umbrella|지하철역=subway station|열쇠=key, clue",
    ),
    "markdown": (
        "# Lesson 4\n\n| Korean | English |\n|:--|---|\n| **우산** | umbrella |\n"
        "| 지갑 | wallet |\n",
        "우산=umbrella|지갑=wallet",
    ),
}
STUDY_LISTS = {
    "topik with levels and hints": (
        "수준,어휘,길잡이말,품사\n초급,가게,가게에 가다,명사\n초급,가깝다,거리가,형용사\n"
        "중급,가난01,가난에 시달리다,명사\n",
        "가게|가난",
    ),
    "one-letter parts of speech": (
        "순위\t단어\t품사\t풀이\t등급\n1195\t가게\t명\t\tA\n898\t가격03\t명\t價格\tB\n"
        "648\t가깝다\t형\t\tA\n77\t서울\t고\t\tA\n1\t것01\t의\t\tA\n",
        "가게|가격|서울",
    ),
    "two lists across the page": (
        "No.,한글,English,No.,한글,English\n1,가게,store,3,가구,furniture\n"
        "2,가격,price,4,가방,bag\n",
        "가게=store|가격=price|가구=furniture|가방=bag",
    ),
    "two lists across the page, unheaded": (
        "1,가게,store,4,가방,bag\n2,가격,price,5,가수,singer\n3,가구,furniture\n",
        "가게=store|가격|가구|가방=bag|가수",
    ),
    "many english headings": (
        "word_id,Korean Word,Romanization,English Meaning,Word Type,Example (Korean),TOPIK Level\n"
        "1,우산,usan,umbrella,Noun,우산을 써요,1\n2,걷다,geotda,walk,Verb,길을 걸어요,1\n"
        "3,지갑,jigap,wallet,n.,지갑을 샀어요,2\n",
        "우산=umbrella|지갑=wallet",
    ),
    "type means part of speech": (
        "korean,type,english\n우산,noun,umbrella\n걷다,verb,walk\n지갑,noun,wallet\n",
        "우산|지갑",
    ),
    "headings that we have never seen": (
        "mot,traduction,leçon\n우산,parapluie,1\n지갑,portefeuille,1\n열쇠,clé,2\n",
        "우산=parapluie|지갑|열쇠",
    ),
    "levels and origins without a header": (
        "우산,초급,한자어\n지갑,초급,한자어\n열쇠,중급,고유어\n버스,초급,외래어\n",
        "우산|지갑|열쇠|버스",
    ),
    "synonyms and opposites": (
        "낱말,비슷한 말,반대말\n기쁨,즐거움,슬픔\n시작,출발,끝\n",
        "기쁨|시작",
    ),
    "english topics": (
        "사과,apple,fruit\n포도,grape,fruit\n사자,lion,animal\n",
        "사과:fruit=apple|포도:fruit|사자:animal",
    ),
    "hanja idioms": (
        "사자성어,한자,뜻\n일석이조,一石二鳥,한 번에 두 가지를 얻음\n"
        "각주구검,刻舟求劍,융통성이 없음\n",
        "일석이조=한 번에 두 가지를 얻음|각주구검",
    ),
    "native words with short meanings": (
        "가람 : 강\n미르 : 용\n윤슬 : 햇빛에 반짝이는 잔물결\n시나브로 : 모르는 사이에, 조금씩\n",
        "가람=강|미르=용|윤슬|시나브로=모르는 사이에, 조금씩",
    ),
}
COUNTS = {
    "word and count": ("사람 9120\n때 8011\n단어 7000\n나는 512\n", "사람|때|단어|나는"),
    "count and word": ("   9120 사람\n   8011 시간\n    512 윤슬\n", "사람|시간|윤슬"),
    "rank, word, share": ("1\t사람\t0.031\n2\t시간\t0.02\n3\t주제\t1.2e-05\n", "사람|시간|주제"),
    "thousands": ('word,count\n사람,"9,120"\n시간,"8,011"\n', "사람|시간"),
    "tagged": ("사람/NNG\t91\n하/VV\t80\n서울/NNP\t7\n을/JKO\t5\n", "사람|서울"),
    "tags in a column": ("사람\tNNG\t91\n하\tVV\t80\n서울\tNNP\t7\n", "사람|서울"),
    "tags after a space": ("사람 NNG 91\n하 VV 80\n서울 NNP 7\n", "사람|서울"),
    "quotation marks among the tokens": (
        '"\t900\n사람\t80\n시간\t70\n"\t20\n말"\t9\n노을\t5\n',
        "사람|시간|말|노을",
    ),
    "an unnamed index": (",0,1\n0,사람,91\n1,시간,80\n", "사람|시간"),
    "a morphological dictionary": (
        "가게,1780,3533,2500,NNG,*,F,가게,*,*,*,*\n가격,1780,3534,1900,NNG,*,T,가격,*,*,*,*\n"
        "가난,1780,3534,2100,NNG,*,T,가난,*,*,*,*\n",
        "가게|가격|가난",
    ),
    "hunspell": (nfd("3\n가게/25\n가격/10,11\n가난/10\n"), "가게|가격|가난"),
}
GAMES = {
    "all on one line": (
        ",".join(f"{a}{b}돌" for a in "가나다라마바사아" for b in "고노도로모보소오"),
        None,
    ),
    "a few on one line": ("우산, 지갑, 열쇠, 학교, 뽀로로", "우산|지갑|열쇠|학교|뽀로로"),
    "quoted, with trailing commas": ('"우산",\n"지갑",\n"열쇠"\n', "우산|지갑|열쇠"),
    "comments": (
        "# 끝말잇기용\n# 2021-03-01\n늄바\n이리듐\n// 아래는 한방\n산기슭\n",
        "늄바|이리듐|산기슭",
    ),
    "by initial": ("[ㄱ]\n가위\n거울\n[ㄴ]\n나비\n노을\n", "가위|거울|나비|노을"),
    "initials quiz": (
        "ㅅㄱ,사과,과일\nㅍㄷ,포도,과일\nㅅㅈ,사자,동물\n",
        "사과:과일|포도:과일|사자:동물",
    ),
    "quiz with choices": (
        "문제,정답,오답1,오답2\n비 올 때 쓰는 것은?,우산,모자,장갑\n"
        "문을 여는 것은?,열쇠,망치,수저\n",
        "우산=비 올 때 쓰는 것은?|열쇠",
    ),
    "taboo": (
        dumped(
            [{"word": "우산", "forbidden": ["비", "장마"]}, {"word": "열쇠", "forbidden": ["문"]}]
        ),
        "우산|열쇠",
    ),
    "liar game": (
        dumped({"food": ["김밥", "마라탕", "떡볶이"], "place": ["학교", "노래방", "찜질방"]}),
        "김밥:food|마라탕:food|떡볶이:food|학교:place|노래방:place|찜질방:place",
    ),
    "liar game with titles": (
        dumped(
            [
                {"title": "웹툰", "list": ["신의 탑", "미생"]},
                {"title": "과자", "list": ["새우깡", "홈런볼"]},
            ]
        ),
        "신의탑:웹툰|미생:웹툰|새우깡:과자|홈런볼:과자",
    ),
    "one topic": (
        dumped({"category": "과자", "words": ["새우깡", "홈런볼"]}),
        "새우깡:과자|홈런볼:과자",
    ),
    "by first syllable": (
        dumped({"가": ["가위", "가방"], "나": ["나비", "나무"]}),
        "가위|가방|나비|나무",
    ),
    "by part of speech": (
        dumped({"nouns": ["가위", "가방"], "verbs": ["가다", "오다"]}),
        "가위|가방",
    ),
    "a script": ('// words\nexport const words: string[] = ["가위", "나비"];\n', "가위|나비"),
    "korean field names": (
        dumped(
            [{"단어": w, "낸 이": "하준", "낸 곳": "교실", "덧말": "없다"} for w in ("가위", "풀")]
        ),
        "가위|풀",
    ),
    "short field names, by id": (
        dumped({"a": {"w": "가위", "h": "자르는 것"}, "b": {"w": "풀", "h": "붙이는 것"}}),
        "가위|풀",
    ),
    "from english": (
        dumped({"name": "이름", "answer": "대답", "age": "나이"}),
        "이름|대답|나이=age",
    ),
    "starred words": ("★가위\n거울\n★나비\n노을\n", "가위|거울|나비|노을"),
    "by column": (
        dumped({"ko": ["가위", "풀"], "en": ["scissors", "glue"]}),
        "가위=scissors|풀=glue",
    ),
    "records with examples": (
        dumped([{"korean": "풀", "english": "glue", "examples": [{"korean": "풀을 발라요"}]}]),
        "풀=glue",
    ),
    "facts about the deck": (
        dumped({"meta": {"name": "덱"}, "cards": [{"term": "풀", "definition": "glue"}]}),
        "풀=glue",
    ),
    "keyed by the word": ("_id,type,mean,theme\n가위,1,자르는 것,3\n풀,1,붙이는 것,0\n", "가위|풀"),
    "first and last syllables": ("가게,가,게\n나무,나,무\n다리미,다,미\n", "가게|나무|다리미"),
    "a heading among the words": (
        "언어\t문장, 단어, 글자\n과일\t배, 감\n",
        "문장:언어|단어:언어|글자:언어|배:과일|감:과일",
    ),
    "json lines": ('{"w": "가위", "n": 3}\n{"w": "나비", "n": 1}\n', "가위|나비"),
    "records by id": (
        dumped(
            {"1": {"word": "가위", "hint": "자르는 것"}, "2": {"word": "풀", "hint": "붙이는 것"}}
        ),
        "가위=자르는 것|풀",
    ),
    "records by word": (
        dumped(
            {
                "가위": {"pos": "명사", "def": "자르는 것"},
                "가다": {"pos": "동사", "def": "움직이다"},
            }
        ),
        "가위=자르는 것",
    ),
    "names in two languages": (
        dumped(
            [
                {"id": 1, "name": {"ko": "이상해씨", "en": "Bulbasaur"}},
                {"id": 4, "name": {"ko": "파이리", "en": "Charmander"}},
            ]
        ),
        "이상해씨=Bulbasaur|파이리",
    ),
    "senses": (
        dumped(
            [
                {"word": "배", "senses": [{"definition": "물에 뜨는 탈것"}]},
                {"word": "풀", "senses": []},
            ]
        ),
        "배|풀",
    ),
    "paths of topics": (
        "category,keyword\n음식 > 분식,떡볶이\n음식 > 양식,파스타\n",
        "떡볶이:음식+분식|파스타:음식+양식",
    ),
    "wide and narrow topics": (
        "음식,분식,떡볶이\n음식,분식,순대\n음식,양식,파스타\n음식,양식,피자\n장소,학교,교실\n"
        "장소,학교,강당\n",
        "떡볶이:음식+분식|순대:음식+분식|파스타:음식+양식|피자:음식+양식|교실:장소+학교|강당:장소+학교",
    ),
    "film titles": (
        "기생충\n범죄 도시\n반지의 제왕\n겨울 왕국\n괴물\n",
        "기생충|범죄도시|반지의제왕|겨울왕국|괴물",
    ),
    "a compound that we lack comes first": (
        "치즈 붕어빵\n호떡\n어묵\n군밤\n순대\n",
        "치즈붕어빵|호떡|어묵|군밤|순대",
    ),
    "a word that is a topic comes first": (
        "학교\n사과\n구름\n\n나무\n연필\n",
        "학교|사과|구름|나무|연필",
    ),
}
_FORM = [["2학기 국어 어휘 학습지"], ["", "", "3학년 2반", "이름:"], []]
TEACHERS = {
    "a worksheet": (
        xlsx(
            [
                *_FORM,
                ["번호", "낱말", "뜻", "확인"],
                [1, "노을", "해 질 때의 붉은 하늘", "O"],
                [2, "이슬", "풀에 맺힌 물", "X"],
                [],
                ["※ 부모님 확인을 받아 오세요."],
            ],
            merges=[(0, 0, 0, 3)],
        ),
        "노을=해 질 때의 붉은 하늘|이슬",
    ),
    "a header of two rows": (
        xlsx(
            [
                ["낱말", "뜻", ""],
                ["", "영어", "중국어"],
                ["노을", "sunset", "晚霞"],
                ["이슬", "dew", "露水"],
            ],
            merges=[(0, 0, 1, 0), (0, 1, 0, 2)],
        ),
        "노을=sunset; 晚霞|이슬",
    ),
    "a topic merged over two columns": (
        ods(
            [["과일", "", "동물", ""], ["사과", "배", "사자", "곰"], ["감", "귤", "소", "말"]],
            merges=[(0, 0, 0, 1), (0, 2, 0, 3)],
        ),
        "사과:과일|배:과일|감:과일|귤:과일|사자:동물|곰:동물|소:동물|말:동물",
    ),
    "a sheet a week": (
        xlsx({"1주차": [["노을"], ["이슬"]], "2주차": [["서리"]]}),
        "노을|이슬|서리",
    ),
    "a sheet a topic, with notes and a hidden one": (
        xls(
            {
                "안내": [["매주 금요일 시험"]],
                "1. 날씨": [["단어", "뜻"], ["서리", "frost"]],
                "마법": [["주문"], ["빗자루"]],
                "메모": [["홍길동"]],
            },
            hidden=["메모"],
        ),
        "서리:날씨=frost|주문:마법|빗자루:마법",
    ),
    "a sheet that repeats its name": (
        ods(
            {"과일": [["과일"], ["사과"], ["배"]], "동물": [["동물"], ["곰"]], "옛것": [["쥐"]]},
            hidden=["옛것"],
        ),
        "사과:과일|배:과일|곰:동물",
    ),
    "dictation": (
        "1학년 받아쓰기\n\n1급\n1. 나무\n2. 우리 가족\n3. 학교에 갑니다.\n\n2급\n1. 아버지\n"
        "2. 바람이 불어요\n",
        "나무|우리가족|아버지",
    ),
    "numbered along the line": (
        "1. 나무 2. 바다 3. 하늘\n4. 구름 5. 노을\n",
        "나무|바다|하늘|구름|노을",
    ),
    "lessons with their words": (
        "1과: 나무, 바다, 하늘\n2과: 구름, 노을\n",
        "나무|바다|하늘|구름|노을",
    ),
    "an outline": (
        "1. 과일\n - 사과\n - 포도\n2. 채소\n - 오이\n - 당근\n",
        "사과:과일|포도:과일|오이:채소|당근:채소",
    ),
    "an indented outline": (
        "- 동물\n  - 사자\n  - 곰\n- 음식\n  - 밥\n  - 국\n",
        "사자:동물|곰:동물|밥:음식|국:음식",
    ),
    "blocks": (
        "과일\n사과\n포도\n\n채소\n오이\n당근\n\n마법\n주문\n",
        "사과:과일|포도:과일|오이:채소|당근:채소|주문:마법",
    ),
    "sections of lists": (
        "[과일]\n사과, 포도, 배\n감, 귤\n[우리 동네]\n놀이터, 문방구\n",
        "사과:과일|포도:과일|배:과일|감:과일|귤:과일|놀이터:우리 동네|문방구:우리 동네",
    ),
    "topics between the rows of a table": (
        "낱말,뜻\n과일,\n사과,apple\n배,pear\n동물,\n곰,bear\n소,cow\n",
        "사과:과일|배:과일|곰:동물|소:동물",
    ),
    "a second table with its columns swapped": (
        "단어,주제\n사과,과일\n\n다음 주 낱말\n주제,단어\n동물,곰\n",
        "사과:과일|곰:동물",
    ),
    "bare quotation marks as dittos": (
        '단어,주제\n사과,과일\n배,"\n감,"\n곰,동물\n',
        "사과:과일|배:과일|감:과일|곰:동물",
    ),
    "a vague heading over topics": (
        "구분,낱말\n과일,사과\n과일,배\n동물,곰\n",
        "사과:과일|배:과일|곰:동물",
    ),
    "pupils beside their words": (
        "낱말,낸 사람\n노을,김하준\n이슬,김하준\n서리,박서윤\n",
        "노을|이슬|서리",
    ),
    "topics with translations beside them": (
        "과일,영어,동물,영어\n사과,apple,곰,bear\n배,pear,소,cow\n",
        "사과:과일=apple|배:과일|곰:동물=bear|소:동물",
    ),
    "topics of the class's own, atop words of a kind": (
        "새콤이,어흥이,부릉이\n사과,사자,버스\n포도,여우,택시\n",
        "사과:새콤이|포도:새콤이|사자:어흥이|여우:어흥이|버스:부릉이|택시:부릉이",
    ),
    "unlike tables side by side": (
        "낱말,주제,뜻,낱말,주제\n사과,과일,apple,곰,동물\n",
        "사과:과일=apple|곰:동물",
    ),
    "remarks beside topics": (
        "Values\n과일,동물,Remarks\n사과,곰,ok\n배,소,ok\n",
        "사과:과일|배:과일|곰:동물|소:동물",
    ),
    "a column a week": ("1주차,2주차\n노을,이슬\n", "노을:1주차|이슬:2주차"),
    "a column a day": ("월,화,수\n배,감,귤\n소,말,곰\n", "배:월|소:월|감:화|말:화|귤:수|곰:수"),
    "pronunciations": ("학교\t학꾜\n우유\t우유\n나무\t나무\n", "학교|우유|나무"),
    "an unknown heading beside 뜻": ("순우리말,뜻\n가람,강\n미르,용\n", "가람=강|미르=용"),
    "blocks by part of speech": ("명사\n사과\n배\n\n동사\n먹다\n가다\n", "사과|배"),
    "a title of plain nouns": ("겨울방학 준비\n사과\n배\n감\n귤\n", "사과|배|감|귤"),
    "definitions that hold the word": (
        "사과\t사과나무의 열매\n포도\t포도나무의 열매\n",
        "사과=사과나무의 열매|포도",
    ),
    "definitions that end in a topic": (
        "사과,달콤한 과일\n망고,열대 과일\n사자,육식 동물\n",
        "사과=달콤한 과일|망고|사자",
    ),
    "senses in brackets": ("배(과일)\n배(탈것)\n눈(몸)\n눈(날씨)\n", "배:과일+탈것|눈:몸+날씨"),
    "some topics missing": ("사과,과일\n노을\n곰,동물\n뽀로로\n", "사과:과일|노을|곰:동물|뽀로로"),
    "words between spaces in a cell": (
        "주제,낱말\n과일,사과 포도 수박\n동물,사자 토끼 여우\n",
        "사과:과일|포도:과일|수박:과일|사자:동물|토끼:동물|여우:동물",
    ),
    "a title with no telling word": ("즐거운 국어 시간\n노을\n이슬\n서리\n", "노을|이슬|서리"),
}
SERIES = {
    f"columns headed {a}, {b}, {c}": (
        f"{a},{b},{c}\n노을,이슬,서리\n연필,기차,우산\n",
        f"노을:{a}|연필:{a}|이슬:{b}|기차:{b}|서리:{c}|우산:{c}",
    )
    for a, b, c in [
        ("1주차", "2주차", "복습"),
        ("Week 1", "Week 2", "Week 3"),
        ("초급", "중급", "고급"),
        ("ㄱ", "ㄴ", "ㄷ"),
        ("햇님반", "달님반", "별님반"),
        ("첫째 주", "둘째 주", "셋째 주"),
    ]
}
TITLED = {
    f"a title that is a noun, above {name}": (f"가을 소풍\n{body}", expected)
    for name, body, expected in [
        ("rows", "김밥,음식\n귤,과일\n", "김밥:음식|귤:과일"),
        ("numbers", "1. 김밥\n2. 물통\n", "김밥|물통"),
        ("a rule", "=====\n김밥\n물통\n", "김밥|물통"),
        ("glosses", "김밥(gimbap)\n물통(bottle)\n", "김밥|물통"),
        ("sections", "[음식]\n김밥\n[물건]\n물통\n", "김밥:음식|물통:물건"),
    ]
}
PRINTED = {
    "tuples, one a line": ("('노을', 120)\n('이슬', 30)\n", "노을|이슬"),
    "tagged tuples": ("[(('노을', 'Noun'), 12), (('먹다', 'Verb'), 3),]", "노을"),
    "a counter": ("Counter({'노을': 120, '이슬': 30})", "노을|이슬"),
    "quotes in a tuple": ("""[('노을', 'sun\\'s "glow" (#1)')]""", """노을=sun's "glow" (#1)"""),
    "an object in a script": (
        "const W = {\n  food: ['김밥', '라면'], // more\n  place: ['공원', '서점'],\n};\n",
        "김밥:food|라면:food|공원:place|서점:place",
    ),
}
EASILY_MISREAD = {
    "a topic that is a phrase": ("병원,우리 동네\n꼬부기,동물\n", "병원:우리 동네|꼬부기:동물"),
    "everyday headings above rare words": (
        "받침,보물,마법\n척수골,근체시,압통점\n역청석,기수법,십장가\n",
        "척수골:받침|역청석:받침|근체시:보물|기수법:보물|압통점:마법|십장가:마법",
    ),
    "words above the only section": (
        "꼬부기, 피카츄, 파이리\n[동물]\n사자, 곰\n",
        "꼬부기|피카츄|파이리|사자:동물|곰:동물",
    ),
    "keywords that name topics": (
        dumped([{"name": "우리 동네", "keywords": ["학교", "병원"]}]),
        "학교:우리 동네|병원:우리 동네",
    ),
    "a wordle": (
        dumped({"answers": ["가방", "다리", "노을"], "guesses": ["가래", "나비", "도끼"]}),
        "가방|다리|노을|가래|나비|도끼",
    ),
    "lessons between rows of words": (
        "<1단원> 몸\n머리,턱,무릎\n<2단원> 집\n거실,우산,마당\n",
        "머리|턱|무릎|거실|우산|마당",
    ),
    "a column a level": (
        "주제,쉬움,어려움\n동물,개,수달\n음식,밥,잡채\n",
        "개:동물|수달:동물|밥:음식|잡채:음식",
    ),
    "a column a numbered level": (
        "주제,1단계,2단계\n마법,주문,부적\n캠핑,텐트,침낭\n",
        "주문:마법|부적:마법|텐트:캠핑|침낭:캠핑",
    ),
    "slashes between spaces": ("사과 / 배 / 감\n곰 / 소 / 말\n", "사과|배|감|곰|소|말"),
    "misspellings": ("틀린 말,바른 말\n설겆이,설거지\n찌게,찌개\n", "설거지|찌개"),
    "a round of word chain": (
        "사과 → 과일 → 일기\n기차-차표-표범\n",
        "사과|과일|일기|기차|차표|표범",
    ),
    "initials before their words": ("ㄱ: 가위, 거울\nㄴ: 나비, 노을\n", "가위|거울|나비|노을"),
    "english topics before their words": (
        "Fruits: 귤, 감\nAnimals: 곰, 소\n",
        "귤:Fruits|감:Fruits|곰:Animals|소:Animals",
    ),
    "a column a part of speech": ("명사,동사\n학교,가다\n나무,먹다\n", "학교|나무"),
    "tags in full": ("사과/Noun 120\n먹다/Verb 30\n곰/Noun 3\n", "사과|곰"),
    "topics with emoji": (
        dumped({"🍎 과일": ["귤", "감"], "🐶 동물": ["곰", "소"]}),
        "귤:🍎 과일|감:🍎 과일|곰:🐶 동물|소:🐶 동물",
    ),
    "named groups of data": (
        dumped([{"name": "웹툰", "data": ["미생", "이끼"]}]),
        "미생:웹툰|이끼:웹툰",
    ),
    "a group named in two languages": (
        dumped([{"name": {"en": "Food", "ko": "음식"}, "words": ["김치", "냉면"]}]),
        "김치:음식|냉면:음식",
    ),
    "pairs of a topic and its words": (
        dumped([["음식", ["김치", "냉면"]], ["웹툰", ["미생", "이끼"]]]),
        "김치:음식|냉면:음식|미생:웹툰|이끼:웹툰",
    ),
    "a variable a topic": (
        "과일 = ['귤', '감']\n동물 = ['곰', '소']\n",
        "귤:과일|감:과일|곰:동물|소:동물",
    ),
    "a wordle's script": (
        'export const ANSWERS: string[] = ["가방", "노을"];\nconst VALID = ["가래", "도끼"];\n',
        "가방|노을|가래|도끼",
    ),
    "paragraphs of a web page": (
        "<p>우산</p><p>지갑</p>\n<p>열쇠</p><p>수첩</p>\n",
        "우산|지갑|열쇠|수첩",
    ),
    "items of a web page": ("<ul><li>우산</li><li>지갑</li></ul>", "우산|지갑"),
    "ranks": ("1위 사람 (9120회)\n2위 노을 (80회)\n", "사람|노을"),
    "a crossword": ("가로 1,우산,비 올 때 쓰는 것\n세로 2,산책,천천히 걷는 일\n", "우산|산책"),
}
HEADED = {
    "an answer beside its alias": (
        "id,src,answer,answerKeyword\n1,aB3dE,푸른고래단,\n2,zY8xW,달빛소년단,달소\n3,mN1bV,구름빵집,구빵\n",
        "푸른고래단|달빛소년단|구름빵집",
    ),
    "more phrases than words under korean": (
        "korean,french\n수박,pastèque\n손을 씻다,se laver\n뭐 해요?,que fais-tu ?\n",
        "수박=pastèque",
    ),
    "numbers among the headings": (
        "1,2,3,hangeul,trans\nㅅ,ㅜ,.,수박,watermelon\nㄱ,ㅣ,.,기린,giraffe\nㅇ,ㅕ,ㄴ,연필,pencil\n",
        "수박=watermelon|기린|연필",
    ),
    "headings that all start alike": (
        "Vocab,Vocab-Pro,Vocab-English\n수박,,Watermelon\n국물,궁물,Broth\n신라,실라,Silla\n",
        "수박=Watermelon|국물|신라",
    ),
    "a term beside an answer": ("용어,정답\n광합성,엽록체\n증발,수증기\n", "광합성|증발"),
    "a tick beside the topic": (
        dumped([{"hangul": "수박", "topic": "Fruit", "topic_checked": True}]),
        "수박:Fruit",
    ),
}
GROUPED = {
    "two columns of topics": (
        "몽몽이,친구,노랑\n꼬물이,친구,파랑\n팔랑이,친구,빨강\n",
        "몽몽이:친구+노랑|꼬물이:친구+파랑|팔랑이:친구+빨강",
    ),
    "a lesson beside each word": ("사과,1과\n배,1과\n사자,2과\n", "사과:1과|배:1과|사자:2과"),
    "english topics after the meanings": (
        "계약 | A signed promise | work\n월급 | Pay for a month | work\n거래 | A deal | work\n"
        "공항 | Where planes land | trips\n여권 | A document | trips\n지도 | A drawing | trips\n",
        "계약:work=A signed promise|월급:work|거래:work|공항:trips|여권:trips|지도:trips",
    ),
    "french sections": (
        "# FRUITS DU JARDIN\n수박 - pastèque\n\n# ANIMAUX\n기린 - girafe\n",
        "수박:FRUITS DU JARDIN=pastèque|기린:ANIMAUX",
    ),
    "roots with their examples": (
        "### Rooms\n* **창 (窓 - Window):** 창문 (Window), 차창 (Car window)\n"
        "### Sky\n* **설 (雪 - Snow)::** 폭설 (Heavy snow), 설경 (Snowscape)\n"
        "* **손님:** Guest\n* **성 (星 - Star):** 은하 (Galaxy), 별자리 (Constellation)\n",
        "창:Rooms|창문:Rooms=Window|차창:Rooms|설:Sky|폭설:Sky|설경:Sky|손님:Sky|성:Sky|은하:Sky|별자리:Sky",
    ),
    "sections that are called topics": (
        "주제: 우리 반\n칠판\n주제: 이번 주\n우산\n",
        "칠판:우리 반|우산:이번 주",
    ),
    "a class's own topics, in phrases": (
        "학교,우리 동네\n병원,우리 동네\n텐트,여름 캠핑\n침낭,여름 캠핑\n",
        "학교:우리 동네|병원:우리 동네|텐트:여름 캠핑|침낭:여름 캠핑",
    ),
    "topics atop columns, some within others": (
        "동물,새,물고기\n사자,참새,붕어\n여우,까치,잉어\n늑대,제비,상어\n",
        "사자:동물|여우:동물|늑대:동물|참새:새|까치:새|제비:새|붕어:물고기|잉어:물고기|상어:물고기",
    ),
    "one of our topics atop the first column": (
        "과일,여름 캠핑,보물\n빨대,장전,비데\n영공,용기,상원\n수군,무소속,토퍼\n",
        "빨대:과일|영공:과일|수군:과일|장전:여름 캠핑|용기:여름 캠핑|"
        "무소속:여름 캠핑|비데:보물|상원:보물|토퍼:보물",
    ),
    "one word with two topics": ("사과,과일,음식", "사과:과일+음식"),
    "one topic with two words": ("과일,사과,배", "사과:과일|배:과일"),
}
FIRST_ROWS = {
    "단어 with its count": ("단어,70\n우산,50\n지갑,30\n", "단어|우산|지갑"),
    "단어 in a row of words": (
        "연필,공책,단어,칠판\n사과,포도,수박,참외\n사자,여우,늑대,토끼\n",
        "연필|공책|단어|칠판|사과|포도|수박|참외|사자|여우|늑대|토끼",
    ),
    "단어장": ("단어장\n우산\n지갑\n", "우산|지갑"),
    "목록, a word": ("목록\n우산\n지갑\n", "목록|우산|지갑"),
    "목록, set apart": ("목록\n\n우산\n지갑\n", "우산|지갑"),
    "a phrase in a double-spaced list": ("된장 찌개\n\n우산\n\n지갑\n", "된장찌개|우산|지갑"),
    "a word with no topic": (
        "노을\n사과,과일\n곰,동물\n이슬\n배,과일\n",
        "노을|사과:과일|곰:동물|이슬|배:과일",
    ),
    "a title with a comma": ("이번 주 낱말, 셋째\n우산\n지갑\n열쇠\n", "우산|지갑|열쇠"),
    "a word above a header": ("국어,숙제\n\n용어,설명\n우산,비를 막는 것\n", "우산"),
    "unknown headings above numbers": ("말뭉치,셈\n우산,5\n지갑,4\n열쇠,3\n", "우산|지갑|열쇠"),
    "a comment that names words": ("# Korean words\n우산\n단어\n", "우산|단어"),
    "a numbered title": ("1. 오늘의 낱말\n우산\n지갑\n열쇠\n", "우산|지갑|열쇠"),
    "a noun as a table's title": ("받아쓰기\n우산,umbrella\n지갑,wallet\n", "우산|지갑"),
    "a title's word among words between spaces": (
        "단어 사과 포도 수박\n사자 여우 토끼 곰\n버스 택시 트럭 기차\n",
        "단어|사과|포도|수박|사자|여우|토끼|곰|버스|택시|트럭|기차",
    ),
    "a longer first row with a number": (
        "사과,many,3\n우산,5\n지갑,4\n열쇠,3\n",
        "사과|우산|지갑|열쇠",
    ),
    "a korean and an english heading for words": ("용어,answer\n우산,umbrella\n", "우산"),
}
SHAPED = {
    "made-up words on one line": (
        "치츄뿡\t뽀카뿡\t츄뽀뿡\t루부뿡\n",
        "치츄뿡|뽀카뿡|츄뽀뿡|루부뿡",
    ),
    "a topic with no words yet": ("과일,동물\n,사자\n,토끼\n", "사자:동물|토끼:동물"),
    "one topic, written once": ("과일,사과\n,배\n,감\n", "사과:과일|배:과일|감:과일"),
    "uneven rows of rare words": (
        "과일,덧개비,통치구,멕아리,칠조,백대\n보물,천회,백강병,오리정,필경공\n간판,조령관,개가식\n",
        "덧개비:과일|통치구:과일|멕아리:과일|칠조:과일|백대:과일|천회:보물|백강병:보물|오리정:보물|"
        "필경공:보물|조령관:간판|개가식:간판",
    ),
    "a wide grid": (
        "\n".join(",".join(f"{a}{b}뿡" for a in "가나다라마바사아") for b in "고노도로"),
        "|".join(f"{a}{b}뿡" for a in "가나다라마바사아" for b in "고노도로"),
    ),
    "a class's own topics before words of a kind": (
        "새콤이,사과,포도,수박\n무섬이,사자,여우\n부릉이,버스,택시,트럭\n",
        "사과:새콤이|포도:새콤이|수박:새콤이|사자:무섬이|여우:무섬이|버스:부릉이|택시:부릉이|트럭:부릉이",
    ),
    "topics written once, beside rare words": (
        "우리 반,초소\n,애목\n,자곽\n공룡,복칭\n,차실\n",
        "초소:우리 반|애목:우리 반|자곽:우리 반|복칭:공룡|차실:공룡",
    ),
    "one usual topic and one other, atop rare words": (
        "공룡|마법\n마되|무대공예\n황송무지|바누질광바\n맛소금|내염섬유\n",
        "마되:공룡|황송무지:공룡|맛소금:공룡|무대공예:마법|바누질광바:마법|내염섬유:마법",
    ),
    "a phrase atop the shorter of two columns": (
        "여름 캠핑;마법\n파충류;과거\n자력;데이터\n봄버재킷;근시\n"
        ";남북국시대\n;대기권\n;노방전도\n",
        "파충류:여름 캠핑|자력:여름 캠핑|봄버재킷:여름 캠핑|과거:마법|데이터:마법|근시:마법|"
        "남북국시대:마법|대기권:마법|노방전도:마법",
    ),
    "phrases atop uneven columns": (
        "우리 반,친구,여름 캠핑\n리턴,의리,커닝페이퍼\n화투,국립대,산업공학\n오학년,새학기,팬시\n"
        "춘절,동계체전,피\n예술,,셔플보드\n야구해설위원,,학적\n,,경영학과\n,,지도\n",
        "리턴:우리 반|화투:우리 반|오학년:우리 반|춘절:우리 반|예술:우리 반|야구해설위원:우리 반|"
        "의리:친구|국립대:친구|새학기:친구|동계체전:친구|커닝페이퍼:여름 캠핑|산업공학:여름 캠핑|"
        "팬시:여름 캠핑|피:여름 캠핑|셔플보드:여름 캠핑|"
        "학적:여름 캠핑|경영학과:여름 캠핑|지도:여름 캠핑",
    ),
    "phrases atop even columns": (
        "여름 캠핑\t할머니 댁\t시험 대비\n구름바다\t볼링화\t구대륙\n사각링\t씨앗\t야간전\n"
        "엄지손\t스포츠아나운서\t앵두나무\n",
        "구름바다:여름 캠핑|사각링:여름 캠핑|엄지손:여름 캠핑|볼링화:할머니 댁|씨앗:할머니 댁|"
        "스포츠아나운서:할머니 댁|구대륙:시험 대비|야간전:시험 대비|앵두나무:시험 대비",
    ),
}
LISTS = DECKS | STUDY_LISTS | COUNTS | GAMES | TEACHERS | SERIES | TITLED | PRINTED | EASILY_MISREAD
LISTS |= HEADED | GROUPED | FIRST_ROWS | SHAPED
# In these, something is guessed or left out. All the others are read without a warning.
MAY_WARN = {
    "one usual topic and one other, atop rare words",
    "a phrase atop the shorter of two columns",
    "phrases atop uneven columns",
    "anki with guid, deck and tags",
    "anki with tags and no directives",
    "levels and origins without a header",
    "native words with short meanings",
    "film titles",
    "a compound that we lack comes first",
    "blocks",
    "dictation",
    "topics of the class's own, atop words of a kind",
    "definitions that end in a topic",
    "a topic that is a phrase",
    "lessons between rows of words",
    "a term beside an answer",
    "two columns of topics",
    "english topics after the meanings",
    "roots with their examples",
    "lessons with their words",
    "topics written once, beside rare words",
    "made-up words on one line",
    "topics atop columns, some within others",
    "one of our topics atop the first column",
}


@pytest.mark.parametrize("name", LISTS)
def test_it_is_read_rightly_with_no_flags(read, name):
    content, expected = LISTS[name]
    topics, meanings = {}, {}
    for item in expected.split("|") if expected else content.split(","):
        labelled, _, meaning = item.partition("=")
        word, _, names = labelled.partition(":")
        topics[word] = set(filter(None, names.split("+")))
        meanings |= {word: meaning} if meaning else {}
    assert read(content) == topics
    assert {word: read.meaning(word) for word in meanings} == meanings
    assert name in MAY_WARN or read.summary.warnings == []

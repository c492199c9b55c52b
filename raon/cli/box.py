"""The cards and dice of a family's own box, in a plain file. docs/cli.md describes it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from raon.cli import text_file
from raon.cli.language import tr
from raon.cli.text_file import Change, TextFile
from raon.errors import RaonError, quote
from raon.games.components import CONSONANT_DICE, VOWEL_DICE, read_cards, read_dice_faces
from raon.hangul.dice import read_faces
from raon.hangul.letters import CONSONANTS, LETTERS, VOWELS
from raon.lexicon import Lexicon, index_of
from raon.lexicon.columns import read_text, write_text
from raon.lexicon.entries import clean_topic

Card = tuple[str, tuple[str, ...]]  # Its name, and the topics that it stands for.

_DICE = {
    "consonants": ("자음", CONSONANT_DICE, CONSONANTS),
    "vowels": ("모음", VOWEL_DICE, VOWELS),
}
# A backslash before one of these keeps it in the name.
_AFTER_NAME = re.compile(r"(?<!\\)[=:\t＝：]")
_BETWEEN = re.compile(r"(?<!\\)[,;+\t，]")
_NUMBERING = re.compile(r"^(\d+[.)]|[-*•])\s+")
_LINE = re.compile("[^\r\n]*(?:\r\n?|\n|$)")


@dataclass
class Box:
    """What a box file holds. `dice` has "consonants" and "vowels", if they were entered."""

    dice: dict[str, tuple[str, ...]] = field(default_factory=dict)
    cards: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def dice_lines(self) -> list[str]:
        """Return the dice as they are written in the file."""
        return [f"{_DICE[kind][0]} = {', '.join(dice)}" for kind, dice in self.dice.items()]

    def options(self) -> dict[str, Any]:
        """Return the box as keyword arguments for a word game."""
        covers = {card: topics for card, topics in self.cards.items() if topics}
        return self.dice | ({"cards": list(self.cards), "covers": covers} if self.cards else {})


def create_box(path: str) -> None:
    """Make an empty box if there is none, with a note on how to fill it in."""
    note = tr(
        "The cards and dice of our box. A line that starts with # is a note.\n"
        "One card a line. After =, a card may have the topics that it stands for:\n"
        "  먹을 것 = 음식, 음료\n"
        "The dice, with commas between them:\n",
        "우리 집 상자의 카드와 주사위예요. 앞에 #이 붙은 줄은 읽지 않아요.\n"
        "카드는 한 줄에 하나씩 적어요. = 뒤에는 그 카드가 뜻하는 주제를 적을 수 있어요.\n"
        "  먹을 것 = 음식, 음료\n"
        "주사위는 쉼표로 나눠 적어요.\n",
    )
    ours = Box({kind: faces for kind, (_, faces, _) in _DICE.items()})
    dice = [f"  {line}" for line in ours.dice_lines()]
    text_file.create(path, "".join(f"# {line}\n" for line in note.splitlines() + dice))


def card_line(card: str, topics: Sequence[str]) -> str:
    """Return "먹을 것 = 음식, 음료", or just the card if it stands for no other topics."""
    return f"{card} = {', '.join(topics)}" if topics else card


def card_like(name: str, cards: Collection[str]) -> str:
    """Return the card with this name, ignoring spaces: 먹을것 finds 먹을 것. Else the name."""
    (name,) = read_cards([name])
    alike = (card for card in cards if card.replace(" ", "") == name.replace(" ", ""))
    return name if name in cards else next(alike, name)


def _content(line: str) -> str:
    """Return a line without its comment, its numbering, or a spreadsheet's quotes and padding."""
    line = "\t".join(map(clean_topic, line.split("\t")))
    line = re.sub(r"(^|\s)#.*", "", line.replace('"', "")).strip(" \t,;")
    return "" if line.lower() == "sep=" else _NUMBERING.sub("", line)


def _dice_on(content: str) -> list[str]:
    """Return the dice on a line such as "모음 = ㅏㅓㅗㅜㅡㅣ, ...", or [] for a card's line."""
    faces = _AFTER_NAME.split(content, 1)[-1]
    if not set(faces) & set(LETTERS) or (faces == content and re.search("[가-힣]", faces)):
        return []
    dice = [read_faces(die) for die in re.split("[,;/\t]", faces) if die.strip()]
    if len(dice) == 1 and any(len(die) > 1 for die in faces.split()):
        return [read_faces(die) for die in faces.split()]
    return dice


def read_card(text: str, lexicon: Lexicon | None) -> Card:
    """Read "먹을 것 = 음식, 음료", or a name alone."""
    name, *rest = _AFTER_NAME.split(text, 1)
    if _BETWEEN.search(name):
        raise RaonError(
            f"{quote(text)} may be several cards or one. Write one card a line, with = before "
            "its topics",
            f"카드가 여러 장인지 한 장인지 모르겠어요: {quote(text)}. 한 줄에 한 장씩 적고, "
            "주제 앞에는 =를 적어 주세요",
        )
    if not name.strip() or set(name) & set(LETTERS):
        raise RaonError(f"{quote(text)} names no card", f"카드 이름이 아니에요: {quote(text)}")
    known = index_of(lexicon).topics
    topics = (
        known.resolve(read_text(t.strip())) for t in _BETWEEN.split("".join(rest)) if t.strip()
    )
    return read_cards([read_text(name)])[0], tuple(dict.fromkeys(topics))


def _at(place: str, error: RaonError) -> RaonError:
    return RaonError(f"{place}: {error}", f"{place}: {error.korean}")


def _parse(text: str, path: str, lexicon: Lexicon | None) -> Box:
    box = Box()
    for number, line in enumerate(_LINE.findall(text), 1):
        try:
            content = _content(line)
            if dice := _dice_on(content):
                for die in dice:
                    kind = "consonants" if die[0] in CONSONANTS else "vowels"
                    box.dice[kind] = (*box.dice.get(kind, ()), die)
            elif content:
                card, topics = read_card(content, lexicon)
                if box.cards.setdefault(card, topics) != topics:
                    raise RaonError(
                        f"{card} is on an earlier line, with other topics",
                        f"앞에서 다른 주제로 적은 카드예요: {card}",
                    )
        except RaonError as error:
            raise _at(f"{path}:{number}", error) from error
    try:
        for kind, faces in box.dice.items():
            read_dice_faces(kind, faces, len(_DICE[kind][1]), _DICE[kind][2])
    except RaonError as error:
        raise _at(path, error) from error
    return box


def read_box(path: str, lexicon: Lexicon | None) -> Box:
    """Read a box file. The topics that its cards stand for must be the lexicon's."""
    return _parse(TextFile(path).text, path, lexicon)


def _with_card(file: TextFile, card: str, new_line: str, lexicon: Lexicon | None) -> str:
    """Return the text with a card's line written afresh. A note on that line stays."""
    lines = _LINE.findall(file.text)
    for at, line in enumerate(lines):
        content = _content(line)
        if content and not _dice_on(content) and read_card(content, lexicon)[0] == card:
            lines[at] = re.sub(r"[^\ufeff#\r\n]*[^\ufeff#\s]", lambda _: new_line, line, count=1)
    return "".join(lines)


def _with_additions(file: TextFile, additions: Box, lexicon: Lexicon | None) -> str:
    path = file.path
    old = _parse(file.text, path, lexicon)
    lines = Box({k: dice for k, dice in additions.dice.items() if k not in old.dice}).dice_lines()
    for card, topics in additions.cards.items():
        # Escaped, so that a spreadsheet sees no formula and a terminal no escape code.
        # The + of a joint topic, 바다 + 동물, would be read as "either".
        written = [write_text(topic).replace(" + ", r" \+ ") for topic in topics]
        line = card_line(write_text(card), written)
        if card not in old.cards:
            lines.append(line)
        elif old.cards[card] != topics:
            file.text = _with_card(file, card, line, lexicon)
    text = file.with_lines(lines) if lines else file.text
    if _parse(text, path, lexicon) != Box(additions.dice | old.dice, old.cards | additions.cards):
        raise RaonError(
            f"it would not be read back rightly from {path}",
            f"파일에 적으면 다르게 읽히는 이름이에요: {path}",
        )
    return text


def add_to_box(path: str, additions: Box, lexicon: Lexicon | None) -> Change:
    """Write cards into the box, and dice if it has none of that kind. The rest stays as it is."""
    return text_file.edit(path, lambda file: _with_additions(file, additions, lexicon))

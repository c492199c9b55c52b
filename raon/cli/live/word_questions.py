"""The questions of a word game. After an invalid answer, only that question is asked again."""

from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from raon.cli.language import counted, tr
from raon.cli.live import word_entry
from raon.cli.live.game import complain
from raon.cli.render.stories import by_player
from raon.errors import RaonError
from raon.games import Action, AddCard, Deal, Declare, MostJamo, WordGame
from raon.games.components import dice_in_words, read_roll
from raon.hangul.dice import consonants_of, read_faces
from raon.hangul.letters import LETTERS

_Answer = TypeVar("_Answer")
_Action = TypeVar("_Action", bound=Action)
Asking = Generator[str, str, _Answer]

_WORDS_LISTED = 8


def _ask(question: str, read: Callable[[str], _Answer]) -> Asking[_Answer]:
    while True:
        answer = yield question
        try:
            return read(answer)
        except RaonError as error:
            complain(tr(str(error), error.korean))


def _tried(game: WordGame, action: _Action) -> _Action:
    """Try an action on a copy of the game. Return the action, or raise the game's refusal."""
    game.copy().push(action)
    return action


def _roll(game: WordGame, text: str) -> str | None:
    return read_roll(text, game.rules.consonant_dice, game.rules.vowel_dice) if text else None


def ask_for_dice(game: WordGame) -> Asking[str | None]:
    """Ask for a physical roll."""
    english, korean = dice_in_words(game.rules.consonant_dice, game.rules.vowel_dice)
    question = tr(
        f"The roll: {english}. (Enter rolls for you.)",
        f"나온 {korean}를 적어요. (대신 굴리기: Enter)",
    )
    return _ask(question, partial(_roll, game))


def _cards_question(kept: list[str], count: int) -> str:
    if not kept:
        return tr(
            f"The {count} cards, with commas. (Enter deals for you.)",
            f"펼친 카드 {count}장을 쉼표로 나눠 적어요. (대신 펼치기: Enter)",
        )
    more = counted(count - len(kept), "more card", "{}장")
    return tr(f"{', '.join(kept)}, and {more}?", f"{', '.join(kept)} 말고 나머지 {more}은요?")


def _deal_of(game: WordGame, deal: Deal) -> Deal:
    """Try a deal as `_tried` does, after adding any new cards to the copy of the game."""
    trial = game.copy()
    for card in deal.cards or ():
        trial.push(AddCard(card))
    return _tried(trial, deal)


def _played(game: WordGame) -> set[str]:
    """Return the cards that have been dealt since the deck was last shuffled by hand."""
    cards: set[str] = set()
    for action, events in game.history:
        if isinstance(action, Deal) and action.reshuffle:
            cards.clear()
        cards.update(*(event["cards"] for event in events if event["event"] == "deal"))
    return cards


def ask_for_cards(game: WordGame, deal: Deal, known: list[str]) -> Asking[Deal]:
    """Ask for a physical deal, and return `deal` with its cards. Some may be new to the game."""
    count = game.rules.cards + game.rules.cards_per_player * len(game.players)
    kept: list[str] = []
    doubted: set[str] = set()
    queried: set[str] = set()  # Names that looked like typos. Typed again, they are new cards.
    while text := (yield _cards_question(kept, count)):
        try:
            if set(text) <= set(LETTERS + " ,"):
                deal = replace(deal, dice=_roll(game, text))  # Loose letters correct the roll.
                continue
            typed = word_entry.card_names(text, known)
        except RaonError as error:
            complain(tr(str(error), error.korean))
            continue
        names = list(dict.fromkeys(typed if len(typed) >= count else kept + typed))
        kept = [name for name in names if not set(name) & set(LETTERS)]
        typos = {
            name: meant
            for name in kept
            if name not in queried and (meant := word_entry.card_meant(name, known, game))
        }
        if typos:
            queried.update(typos)
            kept = [name for name in kept if name not in typos]
            wrong, likely = ", ".join(typos), ", ".join(typos.values())
            complain(
                tr(
                    f"{wrong}: did you mean {likely}? If it is a new card, type it again.",
                    f"{wrong}: 혹시 {likely}인가요? 새 카드라면 한 번 더 적어요.",
                )
            )
        elif len(kept) < len(names):
            wrong = ", ".join(name for name in names if name not in kept)
            complain(tr(f"That is no card: {wrong}", f"카드 이름이 아니에요: {wrong}"))
        elif len(kept) > count:
            complain(
                tr(f"Deal {count} cards, not {len(kept)}: ", f"{count}장보다 많아요: ")
                + " / ".join(kept)
            )
            kept = []
        elif len(kept) == count or set(kept) == set(game.deck):
            deal = replace(deal, cards=tuple(kept))
            try:
                return _deal_of(game, deal)
            except RaonError:
                again = _played(game).intersection(kept)
            if again <= doubted:
                return replace(deal, reshuffle=True)
            doubted, wrong = again, ", ".join(sorted(again))
            kept = [name for name in kept if name not in again]
            complain(
                tr(
                    f"Played already: {wrong}. If you have reshuffled, type it again.",
                    f"이미 나온 카드예요: {wrong}. 카드를 다시 섞었다면 한 번 더 적어요.",
                )
            )
    return replace(deal, cards=None)


def ask_for_card(game: WordGame) -> Asking[str]:
    """Ask which card an overruled word goes on. Enter gives none."""
    cards = ", ".join(f"{number} {card}" for number, card in enumerate(game.cards, 1))

    def read(text: str) -> str:
        if text and word_entry.card_named(text, game.cards) is None:
            raise RaonError(f"{text} is not a face-up card.", f"펼쳐진 카드가 아니에요: {text}")
        return text

    return _ask(tr("For which card? ", "어느 카드에 올릴까요? ") + cards, read)


def ask_for_word(words: list[str]) -> Asking[str]:
    """Ask which word the table refuses. The clock stands still meanwhile, and Enter gives none."""
    listed = ", ".join(list(dict.fromkeys(words))[-_WORDS_LISTED:])
    question = tr("Refuse which word? (Enter: none.)", "어느 낱말을 거절할까요? (안 함: Enter)")
    return (yield f"{question}\n{listed}")


def ask_for_moves(game: MostJamo, action: Declare) -> Asking[Declare]:
    """Ask which cards to move tokens from, if the hand runs out."""
    when_said = game if action.as_of is None else game.rewound(action.as_of)
    short = game.judge(action).tokens - when_said.hands[action.player]
    mine = {card: piles[action.player] for card, piles in when_said.piles.items()}
    spare = {card: tokens for card, tokens in mine.items() if tokens and card != action.card}
    if short <= 0 or not spare:
        return action

    def read(text: str) -> Declare:
        move = word_entry.moves(text, spare, game.cards, short)
        return _tried(game, replace(action, move=move or None))

    question = tr(
        f"You are {short} short. Move from which cards? {by_player(spare)} (Enter: none.)",
        f"토큰이 {short}개 모자라요. 어디서 옮길까요? {by_player(spare)} (안 함: Enter)",
    )
    return (yield from _ask(question, read))


def ask_for_reroll(game: WordGame, action: Declare) -> Asking[Declare]:
    """Ask what a physical die landed on and, if the player chose another, which die it was."""
    events = game.copy().push(action)
    die = next((event["old"] for event in events if event["event"] == "reroll"), None)
    if die is None:
        return action

    def read(text: str) -> Declare:
        faces = read_faces(text.replace(">", " ").replace("-", " ")) if text else ""
        if len(faces) == 2:
            return _tried(game, replace(action, reroll=faces[0], rolled=faces[1]))
        return _tried(game, replace(action, rolled=faces or None))

    said = f"{action.player}: {action.word}" + (f" > {action.card}\n" if action.card else "\n")
    question = said + tr(
        f"Reroll {die} and type it. (Enter rolls.)",
        f"{die} 주사위를 다시 굴려 나온 글자는? (대신 굴리기: Enter)",
    )
    if others := consonants_of(game.judge(action).matched).replace(die, ""):
        choices, example = " ".join(others), f"{others[0]} {'ㅋ' if others[0] == 'ㅎ' else 'ㅎ'}"
        question += tr(
            f"\nFor another die ({choices}), type it and its new face: {example}",
            f"\n다른 주사위({choices})를 굴렸다면 그 글자와 나온 글자를 적어요. 예: {example}",
        )
    return (yield from _ask(question, read))

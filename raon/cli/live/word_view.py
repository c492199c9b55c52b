"""How each word mode looks in the terminal, and what it asks its players."""

import math
from typing import Any, Generic, TypeVar

from raon.cli.language import tr
from raon.cli.live import word_questions
from raon.cli.output import grid, join, paint, shorten
from raon.games import Declare, MostDice, MostJamo, MostWords, TakeCards, WordGame
from raon.games.token_games import TokenGame
from raon.lexicon import index_of
from raon.lexicon.pos import KOREAN_NAMES
from raon.scoring import card_winner
from raon.verdict import Verdict

_Game = TypeVar("_Game", bound=WordGame)
_TokenGame = TypeVar("_TokenGame", bound=TokenGame)

_HURRY = 20  # The countdown turns red with this many seconds left.


def unknown_cards(game: WordGame, cards: list[str]) -> list[str]:
    """Return the cards that the lexicon lacks, on which the table must decide every word."""
    deck, topics = game.deck, index_of(game.lexicon).topics
    unknown = [card for card in cards if not deck[card] and topics.find(card) is None]
    return unknown if game.rules.topics else []


def new_cards_note(cards: list[str]) -> list[str]:
    """Return advice on cards that were typed in just now, and that the lexicon lacks."""
    names = ", ".join(cards)
    return [
        tr("  New, so the table decides: ", "  처음 보는 카드라서 직접 판정해요: ") + names,
        tr(
            f"    To say what it stands for: /card {cards[0]} = TOPIC, TOPIC",
            f"    뜻을 정해 주려면: /카드 {cards[0]} = 주제, 주제",
        ),
        tr("    If it is a typo: /undo", "    잘못 적었다면: /취소"),
    ]


def _words_that_count(game: WordGame) -> list[str]:
    """Name the parts of speech that count, and any limit on rare words."""
    if not game.rules.looks_up:
        return []
    parts = ", ".join(tr(f"{part}s", KOREAN_NAMES[part]) for part in game.options["pos"])
    line = tr(f"What counts: {parts}", f"인정하는 품사: {parts}")
    if limit := game.options["familiarity"]:
        line += tr(f", up to familiarity {limit}", f" (친숙도 {limit}까지)")
    return [line]


def _cell(number: int, *, leads: bool) -> str:
    return paint(f"{number}*", "green") if leads else str(number or ".")


class WordView(Generic[_Game]):
    """What the four modes' views share. A view keeps no state.

    Attributes:
        quick_fire: Rounds are so short that each follows the last without waiting for Enter.
    """

    quick_fire = False

    def instructions(self, game: _Game, people: list[str]) -> list[str]:
        """Return how to play, in a few lines."""
        who = f"{people[0]} " if len(people) > 1 else ""
        lines = self._how_to_play(game, who)
        lines += _words_that_count(game)
        if target := game.rules.target:
            lines.append(
                tr(f"With {target} points, /claim the win.", f"{target}점이 되면 /승리라고 적어요.")
            )
        if who:
            lines.append(
                tr(
                    "Start each line with your name or seat number.",
                    "줄 맨 앞에 이름이나 자리 번호를 적어요.",
                )
            )
        if names := ", ".join(game.options["handicaps"]):
            title = tr(
                f"Handicap for {names}: a head start.", f"핸디캡({names}): 점수를 미리 받아요."
            )
            lines += [title, f"  {self._handicap()}"]
        if unknown := unknown_cards(game, list(game.deck)):
            note = tr(
                "Not in the lexicon, so the table decides: ", "사전에 없어서 직접 판정할 카드: "
            )
            lines.append(note + ", ".join(unknown))
        return lines

    def draw(self, game: _Game, seconds_left: float) -> list[str]:
        """Return the countdown, dice, cards and piles of a running round."""
        left = math.ceil(max(0, seconds_left))
        number = f"{game.round}/{game.rules.rounds}" if game.rules.rounds else str(game.round)
        status = [
            tr(f"Round {number}", f"{number}라운드"),
            paint(f"{left // 60}:{left % 60:02}", "red" if left <= _HURRY else "bold"),
            paint(" ".join(f"[{face}]" for face in game.dice), "yellow"),
        ]
        names: list[str] = ["", *(paint(shorten(name, 7), "bold") for name in game.players)]
        scores = [paint(tr("score", "점수"), "dim"), *map(str, game.scores.values())]
        return [join(status, "   "), *self._banner(game), *grid([names, *self._rows(game), scores])]

    def missed_cells(self, verdicts: list[Verdict]) -> list[str]:
        """Return what stands beside a card in the list of words missed."""
        return [", ".join(f"{verdict.word} {verdict.count}" for verdict in verdicts)]

    def ask_about(self, game: _Game, action: Declare) -> word_questions.Asking[Declare]:
        """Ask whatever the mode leaves to the person who said a word."""
        yield from ()
        return action

    def _how_to_play(self, game: _Game, who: str) -> list[str]:
        """Return the mode's instructions. `who` starts each example: "민수 ", or "" if alone."""
        raise NotImplementedError

    def _handicap(self) -> str:
        """Say how the words of a player with a handicap count."""
        raise NotImplementedError

    def _banner(self, game: _Game) -> list[str]:
        """The lines between the dice and the players' columns."""
        return []

    def _rows(self, game: _Game) -> list[list[str]]:
        """The rows between the players' names and their scores."""
        return []


AnyWordView = WordView[Any]


class _TokenView(WordView[_TokenGame]):
    def _how_to_play(self, game: _TokenGame, who: str) -> list[str]:
        least = game.rules.minimum
        return [
            tr(
                f"Say a word that fits a card and has {least} or more dice letters.",
                f"카드에 맞고 주사위 글자가 {least}개 이상 든 낱말을 말해요.",
            ),
            tr(
                f"You may add the card and the die to reroll: {who}고양이 동물 ㅇ",
                f"카드와 다시 굴릴 주사위도 적을 수 있어요: {who}고양이 동물 ㅇ",
            ),
        ]

    def _rows(self, game: _TokenGame) -> list[list[str]]:
        rows = []
        for number, (card, piles) in enumerate(game.piles.items(), 1):
            cells = [_cell(n, leads=player == card_winner(piles)) for player, n in piles.items()]
            rows.append([f"{number} {shorten(card, 12)}", *cells])
        return [*rows, [paint(tr("in hand", "남은 토큰"), "dim"), *map(str, game.hands.values())]]


class MostJamoView(_TokenView[MostJamo]):
    """Piles on cards. A player whose hand runs out is asked which tokens to move."""

    def ask_about(self, game: MostJamo, action: Declare) -> word_questions.Asking[Declare]:
        return word_questions.ask_for_moves(game, action)

    def _handicap(self) -> str:
        return tr(
            "One dice letter will do, and a word counts one letter more.",
            "주사위 글자가 1개만 들어도 되고, 글자 수를 하나 더 쳐줘요.",
        )


class MostWordsView(_TokenView[MostWords]):
    """Piles on cards."""

    def _handicap(self) -> str:
        return tr(
            "One dice letter will do, and each letter places a token.",
            "주사위 글자가 1개만 들어도 되고, 글자 수만큼 토큰을 올려요.",
        )


class MostDiceView(WordView[MostDice]):
    """Each player's bid."""

    def _how_to_play(self, game: MostDice, who: str) -> list[str]:
        return [
            tr(
                "Say a word with more dice letters than the last bid.",
                "앞사람보다 주사위 글자가 많이 든 낱말을 말해요.",
            )
        ]

    def _handicap(self) -> str:
        return tr("A word counts one letter more.", "글자 수를 하나 더 쳐줘요.")

    def _rows(self, game: MostDice) -> list[list[str]]:
        bids = [_cell(game.bids.get(p, 0), leads=p == game.leader) for p in game.players]
        return [[tr("bid", "부른 수"), *bids]]


class TakeCardsView(WordView[TakeCards]):
    """The face-up cards, whose names are the words to say."""

    quick_fire = True

    def missed_cells(self, verdicts: list[Verdict]) -> list[str]:
        return []

    def _how_to_play(self, game: TakeCards, who: str) -> list[str]:
        least = game.rules.minimum
        return [
            tr(
                f"Say a card whose name has {least} or more of the dice letters.",
                f"주사위 글자가 {least}개 이상 든 카드 이름을 말해요.",
            )
        ]

    def _handicap(self) -> str:
        return tr(
            "One dice letter will do, and each letter scores a point.",
            "주사위 글자가 1개만 들어도 되고, 글자 수만큼 점수를 얻어요.",
        )

    def _banner(self, game: TakeCards) -> list[str]:
        return [paint("   ".join(f"<{card}>" for card in game.cards), "bold")]

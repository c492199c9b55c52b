"""Drawing a word game."""

import math

from raon.cli.language import tr
from raon.cli.output import grid, join, paint, shorten
from raon.games import MostDice, MostJamo, MostWords, TakeCards, WordGame
from raon.lexicon import index_of
from raon.scoring import card_winner

_HURRY = 20


def unknown_cards(game: WordGame, cards: list[str]) -> list[str]:
    """Return those of some cards for which the table must decide every word."""
    deck, topics = game.deck, index_of(game.lexicon).topics
    unknown = [card for card in cards if not deck[card] and topics.find(card) is None]
    return unknown if game.rules.topics else []


def instructions(game: WordGame, people: list[str]) -> list[str]:
    """Return how to play, in a few lines."""
    who = f"{people[0]} " if len(people) > 1 else ""
    if isinstance(game, TakeCards):
        lines = [
            tr(
                "Say a card whose name has 2 or more of the dice letters.",
                "주사위 글자가 2개 이상 든 카드 이름을 말해요.",
            ),
        ]
    elif isinstance(game, MostDice):
        lines = [
            tr(
                "Say a noun with more dice letters than the last bid.",
                "앞사람보다 주사위 글자가 많이 든 낱말을 말해요.",
            ),
        ]
    else:
        lines = [
            tr(
                "Say a noun that fits a card and has 2 or more dice letters.",
                "카드에 맞고 주사위 글자가 2개 이상 든 낱말을 말해요.",
            ),
            tr(
                f"You may add the card and the die to reroll: {who}고양이 동물 ㅇ",
                f"카드와 다시 굴릴 주사위도 적을 수 있어요: {who}고양이 동물 ㅇ",
            ),
        ]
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
    if unknown := unknown_cards(game, list(game.deck)):
        note = tr("Not in the lexicon, so the table decides: ", "사전에 없어서 직접 판정할 카드: ")
        lines.append(note + ", ".join(unknown))
    return lines


def _rows(game: WordGame) -> list[list[str]]:
    rows: list[list[str]] = [["", *(paint(shorten(name, 7), "bold") for name in game.players)]]
    if isinstance(game, MostJamo | MostWords):
        for number, (card, piles) in enumerate(game.piles.items(), 1):
            leader = card_winner(piles)
            cells = [
                paint(f"{n}*", "green") if p == leader else str(n or ".") for p, n in piles.items()
            ]
            rows.append([f"{number} {shorten(card, 12)}", *cells])
        rows.append([paint(tr("in hand", "남은 토큰"), "dim"), *map(str, game.hands.values())])
    elif isinstance(game, MostDice):
        bids = [(str(game.bids.get(p, ".")), p == game.leader) for p in game.players]
        rows.append(
            [tr("bid", "부른 수"), *(paint(f"{n}*", "green") if top else n for n, top in bids)]
        )
    return [*rows, [paint(tr("score", "점수"), "dim"), *map(str, game.scores.values())]]


def draw(game: WordGame, now: float) -> list[str]:
    """Return the countdown, dice, cards and piles of a running round."""
    left = math.ceil(max(0, (game.deadline or now) - now))
    number = f"{game.round}/{game.rules.rounds}" if game.rules.rounds else str(game.round)
    status = [
        tr(f"Round {number}", f"{number}라운드"),
        paint(f"{left // 60}:{left % 60:02}", "red" if left <= _HURRY else "bold"),
        paint(" ".join(f"[{face}]" for face in game.dice), "yellow"),
    ]
    lines: list[str] = [join(status, "   ")]
    if isinstance(game, TakeCards):
        lines.append(paint("   ".join(f"<{card}>" for card in game.cards), "bold"))
    return lines + grid(_rows(game))


def new_cards_note(cards: list[str]) -> list[str]:
    """Return what to know of cards that were met just now, and that the lexicon lacks."""
    names = ", ".join(cards)
    return [
        tr("  New, so the table decides: ", "  처음 보는 카드라서 직접 판정해요: ") + names,
        tr(
            f"    To say what it stands for: /card {cards[0]} = TOPIC, TOPIC",
            f"    뜻을 정해 주려면: /카드 {cards[0]} = 주제, 주제",
        ),
        tr("    If it is a typo: /undo", "    잘못 적었다면: /취소"),
    ]

"""Telling bingo's events in words."""

from raon.cli.language import counted, tr
from raon.cli.output import join, paint
from raon.cli.render.boards import cell_name, colour_name, kind_name, line_name
from raon.engine.history import Event


def tie_break_name(rule: str) -> str:
    """Say who comes ahead by a tie-break."""
    return {
        "later_seat": tr("the later seat", "순서가 늦은 사람"),
        "fewest_turns": tr("whoever had fewer turns", "차례를 덜 받은 사람"),
        "fewest_dice": tr("whoever has fewer dice", "판에 주사위가 적은 사람"),
    }[rule]


def _take(event: Event) -> str:
    dice = " ".join(event["dice"])
    notes = [tr("a turned 1", "1을 돌림")] if event["wild"] else []
    notes += [colour_name(colour) + tr(" power", " 능력") for colour in event["powers"]]
    return tr(f"takes {dice}", f"{dice} 가져감") + "".join(f" ({note})" for note in notes)


def _deed(event: Event) -> str:
    match event:
        case {"event": "take"}:
            return _take(event)
        case {"event": "place", "die": die, "cell": cell}:
            return f"{die} > {cell_name(cell)}"
        case {"event": "pass"}:
            return tr("can take nothing", "가져갈 수 있는 눈이 없음")
        case {"event": "steal", "die": die, "victim": victim}:
            return tr(f"steals {die} from {victim}", f"{victim}의 {die} 빼앗음")
        case {"event": "trade", "partner": partner}:
            given, received = " ".join(event["given"]), " ".join(event["received"])
            return tr(
                f"trades {given} for {partner}'s {received}",
                f"{given} 주고 {partner}의 {received} 받음",
            )
        case {"event": "line", "cells": cells, "kind": kind, "colour": colour}:
            bingos = counted(event["bingos"], "bingo", "빙고 {}개")
            what = f"{line_name(cells)}, {kind_name(kind)}, {colour_name(colour)}"
            return paint(f"{bingos}! {what}", "bold")
        case {"ending": "end_of_round"}:
            return tr("board full; this round is the last", "판이 가득 참. 이번 바퀴로 끝나요")
    return tr(
        "board full; everyone else has one more turn", "판이 가득 참. 나머지는 한 번씩 더 해요"
    )


def tell_bingo(event: Event) -> str:
    """Return the line that tells one of bingo's own events."""
    match event:
        case {"event": "roll", "turn": turn, "player": player, "dice": dice}:
            return paint(tr(f"Turn {turn}", f"{turn}턴") + f", {player}: {' '.join(dice)}", "bold")
        case {"event": "tie_break", "rule": rule}:
            tied, name = ", ".join(event["tied"]), tie_break_name(rule)
            return tr(f"A tie ({tied}) goes to {name}.", f"동점({tied})이라 {name}이 앞서요.")
    return join([f"  {event['player']}: ", _deed(event)])

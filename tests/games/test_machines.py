import json

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from raon import IllegalAction, Lexicon
from raon.games import Claim, Deal, Declare, EndRound, Tick, Veto, replay
from raon.games.catalogue import WORD_GAMES
from raon.games.token_games import TokenGame
from tests.support import WORDS

pytestmark = pytest.mark.slow

CARDS = ["동물", "과일", "나라", "탈것", "음식", "식물", "직업"]
NOTHING = Lexicon.build({})
PLAYER = st.sampled_from(["P1", "P2", "P3"])
CARD = st.sampled_from([None, *CARDS])
LETTER = st.none() | st.sampled_from("ㄱㅇㅅㅏx")


class Machine(RuleBasedStateMachine):
    kind = None

    @initialize(
        players=st.integers(2, 4),
        seed=st.integers(0, 999),
        repeats=st.sampled_from(["round", "game", "free"]),
        handicaps=st.sampled_from([(), ["P1"]]),
    )
    def set_up(self, players, seed, repeats, handicaps):
        self.game = self.kind(players, seed, cards=CARDS, repeats=repeats, handicaps=handicaps)
        self.push(Deal())

    def push(self, action):
        before = self.game.copy()
        try:
            self.game.push(action)
        except IllegalAction:
            assert self.game == before
        else:
            assert self.game != before

    @rule(
        action=st.sampled_from([Deal(), EndRound()])
        | st.builds(Claim, PLAYER)
        | st.builds(
            Declare,
            PLAYER,
            st.sampled_from([*WORDS, *CARDS, "x"]),
            CARD,
            reroll=LETTER,
            rolled=LETTER,
            overrule=st.booleans(),
            as_of=st.none() | st.integers(0, 9),
        )
    )
    def anything(self, action):
        self.push(action)

    @rule(seconds=st.sampled_from([-1, 20, 200]))
    def wait(self, seconds):
        self.push(Tick(self.game.now + seconds))
        self.push(Deal())

    @rule(seat=st.integers(0, 1), words=st.integers(1, 6), source=CARD)
    def follow_hints(self, seat, words, source):
        for _ in range(words):
            for hint in self.game.hints(self.game.players[seat])[:1]:
                self.push(Declare(hint.player, hint.word, hint.card, move={source: 1}))
            for hint in self.game.hints(self.game.players[seat])[:1]:
                self.game.push(hint)

    @rule(place=st.integers(0, 5))
    def veto(self, place):
        for word in self.game.words[place:][:1]:
            self.push(Veto(word.word, word.player))

    @rule(seat=st.integers(0, 1), ago=st.integers(0, 4))
    def say_a_word_late(self, seat, ago):
        then = max(0, len(self.game.history) - ago)
        for hint in self.game.rewound(then).hints(self.game.players[seat])[:1]:
            self.push(Declare(hint.player, hint.word, hint.card, as_of=then))

    @invariant()
    def counting_a_round_again_changes_nothing(self):
        if self.game.deadline is not None:
            again = self.game.copy()
            again._count_again()
            assert (again.scores, again.cards) == (self.game.scores, self.game.cards)
            for name in ("dice", "piles", "hands", "bids"):
                assert getattr(again, name, None) == getattr(self.game, name, None)

    @invariant()
    def tokens_and_cards_are_conserved(self):
        game = self.game
        assert sorted(sum(game._deck, ())) == sorted(game.options["cards"])
        for player in game.players if isinstance(game, TokenGame) else ():
            tokens = [game.hands[player], *(piles[player] for piles in game.piles.values())]
            assert sum(tokens) == 12
            assert min(tokens) >= 0

    def teardown(self):
        if hasattr(self, "game"):
            assert replay(json.loads(json.dumps(self.game.record())), lexicon=NOTHING) == self.game


def machine(name):
    case = type("Machine", (Machine,), {"kind": WORD_GAMES[name]}).TestCase
    case.settings = settings(max_examples=25, stateful_step_count=40)
    return case


TestMostJamo = machine("most-jamo")
TestMostWords = machine("most-words")
TestMostDice = machine("most-dice")
TestTakeCards = machine("take-cards")

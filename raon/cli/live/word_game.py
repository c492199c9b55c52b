"""A live word game: the words that people type, and the table's rulings on them."""

from dataclasses import replace

from raon.cli.box import card_like, read_card
from raon.cli.language import tr
from raon.cli.live import word_entry, word_questions
from raon.cli.live.disputes import Dispute, dispute_named
from raon.cli.live.game import Command, Dialogue, UndoPoint, complain
from raon.cli.live.word_rounds import WordRounds
from raon.cli.output import paint, say, shorten
from raon.cli.render.cards import coverage, describe
from raon.cli.render.verdicts import offer
from raon.engine.errors import IllegalAction
from raon.errors import RaonError
from raon.games import AddCard, Declare, Veto
from raon.judge import check
from raon.lexicon import index_of
from raon.verdict import Verdict

_DISPUTES_SHOWN = 4


class LiveWordGame(WordRounds):
    """A game of one of the four word modes. The players can overrule or veto any word."""

    # The word that the lexicon has just refused. The clock stands still while the table decides.
    _deciding: Dispute | None = None
    # The last refused word and its suggested spelling. If a player types 사괴 and then 사과, the
    # dispute over 사괴 is dropped.
    _slip: tuple[Dispute, str | None] | None = None

    def commands(self) -> list[Command]:
        accept = tr("accept a refused word: /ok 몽실냥", "거절된 낱말을 인정해요: /인정 몽실냥")
        refuse = tr("take back an accepted word: /no 사과", "인정된 낱말을 거절해요: /거절 사과")
        commands = [
            Command("ok", "인정", accept, self._overrule),
            Command("no", "거절", refuse, self._refuse),
        ]
        if self.game.rules.topics:
            what = tr(
                "show what a card covers, or set it: /card 먹을 것 = 음식, 음료",
                "카드의 뜻을 보거나 정해요: /카드 먹을 것 = 음식, 음료",
            )
            commands.append(Command("card", "카드", what, self._card))
        return commands + super().commands()

    def picture(self) -> list[str]:
        lines = super().picture()
        if waiting := [d for d in self._open_disputes() if d != self._deciding]:
            shown = [f"{shorten(d.word, 8)} ({d.player})" for d in waiting[-_DISPUTES_SHOWN:]]
            title = tr("For /ok or /no: ", "/인정 또는 /거절: ")
            more = ".., " if len(waiting) > _DISPUTES_SHOWN else ""
            lines.append(paint(title + more + ", ".join(shown), "dim"))
        return lines

    def request(self) -> str:
        if self._deciding is None:
            return super().request()
        word = shorten(self._deciding.word, 12)
        return tr(
            f"The clock waits for the table on {word}: /ok or /no. (Enter plays on.)",
            f"시계를 멈췄어요. {word}: /인정 또는 /거절 (나중에 정하기: Enter)",
        )

    def carry_on(self, seconds: float) -> Dialogue:
        if self._deciding is None:
            yield from super().carry_on(seconds)

    def typed(self, line: str) -> Dialogue:
        was_deciding, self._deciding = self._deciding, None
        if line or not was_deciding:
            yield from super().typed(line)

    def rewind(self, length: int) -> None:
        self.host.disputes = [dispute for dispute in self.host.disputes if dispute.step <= length]
        self._deciding = None
        super().rewind(length)

    def hint_help(self) -> str:
        for_a_card = tr("; for one card: /hint 동물", ". 카드를 고르려면: /힌트 동물")
        return super().hint_help() + (for_a_card if self.game.rules.topics else "")

    def hint(self, argument: str, who: str | None) -> None:
        self._require_round()
        if who is None and argument in self.people:
            who, argument = argument, ""
        elif who is None:
            who, argument = word_entry.named_first(argument, self.game.players, self.people)
        card = word_entry.card_in(argument, self.game) if argument else None
        say(*self._hints.give(self.game, [who] if who else self.people, card))

    def last_word_of(self, player: str) -> str | None:
        return next((w.word for w in reversed(self.game.words) if w.player == player), None)

    def _interrupt(self) -> None:
        self._deciding = None
        super()._interrupt()

    def _pause(self, argument: str, who: str | None) -> None:
        super()._pause(argument, who)
        self._deciding = None

    # A word is typed.

    def _word_typed(self, line: str) -> Dialogue:
        player, text = self._speaker(line)
        action = word_entry.declaration(self.game, player, text, self._now())
        if self._last_call is not None:
            self._require_a_last_word(player, self._last_call)
            action = replace(action, reroll=None, as_of=self._last_call)
        try:
            self.game.copy().push(action)
        except IllegalAction as error:
            if error.verdict is None:
                raise
            complain(tr(str(error), error.korean) + offer(error.verdict))
            if error.verdict.overrulable:
                self._open_dispute(action, error.verdict)
            return
        action = yield from self._completed(replace(action, card=self.game.card_for(action)))
        self.push(action, typed=True)
        if self._slip and (self._slip[0].player, self._slip[1]) == (player, action.word):
            self._close_dispute(self._slip[0])

    def _require_a_last_word(self, player: str, last_call: int) -> None:
        if any(word.player == player and word.as_of == last_call for word in self.game.words):
            raise RaonError(
                f"{player} has had a last word. Enter ends the round.",
                f"마지막 낱말은 하나만 돼요({player}). Enter를 누르면 라운드가 끝나요.",
            )

    def _completed(self, action: Declare) -> word_questions.Asking[Declare]:
        """Ask for what a person's word leaves open: tokens to move, and a physical reroll."""
        self._unfinished = UndoPoint(action.player, action.word)
        action = yield from self._view.ask_about(self.game, action)
        return (yield from self._with_physical_reroll(action))

    # Disputes.

    def _open_disputes(self) -> list[Dispute]:
        return [dispute for dispute in self.host.disputes if dispute.is_open(self.game)]

    def _open_dispute(self, action: Declare, verdict: Verdict) -> None:
        step = len(self.game.history) if action.as_of is None else action.as_of
        reroll = action.reroll if action.reroll in tuple(verdict.matched) else None
        new = Dispute(action.player, verdict.word, action.card, reroll, self.game.round, step)
        self.host.disputes = [
            old
            for old in self.host.disputes
            if old.round == new.round and (old.player, old.word) != (new.player, new.word)
        ] + [new]
        self._deciding, self._slip = new, (new, verdict.suggestion)
        self._save()
        command = f"{new.word}{tr(' CARD', ' 카드') if self._lacks_card(new) else ''}"
        say(tr(f"  If the table accepts it: /ok {command}", f"  모두 인정하면: /인정 {command}"))

    def _close_dispute(self, dispute: Dispute) -> None:
        self.host.disputes = [other for other in self.host.disputes if other != dispute]
        self._deciding = self._slip = None
        self._save()

    def _lacks_card(self, dispute: Dispute) -> bool:
        return self.game.rules.topics and dispute.card is None and len(self.game.deck) > 1

    def _require_no_pending_word(self) -> None:
        if self.question is not None and self.game.deadline is not None:
            raise RaonError(
                "Answer the question first, or /undo.", "먼저 물음에 답하거나 /취소해 주세요."
            )

    def _dispute_meant(self, argument: str) -> tuple[Dispute, str]:
        """Read "[WORD] [CARD]". The word may be left out if only one can be meant."""
        disputes = self._open_disputes()
        if not disputes:
            raise RaonError(
                "The lexicon has refused no word that is still open.",
                "인정을 기다리는 낱말이 없어요.",
            )
        dispute, card = dispute_named(argument, disputes)
        if dispute is None and (not card or word_entry.card_named(card, self.game.cards)):
            dispute = self._deciding or (disputes[0] if len(disputes) == 1 else None)
        if dispute is None:
            words = ", ".join(dict.fromkeys(dispute.word for dispute in disputes))
            raise RaonError(
                f"Name a word that is waiting, and then any card: {words}",
                f"기다리는 낱말을 적고, 카드는 그 뒤에 적어요: {words}",
            )
        return dispute, card

    def _overrule(self, argument: str, who: str | None) -> Dialogue:
        """Accept a disputed word on the dice that it was said for. Later words stand."""
        self._require_no_pending_word()
        dispute, card = self._dispute_meant(argument)
        if self._lacks_card(dispute) and not card:
            self._unfinished = UndoPoint(dispute.player, dispute.word)
            if not (card := (yield from word_questions.ask_for_card(self.game))):
                return
        on_card = word_entry.card_in(card, self.game) if card else dispute.card
        action = Declare(dispute.player, dispute.word, on_card, self._now(), overrule=True)
        if self._last_call is not None or dispute.words_since(self.game):
            action = replace(action, as_of=dispute.step)
        else:
            action = replace(action, reroll=dispute.reroll)
        self.game.copy().push(action)  # Refuse before asking anything more.
        self._learn((yield from self._completed(action)))
        self._deciding = None

    def _learn(self, action: Declare) -> None:
        """Push an overruled word, and keep it for the house."""
        game, step = self.game, len(self.game.history)
        verdict, card = game.judge(action), game.card_for(action)
        topics = [*index_of(game.lexicon).topics.names_for_adding(card)] if card else []
        if verdict.word not in game.lexicon:
            # Once it is listed, it must keep the topics that leniency would have given it.
            topics += check(verdict.word, lexicon=game.lexicon, lenient=True).topics
        if self.push(action, typed=True)[0]["overruled"]:
            self._memory.learn_word(step, verdict.word, tuple(dict.fromkeys(topics)))
            game.lexicon = self._memory.lexicon()

    # Vetoes.

    def _refuse(self, word: str, who: str | None) -> Dialogue:
        """Drop a disputed word, or take back an accepted one."""
        self._require_no_pending_word()
        if not word and self._deciding is None:
            self._unfinished = UndoPoint(None)
            words = [w.word for w in self.game.words] + [d.word for d in self._open_disputes()]
            if not (word := (yield from word_questions.ask_for_word(words))):
                return
        dispute = dispute_named(word, self._open_disputes())[0] if word else self._deciding
        if dispute is None:
            self._veto(word)
        else:
            self._close_dispute(dispute)
            say(tr("  Not accepted: ", "  인정하지 않았어요: ") + dispute.word)

    def _veto(self, word: str) -> None:
        deal = self._idle_deal()
        game = self.game.copy() if deal is None else self.game.rewound(deal)
        game.push(Veto(word))  # A refusal changes nothing.
        if deal is not None:
            self.rewind(deal)
        had_ended, words = self.game.deadline is None, self.game.words
        self.push(Veto(word, at=self._now()), typed=True)
        self._deciding = None
        for action in words:
            if action.overrule and action not in self.game.words:
                self._memory.forget_word(action.word)
                self.game.lexicon = self._memory.lexicon()
        if had_ended and self.game.deadline is not None:
            self._go_on_with_the_round(self.game.deadline)

    def _idle_deal(self) -> int | None:
        """Return the step of the first deal since anything was last said or typed, if any.

        카드 가져오기 deals again at once, so a veto of its last card has to take that deal back.
        """
        history, first = self.game.history, None
        last_entry = self.host.entries[-1] if self.host.entries else -1
        for at in range(len(history) - 1, last_entry, -1):
            events = {event["event"] for event in history[at].events}
            if "word" in events:
                break
            if "deal" in events:
                first = at
        return first

    # Cards.

    def _card(self, argument: str, who: str | None) -> None:
        cards = self.game.cards
        if argument:
            name, topics = read_card(argument, self.game.lexicon)
            card = word_entry.card_named(name, cards) or card_like(name, self.game.deck)
            cards = (card,)
            if topics or argument.endswith("="):
                step = len(self.game.history)
                self.push(AddCard(card, topics), typed=True)
                self._memory.learn_cards(step, {card: topics})
        elif not cards:
            raise RaonError("Name a card: /card 동물", "카드 이름을 적어요: /카드 동물")
        for card in cards:
            covered = coverage(card, self.game.deck.get(card, ()), index_of(self.game.lexicon))
            say(*(f"  {line}" for line in describe(covered)))

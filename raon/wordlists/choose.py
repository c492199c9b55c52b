"""Choosing among the layouts' guesses: a clear winner, a winner with a warning, or a question."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from raon.errors import LexiconError, quote
from raon.hangul.words import is_word
from raon.lexicon.entries import Entry
from raon.wordlists import labels
from raon.wordlists.content import MOST, CellKind, share
from raon.wordlists.evidence import CLEAR, CLOSE
from raon.wordlists.flags import Flags
from raon.wordlists.formats import limits
from raon.wordlists.grammar import is_description, is_sentence
from raon.wordlists.headings import Role, role_headed
from raon.wordlists.layouts import LAYOUTS, Guess, TablePlan, settled_plan
from raon.wordlists.sample import Sample
from raon.wordlists.summary import Summary

_MOST_ALTERNATIVES = 8
_WORDS_SHOWN = 3
_REPEATS = 0.25  # The share of a column's names that must be repeats for it to hold labels.

# Reads the sample with more flags, or with the user's own if given None.
Preview = Callable[[Flags | None], list[Entry]]


class Alternative(NamedTuple):
    """Flags that would read a table, and the entries that they give for its first rows."""

    flags: Flags
    entries: list[Entry]

    def __str__(self) -> str:
        """Return the flags with a preview: --layout rows (사과 [과일], 배 [과일], ...)."""
        shown = [
            entry.word[:20] + (f" [{', '.join(entry.topics)[:30]}]" if entry.topics else "")
            for entry in self.entries[:_WORDS_SHOWN]
        ]
        return f"{self.flags} ({', '.join(shown)}{', ...' * (len(self.entries) > len(shown))})"


def ranked_guesses(sample: Sample) -> list[Guess]:
    """Return every layout's guesses, best first."""
    if plan := settled_plan(sample):
        return [Guess(0, None, plan)]
    guesses = [guess for layout in LAYOUTS for guess in layout(sample)]
    return sorted(guesses, key=lambda guess: -guess.score)


def _outcome(entries: list[Entry]) -> set[tuple[str, frozenset[str]]]:
    return {(entry.word, frozenset(entry.topics or ())) for entry in entries}


def _alternatives(
    guesses: list[Guess], preview: Preview, *known: list[Entry]
) -> Iterator[Alternative]:
    """Yield each guess that finds other words or topics than the ones before it."""
    seen = [set(), *map(_outcome, known)]
    for flags in list(dict.fromkeys(g.flags for g in guesses if g.flags))[: 3 * _MOST_ALTERNATIVES]:
        if (outcome := _outcome(entries := preview(flags))) not in seen:
            seen.append(outcome)
            yield Alternative(flags, entries)


def _reads_as_descriptions(sample: Sample) -> bool:
    """Return True if the only candidates for words are like 크고 둥근 과일."""
    cells = [text.split() for column in sample.candidates for text in column.texts]
    are_hangul = [tokens for tokens in cells if is_word("".join(tokens))]
    return share(is_description(t) and not is_sentence(t) for t in are_hangul) > MOST


def choose(sample: Sample, preview: Preview, summary: Summary) -> TablePlan | list[Alternative]:
    """Return the best plan, and warn if a rival came close; or the alternatives if none leads."""
    best, *rest = guesses = ranked_guesses(sample)
    if sample.is_settled or not sample.columns:
        return best.plan
    close = [guess for guess in rest if best.score - guess.score < CLOSE]
    near = [guess for guess in rest if best.score - guess.score < CLEAR]
    is_unclear = not sample.names_words and _reads_as_descriptions(sample)
    entries = preview(None) if near else []
    if is_unclear or any(_alternatives(close, preview, entries)):
        choices = list(islice(_alternatives(guesses, preview), _MOST_ALTERNATIVES))
        # If no flags select the winning layout, refusing would leave the user no way to get it.
        if choices and (best.flags or is_unclear):
            return choices
    if rival := next(_alternatives(near, preview, entries), None):
        place = f"{sample.table.name}:{sample.body[0].line}"
        summary.warn(
            f"{place}: the layout is a guess. For another reading, give {rival}",
            f"{place}: 표의 모양을 짐작해서 읽었어요. 다르게 읽으려면: {rival}",
        )
    else:
        _warn_of_a_contrary_heading(sample, summary)
        _warn_of_columns_left_out(sample, best.plan, summary)
    return best.plan


def _warn_of_a_contrary_heading(sample: Sample, summary: Summary) -> None:
    """Warn if the words come from under a heading such as 품사, because no other column has any."""
    column = sample.candidates[0]
    is_contrary = sample.roles.get(column.number) not in (None, Role.MEANING)
    if is_contrary and role_headed(column.heading) not in (None, Role.WORD):
        place, heading = sample.table.name, quote(column.heading)
        summary.warn(
            f"{place}: no column of words was found, so the one headed {heading} was read. "
            f"If that is right, give --word-column {column.number + 1}",
            f"{place}: 낱말 열을 찾지 못해서 이 열을 읽었어요: {heading}. "
            f"맞다면 --word-column {column.number + 1} 옵션을 주세요",
        )


def _warn_of_columns_left_out(sample: Sample, plan: TablePlan, summary: Summary) -> None:
    """Warn of labels that repeat, and of unheaded Korean words, in a column that is not used."""
    roles = {number: role for block in plan.blocks for number, role in block.items()}
    words = [column for column in sample.columns if roles.get(column.number) is Role.WORD]
    for column in sample.columns if plan.kind == "rows" else ():
        is_used = roles.get(column.number) not in (Role.OTHER, Role.LEVEL)
        if is_used or any(map(column.indexes, words)):
            continue
        number, shown = column.number + 1, ", ".join(list(dict.fromkeys(column.texts))[:3])[:40]
        place = sample.table.name
        is_explained = role_headed(column.heading) or column.evident_role is Role.OTHER
        are_lessons = all(map(labels.is_lesson, column.texts)) and Role.TOPICS not in roles.values()
        is_text = column.share_of(CellKind.PROSE) > MOST or all(map(labels.is_person, column.names))
        are_labels = column.repeats >= _REPEATS and not (is_explained or is_text)
        if len(set(column.names)) > 1 and (are_lessons or are_labels):
            summary.warn(
                f"{place}: column {number} has labels ({shown}) and was left out. "
                f"If they are topics, give --topic-column {number}",
                f"{place}: {number}열의 이름표({shown})은 뺐어요. "
                f"주제라면 --topic-column {number} 옵션을 주세요",
            )
        elif column.holds_words and not (column.heading or column.evident_role or column.repeats):
            summary.warn(
                f"{place}: column {number} has Korean words ({shown}) and was left out. "
                f"See --word-column {number}, --topic-column {number} and --layout words",
                f"{place}: {number}열의 낱말({shown})은 뺐어요. "
                f"넣으려면: --word-column {number}, --topic-column {number}, --layout words",
            )


def refusal(sample: Sample, alternatives: list[Alternative]) -> LexiconError:
    """Return the error for a table that could be read in several ways."""
    row, listed = sample.body[0], "; ".join(map(str, alternatives))
    shown = quote(", ".join(row.texts()))
    return limits.problem(
        f"{sample.table.name}:{row.line}",
        f"ambiguous: {shown} could be read in several ways. "
        f"Head the columns 단어, 주제 and 뜻, or give one of: {listed}",
        f"어떻게 읽을지 모호해요: {shown}. "
        f"열 위에 단어, 주제, 뜻이라고 적거나 다음 중 하나를 주세요: {listed}",
    )

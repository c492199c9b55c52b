"""Arranging a table's columns into blocks: its words, each with the columns that are about them."""

from raon.wordlists import labels, signs
from raon.wordlists.content import Content, Kind
from raon.wordlists.doubt import Doubt, Reading
from raon.wordlists.headings import Role, heads_words, key_of, role_headed
from raon.wordlists.layout import Layout
from raon.wordlists.roles import Roles, assign_others, assign_words


def by_cell(layout: Layout, kind: str, columns: list[Content]) -> None:
    """Make each column of words a block of its own, with any translations to its right."""
    layout.kind, layout.rest = kind, Role.WORD
    layout.vouched |= kind == "columns"
    for column in columns:
        role = Role.NUMBER if column.evident_role is Role.NUMBER else Role.WORD
        if column.share_of(Kind.FOREIGN) > 0.8 and layout.blocks and kind == "columns":
            role = Role.MEANING if column.repetition < 1.5 else Role.OTHER
        elif column.share_of(Kind.PROSE) > 0.5:
            role = role_headed(column.heading) or role
        if not layout.blocks or (role is Role.WORD and role in layout.blocks[-1].values()):
            layout.blocks.append({})
        layout.blocks[-1][column.number] = role


def word_then_topics(layout: Layout, columns: list[Content], chosen: Roles) -> Roles:
    """Return the roles that --layout rows gives to a table without a header."""
    texts = [c for c in columns if c.evident_role is not Role.NUMBER and c.number not in chosen]
    layout.rest = Role.OTHER if Role.TOPICS in chosen.values() else Role.TOPICS
    later = [column for column in texts[1:] if column.evident_role is not Role.PART_OF_SPEECH]
    roles = {column.number: layout.rest for column in later}
    return roles | {column.number: Role.WORD for column in texts[:1]} | chosen


def _readings(words: list[Content]) -> list[Reading]:
    first, *others = (column for column in words if column.texts)
    if len(others) == 1:
        paired = [Reading(first, others[0]), Reading(others[0], first)]
    else:
        paired = [] if first.heading else [Reading(None, first)]
    return [*paired, *map(Reading, [first, *others])]


class ByContent:
    """Fills in a layout from what the columns hold, or raises a Doubt.

    `chosen` has the roles that the user gave.
    """

    def __init__(self, layout: Layout, columns: list[Content], chosen: Roles) -> None:
        self._layout, self._columns, self._chosen = layout, columns, chosen
        pair = [] if Role.WORD in chosen.values() else signs.are_two_way(columns)
        layout.two_way = bool(pair)
        self._words, self._roles = assign_words(
            columns, {column.number: Role.WORD for column in pair} | chosen
        )
        layout.vouched |= Role.WORD in chosen.values()
        layout.vouched |= any(heads_words(column.heading) for column in self._words)

    def arrange(self, has_sections: bool, was_cut: bool) -> None:
        """`was_cut` is whether the columns were cut from plain lines."""
        layout, words = self._layout, self._words
        groups = [self._columns]
        if not words:
            first = {column.number: Role.WORD for column in self._columns[:1]}
            layout.blocks = [self._roles | first]  # So that each row is left out for its reason.
            return
        if len(words) > 1 and not layout.two_way:
            if side_by_side := signs.side_by_side(self._columns, words):
                groups = side_by_side
            elif self._are_all_words(has_sections):
                by_cell(layout, "words", self._columns)
                return
            elif was_cut and not (words[1].lists_words or signs.are_corrected_by(*words[:2])):
                self._roles[words[1].number], self._words = Role.MEANING, words[:1]
            elif not self._take_run_of_words():
                raise Doubt(*_readings(words))
        self._roles |= {column.number: Role.WORD for column in self._words}
        self._continue_past_header()
        for group in groups:
            self._add_block(group)
        self._read_spaces()

    def _are_all_words(self, has_sections: bool) -> bool:
        others = [
            column
            for column in self._columns
            if column not in self._words and self._roles.get(column.number) is not Role.NUMBER
        ]
        if self._chosen or any(2 * len(column.texts) > len(column.cells) for column in others):
            return False
        if all(heads_words(column.heading) for column in self._words):
            return not others
        return has_sections or signs.is_grid(self._words)

    def _take_run_of_words(self) -> bool:
        """Say whether several columns are words: 단어1 and 단어2, or all that follow a topic."""
        start = self._columns.index(first := self._words[0])
        if first.heading:
            headings = [column.heading for column in self._words]
            return len(set(map(key_of, headings))) == 1 or labels.are_a_series(headings)
        if not start:
            return False
        topics = self._columns[start - 1]
        # Where a topic has many rows, what stands right of the word is about the word.
        is_evident = topics.share_of(Kind.WORD) > 0.5 and topics.repetition < 1.5
        if self._roles.get(topics.number, Role.TOPICS if is_evident else None) is not Role.TOPICS:
            return False
        self._roles[topics.number] = Role.TOPICS
        self._words = [c for c in self._columns[start:] if c.share_of(Kind.WORD) >= 0.5]
        self._layout.rest = Role.WORD
        return True

    def _continue_past_header(self) -> None:
        """Let cells past the header continue its last column: 과일,사과,포도 under 주제,단어."""
        layout, roles = self._layout, self._roles
        last = roles.get(len(layout.headings) - 1)
        has_topics = Role.TOPICS in roles.values()
        if layout.header_rows and (last is Role.TOPICS or (last is Role.WORD and has_topics)):
            layout.rest = last
            for column in self._columns:
                is_past = (
                    column.number >= len(layout.headings) and column.number not in self._chosen
                )
                if is_past and column.share_of(Kind.WORD) >= 0.5:
                    roles[column.number] = last

    def _add_block(self, group: list[Content]) -> None:
        layout, roles = self._layout, self._roles
        words = [column for column in self._words if column in group]
        assign_others(group, words, roles, sure=bool(self._chosen) or layout.chosen)
        layout.blocks.append({column.number: roles[column.number] for column in group})
        topics = [column for column in group if roles[column.number] is Role.TOPICS]
        layout.fills_down += [c.number for c in topics if signs.fills_down(c, words[0])]
        if not (layout.headings or self._chosen) and group[-1] in topics:
            layout.rest = Role.TOPICS  # 사과,과일,음식 is how people type several.
        is_bare = set(roles.values()) <= {Role.WORD, Role.NUMBER} and not layout.two_way
        if is_bare and not (layout.headings or self._chosen):
            layout.kind, layout.rest = "words", Role.WORD

    def _read_spaces(self) -> None:
        layout, words = self._layout, self._words[0]
        spaced = signs.spaces_part_words(words)
        is_unclear = spaced is None or (not spaced and signs.has_descriptions(words))
        if is_unclear and not layout.vouched:
            raise Doubt(Reading(words))
        layout.spaced = bool(spaced) and not layout.chosen

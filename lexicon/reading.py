"""Reading the lists in this folder line by line, and noting each mistake with its file and line."""

from collections.abc import Iterator
from pathlib import Path

from raon.hangul.words import is_word


class Reader:
    """Reads lists. A place is a file and a line number, as in `words/01-g.txt:12`.

    Attributes:
        problems: The mistakes found so far, each with its place.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.problems: list[str] = []

    def complain(self, place: str, problem: str) -> None:
        """Note a mistake."""
        self.problems.append(f"{place}: {problem}")

    def lines(self, pattern: str) -> Iterator[tuple[str, str]]:
        """Yield the place and text of each line of the files that match a pattern, if any do."""
        for path in sorted(self._folder.glob(pattern)):
            name, text = str(path), path.read_text(encoding="utf-8-sig", errors="replace")
            for number, line in enumerate(text.split("\n"), 1):
                if line.strip() and not line.startswith("#"):
                    yield f"{name}:{number}", line

    def rows(
        self, pattern: str, least: int, most: int, separator: str | None = None
    ) -> Iterator[tuple[str, list[str]]]:
        """Yield the place and fields of each line that has the right number of fields."""
        for place, line in self.lines(pattern):
            if least <= len(fields := line.split(separator)) <= most:
                yield place, fields
            else:
                self.complain(place, f"wrong number of fields in {line!r}")

    def is_new(self, word: str, place: str, seen: dict[str, str]) -> bool:
        """Say whether this is a word that is not among those `seen`, and add it to them."""
        if not is_word(word):
            self.complain(place, f"{word!r} is not Hangul syllables in NFC")
        elif word in seen:
            self.complain(place, f"{word} is a duplicate of {seen[word]}")
        else:
            seen[word] = place
            return True
        return False

    def words(self, pattern: str, seen: dict[str, str]) -> dict[str, str]:
        """Return the place of each word in a list that has one word a line."""
        rows = self.rows(pattern, 1, 1)
        return {word: place for place, (word,) in rows if self.is_new(word, place, seen)}

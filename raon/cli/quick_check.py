"""The everyday form of `raon check`, without click, whose import would double its time.

Like commands/check.py, it takes the options' defaults from raon/judge/options.py.
"""

from collections.abc import Sequence

from raon.cli.language import LANGUAGES
from raon.cli.output import decoded

DICE_FLAGS, TOPIC_FLAGS = ("--dice", "-d"), ("--topic", "-t")
_OPTIONS = dict.fromkeys(DICE_FLAGS, "dice") | dict.fromkeys(TOPIC_FLAGS, "topic")
_OPTIONS["--lang"] = "lang"


def run(arguments: Sequence[str]) -> int | None:
    """Return the exit status, or None if the command line needs click's full parser."""
    if list(arguments[:1]) != ["check"]:
        return None
    words, values, as_json = [], {}, False
    rest = map(decoded, arguments[1:])
    for argument in rest:
        if argument == "--json":
            as_json = True
        elif not argument.startswith("-"):
            words.append(argument)
        elif argument in _OPTIONS and (value := next(rest, None)) is not None:
            values[_OPTIONS[argument]] = value
        else:
            return None
    if not words or values.get("lang", "en") not in LANGUAGES:
        return None
    from raon.cli.render.verdicts import report, word_columns
    from raon.judge import check_many

    verdicts = check_many(words, values.get("dice"), values.get("topic"))
    return report(verdicts, as_json=as_json, columns=word_columns(words))

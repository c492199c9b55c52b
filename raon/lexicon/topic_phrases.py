"""Reading a phrase that names a topic, such as 교실에 있는 것, or two, such as 바다에 사는 동물.

Spaces in a phrase are ignored. A phrase that matches none of the forms here names no topic.
Guessing would be worse: if 동물 병원 were read as the joint topic 동물 + 병원, every right answer
would be refused.
"""

import re
from collections.abc import Callable

from raon.lexicon.entries import Topic

Named = Callable[[str], Topic | None]  # Gives the topic that has a name or an alias.

_ANYTHING = "것|것들|거|말|낱말|단어"
_ABOUT = "[과와에]?관[련계](?:된|있는)|에[관대]한|하면(?:떠오르|생각나)는"
_WRAPPED = re.compile(f"(.+?)(?:의?(?:이름|종류)들?|들|(?:{_ABOUT}|관련)(?:{_ANYTHING})|관련)")
_VERBS = (
    "있는|사는|볼수있는|보는|보이는|찾을수있는|만날수있는|"
    "쓰는|쓰이는|사용하는|필요한|파는|나는|나오는|자라는|피는"
)
# With these verbs, a phrase is not just the topic of its place or time: 여름에 먹는 것 means summer
# food, and not everything on the topic 여름. So the phrase must name a second topic.
_NARROWING_VERBS = "먹는|마시는|입는|타는|하는|부르는"
_AT_PLACE = re.compile(f"(.+?)속?(?:에서|에|때)((?:({_VERBS})|{_NARROWING_VERBS})(.+))")


def _at_place(phrase: str, named: Named) -> tuple[Topic, ...]:
    """Read a place or a time, a verb, and what is there: 여름에 먹는 과일."""
    if not (found := _AT_PLACE.fullmatch(phrase)):
        return ()
    where, rest, general_verb, head = found.groups()
    place = named(where)
    if place is None or place.is_kind:  # The topic 나무 holds trees, not what lives in them.
        return ()
    if general_verb and re.fullmatch(_ANYTHING, head):
        return (place,)
    thing = named(rest) or named(head)
    return (place, thing) if thing else ()


def _with_property(phrase: str, named: Named) -> tuple[Topic, ...]:
    """Read 빨간 과일 as the topics 빨간 것 and 과일."""
    for at in range(1, len(phrase)):
        if (quality := named(phrase[:at] + "것")) and (thing := named(phrase[at:])):
            return quality, thing
    return ()


def read_phrase(phrase: str, named: Named) -> tuple[Topic, ...]:
    """Return the one or two topics that a phrase names, or none."""
    if found := _WRAPPED.fullmatch(phrase):
        phrase = found[1]
        if topic := named(phrase):
            return (topic,)
    return _at_place(phrase, named) or _with_property(phrase, named)

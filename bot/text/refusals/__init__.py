"""Words a refusal: the cause, then the next thing to do."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.text.language import _, all_of, number
from bot.text.markup import clip, mention
from bot.text.permissions import permission_name
from bot.text.refusals import arena, dice, hosting, matches, records, rulebook, sheets, writing
from bot.text.systems import choice_name, mode_name, option_name, stat_name, system_name
from rules.errors import Refusal

MESSAGES = {
    code: message
    for part in (arena, dice, hosting, matches, records, rulebook, sheets, writing)
    for code, message in part.MESSAGES.items()
}

_LIST_LENGTH = 500


def _listed(name: Callable[[str], str]) -> Callable[[Sequence[str]], str]:
    return lambda keys: clip(", ".join(map(name, keys)), _LIST_LENGTH)


# A fact's name says how it is shown. Any other is a number or plain text.
_SHOWN_AS: dict[str, Callable[[Any], str]] = {
    "typed": lambda text: clip(" ".join(text.split()), 80),
    "names": _listed(str),
    "stat": stat_name,
    "stats": _listed(stat_name),
    "parts": _listed(choice_name),
    "choice": choice_name,
    "option": option_name,
    "mode": mode_name,
    "system": system_name,
    "permissions": lambda keys: all_of([permission_name(key) for key in keys]),
}
_MARKUP: dict[str, Callable[[Any], str]] = {
    "user": mention,
    "channel": "<#{}>".format,
    "channels": lambda ids: ", ".join(map("<#{}>".format, ids[:20])),
}


def word(refusal: Refusal, escape: Callable[[str], str] = str) -> str:
    """`escape` makes the facts, which may be anyone's text, safe where they will be shown."""

    def show(name: str, value: object) -> str:
        if name in _MARKUP:
            return _MARKUP[name](value)
        if isinstance(value, int):
            return number(value)
        return escape(_SHOWN_AS.get(name, str)(value))

    facts = {name: show(name, value) for name, value in refusal.facts.items()}
    others = (word(other, escape) for other in refusal.also)
    return "\n".join([_(MESSAGES[refusal.code], **facts), *others])

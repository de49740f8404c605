"""Puts a refusal into words: the cause, and then the next thing to do."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.text.characters import belongings
from bot.text.language import _, all_of, number
from bot.text.markup import clip, mention
from bot.text.permissions import permission_name
from bot.text.refusals import (
    abilities,
    adventures,
    applications,
    arena,
    belts,
    bestiary,
    builder,
    campaign_sheets,
    campaigns,
    challenges,
    characters,
    dice,
    disputes,
    fights,
    hidden_foes,
    home,
    hosting,
    house_rules,
    items,
    prose,
    records,
    scenes,
    screen,
)
from bot.text.systems import WORDINGS, mode_name, name_in, system_name
from bot.text.times import moment
from rules.errors import Refusal

MESSAGES = {
    code: message
    for part in (
        abilities,
        adventures,
        applications,
        arena,
        belts,
        bestiary,
        builder,
        campaign_sheets,
        campaigns,
        challenges,
        characters,
        dice,
        disputes,
        fights,
        hidden_foes,
        home,
        hosting,
        items,
        prose,
        records,
        house_rules,
        scenes,
        screen,
    )
    for code, message in part.MESSAGES.items()
}

_LIST_LENGTH = 500


def _listed(name: Callable[[str], str]) -> Callable[[Sequence[str]], str]:
    return lambda keys: clip(", ".join(map(name, keys)), _LIST_LENGTH)


# A fact's name decides how it is shown. A fact that no table lists is a number or plain text.
_SHOWN_AS: dict[str, Callable[[Any], str]] = {
    "typed": lambda text: clip(" ".join(text.split()), 80),
    "names": _listed(str),
    "things": lambda things: clip(belongings.listed(things), _LIST_LENGTH),
    "mode": mode_name,
    "system": system_name,
    "permissions": lambda keys: all_of([permission_name(key) for key in keys]),
}

# These facts hold keys, which are looked up in the `Wording` tables of the system that refused.
_SYSTEMS_OWN = {"stat": "stats", "choice": "choices", "option": "options", "pool": "pools"}
_SYSTEMS_LISTS = {"stats": "stats", "parts": "choices"}
_MARKUP: dict[str, Callable[[Any], str]] = {
    "user": mention,
    "when": moment,
    "channel": "<#{}>".format,
    "channels": lambda ids: ", ".join(map("<#{}>".format, ids[:20])),
}


def message(refusal: Refusal, escape: Callable[[str], str] = str) -> str:
    """Returns a refusal's message in the current language.

    `escape` makes the facts, which may be anyone's text, safe where they will be shown.
    """

    def show(name: str, value: Any) -> str:
        if name in _MARKUP:
            return _MARKUP[name](value)
        if isinstance(value, int):
            return number(value)
        if table := _SYSTEMS_OWN.get(name):
            return escape(name_in(table, value, refusal.system))
        if listed := _SYSTEMS_LISTS.get(name):
            return escape(_listed(lambda key: name_in(listed, key, refusal.system))(value))
        return escape(_SHOWN_AS.get(name, str)(value))

    facts = {name: show(name, value) for name, value in refusal.facts.items()}
    others = (message(other, escape) for other in refusal.also)
    own = WORDINGS[refusal.system].refusals if refusal.system in WORDINGS else {}
    return "\n".join([_(own.get(refusal.code, MESSAGES[refusal.code]), **facts), *others])

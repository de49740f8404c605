"""Lists the commands that a member may use here, and reads one that has been typed out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from simcord.enums import AppCommandType, OptionType

from bot.demo import fields
from bot.demo.fields import InputField, Json, localised
from bot.demo.visit import Visit
from rules.names import fold

_NESTING = (OptionType.SUBCOMMAND, OptionType.SUBCOMMAND_GROUP)


@dataclass(frozen=True)
class PickerEntry:
    # The name is the English one, such as "duel challenge". The label is in the page's language.
    name: str
    label: str
    description: str = ""
    options: Sequence[Json] = ()


def slash_commands(visit: Visit) -> list[PickerEntry]:
    roots = _visible(visit, AppCommandType.CHAT_INPUT)
    return [each for root in roots for each in _leaves(visit, [root])]


def message_menus(visit: Visit) -> list[PickerEntry]:
    menus = _visible(visit, AppCommandType.MESSAGE)
    return [PickerEntry(each["name"], localised(visit, each, "name")) for each in menus]


def _visible(visit: Visit, kind: AppCommandType) -> Sequence[Json]:
    return visit.backend.visible_commands(
        user_id=visit.member.id, channel_id=visit.channel.id, type=kind
    )


def _leaves(visit: Visit, path: Sequence[Json]) -> Iterator[PickerEntry]:
    options = path[-1].get("options") or []
    if subcommands := [each for each in options if each["type"] in _NESTING]:
        for each in subcommands:
            yield from _leaves(visit, [*path, each])
    else:
        name = " ".join(each["name"] for each in path)
        label = " ".join(localised(visit, each, "name") for each in path)
        yield PickerEntry(name, label, localised(visit, path[-1], "description"), options)


def matching(visit: Visit, typed: str) -> list[PickerEntry]:
    """Lists the commands whose names hold the typed words, in the page's language or English."""
    if whole := typed_out(visit, typed):
        return [whole[0]]
    wanted = fold(typed.removeprefix("/"))
    found = [
        each
        for each in slash_commands(visit)
        if all(word in fold(f"{each.label} {each.name}") for word in wanted.split())
    ]
    return sorted(found, key=lambda each: not fold(each.label).startswith(wanted))


def typed_out(visit: Visit, typed: str) -> tuple[PickerEntry, str] | None:
    """Returns the command that the text begins with, and the rest of the text."""
    for each in slash_commands(visit):
        names = "|".join(map(re.escape, (each.label, each.name)))
        if found := re.fullmatch(rf"(?is)/(?:{names})(\s.*)?", typed):
            return each, (found[1] or "").strip()
    return None


def fields_of(visit: Visit, command: PickerEntry, typed: str = "") -> list[InputField]:
    """Returns the command's fields, filled in from a text such as `dice: 1d20 secret: True`.

    Whatever comes before the first option's name goes to the first option.
    """
    empty = [fields.of_option(visit, each) for each in command.options]
    if not empty:
        return []
    names = {word: each.name for each in empty for word in (each.name, each.label)}
    first, *pairs = re.split(rf"(?:^|\s)({'|'.join(map(re.escape, names))}):", typed)
    given = {empty[0].name: first}
    given |= {names[word]: text for word, text in zip(pairs[::2], pairs[1::2], strict=True)}
    return [each.filled(given.get(each.name, "").strip()) for each in empty]

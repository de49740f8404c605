"""The pages of `/help`, arranged by what people come for and by what the server plays."""

from collections.abc import Sequence

import discord

from bot.model.arena import WRITING, Arena
from bot.text.fights.examples import worked_round
from bot.text.help import BUILDING, INTRODUCTION, PAGES, UNMODERATED, WISHES, Wish, has_fights
from bot.text.language import N_, _, command_name
from bot.text.systems import WORDINGS
from bot.ui import controls
from bot.ui.arena import house_rules
from bot.ui.control_ids import Controls
from bot.ui.fights import post_parts
from bot.ui.home.home_ids import HomeControls
from bot.ui.message import BLUE, Message

FIRST = "start"

# One page cannot list every command, so those that begin with these words have pages of their own.
_LISTED_UNDER = {
    **dict.fromkeys(("scene", "campaign"), "scene-commands"),
    **dict.fromkeys(("mod", "arena", "tournament"), "staff"),
}
# A command that begins with one of these words is of use only in a fight, or only to a writer.
_FOR_FIGHTS = {"duel", "attack", "defend", "use", "odds", "ladder", "stats", "tournament"}
_FOR_WRITING = {"speak"}


def _pages() -> dict[str, tuple[str, str]]:
    return PAGES | {key: wording.help for key, wording in WORDINGS.items()}


def topics() -> dict[str, str]:
    """Returns each topic's title, with those of the three wishes first."""
    pages = _pages()
    order = [*(topic for wish in WISHES for topic in wish.topics), *WORDINGS, *pages]
    return {
        FIRST: N_("Getting started"),
        **{key: pages[key][0] for key in order},
        "house": N_("This server's house rules"),
        "commands": N_("Players' commands"),
        "scene-commands": N_("Commands for scenes and campaigns"),
        "staff": N_("Moderators' commands"),
    }


def page(topic: str, commands: Sequence[tuple[str, str]], arena: Arena) -> Message:
    """Builds one topic's page. `commands` holds each registered command's name and description.

    A topic that the server does not play leaves the menu, but can still be asked for by name.
    """
    embed = discord.Embed(title=_(topics()[topic]), colour=BLUE)
    wishes = [each for each in WISHES if each.is_offered(arena)] if topic == FIRST else []
    if topic == FIRST:
        building = [_(BUILDING)] if has_fights(arena) else []
        embed.description = "\n\n".join([_(INTRODUCTION), wish_list(wishes), *building])
    elif topic == "house":
        embed = house_rules.embed(arena.house)
    elif topic in _pages():
        embed.description = _(_pages()[topic][1])
    else:
        embed.description = "\n".join(
            f"`/{command_name(name)}` {_(description)}"
            for name, description in commands
            if _LISTED_UNDER.get(name.split()[0], "commands") == topic and _is_of_use(name, arena)
        )
    if topic == "moderating":
        embed.add_field(name=_("What Discord leaves to you"), value=_(UNMODERATED))
    if topic in WORDINGS and WORDINGS[topic].example:
        embed.add_field(
            name=_("A worked round"), value="\n".join(map(post_parts.line, worked_round(topic)))
        )
    buttons = [
        controls.button(_(each.label), HomeControls.TOPIC.id(each.topics[0]), emoji=each.emoji)
        for each in wishes
    ]
    view = controls.rows(buttons, [_menu(topic, arena)], [controls.home_button()])
    return Message(embed=embed, view=view)


def wish_list(wishes: Sequence[Wish]) -> str:
    return "\n".join(f"{each.emoji} **{_(each.label)}:** {_(each.promise)}" for each in wishes)


def _menu(topic: str, arena: Arena) -> controls.Item:
    left_out = {key for wish in WISHES if not wish.is_offered(arena) for key in wish.topics}
    left_out |= {key for key in WORDINGS if not arena.offers(key)}
    left_out |= set() if has_fights(arena) else {"house"}
    options = (
        controls.option(_(title), key, chosen=key == topic)
        for key, title in topics().items()
        if key not in left_out
    )
    return controls.menu(_("Topic"), Controls.HELP.id(), options)


def _is_of_use(command: str, arena: Arena) -> bool:
    words = command.split()
    if words[-1] in WORDINGS:
        return arena.offers(words[-1])
    if words[0] in _FOR_WRITING:
        return arena.offers(WRITING)
    return words[0] not in _FOR_FIGHTS or has_fights(arena)

"""A catalogue is complete, and says nothing that the code cannot fill in."""

import re
from string import Formatter

import pytest
from discord import app_commands

from bot.cogs.translator import Translator
from bot.text.catalogues import TRANSLATED
from bot.text.language import command_name, using_language
from bot.text.systems import editable_stats
from rules.registry import SYSTEMS, all_stock
from rules.single_sheet import read_stats
from tools import catalogue, commands

pytestmark = pytest.mark.parametrize("language", TRANSLATED)


def forms(text):
    return text if isinstance(text, tuple | list) else (text,)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


async def test_every_message_is_translated_and_none_is_left_over(language):
    wanted = {(each.context, each.id) for each in await catalogue.template() if each.id}
    messages = [each for each in catalogue.read(language) if each.id]
    done = {
        (each.context, each.id) for each in messages if all(forms(each.string)) and not each.fuzzy
    }
    assert wanted ^ done == set(), "run: uv run python -m tools.catalogue, and fill in the gaps"


def test_placeholders_match(language):
    for message in catalogue.read(language):
        for translation in forms(message.string) if message.id else ():
            assert placeholders(translation) == placeholders(forms(message.id)[-1]), message.id


async def test_every_command_that_a_translation_names_exists(language):
    tree = (await commands.unstarted_bot()).tree
    with using_language(language):
        names = [command_name(each.qualified_name) for each in tree.walk_commands()]
        leaves = [
            command_name(each.qualified_name)
            for each in tree.walk_commands()
            if isinstance(each, app_commands.Command)
        ]
    assert len(set(names)) == len(names)
    for message in catalogue.read(language):
        for named in re.findall(r"`/(\w[^`]*)`", " ".join(forms(message.string))):
            assert named in names or named.startswith(tuple(f"{leaf} " for leaf in leaves)), named


async def test_every_command_option_and_choice_reaches_discord_translated(language):
    tree = (await commands.unstarted_bot()).tree
    waiting = [
        await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()
    ]
    untranslated = []
    while waiting:
        node = waiting.pop()
        waiting += [*node.get("options", ()), *node.get("choices", ())]
        if language not in node.get("name_localizations", {}):
            untranslated.append(node["name"])
    assert not untranslated


@pytest.mark.parametrize("sheet", all_stock())
def test_a_form_reads_back_the_numbers_that_it_shows(language, sheet):
    with using_language(language):
        shown = editable_stats(sheet.system, sheet.stats)
    assert read_stats(SYSTEMS[sheet.system], shown) == sheet.stats

"""Gives Discord the commands in every language that has a catalogue."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.text import catalogues

# A name is one lower-case word, so it is translated apart from the same word in a sentence.
NAME_CONTEXT = "name"
_NAMES = (Place.command_name, Place.group_name, Place.parameter_name)


def context_of(place: app_commands.TranslationContextTypes) -> str | None:
    is_menu = isinstance(place.data, app_commands.ContextMenu)
    return NAME_CONTEXT if place.location in _NAMES and not is_menu else None


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = catalogues.nearest(locale.value)
        if language == catalogues.ENGLISH:
            return None
        catalogue = catalogues.catalogue(language)
        if name_context := context_of(context):
            return catalogue.pgettext(name_context, string.message)
        return catalogue.gettext(string.message)

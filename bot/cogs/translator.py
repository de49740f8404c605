"""Translates the commands' names and descriptions into every language that has a catalogue."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.text import catalogues

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


def context_of(place: app_commands.TranslationContextTypes) -> str | None:
    """Returns the gettext context for a command's or an option's name, and None for other text."""
    is_menu = isinstance(place.data, app_commands.ContextMenu)
    if place.location not in _NAMES or is_menu:
        return None
    # One English word can be two in another language, so an option may name its own context.
    name = getattr(place.data, "locale_name", None)
    return (name and name.extras.get("context")) or catalogues.NAME_CONTEXT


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

"""The doctor's checks of the token, the developer portal's switches and the registered commands."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.app import create_bot
from bot.cli import portal
from bot.cli.doctor.report import Report, counted
from bot.cli.doctor.settings import SettingsReport
from bot.cli.environment import token_of
from bot.cli.serve import explain
from bot.delivery.failures import FAILURES
from bot.delivery.permissions import invite_link
from bot.settings import Settings
from rules.errors import Refusal

# This timeout outlasts discord.py's own retries after a 5xx.
_PATIENCE_SECONDS = 30
_PORTAL = "https://discord.com/developers/applications"
_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)


@asynccontextmanager
async def asking() -> AsyncIterator[None]:
    """Turns a failure or a timeout of the requests to Discord inside it into a refusal."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            yield
    except (discord.LoginFailure, *FAILURES) as error:
        raise explain(error) from error


def invitation(config: SettingsReport, client: discord.Client) -> str:
    return invite_link(client.application_id or 0, typing=config.settings.message_content)


async def log_in(report: Report, config: SettingsReport, client: discord.Client) -> None:
    """Logs in over HTTP alone, so that a running bot keeps its gateway session."""
    if "discord_api_url" in config.invalid:
        report.skip("The token is sent nowhere until DISCORD_API_URL is corrected.")
        return
    try:
        report.token = token_of(config.settings)
        async with asking():
            await client.login(report.token)
    except Refusal as refusal:
        if refusal.code != "token-rejected" or not config.settings.discord_token:
            raise
        _explain_rejection(report, config.settings.discord_token.get_secret_value().strip())
    else:
        report.ok("token", f"The token is that of {client.user}.")


def _explain_rejection(report: Report, written: str) -> None:
    """Reports whether a rejected token is wrong or only badly pasted.

    The difference matters, since a new token that was pasted in the same way would be rejected too.
    """
    if _TOKEN.fullmatch(written):
        report.refused(Refusal("token-rejected"))
    elif _TOKEN.search(written):
        report.problem(
            "token-wrapped",
            "DISCORD_TOKEN holds more than the token, such as curly quotation marks, brackets, a "
            "word or an invisible character. Write the line again, with only the token after =.",
        )
    else:
        report.refused(Refusal("token-shapeless"))


def check_portal(report: Report, config: SettingsReport, application: discord.AppInfo) -> None:
    page = f"{_PORTAL}/{application.id}"
    if application.interactions_endpoint_url:
        report.problem(
            "endpoint-set",
            "Discord sends every command and click to the Interactions Endpoint URL, and none "
            f"to Riposte. Empty that field at {page}/information",
        )
    if application.bot_require_code_grant:
        report.problem(
            "code-grant",
            f"No invite link will work. Turn off Requires OAuth2 Code Grant at {page}/bot",
        )
    if portal.lacks_guild_install(application):
        report.refused(Refusal("guild-install-off", application=str(application.id)))
    if "message_content" in config.invalid:
        return
    granted = portal.grants_message_content(application)
    if not config.settings.message_content:
        steps = "set" if granted else f"turn on Message Content Intent at {page}/bot and set"
        report.ok(
            "intent",
            f"Typing in character is off. For it, {steps} MESSAGE_CONTENT=true, with no # before "
            "it. Then start the bot again.",
        )
    elif granted:
        report.ok("intent", "Typing in character is on, and Discord allows it.")
    else:
        report.refused(Refusal("intent-refused", application=str(application.id)))


async def check_commands(report: Report, config: SettingsReport, client: discord.Client) -> None:
    # This bot is never started and has no database. It only lists the commands to expect.
    model = create_bot(Settings.model_construct(database_url="sqlite://"))
    await model.add_commands()
    tree = discord.app_commands.CommandTree(client)
    async with asking():
        registered = await tree.fetch_commands()
    if guild_id := config.settings.dev_guild_id:
        effect = (
            "that server shows each command twice, and the others get no updates"
            if registered
            else "no other server has any commands"
        )
        report.warn("dev-guild", f"DEV_GUILD_ID is set, so {effect}. Unset it to serve them all.")
        async with asking():
            try:
                registered = await tree.fetch_commands(guild=discord.Object(guild_id))
            except (discord.Forbidden, discord.NotFound):
                raise Refusal("dev-guild-closed", link=invitation(config, client)) from None
    if not registered:
        report.warn("commands-missing", "No commands are registered yet. Start the bot.")
    elif differing := model.tree.differing(registered):
        report.warn(
            "commands-differ",
            f"These registered commands are not as in this version: {', '.join(differing)}. "
            "Start the bot again, and stop any other program that uses its token.",
        )
    else:
        report.ok("commands", f"All {counted(len(registered), 'command')} are registered.")

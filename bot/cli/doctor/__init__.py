"""`riposte doctor` checks an installation and reports what is wrong. It changes nothing."""

import asyncio

import discord

from bot.cli.doctor import application, database, servers, settings
from bot.cli.doctor.report import Report
from bot.cli.doctor.settings import SettingsReport
from bot.cli.serve import point_at
from bot.storage.diagnostics import ServerUsage


def examine(server_id: int | None, as_json: bool) -> bool:
    """Prints the findings, and returns True if none of them is a problem."""
    report = Report(as_json)
    asyncio.run(_examine(report, server_id))
    report.finish()
    return report.passed


async def _examine(report: Report, server_id: int | None) -> None:
    config = usage = None
    with report.topic("settings"):
        config = settings.check(report)
    if config is None:
        report.skip("Nothing else can be checked until the settings can be read.")
        return
    with report.topic("database"):
        usage = await database.check(report, config)
    with report.topic("disk"):
        database.check_disk(report, config)
    async with discord.Client(intents=discord.Intents.none()) as client:
        await _examine_discord(report, config, client, usage, server_id)


async def _examine_discord(
    report: Report,
    config: SettingsReport,
    client: discord.Client,
    usage: dict[int, ServerUsage] | None,
    server_id: int | None,
) -> None:
    point_at(config.settings)
    with report.topic("discord"):
        await application.log_in(report, config, client)
    if not client.application:
        report.skip("The intents, commands and servers are checked once the bot can log in.")
        return
    with report.topic("discord"):
        application.check_portal(report, config, client.application)
        await application.check_commands(report, config, client)
    with report.topic("servers"):
        await servers.check(report, config, client, usage, server_id)

"""The doctor's check of the list of servers that the bot is in, and of each one in turn."""

from collections import Counter

import discord

from bot.cli.doctor import server_permissions
from bot.cli.doctor.application import asking, invitation
from bot.cli.doctor.report import Report, counted
from bot.cli.doctor.settings import SettingsReport
from bot.storage.diagnostics import ServerUsage

# Discord lists this many servers in a page, and allows this many on a shard.
_PAGE = 200
_PER_SHARD = 2_500
# With more servers than this, the report explains why the check takes a while.
_MANY = 50
# The check stops after this many, since failed requests count towards a ban of the host, which
# would stop the running bot too.
_FAILURES_IN_A_ROW = 3


async def check(
    report: Report,
    config: SettingsReport,
    client: discord.Client,
    usage: dict[int, ServerUsage] | None,
    only: int | None,
) -> None:
    names, shards = await _listed(client), config.shards
    link = invitation(config, client)
    if only and only not in names:
        report.problem("server-absent", f"The bot is not in server {only}. Invite it: {link}")
        return
    if not names:
        report.warn("servers-none", f"The bot is in no server yet. Invite it: {link}")
        return
    report.ok("servers", f"The bot is in {counted(len(names), 'server')}. Its invite link: {link}")
    if max(Counter(map(shards.of, names)).values()) > _PER_SHARD:
        report.problem(
            "shards-few",
            f"Discord allows {_PER_SHARD:,} servers a shard. "
            f"Set SHARD_COUNT={len(names) // 1000 + 1}.",
        )
    if usage is None:
        report.skip("Their chosen channels and reward roles are checked once the database can be.")
    chosen = [only] if only else list(filter(shards.owns, names))
    if len(chosen) > _MANY:
        report.ok("servers-many", "Each takes three requests. --server ID checks only one.")
    await _visit(report, config, client, {each: names[each] for each in chosen}, usage or {})


async def _listed(client: discord.Client) -> dict[int, str]:
    names: dict[int, str] = {}
    while True:
        after = discord.Object(max(names, default=0))
        async with asking():
            page = client.fetch_guilds(limit=_PAGE, after=after, with_counts=False)
            found = {guild.id: guild.name async for guild in page}
        names |= found
        if len(found) < _PAGE:
            return names


async def _visit(
    report: Report,
    config: SettingsReport,
    client: discord.Client,
    names: dict[int, str],
    usage: dict[int, ServerUsage],
) -> None:
    """Checks the servers with one request at a time.

    A running bot shares the rate limit with the doctor, and so keeps most of it.
    """
    checked = fine = failures = 0
    for guild_id, name in names.items():
        before = len(report.findings)
        failures += 1
        with report.topic("servers", (guild_id, name)):
            async with asking():
                found = await server_permissions.fetch(client, guild_id)
            checked, failures = checked + 1, 0
            found.check(
                report, usage.get(guild_id, ServerUsage()), typing=config.settings.message_content
            )
        fine += len(report.findings) == before
        if failures == _FAILURES_IN_A_ROW:
            break
    with report.topic("servers"):
        if fine:
            report.ok("permissions", f"Nothing is amiss in {counted(fine, 'server')}.")
        if left := len(names) - checked:
            report.skip(f"{counted(left, 'server')} could not be checked. Try again later.")

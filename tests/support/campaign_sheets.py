"""Reaches a campaign's own sheets by their controls."""

from tests.support.building import Builder
from tests.support.world import labels


async def pressing(world, member, label, message):
    """Presses a button on a public post, and returns the panel that it opens."""
    return await Builder(world, member).take(world.press(member, label, message))


async def spend(world, stat, member=None):
    """Raises a stat from the latest award's post."""
    award = [each for each in world.posts() if "Spend XP" in labels(each)][-1]
    return await (await pressing(world, member or world.alice, "Spend XP", award)).raise_(stat)


async def sheets_section(world, member=None, **options):
    panel = Builder(world, member or world.dave)
    await panel.take(world.do(panel.member, "campaign show", **options))
    return await panel.press("Sheets and XP")


async def card_of(world, name, member=None, **options):
    return await (await sheets_section(world, member, **options)).choose("Choose a sheet", name)

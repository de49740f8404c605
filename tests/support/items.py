"""Gives, hands over and ties a campaign's items through its panels, and reads the holdings back."""

from tests.support.campaigns import section
from tests.support.world import answers, controls

PARTY, KAI, MIRA = 0, 1, 2


async def give(world, who, item, amount=None, member=None, **options):
    options |= {} if amount is None else {"amount": amount}
    return await world.do(member or world.dave, "campaign give", who=who, item=item, **options)


async def holdings(world):
    """Returns every holding as {(holder, name): amount}. Money has no name."""
    found = await world.sql(
        "SELECT holder, name, amount FROM campaign_holdings JOIN campaign_items ON id = item_id"
    )
    return {(holder, name): amount for holder, name, amount in found}


def menu(message, placeholder):
    return next(each for each in controls(message) if each.get("placeholder") == placeholder)


async def choose(member, result, placeholder, words):
    """Chooses the option that has these words, in a menu on the panel that `result` shows."""
    message = answers(result)[-1]
    found = menu(message, placeholder)
    value = next(each["value"] for each in found["options"] if words in each["label"])
    return await member.select(message, [value], custom_id=found["custom_id"])


async def inventory(world, whose, member=None):
    member = member or world.dave
    shown = await section(world, "Items and money" if member is world.dave else "Inventory", member)
    return await choose(member, shown, "Open an inventory", whose)


async def item_button(world, whose, item, label, member=None):
    member = member or world.dave
    shown = await choose(member, await inventory(world, whose, member), "Choose an item", item)
    return await world.press(member, label, answers(shown)[-1])


async def tie(world, whose, item, **form):
    return await world.dave.submit_modal(
        await item_button(world, whose, item, "Tie to an ability"), form
    )


async def items_button(world, label, member=None):
    member = member or world.dave
    shown = await section(world, "Items and money" if member is world.dave else "Inventory", member)
    return await world.press(member, label, answers(shown)[-1])


async def set_loot(world, holder=PARTY, **form):
    return await world.dave.submit_modal(
        await items_button(world, "Loot"), {"holder": [str(holder)], **form}
    )


async def undo(world, words, member=None):
    shown = await items_button(world, "Changes", member)
    return await choose(member or world.dave, shown, "Undo a change", words)

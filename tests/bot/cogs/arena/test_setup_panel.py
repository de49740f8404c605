"""`/arena setup` with no options sets a whole server up in one private panel."""

import discord
import pytest

from bot.model.arena import NOWHERE, Arena
from bot.storage.arena import settings
from tests.support.world import controls, labels, private, text

GAMES, CHANNELS, STAFF, TURNS, SUMMARY = range(5)


class Panel:
    def __init__(self, world, message):
        self.world, self.message = world, message

    @classmethod
    async def at(cls, world, page):
        panel = cls(world, (await world.do(world.admin, "arena setup")).response)
        for _ in range(page):
            await panel.press("Next")
        return panel

    @property
    def text(self):
        return text(self.message)

    def menu(self, setting):
        return next(e for e in controls(self.message) if e["custom_id"].endswith(f":{setting}"))

    def shown(self, setting):
        menu = self.menu(setting)
        ticked = [each["value"] for each in menu.get("options", ()) if each.get("default")]
        return ticked or [int(each["id"]) for each in menu.get("default_values", ())]

    async def press(self, label):
        return await self.world.admin.click(self.message, label=label)

    async def choose(self, setting, *values):
        custom_id = self.menu(setting)["custom_id"]
        return await self.world.admin.select(self.message, values, custom_id=custom_id)


async def saved(world):
    return await world.bot.database.transact(lambda conn: settings.get(conn, world.guild.id))


async def staff_channel(world):
    shut, allowed = (discord.PermissionOverwrite(view_channel=each) for each in (False, True))
    overwrites = {world.guild.default_role: shut, world.guild.me: allowed, world.admin: allowed}
    channel = world.guild.create_text_channel("staff", overwrites=overwrites)
    await world.env.settle()
    return channel


async def test_a_whole_set_up_takes_one_command_and_one_panel(world):
    inn, results = map(world.guild.create_text_channel, ("inn", "results"))
    judges, log = world.guild.create_role("Judges"), await staff_channel(world)
    panel = await Panel.at(world, GAMES)
    for page in (
        {"plays": ["writing", "3dt"], "language": ["pt-BR"]},
        {"channels": [world.channel], "posting_channels": [inn], "results_channel_id": [results]},
        {"moderator_role_id": [judges], "log_channel_id": [log]},
        {"deadline": ["1h"], "timeout": ["skip"], "approval": ["yes"]},
    ):
        for setting, values in page.items():
            await panel.choose(setting, *values)
            assert panel.shown(setting) == [getattr(each, "id", each) for each in values]
        await panel.press("Next")

    arena = await saved(world)
    assert arena.house.deadline == 3_600
    assert arena == Arena(
        guild_id=world.guild.id,
        plays=("writing", "3dt"),
        language="pt-BR",
        channels=(world.channel.id,),
        posting_channels=(inn.id,),
        results_channel_id=results.id,
        moderator_role_id=judges.id,
        log_channel_id=log.id,
        timeout="skip",
        approval=True,
        house=arena.house,
    )
    kinds = [each.type for each in world.env.backend.interactions.values()]
    assert kinds.count(discord.InteractionType.application_command.value) == 1
    assert len(kinds) == 1 + 10 + 4
    (message,) = world.env.backend.messages[world.channel.id].values()
    assert message.is_ephemeral
    assert "✅" in panel.text
    assert labels(panel.message) == ["Previous", "Applications", "House rules", "Belts", "Home"]
    assert "These are house rules" in private(await panel.press("House rules"))
    assert log.mention in private(await panel.press("Set up the server"))


async def test_changes_are_audited_and_every_setting_goes_back_to_its_default(world):
    judges = world.guild.create_role("Judges")
    await world.do(
        world.admin,
        "arena setup",
        moderator_role=judges,
        results=world.channel,
        timeout="skip",
        approval=True,
        language="en",
    )
    await world.admin.slash(
        world.channel, "arena posting", channel=world.channel, log=world.channel
    )
    panel = await Panel.at(world, GAMES)
    await panel.choose("plays", "tgt")
    said = private(await world.do(world.admin, "mod audit"))
    assert "What this server plays: Writing, TGT, 3D&T → TGT" in said
    for page in (
        {"plays": ["writing", "tgt", "3dt"], "language": ["default"]},
        {"posting_channels": [], "results_channel_id": []},
        {"moderator_role_id": [], "log_channel_id": []},
        {"timeout": ["default"], "approval": ["default"]},
    ):
        for setting, values in page.items():
            await panel.choose(setting, *values)
        await panel.press("Next")
    assert await saved(world) == Arena(guild_id=world.guild.id)


async def test_an_unusual_deadline_is_among_the_choices(world):
    await world.do(world.admin, "arena setup", deadline="90s")
    panel = await Panel.at(world, TURNS)
    own = panel.shown("deadline")
    await panel.choose("deadline", *own)
    assert (await saved(world)).house.deadline == 90
    await panel.choose("deadline", "none")
    assert (await saved(world)).house.deadline is None


async def test_an_older_panel_keeps_the_channels_that_it_never_showed_even_after_a_restart(world):
    inn, yard = map(world.guild.create_text_channel, ("inn", "yard"))
    older, newer = await Panel.at(world, CHANNELS), await Panel.at(world, CHANNELS)
    await newer.choose("channels", inn)
    await world.restart()
    for _tap in range(2):
        await newer.choose("channels", inn)
    await older.choose("channels", yard)
    assert older.shown("channels") == [inn.id, yard.id]


async def test_channels_that_a_menu_has_no_room_for_are_kept(world):
    many = [world.guild.create_text_channel(f"room-{number}") for number in range(26)]
    panel = await Panel.at(world, CHANNELS)
    await panel.choose("channels", *many[:25])
    await world.admin.slash(world.channel, "arena setup", channel=many[25])
    await panel.choose("channels", *many[1:25])
    assert panel.shown("channels") == [each.id for each in many[1:]]
    assert "A menu holds 25" in panel.text


async def test_a_missing_permission_is_named_with_its_cost_and_its_remedy(world):
    closed = await world.channel_denying(manage_webhooks=False, send_messages=False)
    panel = await Panel.at(world, CHANNELS)
    assert "❌" not in panel.text
    await panel.choose("posting_channels", closed)
    assert f"**Manage Webhooks** in {closed.mention}: prose is quoted" in panel.text
    assert f"**Send Messages** in {closed.mention}: scenes and posts" in panel.text
    assert "Edit Channel" in panel.text
    await panel.choose("channels", closed)
    assert panel.text.count("Manage Webhooks") == 1
    assert "no match can be held" in panel.text

    world.env.backend.edit_channel(closed.id, {"overwrites": []})
    await world.env.settle()
    await panel.press("Check again")
    assert "❌" not in panel.text


async def test_a_category_is_checked_through_its_channels(world):
    category = world.guild.create_category("Town")
    denied = {world.guild.me: discord.PermissionOverwrite(view_channel=False)}
    cellar = world.guild.create_text_channel("cellar", category=category, overwrites=denied)
    panel = await Panel.at(world, CHANNELS)
    await panel.choose("posting_channels", category)
    assert f"**View Channel** in {cellar.mention}" in panel.text
    assert panel.text.count("❌") == 1


@pytest.mark.parametrize(
    ("page", "setting"), [(CHANNELS, "results_channel_id"), (STAFF, "log_channel_id")]
)
async def test_a_channel_that_the_bot_cannot_post_in_is_refused(world, page, setting):
    closed = await world.channel_denying(embed_links=False)
    panel = await Panel.at(world, page)
    said = private(await panel.choose(setting, closed))
    assert f"{closed.mention} without the Embed Links permission" in said.replace("**", "")
    assert panel.shown(setting) == []
    assert await saved(world) == Arena(guild_id=world.guild.id)


async def test_everyone_cannot_be_the_moderators(world):
    panel = await Panel.at(world, STAFF)
    refused = await panel.choose("moderator_role_id", world.guild.default_role)
    assert "Everyone has that role" in private(refused)


async def test_the_logs_privacy_is_checked(world):
    log, panel = await staff_channel(world), await Panel.at(world, STAFF)
    await panel.choose("log_channel_id", world.channel)
    assert "not staff can read" in panel.text
    await panel.choose("log_channel_id", log)
    assert "only staff can read it" in panel.text


async def test_it_says_whether_typed_posts_are_on(world):
    assert "Typed posts are off" in (await Panel.at(world, CHANNELS)).text
    await world.allow_typing()
    assert "Typed posts are on" in (await Panel.at(world, SUMMARY)).text


async def test_what_was_deleted_while_the_bot_was_down_leaves_the_menus(world):
    inn, judges = world.guild.create_text_channel("inn"), world.guild.create_role("Judges")
    await world.admin.slash(world.channel, "arena setup", channel=inn, moderator_role=judges)
    await world.admin.slash(world.channel, "arena posting", channel=inn)
    await world.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    world.env.backend.delete_channel(inn.id)
    world.env.backend.delete_role(world.guild.id, judges.id)
    await world.restart()

    panel = await Panel.at(world, CHANNELS)
    assert panel.shown("channels") == panel.shown("posting_channels") == []
    await panel.choose("posting_channels")
    assert (await saved(world)).posting_channels == NOWHERE
    await panel.press("Allow posts anywhere")
    assert (await saved(world)).posting_channels == ()
    await panel.press("Next")
    assert "role was deleted" in panel.text
    assert panel.shown("moderator_role_id") == []


async def test_arena_is_hidden_from_those_who_cannot_use_it(world):
    for member, sees in ((world.admin, True), (world.alice, False)):
        assert ("arena setup" in member.available_commands(world.channel)) is sees

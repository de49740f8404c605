"""Every privileged command and control, tried by someone who may not use it."""

import discord
import pytest

from bot.storage.schema import METADATA
from bot.ui.arena.gm_panel_ids import RulingControls
from bot.ui.arena.setup_ids import SetupControls
from bot.ui.control_ids import Controls
from tests.support.world import private

OPEN_TO_ALL = {"tournament join", "tournament leave", "tournament show"}
CONTROLS = [
    Controls.SETUP.id(),
    SetupControls.SETUP_PAGE.id(1),
    SetupControls.SETUP_CHANGE.id(1, "posting_channels", True),
    SetupControls.HOUSE_RULES.id(),
    Controls.APPROVE.id(1, 0),
    Controls.ASK_REJECT.id(1, 0),
    Controls.REJECT.id(1, 0),
    Controls.QUEUE.id(0),
    Controls.OVERRULE.id(1, 0, "void"),
    Controls.MASTER.id(1),
    Controls.ASK_MONSTER.id(1),
    Controls.ASK_POOL.id(1, 0, "hp"),
    Controls.ASK_EFFECT.id(1, 0),
    Controls.SAVE_EFFECT.id(1, 0),
    Controls.END_EFFECT.id(1, 0),
    Controls.RULE_STATE.id(1, 0),
    Controls.RULE_UNDO.id(1, 0),
    Controls.RULE_SKIP.id(1, 0),
    Controls.RULE_PAUSE.id(1, True),
    RulingControls.WHOLE_MATCH.id(1),
    RulingControls.ASK_ACT.id(1, 0),
    RulingControls.RULE_AUTOPILOT.id(1, 0),
    RulingControls.ASK_UNDO.id(1),
    RulingControls.RULE_EXTEND.id(1),
    RulingControls.ASK_END.id(1),
    Controls.MATCHES.id(0),
    Controls.AUDIT.id(0, 0),
    Controls.NEW_SEASON.id(1),
    Controls.CALL_OFF.id(1),
    Controls.EDIT_BODY.id(),
    Controls.SAVE_BODY.id(),
    Controls.EXPORT_RULES.id(),
    Controls.ASK_RESET.id(),
    Controls.RESET_RULES.id(),
]


def commands(world):
    fighter = {"fighter": "Speedy McGee"}
    return {
        "mod host": {"first": world.alice, "second": world.bob},
        "mod pause": {},
        "mod resume": {},
        "mod extend": {},
        "mod undo": {},
        "mod skip": {},
        "mod act": {},
        "mod hp": {**fighter, "value": 1},
        "mod pm": {**fighter, "value": 1},
        "mod effect": {**fighter, "name": "Hex"},
        "mod switch": {**fighter, "trait": "Arena"},
        "mod panel": {},
        "arena abilities": {},
        "mod condition": {**fighter, "condition": "helpless"},
        "mod gear": {**fighter, "item": "weapon", "action": "take"},
        "mod end": {"outcome": "void"},
        "mod matches": {},
        "mod audit": {},
        "mod approve": {},
        "mod activity": {},
        "mod bar": {"member": world.bob},
        "mod xp": {"member": world.bob, "amount": 5},
        "mod npc": {"character": "MinotaurGuy"},
        "tournament create": {"name": "Mine"},
        "tournament add": {"member": world.bob},
        "tournament remove": {"member": world.bob},
        "tournament start": {},
        "tournament next": {},
        "tournament cancel": {},
        "arena setup": {"approval": True},
        "arena rules": {"setting": "round_limit", "value": "1"},
        "arena rewards": {"level": 2, "title": "Boss"},
        "arena season": {},
        "arena posting": {"log": world.channel},
        "arena check": {},
    }


async def everything_stored(world):
    return [await world.sql(f"SELECT * FROM {name}") for name in METADATA.tables if name != "notes"]


async def test_every_privileged_command_refuses_an_ordinary_member(world):
    await world.tgt_duel()
    await world.do(world.admin, "tournament create", name="Cup")
    world.show_arena_to_everyone()
    offered = world.carol.available_commands(world.channel)
    privileged = {each for each in offered if each.split()[0] in ("mod", "arena", "tournament")}
    assert privileged - OPEN_TO_ALL == set(commands(world))
    before = await everything_stored(world)
    for command, options in commands(world).items():
        assert "Manage Server" in private(await world.do(world.carol, command, **options)), command
    assert await everything_stored(world) == before


@pytest.mark.parametrize("custom_id", CONTROLS)
async def test_every_privileged_control_refuses_an_ordinary_member(world, custom_id):
    await world.tgt_pair()
    await world.do(world.admin, "tournament create", name="Cup")
    view = discord.ui.View(timeout=None).add_item(
        discord.ui.Button(label="Go", custom_id=custom_id)
    )
    view.stop()
    await world.bot.get_channel(world.channel.id).send(view=view)
    before = await everything_stored(world)
    assert "Manage Server" in private(await world.press(world.carol, "Go"))
    assert await everything_stored(world) == before


async def test_the_moderator_role_rules_but_does_not_set_the_server_up(world):
    role = world.guild.create_role("Battle Moderator")
    moderator = world.join("Mod", roles=[role])
    await world.do(world.admin, "arena setup", moderator_role=role)
    await world.tgt_duel()
    await world.do(moderator, "mod pause")
    assert "Mod pauses" in world.last().content
    world.show_arena_to_everyone()
    assert "Manage Server" in private(await world.do(moderator, "arena setup"))


async def test_nobody_rules_on_a_match_that_they_fight_in(world):
    await world.do(world.admin, "duel practice")
    assert "fight in" in private(await world.do(world.admin, "mod end", outcome="draw"))
    assert "fight in" in private(
        await world.do(world.admin, "mod host", first=world.admin, second=world.bob)
    )
    assert "own character" in private(
        await world.do(world.admin, "mod xp", member=world.admin, amount=9)
    )


async def test_nothing_reaches_another_servers_data(world):
    await world.tgt_duel()
    await world.do(world.admin, "mod pause", reason="Secret")
    other = world.env.create_guild("Other")
    role = other.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    there, boss = other.create_text_channel("c"), other.add_member(world.admin.user, roles=[role])
    assert "don't know that match" in private(
        await boss.slash(there, "mod end", outcome="void", match="1")
    )
    assert "Secret" not in private(await boss.slash(there, "mod audit", match="1"))
    assert "Live matches: 0" in private(await boss.slash(there, "mod matches"))
    assert "Nobody" in private(await boss.slash(there, "mod approve"))


async def test_a_game_master_rules_in_their_own_match_only(world):
    elsewhere = world.guild.create_text_channel("other")
    await world.duel(channel=elsewhere)
    await world.do(world.dave, "duel open")
    await world.press(world.carol, "Join")
    await world.do(world.admin, "mod npc", character="MinotaurGuy")
    await world.press(world.dave, "Start")
    await world.do(world.dave, "mod hp", fighter="carol", value=5)
    await world.do(world.admin, "mod hp", fighter="carol", value=6)
    assert (await world.stored(2)).game.fighters[0].hp == 6
    assert "overturn" in private(await world.do(world.dave, "mod undo"))
    assert "Battle Moderator" in private(await world.do(world.dave, "mod pause", match="1"))

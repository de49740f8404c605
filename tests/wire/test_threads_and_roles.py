"""Threads and roles: as the stand-in keeps them, and as the real `riposte run` uses them."""

import aiohttp
import pytest

from tests.soak.waiting import until
from tests.support.forking import running
from tests.support.standin import Fault, StandIn
from tests.support.standin.payloads import BOT_POSITION, OWNER_ID, User

PLAYERS = (11, 12, 13)
START_THREAD = ("POST", "/channels/{channel}/threads")
TAKE_ROLE = ("DELETE", "/guilds/{guild}/members/{user}/roles/{role}")


class Server:
    def __init__(self, discord):
        self.discord = discord
        self.guild_id, (self.channel_id, self.other_id) = discord.add_guild(channels=2)
        discord.managers.add(OWNER_ID)

    async def request(self, method, path, **body):
        """Returns what was made, or else Discord's code for the refusal."""
        url = f"http://{self.discord.address}/api/v10{path}"
        async with aiohttp.request(method, url, json=body) as response:
            answer = await response.json(content_type=None)
        return answer if response.ok else answer["code"]

    async def do(self, name, user_id=OWNER_ID, /, **options):
        sent = await self.discord.command(self.channel_id, user_id, name, **options)
        assert await until(lambda: sent.heard)

    def fail(self, request, *faults):
        left = list(faults)
        self.discord.fault = lambda *asked: left.pop(0) if left and asked == request else None
        return left


@pytest.fixture
async def server():
    async with StandIn() as discord:
        yield Server(discord)


async def test_a_message_has_one_thread_which_takes_its_id(server):
    messages = f"/channels/{server.channel_id}/messages"
    card = await server.request("POST", messages, content="Card")
    path = f"{messages}/{card['id']}/threads"
    assert (await server.request("POST", path, name="Duel"))["id"] == card["id"]
    assert await server.request("POST", path, name="Duel") == 160004
    assert await server.request("POST", f"{messages}/1/threads", name="Duel") == 10008
    assert await server.request("POST", f"/channels/{card['id']}/threads", name="Inner") == 50024


async def test_a_post_reopens_an_archived_thread_unless_it_is_locked(server):
    threads = server.discord.threads
    thread_id = int(threads.start(server.channel_id, "Duel")["id"])
    messages = f"/channels/{thread_id}/messages"
    post = f"{messages}/{(await server.request('POST', messages, content='One'))['id']}"
    threads.change(thread_id, archived=True, locked=True)
    assert server.discord.guild(server.guild_id)["threads"] == []
    assert await server.request("POST", messages, content="Two") == 160005
    threads.change(thread_id, locked=False)
    assert await server.request("PATCH", post, content="Changed") == 50083
    await server.request("POST", messages, content="Two")
    assert (await server.request("PATCH", post, content="Changed"))["content"] == "Changed"


async def test_a_webhook_reaches_only_its_own_channels_threads(server):
    ours, theirs = (
        server.discord.threads.start(each, "Duel")["id"]
        for each in (server.channel_id, server.other_id)
    )
    hook = await server.request("POST", f"/channels/{server.channel_id}/webhooks", name="Riposte")
    path = f"/webhooks/{hook['id']}/{hook['token']}"
    assert await server.request("POST", f"{path}?thread_id={theirs}", username="Wren") == 10003
    post = await server.request("POST", f"{path}?thread_id={ours}", username="Wren")
    assert post["channel_id"] == ours
    assert await server.request("GET", f"{path}/messages/{post['id']}") == 10008
    assert await server.request("GET", f"{path}/messages/{post['id']}?thread_id={ours}") == post


async def test_only_a_role_below_the_bots_own_can_be_given_or_taken(server):
    role = server.discord.roles.add(server.guild_id, "Veteran")
    member = f"/guilds/{server.guild_id}/members/11"
    await server.request("PUT", f"{member}/roles/{role['id']}")
    server.discord.roles.move(server.guild_id, role, BOT_POSITION + 1)
    assert await server.request("DELETE", f"{member}/roles/{role['id']}") == 50013
    assert (await server.request("GET", member))["roles"] == [role["id"]]


async def test_a_thread_that_was_started_behind_an_error_is_not_started_again(server, tmp_path):
    discord = server.discord

    def in_use():
        return [bool(discord.posts(each)) for each in discord.threads.under(server.channel_id)]

    server.fail(START_THREAD, *[Fault(500, after=True)] * 2)
    async with running(discord, tmp_path):
        await server.do("scene open", title="The Ferry Inn", thread=True)
        await until(lambda: any(in_use()))
        await server.do("tournament create", name="Cup", mode="standard")
        for user_id in PLAYERS:
            await server.do("tournament join", user_id)
        await server.do("tournament start")
        await until(lambda: sum(in_use()) == 2)
    assert in_use() == [True, True]


async def test_a_level_that_comes_back_while_its_role_is_being_taken_keeps_it(server, tmp_path):
    discord, alice = server.discord, PLAYERS[0]
    role = discord.roles.add(server.guild_id, "Veteran")
    held = discord.roles.held[server.guild_id, alice]
    # discord.py waits a second before it tries again.
    faults = server.fail(TAKE_ROLE, Fault(500))
    async with running(discord, tmp_path):
        await server.do("arena rewards", level=2, role=role)
        await server.do("sheet create tgt", alice, name="Wren")
        await server.do("mod xp", member=User(alice), amount=20)
        assert await until(lambda: held)
        await server.do("mod xp", member=User(alice), amount=-20)
        assert await until(lambda: not faults)
        await server.do("mod xp", member=User(alice), amount=20)
        assert await until(lambda: discord.requests[TAKE_ROLE] == 2 and held, 60)

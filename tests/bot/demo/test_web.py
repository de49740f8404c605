"""The demo's server, asked as its page asks it, and as other sites must not."""

import asyncio
import re
from contextlib import suppress
from html import unescape

import aiohttp
import pytest

from bot.demo import command_picker
from bot.demo.simulation import simulate
from bot.demo.visit import Visit
from bot.demo.web import DemoSite, listening

ATTACK = '"><script>alert(1)</script><img src=x onerror=alert(1)>'


class Client:
    def __init__(self, session):
        self.session = session
        self.place = {}

    async def page(self):
        return await (await self.session.get("/", params=self.place)).text()

    async def go(self, member, channel):
        self.place = {"member": member}
        found = re.search(
            rf'id="c(\d+)"[^>]*>\s*<span[^>]*>.</span><span class="name">{channel}',
            await self.page(),
        )
        self.place["channel"] = found[1]

    async def do(self, action, data=None, **fields):
        response = await self.session.post(f"/do/{action}", params=self.place, data=data or fields)
        return await response.json()

    async def command(self, name, /, **options):
        fields = {f"field:{key}": value for key, value in options.items()}
        return await self.do("run_command", command=name, **fields)

    async def last_id(self):
        return re.findall(r'<article id="m(\d+)"', await self.page())[-1]

    async def unread(self):
        return re.findall(r'class="channel \w+ unread".*?"name">([^<]+)', await self.page(), re.S)


@pytest.fixture
async def client(caplog):
    site = DemoSite("en")
    async with listening(site, 0) as address:
        running = asyncio.create_task(site.run_simulations(lambda: None))
        async with aiohttp.ClientSession(address, headers={"Origin": address[:-1]}) as session:
            yield Client(session)
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
    assert not [each for each in caplog.get_records("call") if each.levelname == "ERROR"]


async def test_another_site_can_neither_read_nor_act(client):
    await client.go("Alice", "lounge")
    for headers in (
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert (await client.session.get("/", headers=headers)).status == 403
    for origin in ("http://127.0.0.1:1", "null", ""):
        sent = await client.session.post(
            "/do/send", params=client.place, data={"text": "forged"}, headers={"Origin": origin}
        )
        assert sent.status == 403
    assert "forged" not in await client.page()


async def test_a_member_sees_only_their_own_answers_and_channels(client):
    await client.go("Marta", "staff")
    assert "Posted in character" in await client.page()
    client.place["member"] = "Alice"
    assert "Posted in character" not in await client.page()
    assert "staff" not in await client.page()
    assert "gone" in (await client.do("send", text="hello"))["problem"]

    await client.go("Alice", "lounge")
    await client.command("roll", dice="1d20 hush", secret="True")
    secret = await client.last_id()
    client.place["member"] = "Bruno"
    assert "hush" not in await client.page()
    assert "gone" in (await client.do("open_message_menu", message=secret))["problem"]
    client.place["member"] = "Alice"
    assert "hush" in await client.page()
    await client.do("dismiss", message=secret)
    assert "hush" not in await client.page()


async def test_peoples_text_stays_text_wherever_it_is_shown(client):
    await client.go("Alice", "adventures")
    made = await client.do("start_thread", name=ATTACK, text=ATTACK)
    client.place["channel"] = made["go"].rpartition("=")[2]
    upload = aiohttp.FormData({"text": f"[x](https://a.example/{ATTACK})"}, quote_fields=False)
    upload.add_field("files", ATTACK.encode(), filename="<img src=x>.html")
    await client.do("send", upload)
    own = await client.last_id()
    await client.command("sheet create story", name=ATTACK)
    await client.command("say", post=ATTACK)
    dialogs = [
        await client.command("sheet edit"),
        await client.do("open_editor", message=own),
        await client.do("open_message_menu", message=await client.last_id()),
        await client.do("autocomplete", command="say", focused="character"),
        await client.do("pick_command", text=f"/say {ATTACK}"),
    ]
    for html in (await client.page(), *(each["html"] for each in dialogs)):
        assert "&lt;script&gt;" in html
        assert "<script>" not in html
        assert "<img src=x" not in html
    link = re.search(r'class="file" href="([^"]+)', await client.page())[1]
    file = await client.session.get(unescape(link))
    assert await file.text() == ATTACK
    assert file.headers["Content-Security-Policy"].startswith("sandbox")


async def test_a_jump_of_a_day_brings_a_reminder_by_direct_message(client):
    await client.go("Alice", "ferry-inn")
    await client.command("reminders", where="dm")
    assert "Riposte" not in await client.unread()
    await client.do("jump", day="")
    await client.do("jump", hour="")
    assert "Riposte" in await client.unread()
    await client.go("Alice", "Riposte")
    assert "#ferry-inn" in await client.page()
    assert "Riposte" not in await client.unread()


async def test_a_message_is_edited_reacted_to_and_deleted_only_by_those_who_may(client):
    await client.go("Nina", "lounge")
    await client.do("send", text="helo")
    message = await client.last_id()
    await client.do("edit", message=message, text="hello")
    client.place["member"] = "Bruno"
    await client.do("react", message=message, emoji="🎲")
    assert re.search(r"hello.*\(edited\).*🎲 1", await client.page(), re.S)
    await client.do("react", message=message, emoji="🎲")
    assert "🎲 1" not in await client.page()
    assert "problem" in await client.do("delete", message=message)
    client.place["member"] = "Marta"
    await client.do("delete", message=message)
    assert "hello" not in await client.page()


async def test_a_new_language_keeps_what_was_played_until_the_visitor_starts_over(client):
    await client.go("Alice", "lounge")
    await client.do("send", text="kept")
    await client.session.post("/language", data={"language": "pt-BR"})
    await client.command("roll", dice="1d20")
    assert re.search("kept.*Alice usou /rolar", await client.page(), re.S)
    await client.session.post("/start-over")
    await client.go("Alice", "bate-papo")
    assert "kept" not in await client.page()


async def test_every_command_opens_with_its_options_in_both_languages(client):
    await client.go("Marta", "lounge")
    await client.do("send", text="played in")
    for language in ("en", "pt-BR"):
        await client.session.post("/language", data={"language": language})
        listed = (await client.do("list_commands", text="/"))["html"]
        commands = re.findall(r'value="([^"]+)">([^<]+)', listed)
        assert len(commands) > 90
        for name, label in commands:
            assert f'value="{name}"' in (await client.do("pick_command", text=label))["html"]


async def test_what_only_looks_like_a_command_is_sent_as_a_message(client):
    await client.go("Nina", "lounge")
    for typed in ("// out of character", "/me waves at @bruno"):
        await client.do("send", text=typed)
    assert re.search("// out of character.*/me waves at .*@Bruno", await client.page(), re.S)


async def test_a_number_may_have_a_sign(client):
    await client.go("Nina", "lounge")
    await client.command("sheet create tgt", name="Rook", speed="+2", strength="-1")
    assert re.search(r"Speed\D*\+2.*Strength\D*-1", await client.page(), re.S)


async def test_a_role_can_be_made_a_reward_and_a_missing_permission_is_named(client):
    await client.go("Marta", "no-webhooks")
    form = (await client.do("pick_command", text="/arena rewards"))["html"]
    await client.command("arena rewards", level=2, role=re.search(r'"(\d+)">Champions', form)[1])
    await client.command("arena check")
    assert re.search("Level 2.*@Champions.*Manage Webhooks", await client.page(), re.S)


@pytest.mark.parametrize(
    ("typed", "entered"),
    [
        ("/roll 1d20+3 to hit", {"dice": "1d20+3 to hit"}),
        ("/roll secret:true dice: 2d6", {"dice": "2d6", "secret": "true"}),
        ("/say post: Listen: the door\nopens", {"post": "Listen: the door\nopens"}),
    ],
)
async def test_a_command_can_be_typed_out(typed, entered):
    async with simulate("en") as simulation:
        visit = Visit(simulation, "Alice", "")
        inputs = command_picker.fields_of(visit, *command_picker.typed_out(visit, typed))
    assert {each.name: each.text for each in inputs if each.text} == entered

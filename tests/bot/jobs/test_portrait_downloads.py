"""Imported pictures become portraits, which outlive the other bot's copies."""

import asyncio
import threading
from io import BytesIO
from pathlib import Path

import pytest
from aiohttp import web
from PIL import Image
from simcord.http import router

from bot.jobs import portrait_downloads
from bot.play.characters import disk_shares
from bot.play.characters.imports import import_saving
from bot.settings import Settings
from tests.support.cli import environment
from tests.support.dumps import start_from
from tests.support.exports import encoded, member, pluralkit, tupper, tupperbox
from tests.support.picture_host import answering
from tests.support.rosters import cast_of, give, own_card
from tests.support.world import DAY, answers, labels, text

PLURALKIT, TUPPERBOX = "https://cdn.pluralkit.me/images", "https://cdn.tupperbox.app/pfp"
FACE = f"{PLURALKIT}/ab/face.webp"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def painted(colour, size=(64, 64)):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


async def connect(world, host):
    """Does what `Riposte.connect` does, with a way to the stand-in and to nowhere else."""

    async def start(channel):
        world.bot.portrait_downloads.start(host.connector())

    # simcord waits only for work that began with one of its own events.
    world.bot.add_listener(start, "on_guild_channel_create")
    world.guild.create_text_channel("connected")
    await world.env.settle()


@pytest.fixture(autouse=True)
async def quick_and_tidy(host, world, monkeypatch):
    monkeypatch.setattr(portrait_downloads, "PAUSE", 0)
    yield
    for bot in world.bots:
        await bot.portrait_downloads.stop()


async def move_in(world, export, who=None):
    who = who or world.alice
    asked = await world.do(who, "sheet import", file=("all.json", encoded(export)))
    preview = answers(asked)[-1]
    assert "Saved" in text((await world.press(who, labels(preview)[0], preview)).response)


def ash(address=FACE):
    return pluralkit(member("a", "Ash", avatar_url=address))


async def colours(world):
    """Returns the colour of each portrait, by its character's name."""
    query = "SELECT name, image FROM characters JOIN portraits ON portraits.id = portrait_id"
    found = {name: Image.open(BytesIO(image)) for name, image in await world.sql(query)}
    assert all(each.size == (256, 256) for each in found.values())
    return {name: each.getpixel((9, 9))[:3] for name, each in found.items()}


async def waiting(world):
    return len(await world.sql("SELECT * FROM portrait_downloads"))


async def test_a_picture_outlives_its_original_however_large_it_was(world, host):
    host.serves = {FACE: painted(RED, (3_000, 2_000)), f"{TUPPERBOX}/1/e.webp": painted(BLUE)}
    await connect(world, host)
    await move_in(world, ash())
    await move_in(world, tupperbox(tupper(1, "Elm", avatar_url=f"{TUPPERBOX}/1/e.webp")))
    host.serves.clear()
    assert await colours(world) == {"Ash": RED, "Elm": BLUE}
    assert "still a link" not in text(await own_card(world, world.alice))
    await world.do(world.alice, "say", post="Still here.", character="Ash")
    (hosting,) = [each for each in world.posts() if each.attachments]
    sent = [each.json for each in world.env.http_requests if isinstance(each.json, dict)]
    assert [e["avatar_url"] for e in sent if "username" in e] == [hosting.attachments[0].url]


async def test_a_discord_attachment_is_signed_afresh(world, host, monkeypatch):
    def refresh(request):
        urls = request.json["attachment_urls"]
        return {"refreshed_urls": [{"original": e, "refreshed": f"{e}?hm=new"} for e in urls]}

    routes = [*router._ROUTES["POST"], (["attachments", "refresh-urls"], refresh)]
    monkeypatch.setitem(router._ROUTES, "POST", routes)
    address = "https://media.discordapp.net/attachments/1/2/a.png"
    host.serves[f"{address}?hm=new"] = painted(RED)
    await connect(world, host)
    await move_in(world, ash(f"{address}?hm=expired"))
    assert await colours(world) == {"Ash": RED}


async def test_a_bot_that_is_not_connected_downloads_nothing_and_a_restart_goes_on(world, host):
    host.serves[FACE] = painted(RED)
    await move_in(world, ash())
    assert (await colours(world), await waiting(world)) == ({}, 1)
    assert "still a link" in text(await own_card(world, world.alice))
    await world.restart()
    await connect(world, host)
    assert (await colours(world), await waiting(world)) == ({"Ash": RED}, 0)


async def test_pictures_that_an_earlier_version_imported_are_downloaded(
    world, host, database_url, tmp_path
):
    dump = (Path(__file__).parents[1] / "storage/stored/0011.sql").read_text(encoding="utf-8")
    for key, address in ((1, FACE), (2, "https://pictures.example.invalid/a.png")):
        dump += f"\nUPDATE characters SET avatar_url = '{address}' WHERE id = {key};"
    host.serves[FACE] = painted(RED)
    await start_from(world, dump, database_url, tmp_path)
    await connect(world, host)
    assert (await colours(world), await waiting(world)) == ({"Lil'Beasty": RED}, 0)
    assert host.tried == ["cdn.pluralkit.me"]


def test_a_process_that_is_pointed_at_a_stand_in_downloads_nothing(tmp_path):
    pointed = {"discord_api_url": environment(tmp_path)["DISCORD_API_URL"]}
    assert not Settings.model_construct(**pointed).downloads_portraits
    assert Settings.model_construct(**pointed, download_portraits=True).downloads_portraits
    assert Settings.model_construct().downloads_portraits
    assert not Settings.model_construct(download_portraits=False).downloads_portraits


async def test_a_picture_on_any_other_host_stays_a_link(world, host):
    await connect(world, host)
    await move_in(world, ash("https://pictures.example.invalid/a.png"))
    assert (host.tried, await waiting(world)) == ([], 0)
    assert (await cast_of(world, world.alice))["Ash"].avatar_url.endswith("invalid/a.png")


@pytest.mark.parametrize("trouble", ["gone", "no picture", "too wide", "share full"])
async def test_what_cannot_be_a_portrait_is_tried_once_and_stays_a_link(
    world, host, monkeypatch, trouble
):
    served = {"no picture": b"<html>", "too wide": painted(RED, (17_000, 1))}
    host.serves[FACE] = served.get(trouble)
    if trouble == "share full":
        host.serves[FACE] = painted(RED)
        monkeypatch.setattr(disk_shares, "FOR_A_PERSON", 0)
    await connect(world, host)
    await move_in(world, ash())
    await world.wait(3 * DAY)
    assert (host.asked_for, await colours(world), await waiting(world)) == ([FACE], {}, 0)
    assert (await cast_of(world, world.alice))["Ash"].avatar_url == FACE


@pytest.mark.parametrize("status", [429, 503])
async def test_a_busy_host_is_tried_again_later(world, host, status):
    host.serves[FACE] = answering(status)
    await connect(world, host)
    await move_in(world, ash())
    host.serves[FACE] = painted(RED)
    assert await colours(world) == {}
    await world.wait(61)
    assert await colours(world) == {"Ash": RED}


async def test_but_not_for_ever_unless_the_file_is_imported_again(world, host):
    host.serves[FACE] = answering(503)
    await connect(world, host)
    await move_in(world, ash())
    await world.wait(9 * DAY)
    assert (len(host.requests), await waiting(world)) == (6, 0)
    host.serves[FACE] = painted(RED)
    await move_in(world, ash())
    assert await colours(world) == {"Ash": RED}


async def test_a_later_import_downloads_only_a_new_address_and_loses_nothing(world, host):
    host.serves = {FACE: painted(RED), f"{PLURALKIT}/new": painted(BLUE)}
    await connect(world, host)
    for address, colour in [(FACE, RED), (FACE, RED), ("dead", RED), ("new", BLUE)]:
        await move_in(world, ash(address if address == FACE else f"{PLURALKIT}/{address}"))
        assert await colours(world) == {"Ash": colour}
    assert (len(host.requests), len(await world.sql("SELECT id FROM portraits"))) == (3, 1)


@pytest.mark.parametrize(
    ("change", "after"),
    [({"portrait": ("own.png", painted(BLUE))}, {"Ash": BLUE}), ({"remove_portrait": True}, {})],
    ids=["uploaded", "removed"],
)
async def test_what_the_owner_chose_meanwhile_stands(world, host, change, after):
    host.serves[FACE] = painted(RED)
    await move_in(world, ash())
    form = await world.do(world.alice, "sheet edit")
    await world.alice.submit_modal(form, {"name": "Ash"} | change)
    await connect(world, host)
    if after:
        await move_in(world, ash())
    assert (await colours(world), host.tried, await waiting(world)) == (after, [], 0)


async def test_a_copy_from_another_server_is_downloaded_too(world, host):
    host.serves[FACE] = painted(RED)
    await give(world, world.alice, "Ash", guild_id=12345 << 22, avatar_url=FACE)
    await connect(world, host)
    preview = answers(await world.do(world.alice, "sheet bring"))[-1]
    await world.press(world.alice, labels(preview)[0], preview)
    assert (await cast_of(world, world.alice))["Ash"].portrait_id


async def test_people_take_turns(world, host):
    for who, count in ((world.alice, 4), (world.bob, 2)):
        cast = (tupper(n, f"N{n}", avatar_url=f"{TUPPERBOX}/{who.name}/{n}") for n in range(count))
        await move_in(world, tupperbox(*cast), who)
    await connect(world, host)
    assert [each.split("/")[-2][0] for each in host.asked_for] == list("ABABAA")


async def stalled_download(world, host):
    """Starts a download outside simcord, which would wait for it. Returns what lets it end."""
    asked, release = asyncio.Event(), asyncio.Event()

    async def answer(request):
        asked.set()
        await release.wait()
        return web.Response(body=painted(RED))

    host.serves[FACE] = answer
    await move_in(world, ash())
    world.bot.portrait_downloads.start(host.connector())
    await asked.wait()
    return release


async def test_a_stalled_download_holds_up_no_post_no_upload_and_no_stop(world, host):
    await stalled_download(world, host)
    await world.do(world.alice, "say", post="Meanwhile.")
    await give(world, world.bob, "Rex")
    form = await world.do(world.bob, "sheet edit")
    await world.bob.submit_modal(form, {"name": "Rex", "portrait": ("r.png", painted(BLUE))})
    await world.bot.portrait_downloads.stop()
    assert [each.content for each in world.in_character()] == ["Meanwhile."]
    assert (await colours(world), await waiting(world)) == ({"Rex": BLUE}, 1)


async def test_a_download_that_ends_during_its_owners_next_import_spoils_neither(
    world, host, monkeypatch
):
    release, loop = await stalled_download(world, host), asyncio.get_running_loop()
    rewrite, ended = import_saving.rewrite, threading.Event()
    world.bot.portrait_downloads._task.add_done_callback(lambda task: ended.set())

    def slowly(*facts):
        loop.call_soon_threadsafe(release.set)
        ended.wait(0.5)
        return rewrite(*facts)

    monkeypatch.setattr(import_saving, "rewrite", slowly)
    await move_in(world, pluralkit(member("a", "Ash", avatar_url=FACE, pronouns="she")))
    await world.bot.portrait_downloads._task
    assert await colours(world) == {"Ash": RED}
    assert (await cast_of(world, world.alice))["Ash"].pronouns == "she"

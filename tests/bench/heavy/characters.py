"""Portraits, imports, and the largest rosters."""

import asyncio
import json
import random
import re
from base64 import b64encode
from functools import cache
from math import isqrt

import pyvips
from PIL import Image

from bot.model.characters import Character, SavedSheet, Tag
from bot.play import limits
from bot.play.characters.portraits import squared
from bot.storage.characters import portraits, rosters
from bot.ui.control_ids import Controls
from rules.registry import SYSTEMS
from tests.bench.heavy.case import ASKER, Case, says
from tests.support.exports import encoded

_STORY = "Guarda o moinho à beira do rio. " * 28
_REFUSALS = ("can have", "at most", "is over", "more than", "Too many big")


async def _ending(asked, success):
    found = await says(asked, success, *_REFUSALS)
    return None if found == success else "refused"


async def _press(server, asked, user_id=ASKER):
    """The button before Cancel."""
    buttons = re.findall("'custom_id': '(.+?)'", str(asked.original["components"]))
    return await server.discord.click(asked.original, user_id, buttons[-2])


# Pictures


@cache
def _picture(suffix, megapixels):
    """Flat, but for a JPEG, which is as large a file as a phone makes."""
    side = isqrt(megapixels * 10**6)
    if suffix == ".jpg":
        grain = pyvips.Image.gaussnoise(1_000, 1_000, sigma=2, seed=1).cast("uchar").copy_memory()
        photo = grain.embed(0, 0, side, side, extend="repeat").colourspace("srgb")
        return photo.jpegsave_buffer(Q=75)
    flat = pyvips.Image.black(side, side, bands=4).copy(interpretation="srgb")
    if suffix == ".png":
        return flat.pngsave_buffer()
    return flat.webpsave_buffer(lossless=True, effort=0)


def _portrait(suffix):
    async def prepare(server, size):
        server.kept["id"] = (await _fill(server, server.id, ASKER, 1))[0].id
        server.kept["file"] = server.discord.upload(f"me{suffix}", _picture(suffix, size))

    async def ask(server, size):
        form, file = Controls.SAVE_SHEET.id(server.kept["id"]), server.kept["file"]
        asked = await server.discord.submit(
            server.channels[0], ASKER, form, name="A", portrait=file
        )
        return await _ending(asked, "Saved") or "saved"

    return ask, prepare


# Imports


def _gallery(count, picture):
    portrait = b64encode(picture).decode()
    return encoded([{"name": f"N{n}", "system": None, "portrait": portrait} for n in range(count)])


def _big_pictures(megapixels):
    return _gallery(megapixels // 50, _picture(".png", 50))


@cache
def _face():
    """About 100 KiB, as a photograph's is."""
    return squared(Image.frombytes("RGB", (40, 40), random.Random(0).randbytes(4_800)))


def _exported(mebibytes):
    return _gallery(mebibytes * 2**20 // (len(_face()) * 4 // 3 + 100), _face())


def _roster(count, describe=lambda n: f"{_STORY}\nSpeed 2, Weapon 1"):
    """As PluralKit exports one, with a long history."""
    members = [
        {"id": n, "name": f"N {n}", "proxy_tags": [{"prefix": f"{n}:"}], "description": describe(n)}
        for n in range(count)
    ]
    switch = {"timestamp": "2026-02-03T20:00:00Z", "members": ["aaaaa", "bbbbb"]}
    return encoded({"members": members, "switches": [switch] * 120_000})


def _dense(count):
    return _roster(count, lambda n: "\n".join(f"a {n}{line:03}" for line in range(200)))


def _junk(values):
    return json.dumps(["junk"] * values).encode()


async def _import(server, channel_id, user_id):
    file = server.kept["file"]
    asked = await server.discord.command(channel_id, user_id, "sheet import", file=file)
    if await says(asked, "I read", "JSON", *_REFUSALS) != "I read":
        return "refused"
    return await _ending(await _press(server, asked, user_id), "Saved")


def _importing(make, people=1, owned=0):
    """Two people to a server."""

    async def prepare(server, size):
        others = (server.discord.add_guild()[1][0] for _ in range(people // 2 - 1))
        server.kept["channels"] = [server.channels[0], *others]
        server.kept["file"] = server.discord.upload("all.json", make(size))
        await _fill(server, server.id, ASKER, owned)

    async def ask(server, size):
        channels = server.kept["channels"]
        imports = (_import(server, channels[n // 2], ASKER + n) for n in range(people))
        return next(filter(None, await asyncio.gather(*imports)), "saved")

    return ask, prepare


# Rosters


async def _fill(server, guild_id, user_id, count, *, faces=False, tags=1):
    stock = SYSTEMS["tgt"].stock[0]

    def fill(conn):
        cast = [
            Character(
                guild_id=guild_id,
                user_id=user_id,
                name=f"N {n}" if user_id == ASKER else f"Extra {user_id} {n}",
                description=_STORY,
                portrait_id=portraits.add(conn, guild_id, user_id, _face()) if faces else None,
                sheets=[SavedSheet(system=stock.system, stats=stock.stats)],
                tags=tuple(Tag(f"{n}.{tag}:") for tag in range(tags)),
            )
            for n in range(count)
        ]
        rosters.save(conn, (guild_id, user_id), rosters.Rewrite([(None, each) for each in cast]))
        return cast

    return await server.engine.database.transact(fill)


async def _owned(server, size):
    await _fill(server, server.id, ASKER, size, faces=True)


async def _owned_elsewhere(server, size):
    await _fill(server, server.discord.add_guild()[0], ASKER, size, faces=True)


async def _bring(server, size):
    asked = await server.command("sheet bring")
    await says(asked, "custom_id")
    return await _ending(await _press(server, asked), "Copied") or "copied"


async def _export(server, size):
    await says(await server.command("sheet export"), "the last", "reads it")
    return "exported"


async def _tagged(server, size):
    await _fill(server, server.id, ASKER, size // 3, tags=3)


async def _retag(server, size):
    await says(
        await server.command("sheet tag", character="N 1", remove=True, pattern="1.0:text"), "N 1"
    )
    return "untagged"


async def crowd(server, size):
    for number in range(size // limits.CHARACTERS):
        await _fill(server, server.id, ASKER + number, limits.CHARACTERS)


async def _look_up(server, size):
    await says(await server.command("sheet list", search="99"), "N 999")
    for typed in ("n", "n 9", "n 99"):
        assert await (await server.command("odds", focused="first", first=typed)).answered()
    await says(await server.command("odds", first="Minotaur", second="n 999"), "%")
    return "found"


CASES = [
    Case("megapixels of flat PNG", 72, *_portrait(".png")),
    Case("megapixels of flat WebP", 25, *_portrait(".webp")),
    Case("megapixels of phone JPEG", 200, *_portrait(".jpg")),
    Case("megapixels in an import", 500, *_importing(_big_pictures)),
    Case("megapixels in six imports", 150, *_importing(_big_pictures, people=6)),
    Case("MiB of portraits imported", 10, *_importing(_exported)),
    Case("characters imported", 1_000, *_importing(_roster)),
    Case("characters imported again", 1_000, *_importing(_roster, owned=1_000)),
    Case("dense descriptions imported", 1_000, *_importing(_dense)),
    Case("values of junk JSON imported", 700_000, *_importing(_junk)),
    Case("characters brought", 100, _bring, _owned_elsewhere),
    Case("characters exported", 100, _export, _owned),
    Case("tags, one removed", limits.ALL_TAGS // 10, _retag, _tagged),
    Case("characters to look among", 2_000, _look_up, crowd),
]

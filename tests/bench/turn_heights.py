"""Measures turns at a phone's width in the demo's page, beside the same turns as 94eabe6 drew them.

Run it with `scripts/uv run pytest -s tests/bench/turn_heights.py`.
"""

import json
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

from bot.demo import pages, web
from bot.demo.example_server import ExampleServer, Suggestion
from bot.demo.simulation import Simulation
from bot.demo.visit import Visit
from tests.support.demo import PHONE, chromium
from tests.support.turns import FIGHTS

_EARLIER = Path(__file__).parents[1] / "released" / "94eabe6" / "turns.json"
_STYLES = (web.MARKUP_STYLES, Path(web.__file__).parent / "static" / "page.css")


@pytest.mark.parametrize("fight", FIGHTS)
async def test_measure(world, fight):
    await FIGHTS[fight](world)
    earlier = json.loads(_EARLIER.read_text(encoding="utf-8"))[fight]
    posts = [*world.env.backend.messages[world.channel.id].values()]
    now = [vars(each) for each in posts if not each.is_ephemeral][-len(earlier) :]
    before, after = await _heights(world, earlier), await _heights(world, now)
    shares = (f"{new}/{old} = {new / old:.3f}" for old, new in zip(before, after, strict=True))
    print(f"\n{fight}, in pixels, with the latest turn last:", "; ".join(shares))


async def _heights(world, posts):
    channel, backend = world.guild.create_text_channel("measured"), world.env.backend
    for each in posts:
        # Prose stands between two turns, so each turn has a heading of its own.
        backend.create_message(channel.id, world.bob.id, "Prose", broadcast=False)
        drawn = {key: each[key] for key in ("content", "embeds", "components")}
        backend.create_message(channel.id, backend.bot_user.id, **drawn, broadcast=False)
    simulation = Simulation(world.env, "en")
    simulation.server = ExampleServer(world.guild, {}, [Suggestion("", "", world.alice, channel)])
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium())
        page = await browser.new_page(**PHONE)
        await page.set_content(pages.page(Visit(simulation, "", ""), is_arrival=False))
        for each in _STYLES:
            await page.add_style_tag(path=each)
        heights = await page.locator(".message").evaluate_all("all => all.map(m => m.offsetHeight)")
    return heights[1::2]

"""Starts the real `riposte demo`, and uses its page in Chromium as a visitor would."""

import asyncio
import os
import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.cli import COMMAND, environment

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# The wait is long because it should catch only a stuck page, never a slow machine.
expect.set_options(timeout=60_000)


@asynccontextmanager
async def demo(folder, *arguments):
    """Yields the address of a running demo, and fails if it logs anything or does not stop well."""
    process = await asyncio.create_subprocess_exec(
        *(COMMAND, "demo", "--no-browser", *arguments),
        cwd=folder,
        env=environment(folder),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        line = (await process.stdout.readline()).decode()
        assert line, (await process.stderr.read()).decode()
        yield line.split()[-1]
    finally:
        if process.returncode is None:
            process.terminate()
        _output, errors = await process.communicate()
    assert (process.returncode, errors) == (0, b""), errors.decode()


def chromium():
    """Returns the browser's path. CI names it, so that the tests cannot be skipped there."""
    found = os.environ.get("TEST_BROWSER") or shutil.which("chromium")
    return found or pytest.skip("needs Chromium: put it on the PATH, or set TEST_BROWSER")


@asynccontextmanager
async def visiting(address, screen=PHONE):
    """Yields a visitor, and fails if the page raises an error or contacts any other host."""
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium())
        context = await browser.new_context(**screen)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda each: each.url.startswith((address, "data:")) or faults.append(each.url),
        )
        page = await context.new_page()
        await page.goto(address)
        yield Visitor(page)
        await browser.close()
    assert not faults


class Visitor:
    def __init__(self, page):
        self.page = page
        self.dialog = page.locator("dialog")
        self.messages = page.locator(".message")
        self.composer = page.locator("#composer textarea")

    def message(self, words):
        return self.messages.filter(has_text=words).last

    async def sees(self, words):
        await expect(self.message(words)).to_be_visible()

    async def _answered(self, action):
        """Does something that posts a form, and waits until the page shows what came of it."""
        ignored = re.compile("list_commands|autocomplete")
        async with self.page.expect_response(
            lambda each: each.request.method == "POST" and not ignored.search(each.url)
        ):
            await action
        await expect(self.page.locator("[aria-busy]")).to_have_count(0)

    async def _going(self, link):
        async with self.page.expect_navigation():
            await link.click()

    async def follow(self, words):
        await self._going(self.page.get_by_role("link", name=words).last)

    async def press(self, label, within=None):
        button = (within or self.page).get_by_role("button", name=label).last
        await self._answered(button.click())

    async def open_sidebar(self):
        if not await self.page.locator("#sidebar").is_visible():
            await self.page.locator("#drawer").click()

    async def go_to(self, channel):
        await self.open_sidebar()
        await self._going(self.page.locator(".channel").filter(has_text=channel).first)

    async def become(self, member):
        await self._answered(self.page.locator("header .member").click())
        await self._going(self.dialog.get_by_role("link", name=member))

    async def send(self, text=None):
        """Sends a message, or a command that is typed out. By default it sends what is there."""
        if text:
            await self.composer.fill(text)
        await self._answered(self.composer.press("Enter"))

    async def menu_of(self, words):
        await self._answered(self.message(words).locator(".more button").click())

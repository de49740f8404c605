"""Retakes the manual's pictures in docs/images, by playing the demo in Chromium at a phone's width.

Run it with `uv run python -m tools.pictures`. The steps are the same each time, but the dice are
not, so look at the pictures before you commit them.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

from bot.text.catalogues import ENGLISH
from bot.text.language import _, is_english, using_language

FOLDER = Path(__file__).parent.parent / "docs/images"
_WIDTH = 390
# The window is much taller than a phone, so that no message is scrolled out of a picture.
_HEIGHT = 1400
_MARGIN = 8
_SCALE = 1.5
_COLOURS = 128


class Visitor:
    """Uses the demo's page. Labels and channels are given in English, and are translated here."""

    def __init__(self, page: Page, address: str, language: str) -> None:
        self.page, self.address = page, address
        self.suffix = "" if language == ENGLISH else f".{language}"
        self.messages = page.locator(".message")
        page.goto(address)

    def go(self, member: str, channel: str) -> None:
        link = self.page.locator(".channel", has_text=_(channel)).first
        channel_id = str(link.get_attribute("id")).removeprefix("c")
        self.page.goto(f"{self.address}?member={member}&channel={channel_id}")

    def is_called(self, member: str) -> bool:
        return f"@{member}" in self.messages.last.inner_text()

    def send(self, text: str) -> None:
        self.page.locator("#composer textarea").fill(text)
        self._click(self.page.locator("#composer .primary"))

    def press(self, label: str) -> None:
        # A button's name may begin with an emoji.
        name = re.compile(rf"^\W*{re.escape(_(label))}$")
        self._click(self.page.get_by_role("button", name=name).last)

    def choose(self, menu: str, option: str) -> None:
        self._click(self.page.locator(".menu", has_text=_(menu)).last)
        self._click(self.page.locator("dialog").get_by_role("button", name=_(option)).first)

    def submit(self, text: str) -> None:
        self.page.locator("dialog textarea").first.fill(text)
        self.press("Submit")

    def post(self, typed: str) -> None:
        """Types a post in character, and waits until Riposte has removed the original."""
        self.send(typed)
        expect(self.messages.filter(has_text=typed.replace("*", ""))).to_have_count(0)

    def picture(self, name: str, messages: int = 1) -> None:
        """Saves a picture of the channel's last few messages."""
        self.page.mouse.move(0, 0)
        self.page.wait_for_function("() => [...document.images].every((each) => each.complete)")
        first = self.messages.nth(self.messages.count() - messages).bounding_box()
        last = self.messages.last.bounding_box()
        assert first
        assert last
        top, bottom = first["y"] - _MARGIN, last["y"] + last["height"] + _MARGIN
        shot = self.page.screenshot(
            clip={"x": 0, "y": top, "width": _WIDTH, "height": bottom - top}
        )
        small = Image.open(BytesIO(shot)).quantize(_COLOURS, Image.Quantize.FASTOCTREE)
        small.save(FOLDER / f"{name}{self.suffix}.png", optimize=True)

    def _click(self, button: Locator) -> None:
        """Clicks, and waits until the page shows what came of it."""
        with self.page.expect_response(
            lambda each: "/do/" in each.url and "list_commands" not in each.url
        ):
            button.click()
        expect(self.page.locator("[aria-busy]")).to_have_count(0)


def _either(english: str, portuguese: str) -> str:
    return english if is_english() else portuguese


def _scene(visitor: Visitor) -> None:
    visitor.go("Alice", "ferry-inn")
    visitor.send("/start")
    visitor.picture("home")
    visitor.post(_("w: *Wren lifts the lantern.* I'll see who it is."))
    visitor.go("Carla", "ferry-inn")
    answer = _either(
        "*Odo takes the boathook off the wall.* Not alone, you won't.",
        "*Odo tira o arpão da parede.* Sozinha você não vai.",
    )
    visitor.post(f"o: {answer}")
    # The line that called on Carla is deleted a moment later, which moves the other messages.
    expect(visitor.messages.filter(has_text="✍️")).to_have_count(1)
    expect(visitor.messages.last).to_contain_text("@Alice")
    visitor.picture("scene", messages=4)


def _duel(visitor: Visitor) -> None:
    visitor.go("Alice", "arena")
    visitor.picture("challenge")
    visitor.press("Accept")
    prose = _either(
        "*Speedy ducks low and lunges at her chest.*",
        "*Speedy se abaixa e avança contra o peito dela.*",
    )
    # The picture is to show all three rolls, so Bruno tries until he hits.
    while "🩸" not in visitor.messages.last.inner_text():
        if visitor.is_called("Alice"):
            visitor.press("Pass")
        visitor.go("Bruno", "arena")
        visitor.post(f"s: {prose}")
        visitor.press(_either("Aim at: Chest", "Mirar em: Peito"))
        visitor.go("Alice", "arena")
    visitor.picture("turn", messages=2)


def _ruling(visitor: Visitor) -> None:
    visitor.go("Marta", "arena")
    visitor.send("/mod panel")
    visitor.picture("ruling")


def _spell(visitor: Visitor) -> None:
    visitor.go("Bruno", "lounge")
    visitor.send("/duel challenge opponent: Davi character: Kaede")
    visitor.go("Davi", "lounge")
    visitor.press("Accept")
    if visitor.is_called("Bruno"):
        visitor.go("Bruno", "lounge")
        visitor.press("Pass")
        visitor.go("Davi", "lounge")
    prose = _either(
        "*Fagulha snaps her fingers, and the torchlight leaps into her hand.*",
        "*Fagulha estala os dedos, e a luz da tocha salta para a sua mão.*",
    )
    visitor.send(f"/use ability: Bola de Fogo spend: 3 post: {prose}")
    visitor.go("Bruno", "lounge")
    visitor.picture("spell", messages=2)


def _campaign(visitor: Visitor) -> None:
    door = "The Sealed Door"
    visitor.go("Carla", door)
    visitor.send("/scene check characteristic: Skill")
    visitor.go("Davi", door)
    visitor.press("Roll")
    visitor.picture("check")
    visitor.go("Carla", door)
    visitor.send("/campaign show")
    visitor.picture("screen")
    visitor.press("Bestiary")
    visitor.press("Paste or upload")
    visitor.submit("Orc: F2 H0 R3 A0 PdF0")
    visitor.send("/campaign show")
    visitor.press("Foes")
    visitor.choose("Send in a monster", "Orc")
    visitor.press("Start")
    visitor.go("Bruno" if visitor.is_called("Bruno") else "Davi", door)
    visitor.send("/attack post: " + _either("Out of our way!", "Saia da frente!"))
    visitor.picture("foe", messages=2)


def _staff(visitor: Visitor) -> None:
    visitor.go("Marta", "lantern-cup")
    visitor.send("/arena setup")
    visitor.press("Next")
    visitor.picture("setup")
    visitor.send("/tournament start")
    visitor.send("/tournament show")
    visitor.picture("bracket")


@contextmanager
def _demo(language: str) -> Iterator[str]:
    """Runs the demo, and yields its address."""
    riposte = Path(sys.executable).with_name("riposte")
    command = [str(riposte), "demo", "--no-browser", "--language", language]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def main() -> None:
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for language in (ENGLISH, "pt-BR"):
            with _demo(language) as address, using_language(language):
                page = browser.new_page(
                    viewport={"width": _WIDTH, "height": _HEIGHT}, device_scale_factor=_SCALE
                )
                visitor = Visitor(page, address, language)
                for take in (_scene, _duel, _ruling, _spell, _campaign, _staff):
                    take(visitor)
                page.close()


if __name__ == "__main__":
    main()

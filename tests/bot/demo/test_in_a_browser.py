"""A visitor's way through the demo, in Chromium. scripts/check-wheel runs these on a wheel too."""

import re

import pytest
from playwright.async_api import expect

from bot.demo import example_server
from tests.support.demo import DESKTOP, chromium, demo, visiting


@pytest.fixture
async def address(tmp_path):
    chromium()
    async with demo(tmp_path) as address:
        yield address


@pytest.fixture
async def visitor(address):
    async with visiting(address) as visitor:
        yield visitor


async def fight_it_out(visitor):
    while "Final scores" not in await visitor.page.locator("#messages").inner_text():
        if await visitor.page.locator("#called a").count():
            await visitor.follow("Continue as")
        await visitor.press(re.compile("^Attack$"))


async def test_a_duel_is_played_to_its_end_and_its_story_opens_in_a_tab(visitor):
    for suggestion in await visitor.page.locator("#suggestions a").all():
        await expect(suggestion).to_be_in_viewport(ratio=1)
    await visitor.follow("Duellist")
    await expect(visitor.page.get_by_role("button", name="Accept")).to_be_in_viewport(ratio=1)
    await visitor.press("Accept")
    await fight_it_out(visitor)
    await expect(visitor.message("wins!").locator(".picture")).to_be_in_viewport()

    await visitor.send("/duel log")
    async with visitor.page.context.expect_page() as tab:
        await visitor.page.get_by_role("link", name=".html").click()
    await expect((await tab.value).locator("body")).to_contain_text("Final scores")


async def test_a_typed_post_has_its_portrait_and_is_edited_from_the_apps_menu(visitor):
    await visitor.follow("Writer")
    await visitor.send()
    await visitor.sees("@Carla is next")
    await expect(visitor.messages.filter(has_text="w:")).to_have_count(0)
    portrait = visitor.message("lifts the lantern").locator("img.avatar")
    await expect(portrait).to_have_js_property("naturalWidth", 256)

    await visitor.menu_of("lifts the lantern")
    await visitor.press("Edit post")
    await visitor.dialog.locator("textarea").fill("Who goes there?\n-# <b>quietly</b>")
    await visitor.press("Submit")
    post = visitor.messages.filter(has=visitor.page.locator("h4", has_text="Wren")).last
    await expect(post.locator(".subtext")).to_have_text("<b>quietly</b>")
    await expect(post).not_to_contain_text("lantern")


async def test_a_tournaments_match_is_fought_in_its_thread(address):
    async with visiting(address, DESKTOP) as visitor:
        await visitor.follow("Moderator")
        await visitor.send()
        await visitor.follow(" vs ")
        await fight_it_out(visitor)
        await visitor.go_to("lantern-cup")
        await visitor.sees("Round 2")
        await expect(visitor.page.locator(".channel.thread", has_text=" vs ")).to_have_count(2)


async def test_a_reply_takes_its_file_along_and_a_message_that_is_refused_is_kept(visitor):
    await visitor.menu_of("Rain drums")
    await visitor.page.get_by_role("button", name="Reply", exact=True).click()
    picture = example_server.PORTRAITS / "odo.png"
    await visitor.page.locator("#composer [type=file]").set_input_files(picture)
    await visitor.send("x" * 2001)
    await expect(visitor.page.locator("#problem")).to_contain_text("2000 characters")
    await expect(visitor.composer).to_have_value("x" * 2001)

    await visitor.send("Is this you, @Carla?")
    sent = visitor.message("Is this you")
    await expect(sent.locator(".context")).to_contain_text("Odo Rain drums")
    await expect(sent.locator(".mention")).to_have_text("@Carla")
    await expect(sent.locator(".picture")).to_have_js_property("naturalWidth", 192)
    await expect(visitor.composer).to_be_empty()


async def test_the_picker_autocomplete_and_a_check_work_in_portuguese(visitor):
    await visitor.open_sidebar()
    async with visitor.page.expect_navigation():
        await visitor.page.get_by_role("button", name="Português").click()
    await visitor.follow("Para mestrar")
    await visitor.send()
    await visitor.follow("Continuar como Davi")
    await visitor.press(re.compile("Rolar$"))
    await visitor.sees(re.compile("[✅❌] Fagulha"))

    await visitor.composer.fill("/ficha mos")
    await visitor.press("/ficha mostrar")
    await visitor.dialog.get_by_label("personagem").first.fill("mino")
    await visitor.dialog.get_by_role("button", name="MinotaurGuy").click()
    await visitor.press("Enviar", visitor.dialog)
    await expect(visitor.message("Davi usou /ficha mostrar")).to_contain_text("MinotaurGuy")


async def test_the_keyboard_is_enough_and_loses_no_words_until_the_visitor_starts_over(address):
    async with visiting(address, DESKTOP) as visitor:
        keyboard = visitor.page.keyboard
        await visitor.become("Davi")
        await visitor.composer.fill("a long draft")
        await visitor.page.locator("#slash").click()
        await visitor.press("/sheet show")
        await keyboard.type("fag")
        await expect(visitor.dialog.locator("[data-value]")).to_have_count(1)
        await keyboard.press("Escape")
        await visitor.dialog.get_by_label("character").first.focus()
        for key in ("ArrowDown", "Enter", "Enter"):
            await keyboard.press(key)
        await expect(visitor.message("Davi used /sheet show")).to_contain_text("Fagulha")
        await expect(visitor.composer).to_have_value("a long draft")

        await visitor.press("Start over")
        await visitor.dialog.get_by_role("button", name="Start over").click()
        await expect(visitor.page.locator("#suggestions")).to_be_visible()
        await expect(visitor.page.locator("header .member")).to_contain_text("Alice")

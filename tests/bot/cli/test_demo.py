import subprocess
from urllib.request import ProxyHandler, build_opener

from bot.cli.demo import set_the_scene
from bot.cli.simcord_patches import replaceable_messages
from tests.support.cli import COMMAND, environment
from tests.support.scenes import lines
from tests.support.world import text


async def test_the_first_click_starts_a_fight(world):
    channel, (alice, *_others) = await set_the_scene(world.env)
    await alice.click(channel.last_message, label="Accept")
    assert "for initiative" in text(channel.last_message)


async def test_the_page_is_given_a_typed_posts_copy_in_place_of_its_original(world):
    await world.allow_typing()
    channel, (alice, *_others) = await set_the_scene(world.env)
    with replaceable_messages():
        sent = [await alice.send(channel, each) for each in ("l: hello", "chat")]
    assert [each.author.name for each in sent] == ["Lil'Beasty", "Alice"]
    assert {each.id for each in sent} <= {each.id for each in channel.history()}


async def test_the_first_viewer_is_next_in_the_scene(world):
    channel, (alice, bruno, *_others) = await set_the_scene(world.env)
    assert [f"{alice.mention} is next" in each.content for each in lines(world, channel)] == [True]
    await alice.slash(channel, "say", post="I'll get it.")
    assert f"{bruno.mention} is next" in channel.last_message.content


async def test_the_scene_can_try_a_check_at_once(world):
    channel, (*_others, carla, moderator) = await set_the_scene(world.env)
    await moderator.slash(channel, "scene check", characteristic="skill")
    assert "Fagulha" in text(channel.last_message)
    assert world.pinged(channel.last_message) == [carla.id]


def test_the_demo_serves_its_page_and_leaves_the_real_database_alone(tmp_path):
    command = [COMMAND, "demo", "--no-browser"]
    with subprocess.Popen(
        command, env=environment(tmp_path), stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            url = demo.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            with build_opener(ProxyHandler({})).open(url, timeout=30) as page:
                assert b"<html" in page.read()
        finally:
            demo.terminate()
    assert demo.returncode == 0
    assert not list(tmp_path.iterdir())

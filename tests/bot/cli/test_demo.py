import subprocess
from urllib.request import ProxyHandler, build_opener

from bot.cli.demo import set_the_scene
from tests.support.cli import COMMAND, environment
from tests.support.world import text


async def test_the_first_click_starts_a_fight(world):
    channel, (alice, _bruno, _moderator) = await set_the_scene(world.env)
    await alice.click(channel.last_message, label="Accept")
    assert "for initiative" in text(channel.last_message)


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

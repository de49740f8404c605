import socket

import aiohttp

from tests.support.cli import complaint, riposte
from tests.support.demo import demo


async def test_the_demo_serves_its_page_and_leaves_the_real_database_alone(tmp_path):
    async with demo(tmp_path, "--language", "pt-BR") as address, aiohttp.ClientSession() as client:
        assert address.startswith("http://127.0.0.1:")
        assert "uma imitação do Discord" in await (await client.get(address)).text()
    assert not list(tmp_path.iterdir())


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint(riposte(tmp_path, "demo", "--no-browser", "--port", port))
    assert f"Cannot listen on port {port}" in line

"""Other kinds of machine. A `sitecustomize` module gives the real command their faults."""

import asyncio
import ssl

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.bot.storage.test_upgrades import dump, run
from tests.support.certificates import certify
from tests.support.cli import complaint, riposte

OLD_SQLITE = """
import sqlite3
sqlite3.sqlite_version, sqlite3.sqlite_version_info = "3.34.1", (3, 34, 1)
"""
# Under `qemu-x86_64 -cpu qemu64`, importing NumPy or pyvips ends in an illegal instruction.
OLD_PROCESSOR = """
import pathlib, signal, sys

FLAGS = "flags : fpu mmx fxsr sse sse2 lm pni cx16 hypervisor lahf_lm"
read = pathlib.Path.read_text
pathlib.Path.read_text = lambda p, *a, **k: FLAGS if p.name == "cpuinfo" else read(p, *a, **k)

class Crash:
    def find_spec(self, name, *rest):
        if name in ("numpy", "pyvips"):
            signal.raise_signal(signal.SIGILL)

sys.meta_path.insert(0, Crash())
"""
# python.org's Python for macOS looks for authorities where its installer has put none.
NO_AUTHORITIES = """
import _ssl, certifi
_ssl.get_default_verify_paths = lambda: ("SSL_CERT_FILE", "absent.pem", "SSL_CERT_DIR", "absent")
certifi.where = lambda: "server.crt"
"""


def on_machine(folder, script, *arguments, **settings):
    (folder / "sitecustomize.py").write_text(script)
    return riposte(folder, *arguments, PYTHONPATH=str(folder), DISCORD_TOKEN="a.b.c", **settings)


@pytest.mark.parametrize(
    ("command", "settings"),
    [
        (["run"], {}),
        (["demo", "--no-browser"], {}),
        # A backup is a SQLite file, whatever the database is.
        (["backup", "copy.db"], {"DATABASE_URL": "postgresql://127.0.0.1:1/riposte"}),
        (["restore", "copy.db"], {"DATABASE_URL": "postgresql://127.0.0.1:1/riposte"}),
    ],
)
def test_an_old_sqlite_is_named_before_any_file_is_made(tmp_path, command, settings):
    line = complaint(on_machine(tmp_path, OLD_SQLITE, *command, **settings))
    assert "SQLite 3.34.1" in line
    assert "3.35" in line
    assert not list(tmp_path.glob("*.db*"))


def test_the_doctor_names_an_old_sqlite(tmp_path):
    result = on_machine(tmp_path, OLD_SQLITE, "doctor", "--json")
    assert "sqlite-old" in result.stdout


@pytest.mark.parametrize("command", ["", "run", "demo", "doctor", "odds 3dt Kaede Fagulha"])
def test_an_old_processor_is_named(tmp_path, command):
    assert "x86-64-v2" in complaint(on_machine(tmp_path, OLD_PROCESSOR, *command.split()))


def test_a_database_can_still_be_taken_off_a_machine_with_an_old_processor(tmp_path):
    run(tmp_path / "riposte.db", dump("0001"))
    assert "Backed up" in on_machine(tmp_path, OLD_PROCESSOR, "backup", "copy.db").stdout


@pytest.fixture
async def https_url(tmp_path, monkeypatch):
    """The address of a server that rejects every token, which shows that TLS was set up."""

    async def unauthorised(request):
        return web.Response(status=401)

    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(*certify(tmp_path))
    app = web.Application()
    app.router.add_get("/api/v10/users/@me", unauthorised)
    server = TestServer(app, host="127.0.0.1")
    await server.start_server(ssl=context)
    yield str(server.make_url("/"))
    await server.close()


async def test_a_python_with_no_authorities_uses_those_that_riposte_brings(tmp_path, https_url):
    result = await asyncio.to_thread(
        on_machine, tmp_path, NO_AUTHORITIES, "run", DISCORD_API_URL=https_url
    )
    assert "rejected DISCORD_TOKEN" in complaint(result)


async def test_an_untrusted_certificate_is_not_blamed_on_the_network(tmp_path, https_url):
    result = await asyncio.to_thread(on_machine, tmp_path, "", "run", DISCORD_API_URL=https_url)
    assert "SSL_CERT_FILE" in complaint(result)
    assert "network" not in complaint(result)

"""Where a picture may be downloaded from, and how much time and memory that may take."""

import asyncio
import gzip

import aiohttp
import pytest
from aiohttp import web

from bot.jobs import picture_client
from bot.jobs.picture_client import NoPictureError, PictureClient
from bot.play.characters import portraits
from tests.support.picture_host import answering

FACE = "https://cdn.pluralkit.me/images/ab/face.webp"
REFUSED = [
    "http://cdn.pluralkit.me/a.png",
    "https://pictures.example.invalid/a.png",
    "https://cdn.pluralkit.me.example.invalid/a.png",
    "https://cdn.pluralkit.me@example.invalid/a.png",
    "https://someone@cdn.pluralkit.me/a.png",
    "https://example.invalid/https://cdn.pluralkit.me/",
    "https://cdn.pluralkit.me:8443/a.png",
    "//example.invalid/a.png",
    "https://127.0.0.1:{port}/a.png",
    "ftp://cdn.pluralkit.me/a.png",
]


@pytest.fixture
async def client(host):
    made = PictureClient(host.connector())
    yield made
    await made.close()


@pytest.mark.parametrize("address", REFUSED)
async def test_any_other_address_is_refused_before_a_connection_is_tried(host, client, address):
    with pytest.raises(NoPictureError, match="not allowed"):
        await client.download(address.format(port=host.port))
    assert host.tried == []


@pytest.mark.parametrize("address", REFUSED)
async def test_so_is_a_redirect_to_one(host, client, address):
    host.serves[FACE] = answering(302, Location=address.format(port=host.port))
    with pytest.raises(NoPictureError, match="not allowed"):
        await client.download(FACE)
    assert host.tried == ["cdn.pluralkit.me"]


async def test_redirects_among_the_hosts_are_followed_with_no_cookie(host, client):
    other = "https://cdn.tupperbox.app"
    host.serves = {
        FACE: answering(301, Location="/moved", **{"Set-Cookie": "who=you"}),
        "https://cdn.pluralkit.me/moved": answering(307, Location=f"{other}/b"),
        f"{other}/b": b"picture",
    }
    assert await client.download(FACE) == b"picture"
    sent = {name for each in host.requests for name in each.headers}
    assert not sent & {"Cookie", "Authorization", "Referer"}


@pytest.mark.parametrize("headers", [{"Location": FACE}, {"Location": "https://["}, {}])
async def test_a_redirect_that_leads_nowhere_ends(host, client, headers):
    host.serves[FACE] = answering(302, **headers)
    with pytest.raises(NoPictureError, match="redirects"):
        await client.download(FACE)
    assert len(host.requests) <= 1 + picture_client.MOST_REDIRECTS


def endless(chunk, pause):
    async def answer(request):
        response = web.StreamResponse()
        await response.prepare(request)
        while True:
            await response.write(chunk)
            await asyncio.sleep(pause)

    return answer


async def test_the_largest_picture_is_taken_and_an_endless_one_is_cut_off(host, client):
    host.serves[FACE] = bytes(portraits.MAX_BYTES)
    assert len(await client.download(FACE)) == portraits.MAX_BYTES
    host.serves[FACE] = endless(bytes(2**20), 0)
    with pytest.raises(NoPictureError, match="too large"):
        await client.download(FACE)


async def test_a_host_that_trickles_runs_out_of_time(host, client, monkeypatch):
    monkeypatch.setattr(picture_client, "SECONDS", 0.2)
    host.serves[FACE] = endless(b"x", 0.01)
    with pytest.raises(TimeoutError):
        await client.download(FACE)


async def test_a_compressed_answer_is_not_unpacked(host, client):
    packed = gzip.compress(bytes(2**20))

    async def answer(request):
        return web.Response(body=packed, headers={"Content-Encoding": "gzip"})

    host.serves[FACE] = answer
    assert await client.download(FACE) == packed


async def test_a_host_must_prove_its_name(host):
    client = PictureClient(host.connector(trusting=False))
    with pytest.raises(aiohttp.ClientConnectorCertificateError):
        await client.download(FACE)
    await client.close()
    assert host.requests == []

"""A stand-in, on loopback, for the hosts that imported pictures are downloaded from."""

import socket
import ssl
import subprocess
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from aiohttp.abc import AbstractResolver

from bot.play.characters.imports import picture_hosts


def certify(folder):
    """Makes a certificate for those hosts' names, which only these tests trust."""
    names = ",".join(f"DNS:{host}" for host in picture_hosts.ALL)
    command = (
        "openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 "
        f"-subj /CN=pictures -addext subjectAltName={names} -keyout host.key -out host.crt"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder


class PictureHost(AbstractResolver):
    """A picture server that is also the client's only resolver.

    Every host name therefore leads here, and no DNS server is asked.
    """

    def __init__(self, folder):
        self.folder = folder
        self.port = None
        # This maps each address to a picture's bytes, or to a function that answers the request.
        self.serves = {}
        self.requests = []
        # This lists the host of every connection that was tried, whether a name or an IP address.
        self.tried = []

    @property
    def asked_for(self):
        return [str(each.url) for each in self.requests]

    def connector(self, *, trusting=True):
        host = self

        class Watched(aiohttp.TCPConnector):
            async def connect(self, request, *rest, **named):
                host.tried.append(request.url.host)
                # An IP address would bypass the resolver, so only the known host names are let
                # through.
                assert request.url.host in picture_hosts.ALL, request.url
                return await super().connect(request, *rest, **named)

        trust = ssl.create_default_context(cafile=self.folder / "host.crt") if trusting else True
        return Watched(resolver=self, ssl=trust, force_close=True)

    async def resolve(self, host, port=0, family=socket.AF_INET):
        place = {"host": "127.0.0.1", "port": self.port, "family": socket.AF_INET}
        return [{"hostname": host, "proto": 0, "flags": socket.AI_NUMERICHOST} | place]

    async def close(self):
        """Does nothing, since a resolver must have this method and this one holds no resources."""

    async def answer(self, request):
        self.requests.append(request)
        served = self.serves.get(str(request.url))
        if callable(served):
            return await served(request)
        return web.Response(body=served) if served else web.Response(status=404)


def answering(status, **headers):
    async def answer(request):
        return web.Response(status=status, headers=headers)

    return answer


@asynccontextmanager
async def picture_host(folder):
    host, tls = PictureHost(folder), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(folder / "host.crt", folder / "host.key")
    server = web.Server(host.answer, handler_cancellation=True, access_log=None)
    runner = web.ServerRunner(server, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    ((_, host.port),) = runner.addresses
    try:
        yield host
    finally:
        await runner.cleanup()

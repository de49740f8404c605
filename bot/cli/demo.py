"""`riposte demo` serves the demo until it is stopped, and opens it in a browser."""

import asyncio
import webbrowser
from contextlib import suppress
from threading import Thread

import click

from bot.cli import logs
from bot.cli.serve import stop_on_sigterm
from bot.demo.web import DemoSite, listening


def show(port: int, language: str, *, open_browser: bool) -> None:
    logs.hush_irrelevant_warnings()
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_run(port, language, open_browser))


async def _run(port: int, language: str, open_browser: bool) -> None:
    stop_on_sigterm()
    site = DemoSite(language)
    async with listening(site, port) as address:

        def announce() -> None:
            click.echo(f"The demo is at {address}")
            click.echo("It is an imitation of Discord, and keeps nothing. Ctrl+C stops it.")
            if open_browser:
                # Opening a browser can block until the browser is closed.
                Thread(target=webbrowser.open, args=[address], daemon=True).start()

        await site.run_simulations(when_first_ready=announce)

"""Launches a bot that is broken on purpose: `python -m tests.soak.sabotage KIND`."""

import sys

from bot.cli import main
from bot.delivery import history
from bot.delivery.courier import Courier
from bot.play import outbox
from bot.storage.arena import ledger


def skip_history():
    async def nothing(*_):
        return []

    history.since = nothing


def drop_owed():
    async def load(courier):
        for post in await courier._engine.ask(outbox.all_owed):
            await courier._engine.ask(outbox.drop, post)

    Courier.load = load


def wrong_xp():
    add = ledger.add

    def add_too_much(conn, lines):
        lines[0].worth += 1
        add(conn, lines)

    ledger.add = add_too_much


KINDS = {"skip-history": skip_history, "drop-owed": drop_owed, "wrong-xp": wrong_xp}

if __name__ == "__main__":
    KINDS[sys.argv[1]]()
    sys.argv[1:] = ["run"]
    main()

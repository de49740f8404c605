"""Makes simcord behave like Discord where the demo and the tests depend on the difference."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from types import ModuleType
from typing import Any
from unittest.mock import patch

from simcord import Env, interactions
from simcord.backend import serializers
from simcord.http.routes import interactions as routes


def amended(
    module: ModuleType, name: str, amend: Callable[..., Any]
) -> AbstractContextManager[Any]:
    """Passes each result of one of simcord's functions through `amend`, with the arguments."""
    original = getattr(module, name)
    return patch.object(module, name, lambda *a, **k: amend(original(*a, **k), *a, **k))


def locales(locale_of: Callable[[int], str]) -> AbstractContextManager[Any]:
    """Gives each person's interactions a locale. simcord's own is always en-US."""

    def localise(made: Any, _backend: Any, *, user_id: int, **_rest: Any) -> Any:
        record, payload = made
        return record, payload | {"locale": locale_of(user_id)}

    return amended(interactions, "base_payload", localise)


def whole_command_names() -> AbstractContextManager[Any]:
    """Has an answer name its whole command, such as `scene open`. simcord keeps the first word."""

    def name_in_full(made: Any, _backend: Any, *, data: Any, **_rest: Any) -> Any:
        record, _payload = made
        while record.command_name and (inner := data.get("options")) and "value" not in inner[0]:
            data = inner[0]
            record.command_name += f" {data['name']}"
        return made

    return amended(interactions, "base_payload", name_in_full)


@contextmanager
def faithful_webhooks() -> Iterator[None]:
    """Lets a webhook post in a thread and with buttons, and has its messages name its owner."""
    with (
        amended(routes, "_incoming_webhook", _honour_threads),
        amended(serializers, "message_payload", _name_the_application),
        # simcord looks through a webhook's components only in order to refuse buttons.
        patch.object(routes, "walk_components", lambda _components: ()),
    ):
        yield


def _honour_threads(webhook: Any, request: Any) -> Any:
    thread_id = request.params.get("thread_id")
    return replace(webhook, channel_id=int(thread_id)) if thread_id else webhook


def _name_the_application(payload: Any, backend: Any, message: Any, **_rest: Any) -> Any:
    webhook = backend.webhooks.get(message.webhook_id)
    ours = webhook and webhook.creator_id == backend.bot_user.id
    return payload | {"application_id": str(backend.application_id)} if ours else payload


def long_sleeps_simulated(longer_than: float) -> AbstractContextManager[Any]:
    """Lets only the simulated clock end a sleep of more than that many seconds.

    Left alone, simcord also ends a sleep by the real clock, and holds up the next action while it
    waits for one that is nearly over.
    """
    schedule = Env._schedule_timer

    def simulated_if_long(env: Env, timer: Any, *rest: Any, **named: Any) -> None:
        schedule(env, timer, *rest, **named)
        if timer.real_handle and timer.when - env.backend.clock.elapsed > longer_than:
            timer.real_handle.cancel()

    return patch.object(Env, "_schedule_timer", simulated_if_long)


def prompt_settling() -> AbstractContextManager[Any]:
    """Makes simcord notice sooner that the bot is idle, and gives the bot longer to start.

    simcord waits for a task that awaits aiosqlite, but notices only by polling that the task is at
    rest. It would also give a bot's start just five seconds, which a busy machine can overrun.
    """
    settle = Env._settle_internal

    async def polling_often(env: Env, **options: Any) -> None:
        options.update(idle=0.005, timeout=env.settle_timeout)
        await settle(env, **options)

    return patch.object(Env, "_settle_internal", polling_often)

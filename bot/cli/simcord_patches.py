"""Patches simcord, the imitation of Discord that the demo and the tests use."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import discord
from simcord import ChannelHandle, MemberActor, interactions
from simcord.preview import _snapshot


@contextmanager
def locales(locale_of: Callable[[int], str]) -> Iterator[None]:
    """Gives each person's interactions a locale. simcord's own is always en-US."""
    original = interactions.base_payload

    def localised(*args: Any, **options: Any) -> Any:
        record, payload = original(*args, **options)
        return record, payload | {"locale": locale_of(options["user_id"])}

    with patch.object(interactions, "base_payload", localised):
        yield


@contextmanager
def replaceable_messages() -> Iterator[None]:
    """Makes sending a message return its copy, if the bot has replaced it.

    simcord's page reports a failure if a message is gone once it is sent, as a typed message is.
    """
    original = MemberActor.send

    async def send(
        member: MemberActor, channel: ChannelHandle, *args: Any, **options: Any
    ) -> discord.Message:
        sent = await original(member, channel, *args, **options)
        standing = [each for each in channel.history(viewer=member) if each.id >= sent.id]
        return standing[0] if standing else sent

    with patch.object(MemberActor, "send", send):
        yield


@contextmanager
def speakers_apart() -> Iterator[None]:
    """Makes simcord's page show the name on a webhook's post whenever the speaker changes.

    The page would otherwise show all of one webhook's posts in a row under the first name.
    """
    original = vars(_snapshot)["_is_compact_message"]

    def continues(previous: Any, message: Any, *args: Any) -> bool:
        return (
            bool(original(previous, message, *args)) and previous.author_name == message.author_name
        )

    with patch.object(_snapshot, "_is_compact_message", continues):
        yield

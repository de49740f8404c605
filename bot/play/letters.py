"""Letters: private messages that must reach a person, such as lost prose or a sheet's verdict."""

from collections.abc import Iterable

from bot.model.account import Letter
from bot.model.activity import Destination
from bot.model.owed_posts import Letters, OwedPost, Payload, ProsePayload
from bot.model.prose import Prose
from bot.play.context import Caller, Context
from bot.storage import owed_posts
from bot.storage.account import letters, people
from bot.storage.prose import prose

PROSE = "prose"
LEFT_AS_TYPED = "left-as-typed"
ORIGINAL_DELETED = "original-deleted"
EDITED_TOO_LATE = "edited-too-late"
LOST_EMOJI = "lost-emoji"
SPEAKER_KEPT = "speaker-kept"
SECRET_ROLL = "secret-roll"
WHISPER = "whisper"


def keep(ctx: Context, letter: Letter) -> None:
    """Stores a letter, to be handed over at the person's next command."""
    letters.add(ctx.conn, letter)
    ctx.addressees.add(letter.user_id)


def send(ctx: Context, letter: Letter, language: str) -> None:
    """Stores a letter as `keep` does, and also tries to send it as a direct message."""
    keep(ctx, letter)
    # A direct message belongs to no channel, so it queues under the person's own id.
    destination = Destination(
        guild_id=letter.guild_id, channel_id=letter.user_id, language=language
    )
    ctx.owe(destination, Letters(letter.user_id))


def language_of(ctx: Context, writer: Caller | Prose) -> str:
    """Returns a writer's language from their earlier commands, as a typed message has no locale.

    A letter is private, so the writer's own language comes before the server's.
    """
    own = people.get(ctx.conn, writer.user_id).language
    return own or ctx.arena(writer.guild_id).language or "en"


def send_about(ctx: Context, writer: Caller | Prose, kind: str, text: str) -> None:
    """Sends a writer a letter about something that they wrote in that channel."""
    letter = Letter(
        guild_id=writer.guild_id,
        channel_id=writer.channel_id,
        user_id=writer.user_id,
        kind=kind,
        text=text.replace("\0", ""),
    )
    send(ctx, letter, language_of(ctx, writer))


def call_off(ctx: Context, owed: Iterable[OwedPost[Payload]], present: int | None = None) -> None:
    """Gives up on owed posts, and hands any prose among them back to its writer.

    Posts must be given up only through here, so that no prose is lost. `present` is the user who is
    waiting for an answer just now, and so needs no direct message.
    """
    for post in owed:
        if isinstance(post.payload, ProsePayload) and owed_posts.is_owed(ctx.conn, post):
            for written in prose.of_payloads(ctx.conn, [post.payload]):
                _hand_back(ctx, written, post.language, present)
        owed_posts.settle(ctx.conn, post)
        ctx.owed[:] = [each for each in ctx.owed if each.post.id != post.id]


def returning(written: Prose) -> Letter:
    """Makes the letter that hands back words which did not get through."""
    return Letter(
        guild_id=written.guild_id,
        channel_id=written.channel_id,
        user_id=written.user_id,
        kind=PROSE,
        name=written.name,
        text=written.text,
    )


def addressees(ctx: Context) -> set[int]:
    return letters.addressees(ctx.conn)


def waiting_for(ctx: Context, user_id: int, limit: int) -> list[Letter]:
    return letters.to(ctx.conn, user_id, limit)


def handed_over(ctx: Context, given: Iterable[Letter]) -> None:
    letters.remove(ctx.conn, given)


def _hand_back(ctx: Context, written: Prose, language: str, present: int | None) -> None:
    prose.drop_picture(ctx.conn, written.id)
    letter = returning(written)
    if written.user_id == present:
        keep(ctx, letter)
    else:
        send(ctx, letter, language)

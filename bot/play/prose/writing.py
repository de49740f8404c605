"""A turn's prose: gathering it until its move is made, and publishing it then."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.model.matches import Bout, Seat
from bot.model.posts import InCharacter, PromptAgain
from bot.model.prose import UNWRITTEN, KeptPost, Prose, Readiness, Writing
from bot.play import access, limits
from bot.play.access import HERE, Ref
from bot.play.context import Caller, Context
from bot.play.prose import publishing, speakers, words
from bot.play.prose.speakers import Speaker
from bot.storage import matches, prose
from rules import graphemes
from rules.errors import Refusal

# That one move's post is made of.
MOST_MESSAGES = 50
_NOTHING = Writing(text="")


@dataclass(frozen=True)
class SoFar:
    """The prose of the turn that is under way."""

    bout: Bout
    writing: Writing
    # The words of each post or message that it is made of.
    texts: Sequence[str]

    @property
    def words_short(self) -> int:
        fewest = 0 if self.bout.match.incoming else self.bout.terms.min_words
        return fewest and max(0, fewest - words.count(*self.texts))

    def named(self, target: int) -> Sequence[str]:
        """Lists the target's parts that it names, the likeliest aim first."""
        return self.bout.system.named_in(self.bout.match, target, "\n".join(self.texts))


@dataclass(frozen=True)
class Offered:
    """A message in the channel that someone offers as their move."""

    id: int
    text: str
    own: bool
    # The name that it goes under, if another bot posted it.
    posted_as: str | None = None


def for_move(ctx: Context, caller: Caller, bout: Bout, text: str | None) -> Writing | None:
    """The prose that goes with the move being made.

    `text` takes the place of a draft, but not of posts that were made in character.
    """
    kept = _kept(ctx, bout, caller.user_id)
    if text and text.strip():
        return Writing(text=text, posted=kept.posted if kept else ())
    return kept


def so_far(ctx: Context, bout: Bout, writing: Writing) -> SoFar:
    return SoFar(bout, writing, _texts(ctx, writing))


def readiness(ctx: Context, bout: Bout) -> Readiness:
    if not (kept := _awaited_prose(ctx, bout)):
        return UNWRITTEN
    terms, short = bout.terms, kept.words_short
    long_enough = bool(terms.min_words) and not short
    if not (posted := _posted(kept)).texts:
        return Readiness(long_enough)
    count = words.count(*posted.texts) if short or terms.max_words is not None else None
    foes = bout.match.foes_of(bout.match.current)
    if short or not bout.system.narrated_option or len(foes) != 1:
        return Readiness(long_enough, count)
    return Readiness(long_enough, count, tuple(posted.named(foes[0])))


def prose_aim(ctx: Context, bout: Bout) -> dict[str, str]:
    """The choice that keeps a move which is made for someone true to what they wrote."""
    option = bout.system.narrated_option
    if not (option and (kept := _awaited_prose(ctx, bout))):
        return {}
    # Its target may not be chosen yet, so it has to be a part that every foe has.
    first, *others = map(_posted(kept).named, bout.match.foes_of(bout.match.current))
    shared = [part for part in first if all(part in named for named in others)]
    return {option: shared[0]} if shared else {}


@contextmanager
def watching_readiness(ctx: Context, bout: Bout | None) -> Iterator[None]:
    """Prompts again if the block changes the count of words or the parts that are offered."""
    if bout is None:
        yield
        return
    before = readiness(ctx, bout)
    yield
    if readiness(ctx, bout) != before and not bout.match.paused:
        ctx.owe(bout, PromptAgain(bout.step))


def show_excess(ctx: Context, channel_id: int, refusal: Refusal) -> None:
    """Has the prompt say that a typed post was too long, since its writer may take no letters."""
    count = refusal.facts.get("count")
    if refusal.code != "too-many-words" or not isinstance(count, int):
        return
    if bout := matches.live_in(ctx.conn, channel_id):
        ctx.owe(bout, PromptAgain(bout.step, refused_words=count))


def publish_move(
    ctx: Context, caller: Caller, bout: Bout, seat: Seat, writing: Writing | None
) -> None:
    words.check_length(bout.terms, *_texts(ctx, writing), may_be_short=bool(bout.match.incoming))
    if writing is None:
        return
    prose.give_to_move(ctx.conn, writing.posted, bout.id, seat.number, bout.step + 1)
    parts = [*writing.earlier, *([(writing.message_id or 0, writing.text)] if writing.text else [])]
    for message_id, text in sorted(parts):
        speaker = speakers.of(ctx, caller, seat, bout)
        written = publishing.compose(ctx, caller, speaker, limits.clean_post(text))
        written.of_move, written.borrowed = True, message_id in writing.borrowed
        if message_id:
            publishing.adopt(ctx, written, message_id)
        else:
            _require_may_post(ctx, caller, speaker)
            publishing.store(ctx, written)
            ctx.owe(bout, InCharacter(written.id), channel_id=caller.channel_id)
    prose.drop_draft(ctx.conn, bout.id, caller.user_id)


def keep(ctx: Context, caller: Caller, bout: Bout, writing: Writing) -> None:
    """What is said to be kept must not be refused later."""
    unposted = bool(writing.unposted)
    if writing.text or not writing.posted:
        limits.clean_post(writing.text)
    # Only what stands in the channel can be added to.
    words.check_length(bout.terms, *_texts(ctx, writing), may_be_short=not unposted)
    if unposted:
        assert bout.awaited
        _require_may_post(ctx, caller, speakers.of(ctx, caller, bout.awaited, bout))
    _save(ctx, caller, bout, writing)


def count_towards_turn(
    ctx: Context, caller: Caller, speaker: Speaker, written: Prose
) -> SoFar | None:
    """A post by the fighter whose turn it is becomes that turn's prose, while there is room."""
    bout = speaker.here
    if not (bout and speaker.seat and speaker.seat is bout.awaited):
        return None
    kept = for_move(ctx, caller, bout, None) or _NOTHING
    if _is_full(kept):
        words.check_length(bout.terms, *_texts(ctx, kept), written.text, may_be_short=True)
        return None
    return _add_post(ctx, caller, bout, kept, written)


def adopt(ctx: Context, caller: Caller, message: Offered) -> SoFar:
    """Makes a message part of the post for the caller's next move."""
    written = prose.shown_by(ctx.conn, message.id)
    if written.user_id != caller.user_id if written else not (message.own or message.posted_as):
        raise Refusal("not-your-message")
    bout, seat = access.mover(ctx, caller, HERE)
    # A barred fighter may still use a message under their own name, or a bar would forfeit a match.
    if not message.own:
        publishing.require_voice(ctx, caller, speakers.of(ctx, caller, seat, bout))
    kept = for_move(ctx, caller, bout, None) or _NOTHING
    if _is_full(kept):
        raise Refusal("post-has-many-messages", limit=MOST_MESSAGES)
    if written:
        if written.of_move or written.match_id not in (None, bout.id):
            raise Refusal("message-used")
        return _add_post(ctx, caller, bout, kept, written)
    if message.posted_as:
        _require_fighters_name(ctx, caller, bout, seat, message.posted_as)
    earlier = {**dict(kept.earlier), kept.message_id: kept.text} if kept.message_id else {}
    earlier.pop(message.id, None)
    writing = Writing(
        text=limits.clean_post(message.text),
        message_id=message.id,
        earlier=tuple(earlier.items()),
        borrowed=kept.borrowed if message.own else (*kept.borrowed, message.id),
        posted=kept.posted,
    )
    keep(ctx, caller, bout, writing)
    return so_far(ctx, bout, writing)


def set_aside(ctx: Context, caller: Caller, ref: Ref, text: str) -> None:
    """Keeps refused prose to fill the form with next time. It never goes out by itself."""
    bout, _ = access.fighter(ctx, caller, Ref(ref.match_id))
    if for_move(ctx, caller, bout, None):
        return  # a refusal changes nothing that was kept
    writing = Writing(text=graphemes.head(text.replace("\0", ""), limits.POST))
    draft = KeptPost(match_id=bout.id, user_id=caller.user_id, decision=None, writing=writing)
    prose.keep_draft(ctx.conn, draft)


def resume(ctx: Context, caller: Caller, ref: Ref) -> tuple[Bout, str]:
    """The match, and any text to start the form with."""
    bout, _ = access.mover(ctx, caller, ref)
    draft = prose.draft(ctx.conn, bout.id, caller.user_id)
    return bout, draft.writing.unposted if draft else ""


def _kept(ctx: Context, bout: Bout, user_id: int) -> Writing | None:
    draft = prose.draft(ctx.conn, bout.id, user_id) if bout.has_drafts else None
    return draft.writing if draft and draft.decision == bout.match.decision else None


def _texts(ctx: Context, writing: Writing | None) -> list[str]:
    """Reads the prose as it stands now, since a post may have been edited or deleted."""
    if writing is None:
        return []
    posted = [each.text for each in prose.among(ctx.conn, writing.posted)]
    return list(filter(None, [*posted, *dict(writing.earlier).values(), writing.text]))


def _awaited_prose(ctx: Context, bout: Bout) -> SoFar | None:
    """Returns what the player who is to attack has written for that move."""
    seat = bout.awaited if bout.under_way else None
    if not (seat and seat.user_id) or bout.match.incoming:
        return None
    kept = _kept(ctx, bout, seat.user_id)
    return so_far(ctx, bout, kept) if kept else None


def _posted(kept: SoFar) -> SoFar:
    """Leaves out a draft that is not posted yet, which must have no say in what everyone sees."""
    return replace(kept, texts=kept.texts[:-1]) if kept.writing.unposted else kept


def _is_full(kept: Writing) -> bool:
    return len(kept.posted) + len(kept.earlier) + bool(kept.message_id) >= MOST_MESSAGES


def _add_post(ctx: Context, caller: Caller, bout: Bout, kept: Writing, written: Prose) -> SoFar:
    writing = replace(kept, posted=tuple(dict.fromkeys((*kept.posted, written.id))))
    longer = so_far(ctx, bout, writing)
    words.check_length(bout.terms, *longer.texts, may_be_short=True)
    _save(ctx, caller, bout, writing)
    return longer


def _save(ctx: Context, caller: Caller, bout: Bout, writing: Writing) -> None:
    draft = KeptPost(
        match_id=bout.id, user_id=caller.user_id, decision=bout.match.decision, writing=writing
    )
    prose.keep_draft(ctx.conn, draft)
    bout.has_drafts = True


def _require_may_post(ctx: Context, caller: Caller, speaker: Speaker) -> None:
    publishing.require_voice(ctx, caller, speaker)
    publishing.respect_slow_mode(ctx, caller, speaker.here)


def _require_fighters_name(ctx: Context, caller: Caller, bout: Bout, seat: Seat, name: str) -> None:
    if not speakers.goes_by(ctx, seat, name) or speakers.is_someone_elses(ctx, caller, bout, name):
        raise Refusal("not-your-fighters-name", typed=name, name=seat.name)

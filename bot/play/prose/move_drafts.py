"""Collects what a player writes for a turn, and posts it with their move.

Meanwhile it checks the prose's length, and finds the body parts that the prose aims at.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.model import dice_brackets
from bot.model.matches import Seat, StoredMatch
from bot.model.owed_posts import InCharacter, PromptAgain
from bot.model.prose import UNWRITTEN, DraftStatus, MoveDraft, MoveProse, Prose
from bot.model.words import count_words
from bot.play import limits, match_lookup
from bot.play.context import Caller, Context
from bot.play.match_lookup import HERE, MatchRef
from bot.play.prose import inline_rolls, posting_rules, publishing, speakers, word_count
from bot.play.prose.speakers import Speaker
from bot.play.signals import StepsTaken
from bot.storage.fights import matches
from bot.storage.prose import prose
from rules import graphemes
from rules.actions import Undo
from rules.errors import Refusal

# One move's prose can be made of at most this many messages.
MOST_MESSAGES = 50
_NOTHING = MoveProse(text="")


@dataclass(frozen=True)
class DraftSoFar:
    """The prose of the turn that is under way."""

    stored_match: StoredMatch
    writing: MoveProse
    # Each text is the words of one post or message in the draft.
    texts: Sequence[str]

    @property
    def words_short(self) -> int:
        fewest = 0 if self.stored_match.game.incoming else self.stored_match.terms.min_words
        return fewest and max(0, fewest - count_words(*self.texts))

    def named(self, target: int) -> Sequence[str]:
        """Lists the target's parts that the prose names, with the likeliest aim first."""
        return self.stored_match.system.aiming.named_in(
            self.stored_match.game, target, "\n".join(self.texts)
        )


@dataclass(frozen=True)
class OfferedMessage:
    """A message in the channel that someone offers as their move."""

    id: int
    text: str
    own: bool
    # If another bot posted the message, it appears under this name.
    posted_as: str | None = None


def for_move(
    ctx: Context, caller: Caller, stored_match: StoredMatch, text: str | None
) -> MoveProse | None:
    """Returns the prose that goes with the move being made.

    `text` takes the place of a draft, but not of posts that were made in character.
    """
    if text and text.strip():
        return MoveProse(text=text, posted=_to_add_to(ctx, caller, stored_match).posted)
    return _kept(ctx, stored_match, caller.user_id)


def so_far(ctx: Context, stored_match: StoredMatch, writing: MoveProse) -> DraftSoFar:
    return DraftSoFar(stored_match, writing, _texts(ctx, writing))


def draft_status(ctx: Context, stored_match: StoredMatch) -> DraftStatus:
    if not (kept := _awaited_prose(ctx, stored_match)):
        return UNWRITTEN
    terms, short = stored_match.terms, kept.words_short
    long_enough = bool(terms.min_words) and not short
    if not (posted := _posted(kept)).texts:
        return DraftStatus(long_enough)
    count = count_words(*posted.texts) if short or terms.max_words is not None else None
    foes = stored_match.game.foes_of(stored_match.game.current)
    if short or not stored_match.system.aiming.option or len(foes) != 1:
        return DraftStatus(long_enough, count)
    return DraftStatus(long_enough, count, tuple(posted.named(foes[0])))


def prose_aim(ctx: Context, stored_match: StoredMatch) -> dict[str, str]:
    """Returns the aim that the player's posts name, for a move that is made on their behalf."""
    option = stored_match.system.aiming.option
    if not (option and (kept := _awaited_prose(ctx, stored_match))):
        return {}
    # The move's target may not be chosen yet, so the aim has to be a part that every foe has.
    first, *others = map(_posted(kept).named, stored_match.game.foes_of(stored_match.game.current))
    shared = [part for part in first if all(part in named for named in others)]
    return {option: shared[0]} if shared else {}


@contextmanager
def watching_draft_status(ctx: Context, stored_match: StoredMatch | None) -> Iterator[None]:
    """Prompts again if the `with` block changes the count of words or the parts on offer."""
    if stored_match is None:
        yield
        return
    before = draft_status(ctx, stored_match)
    yield
    if draft_status(ctx, stored_match) != before and not stored_match.game.paused:
        ctx.owe(stored_match, PromptAgain(stored_match.log.step))


def show_excess(ctx: Context, channel_id: int, refusal: Refusal) -> None:
    """Has the prompt say that a typed post was too long, since a letter may not get through."""
    count = refusal.facts.get("count")
    if refusal.code != "too-many-words" or not isinstance(count, int):
        return
    if stored_match := matches.live_in(ctx.conn, channel_id):
        ctx.owe(stored_match, PromptAgain(stored_match.log.step, refused_words=count))


def publish_move(
    ctx: Context, caller: Caller, stored_match: StoredMatch, seat: Seat, writing: MoveProse | None
) -> None:
    word_count.check_length(
        stored_match.terms, *_texts(ctx, writing), may_be_short=bool(stored_match.game.incoming)
    )
    if writing is None:
        return
    prose.give_to_move(
        ctx.conn, writing.posted, stored_match.id, seat.number, stored_match.log.step + 1
    )
    parts = [*writing.earlier, *([(writing.message_id or 0, writing.text)] if writing.text else [])]
    for message_id, text in sorted(parts):
        speaker = speakers.of(ctx, caller, seat, stored_match)
        written = publishing.compose(ctx, caller, speaker, limits.clean_post(text))
        written.of_move, written.borrowed = True, message_id in writing.borrowed
        if message_id:
            publishing.adopt(ctx, written, message_id)
        else:
            _require_may_post(ctx, caller, speaker)
            # A draft's dice were checked when it was saved, and must not hold its move up now.
            draft = any(dice_brackets.find(text)) and _kept(ctx, stored_match, caller.user_id)
            publishing.store(ctx, written, forgiving=bool(draft and draft.text == text))
            ctx.owe(stored_match, InCharacter(written.id), channel_id=caller.channel_id)
    prose.drop_draft(ctx.conn, stored_match.id, caller.user_id)


def keep(ctx: Context, caller: Caller, stored_match: StoredMatch, writing: MoveProse) -> None:
    """Saves a draft, after checking now whatever could refuse it when the move is made."""
    unposted = bool(writing.unposted)
    if writing.text or not writing.posted:
        limits.clean_post(writing.text)
    # A draft may be short only if it is already in the channel, where more can be added to it.
    word_count.check_length(stored_match.terms, *_texts(ctx, writing), may_be_short=not unposted)
    if unposted:
        assert stored_match.awaited
        speaker = speakers.of(ctx, caller, stored_match.awaited, stored_match)
        _require_may_post(ctx, caller, speaker)
        if any(dice_brackets.find(writing.text)):
            # This trial is neither stored nor shown. The dice that count are rolled with the move.
            inline_rolls.roll(ctx, publishing.compose(ctx, caller, speaker, writing.text))
    _save(ctx, caller.user_id, stored_match, writing)


def count_towards_turn(
    ctx: Context, caller: Caller, speaker: Speaker, written: Prose
) -> DraftSoFar | None:
    """Adds a post to the turn's draft, if it is its speaker's turn and the draft has room."""
    stored_match = speaker.here
    if not (stored_match and speaker.seat and speaker.seat is stored_match.awaited):
        return None
    kept = _to_add_to(ctx, caller, stored_match)
    if _is_full(kept):
        word_count.check_length(
            stored_match.terms, *_texts(ctx, kept), written.text, may_be_short=True
        )
        return None
    return _add_post(ctx, caller, stored_match, kept, written)


def adopt(ctx: Context, caller: Caller, message: OfferedMessage) -> DraftSoFar:
    """Makes a message part of the post for the caller's next move."""
    written = prose.shown_by(ctx.conn, message.id)
    if written.user_id != caller.user_id if written else not (message.own or message.posted_as):
        raise Refusal("not-your-message")
    stored_match, seat = match_lookup.mover(ctx, caller, HERE)
    # A barred fighter may still use a message under their own name, or a bar would forfeit a match.
    if not message.own:
        publishing.require_may_post(ctx, caller, speakers.of(ctx, caller, seat, stored_match))
    kept = _to_add_to(ctx, caller, stored_match)
    if _is_full(kept):
        raise Refusal("post-has-many-messages", limit=MOST_MESSAGES)
    if written:
        if written.of_move or written.match_id not in (None, stored_match.id):
            raise Refusal("message-used")
        return _add_post(ctx, caller, stored_match, kept, written)
    if message.posted_as:
        _require_fighters_name(ctx, caller, stored_match, seat, message.posted_as)
    earlier = {**dict(kept.earlier), kept.message_id: kept.text} if kept.message_id else {}
    earlier.pop(message.id, None)
    writing = MoveProse(
        text=limits.clean_post(message.text),
        message_id=message.id,
        earlier=tuple(earlier.items()),
        borrowed=kept.borrowed if message.own else (*kept.borrowed, message.id),
        posted=kept.posted,
    )
    keep(ctx, caller, stored_match, writing)
    return so_far(ctx, stored_match, writing)


def follow_undo(ctx: Context, signal: StepsTaken) -> None:
    """Makes an undone move's posts the draft for the move that is made in its place.

    They still stand in the channel, so in a game with aiming the new dice must not contradict them.
    """
    stored_match, undo = signal.stored_match, signal.taken[-1].action
    if not (isinstance(undo, Undo) and stored_match.system.aiming.option):
        return
    if (seat := stored_match.awaited) and seat.user_id:
        posted = tuple(prose.ids_of_move(ctx.conn, stored_match.id, seat.number, undo.step))
        if posted:
            writing = MoveProse(text="", posted=posted, from_undone_move=True)
            _save(ctx, seat.user_id, stored_match, writing)


def set_aside(ctx: Context, caller: Caller, ref: MatchRef, text: str) -> None:
    """Keeps refused prose to fill the form with next time. It never goes out by itself."""
    stored_match, _ = match_lookup.fighter(ctx, caller, MatchRef(ref.match_id))
    if for_move(ctx, caller, stored_match, None):
        # A refusal must not replace a draft that was already saved.
        return
    writing = MoveProse(text=graphemes.head(text.replace("\0", ""), limits.POST))
    draft = MoveDraft(
        match_id=stored_match.id, user_id=caller.user_id, decision=None, writing=writing
    )
    prose.keep_draft(ctx.conn, draft)


def resume(ctx: Context, caller: Caller, ref: MatchRef) -> tuple[StoredMatch, str]:
    """Returns the match, and any text that the form should start with."""
    stored_match, _ = match_lookup.mover(ctx, caller, ref)
    draft = prose.draft(ctx.conn, stored_match.id, caller.user_id)
    return stored_match, draft.writing.unposted if draft else ""


def _kept(ctx: Context, stored_match: StoredMatch, user_id: int) -> MoveProse | None:
    draft = prose.draft(ctx.conn, stored_match.id, user_id) if stored_match.has_drafts else None
    return draft.writing if draft and draft.decision == stored_match.game.decision else None


def _to_add_to(ctx: Context, caller: Caller, stored_match: StoredMatch) -> MoveProse:
    kept = _kept(ctx, stored_match, caller.user_id)
    return kept if kept and not kept.from_undone_move else _NOTHING


def _texts(ctx: Context, writing: MoveProse | None) -> list[str]:
    """Reads the prose as it stands now, since a post may have been edited or deleted."""
    if writing is None:
        return []
    posted = [each.text for each in prose.among(ctx.conn, writing.posted)]
    return list(filter(None, [*posted, *dict(writing.earlier).values(), writing.text]))


def _awaited_prose(ctx: Context, stored_match: StoredMatch) -> DraftSoFar | None:
    """Returns what the player who is to attack has written for that move."""
    seat = stored_match.awaited if stored_match.under_way else None
    if not (seat and seat.user_id) or stored_match.game.incoming:
        return None
    kept = _kept(ctx, stored_match, seat.user_id)
    return so_far(ctx, stored_match, kept) if kept else None


def _posted(kept: DraftSoFar) -> DraftSoFar:
    """Leaves out a draft that is not posted yet, which must have no say in what everyone sees."""
    return replace(kept, texts=kept.texts[:-1]) if kept.writing.unposted else kept


def _is_full(kept: MoveProse) -> bool:
    return len(kept.posted) + len(kept.earlier) + bool(kept.message_id) >= MOST_MESSAGES


def _add_post(
    ctx: Context, caller: Caller, stored_match: StoredMatch, kept: MoveProse, written: Prose
) -> DraftSoFar:
    writing = replace(kept, posted=tuple(dict.fromkeys((*kept.posted, written.id))))
    longer = so_far(ctx, stored_match, writing)
    word_count.check_length(stored_match.terms, *longer.texts, may_be_short=True)
    _save(ctx, caller.user_id, stored_match, writing)
    return longer


def _save(ctx: Context, user_id: int, stored_match: StoredMatch, writing: MoveProse) -> None:
    draft = MoveDraft(
        match_id=stored_match.id,
        user_id=user_id,
        decision=stored_match.game.decision,
        writing=writing,
    )
    prose.keep_draft(ctx.conn, draft)
    stored_match.has_drafts = True


def _require_may_post(ctx: Context, caller: Caller, speaker: Speaker) -> None:
    publishing.require_may_post(ctx, caller, speaker)
    posting_rules.require_forms_allowed(ctx, caller)
    publishing.respect_slow_mode(ctx, caller, speaker.here)


def _require_fighters_name(
    ctx: Context, caller: Caller, stored_match: StoredMatch, seat: Seat, name: str
) -> None:
    if not speakers.goes_by(ctx, seat, name) or speakers.is_someone_elses(
        ctx, caller, stored_match, name
    ):
        raise Refusal("not-your-fighters-name", typed=name, name=seat.name)

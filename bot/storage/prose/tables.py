"""The tables of what people write in character, and of the messages that show it."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
)

from bot.model.prose import EarlierVersion, InlineRoll, MoveProse, PostOptions, Quote
from bot.storage.columns import (
    EMPTY_LIST,
    EMPTY_RECORD,
    Json,
    UtcDateTime,
    link,
    metadata,
    numbered,
    part_of,
    required,
)

prose = numbered(
    "prose",
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    required("user_id", BigInteger, index=True),
    required("name", Text),
    link("portrait_id", "portraits"),
    required("text", Text),
    required("created_at", UtcDateTime),
    part_of("match_id", "matches", index=True),
    Column("seat", Integer),
    Column("step", Integer),
    required("of_move", Boolean),
    # There is no foreign key, since this only tells speakers apart and an id is never reused.
    Column("character_id", BigInteger),
    Column("avatar_url", Text),
    Column("original_id", BigInteger, index=True),
    Column("quote", Json(Quote)),
    Column("quoted_id", BigInteger, index=True),
    # This is the quoted message's id, by which an edit or a deletion finds the replies to it.
    Column("reply_to", BigInteger, index=True),
    Column("shown_text", Text),
    # The post is sent with these options, such as whom it pings.
    required("manner", Json(PostOptions), server_default=EMPTY_RECORD),
    # A borrowed post was sent by another bot.
    required("borrowed", Boolean, server_default=false()),
    # A flagged post went out under the name of someone else's fighter.
    required("flagged", Boolean, server_default=false()),
    Column("scene_id", BigInteger, index=True),
    # The post had these texts before it was edited.
    required("earlier", Json(tuple[EarlierVersion, ...]), server_default=EMPTY_LIST),
    required("rolls", Json(tuple[InlineRoll, ...]), server_default=EMPTY_LIST),
    Index(None, "channel_id", "id"),
    Index(None, "channel_id", "user_id", "id"),
    Index(None, "guild_id", "parent_id", "channel_id"),
)

# Each row holds a small copy of one of a post's pictures, for the story.
illustrations = Table(
    "illustrations",
    metadata,
    part_of("prose_id", "prose", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("alt", Text),
    required("spoiler", Boolean),
    required("image", LargeBinary),
    # These say whose shares of the disk the image counts against. A row with no image has none.
    Column("guild_id", BigInteger, index=True),
    Column("user_id", BigInteger, index=True),
)

# A picture that came with a command or a form waits here until it has been posted.
pictures = Table(
    "pictures",
    metadata,
    part_of("prose_id", "prose", primary_key=True),
    required("name", Text),
    required("data", LargeBinary),
)

# Each row holds one of the Discord messages that show a post in character.
post_messages = Table(
    "pieces",
    metadata,
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
    part_of("prose_id", "prose", nullable=False, index=True),
    required("part", Integer),
    Column("webhook_id", BigInteger),
    # An adopted message is the writer's own, which Riposte did not post.
    required("adopted", Boolean),
)

# Each row holds, in `writing`, the prose that a player has saved for a coming move.
drafts = Table(
    "drafts",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("decision", Integer),
    required("writing", Json(MoveProse)),
)

# These channels and threads have been deleted, and had posts in them.
deleted_channels = Table(
    "deleted_channels",
    metadata,
    Column("channel_id", BigInteger, primary_key=True, autoincrement=False),
    required("guild_id", BigInteger, index=True),
)

"""A move that was saved is posted once, in order, whatever Discord does."""

import pytest

from tests.support.world import DAY, private, text

ANSWER, SEND = "/interactions/*/callback", "/channels/*/messages"


def attacks(world):
    return world.story().count("attacking")


async def test_a_turn_is_shown_by_its_first_request_and_takes_two(world):
    await world.tgt_duel()
    before = len(world.env.http_requests)
    await world.press(world.alice, "Attack")
    first, second = world.env.http_requests[before:]
    assert "attacking" in str(first.json)
    assert second.method == "PATCH"


async def test_an_answer_that_fails_goes_to_the_channel_instead(world):
    await world.tgt_duel()
    world.env.inject_error("POST", ANSWER, status=404, code=10062)
    await world.press(world.alice, "Attack")
    assert attacks(world) == 1


@pytest.mark.parametrize("status", [403, 500])
@pytest.mark.parametrize("recovery", ["time", "restart", "status", "next move"])
async def test_a_post_that_failed_stays_owed(world, status, recovery):
    await world.tgt_duel()
    world.env.inject_error("POST", ANSWER, status=status)
    world.env.inject_error("POST", SEND, status=status)
    assert "That is saved" in private(await world.do(world.alice, "attack", aim="Head"))
    assert attacks(world) == 0
    if recovery == "time":
        await world.env.advance_time(60)
    elif recovery == "restart":
        await world.restart()
    elif recovery == "status":
        await world.do(world.bob, "duel status")
    else:
        await world.do(world.bob, "attack", aim="Tail")
        assert world.story().index("attacking Head") < world.story().index("attacking Tail")
    assert world.story().count("attacking Head") == 1
    assert [post for post in world.posts() if post.components] == [world.last()]


@pytest.mark.sqlite
async def test_a_post_that_went_out_before_a_crash_is_not_sent_again(world):
    await world.tgt_duel()
    await world.sql("CREATE TRIGGER crash BEFORE DELETE ON posts BEGIN SELECT RAISE(IGNORE); END")
    await world.press(world.alice, "Attack")
    await world.sql("DROP TRIGGER crash")
    await world.sql("UPDATE matches SET prompt_id = card_id")
    await world.restart()
    assert attacks(world) == 1
    assert await world.sql("SELECT * FROM posts") == []


async def test_a_channel_that_stays_barred_is_soon_left_in_peace(world):
    await world.tgt_duel()
    world.env.inject_error("POST", ANSWER, status=403)
    world.env.inject_error("POST", SEND, status=403, times=None)
    await world.do(world.alice, "attack")
    await world.env.advance_time(10 * DAY)
    sends = [each for each in world.env.http_requests if each.path.endswith("/messages")]
    assert sum(each.method == "POST" for each in sends) == 8


@pytest.mark.parametrize(
    ("permission", "name"), [("send_messages", "Send Messages"), ("embed_links", "Embed Links")]
)
async def test_a_missing_permission_is_named_before_anything_starts(world, permission, name):
    channel = await world.channel_denying(**{permission: False})
    assert f"the {name} permission" in private(
        await world.do(world.alice, "duel practice", channel=channel)
    )


async def test_a_refused_first_post_frees_the_channel(world):
    world.env.inject_error("POST", ANSWER, status=403, code=50013)
    world.env.inject_error("POST", SEND, status=403, code=50013)
    assert "Send Messages" in private(await world.do(world.alice, "duel practice"))
    await world.do(world.bob, "duel practice")
    assert [world.awaited(), len(world.posts())] == [world.bob, 1]


async def test_without_attach_files_a_long_fight_still_shows_its_end(world):
    channel = await world.channel_denying(attach_files=False)
    for member in (world.alice, world.bob):
        await world.do(member, "sheet create 3dt", name="Troll", strength=2, constitution=50)
    await world.duel(auto=True, channel=channel)
    assert "draw" in world.last(channel).content
    assert not world.last(channel).attachments
    assert "Attach Files" in world.last(channel).content


async def test_a_result_that_automod_rejects_is_posted_without_the_names(world):
    await world.tgt_duel()
    world.env.inject_error("POST", ANSWER, status=400, code=200000)
    world.env.inject_error("POST", SEND, status=400, code=200000)
    await world.do(world.alice, "duel yield")
    assert "Fighter 2 wins!" in world.last().content


async def test_status_posts_a_deleted_prompt_again(world):
    await world.tgt_duel()
    assert "HP 44/44" in private(await world.do(world.carol, "duel status"))
    world.env.backend.delete_message(world.channel.id, world.last().id)
    await world.do(world.carol, "duel status")
    await world.press(world.alice, "Attack")
    assert "attacking" in text(world.last())


async def test_a_deleted_channel_closes_its_match_and_nobody_loses(world):
    await world.tgt_duel()
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    outcome = (await world.stored()).game.outcome
    assert (outcome.winner, outcome.reason) == (None, "closed")
    assert await world.sql("SELECT * FROM posts") == []


async def test_an_unexpected_error_gives_a_reference_and_saves_nothing(world, caplog):
    await world.tgt_duel()
    before = await world.stored()
    await world.sql("ALTER TABLE posts RENAME TO broken")
    said = private(await world.press(world.alice, "Attack"))
    (record,) = [each for each in caplog.records if each.levelname == "ERROR"]
    caplog.clear()
    assert record.args[0] in said
    assert await world.stored() == before

import discord

from tests.bot.cogs.library.test_library import PRIVATE_THREAD, scene_in_thread
from tests.support.home import Tour
from tests.support.world import DAY, HOUR, labels, private, text

WORDS = "He wrote my move for me."


async def call(world, member, channel=None):
    more = await world.press(member, "More", turn(world, channel))
    form = await member.click(more.response, label="Call a moderator")
    answer = (await member.submit_modal(form, {"text": WORDS})).response
    assert answer.ephemeral
    return text(answer)


def turn(world, channel=None):
    return [each for each in world.posts(channel) if "More" in labels(each)][-1]


def notice(world, channel=None):
    return [each for each in world.posts(channel) if "Read the call" in labels(each)][-1]


async def withdraw(world, member):
    more = await world.press(member, "More", turn(world))
    own = await member.click(more.response, label="Call a moderator")
    await member.click(own.response, label="Withdraw the call")


async def hours_left(world):
    due_at = (await world.stored()).schedule.due_at
    return round((due_at - world.env.now()).total_seconds() / HOUR)


async def moderator(world):
    role = world.guild.create_role("Judges")
    await world.do(world.admin, "arena setup", moderator_role=role)
    return role, world.join("Judge", roles=[role])


def role_pings(world):
    bodies = (each.json for each in world.env.http_requests if isinstance(each.json, dict))
    return [body["content"] for body in bodies if body.get("allowed_mentions", {}).get("roles")]


async def test_a_moderator_closes_a_call_and_the_clock_goes_on_where_it_stopped(world):
    role, judge = await moderator(world)
    log = world.guild.create_text_channel("log")
    await world.do(world.admin, "arena posting", log=log)
    await world.tgt_duel(deadline="10h", timeout="forfeit")
    await world.wait(7 * HOUR)
    assert "The clock stands still" in await call(world, world.alice)
    assert role_pings(world) == [world.last(log).content]
    assert f"<@&{role.id}>" in world.last(log).content
    assert WORDS not in world.story() + world.story(log)
    assert WORDS not in private(await world.press(world.bob, "Read the call", notice(world)))

    await world.wait(5 * HOUR)
    await world.restart()
    tour = await Tour(world, judge).start("Moderate", "Calls")
    await tour.pick("Read the call", "Alice")
    assert WORDS in text(tour.panel)
    assert "Make a ruling" in labels(tour.panel)
    await tour.tap("Close the call")
    await tour.submit(note="The move stands.")
    assert await hours_left(world) == 3
    assert "The move stands." in world.story()
    assert "closes Alice's call" in private(await world.do(judge, "mod audit"))
    assert "no longer open" in private(await world.press(judge, "Read the call", notice(world)))


async def test_calls_stop_the_clock_only_for_so_long_and_so_often(world):
    await world.tgt_duel(deadline="2h")
    assert "nobody is pinged" in await call(world, world.alice)
    await world.wait(HOUR)
    await withdraw(world, world.alice)
    assert await hours_left(world) == 2

    await call(world, world.alice)
    await world.wait(HOUR)
    await world.miss(1)
    assert await hours_left(world) == 3
    await world.wait(3 * HOUR + 5)
    assert "not stopping the clock" in await call(world, world.bob)
    assert "Claim the win" in labels(turn(world))

    await withdraw(world, world.alice)
    more = await world.press(world.alice, "More", turn(world))
    assert "your 2 calls" in private(
        await world.alice.click(more.response, label="Call a moderator")
    )


async def test_a_stop_runs_beside_an_absence_and_a_pause(world):
    await world.tgt_duel(deadline="10h")
    await call(world, world.alice)
    await world.do(world.alice, "away", until="4h")
    assert await hours_left(world) == 20
    await world.do(world.admin, "mod pause")
    await world.wait(DAY)
    await world.do(world.admin, "mod resume")
    assert await hours_left(world) == 10


async def test_a_moderator_who_fights_cannot_read_the_call_and_erasure_takes_it(world):
    await world.tgt_pair()
    await world.do(world.admin, "sheet create tgt", name="Kai", speed=1)
    await world.do(world.alice, "duel challenge", opponent=world.admin)
    await world.press(world.admin, "Accept")
    await call(world, world.alice)
    refused = private(await world.press(world.admin, "Read the call", notice(world)))
    assert "another moderator must settle it" in refused
    tour = await Tour(world, world.admin).start("Moderate")
    assert not any(label.startswith("Calls") for label in tour.buttons)

    await erase(world, world.alice)
    assert await world.sql("SELECT * FROM disputes") == []


async def test_a_call_from_a_private_place_stays_out_of_an_open_log(world):
    _role, judge = await moderator(world)
    log = world.guild.create_text_channel("log")
    await world.do(world.admin, "arena posting", log=log)
    let_in = discord.PermissionOverwrite(view_channel=True)
    overwrites = dict.fromkeys((world.alice, world.bob, world.guild.me), let_in)
    overwrites[world.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    den = world.guild.create_text_channel("den", overwrites=overwrites)
    await world.env.settle()
    await world.tgt_duel(channel=den)
    await call(world, world.alice, den)
    assert not world.posts(log)
    assert role_pings(world) == [notice(world, den).content]

    tour = await Tour(world, judge).start("Moderate", "Calls")
    await tour.pick("Read the call", "Alice")
    assert "That place is private" in text(tour.panel)
    assert "Make a ruling" not in labels(tour.panel)


async def test_a_call_stops_a_scenes_clock(world):
    await world.tgt_pair()
    await world.do(
        world.dave, "scene open", title="Crypt", order="rotation", deadline="2h", thread=False
    )
    for member in (world.alice, world.bob):
        await world.do(member, "scene join")
    before, line = await world.sql("SELECT turns FROM scenes"), world.last().content
    panel = await world.do(world.alice, "scene status")
    form = await world.alice.click(panel.response, label="Call a moderator")
    await world.alice.submit_modal(form, {"text": WORDS})
    assert "<t:" in world.last().content
    assert "has called" not in world.last().content
    assert line != world.last().content
    await world.wait(3 * HOUR)
    assert await world.sql("SELECT turns FROM scenes") == before
    await world.wait(HOUR + 5)
    assert await world.sql("SELECT turns FROM scenes") != before


async def test_a_call_from_a_private_thread_pings_the_staff_there_and_not_in_an_open_log(world):
    await moderator(world)
    log = world.guild.create_text_channel("log")
    await world.do(world.admin, "arena posting", log=log)
    thread = await scene_in_thread(world, PRIVATE_THREAD)
    panel = await world.do(world.bob, "scene status", channel=thread)
    form = await world.bob.click(panel.response, label="Call a moderator")
    assert "This thread is private" in private(await world.bob.submit_modal(form, {"text": WORDS}))
    assert role_pings(world) == [notice(world, thread).content]
    assert "called a moderator" not in world.story(log)


async def test_an_outage_during_a_call_costs_the_player_no_time(world):
    await world.tgt_duel(deadline="10h", timeout="forfeit")
    await world.wait(7 * HOUR)
    await call(world, world.alice)
    await world.be_down_for(DAY)
    await withdraw(world, world.alice)
    # The stop of ten hours ran out while the bot was down, so the player keeps all of it.
    assert await hours_left(world) == 3 + 10


async def test_only_four_calls_stop_a_clock_and_a_call_lapses_after_thirty_days(world):
    await world.tgt_pair()
    await world.do(
        world.dave, "scene open", title="Crypt", order="rotation", deadline="2h", thread=False
    )
    for member in (world.alice, world.bob):
        await world.do(member, "scene join")
    for member in (world.alice, world.alice, world.bob, world.bob, world.dave):
        panel = await world.do(member, "scene status")
        form = await member.click(panel.response, label="Call a moderator")
        own = await member.submit_modal(form, {"text": WORDS})
        assert ("The clock stands still" in private(own)) == (member is not world.dave)
        if member is not world.dave:
            await member.click(own.response, label="Withdraw the call")
    await world.wait(30 * DAY + 60)
    assert "no longer open" in private(
        await world.press(world.admin, "Read the call", notice(world))
    )


async def erase(world, member):
    asked = await world.do(member, "privacy delete")
    await member.click(asked.response, label=labels(asked.response)[0])

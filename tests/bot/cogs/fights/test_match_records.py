import json

import pytest

from rules.dice import CheckableDice
from rules.errors import Refusal
from rules.records.verify import verify
from tests.support.world import DAY, attached


async def exported(world):
    return (await attached((await world.do(world.carol, "duel log")).response, ".json")).decode()


async def test_a_reopened_match_hides_its_new_secret_and_holds_once_it_is_over(world):
    world.bot.engine.dice = CheckableDice
    await world.tgt_duel(deadline="1 day", timeout="skip")
    await world.do(world.awaited(), "attack", aim="Head", post="She lunges.")
    await world.wait(DAY + 1)
    await world.do(world.admin, "mod hp", fighter="Speedy McGee", value=36)
    await world.do(world.bob, "duel yield")
    await world.do(world.admin, "mod undo")
    old, new = (await world.stored()).log.seals
    live = await exported(world)
    assert old.secret in live
    assert not any(hidden in live for hidden in (new.secret, "lunges", str(world.alice.id)))
    with pytest.raises(Refusal, match="record-live"):
        verify(live)

    await world.do(world.awaited(), "attack", aim="Head")
    await world.do(world.admin, "mod end", outcome="void")
    record, _ = verify(await exported(world))
    assert {"skip", "set-hp", "undo", "end"} <= {step.action.kind for step in record.steps}
    assert [seal.hash in world.story() for seal in record.seals] == [True, True]


async def test_an_undo_never_replays_the_same_dice(world):
    world.bot.engine.dice = CheckableDice
    await world.tgt_duel()
    for _ in range(6):
        await world.do(world.awaited(), "attack", aim="Torso")
        await world.do(world.admin, "mod undo")
    await world.do(world.bob, "duel yield")
    record = await exported(world)
    assert verify(record)
    attacks = [step for step in json.loads(record)["steps"] if step["action"]["kind"] == "attack"]
    assert len({step["number"] for step in attacks}) == 6
    assert len({str(step["dice"]) for step in attacks}) > 1

from bot.play.dice.unrecorded_dice import UnrecordedDice


def test_every_face_comes_up_and_no_other():
    dice = UnrecordedDice()
    assert {dice.roll(6) for _ in range(2_000)} == {1, 2, 3, 4, 5, 6}

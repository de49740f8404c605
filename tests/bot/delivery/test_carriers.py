from bot.delivery.carriers import HANDLERS
from bot.model.posts import KINDS


def test_every_kind_of_post_has_a_carrier():
    assert set(HANDLERS) == set(KINDS.values())

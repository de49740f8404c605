from bot.delivery.outbox.handlers import HANDLERS
from bot.model.owed_posts import KINDS


def test_every_kind_of_post_has_a_handler():
    assert set(HANDLERS) == set(KINDS.values())

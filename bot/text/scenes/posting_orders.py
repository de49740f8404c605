"""The labels of a scene's posting orders, and the notice that its posts are kept for the story."""

from bot.model.scenes import Order
from bot.text.language import N_

ORDERS = {
    Order.FREE.value: N_("Free: anyone, at any time"),
    Order.ROTATION.value: N_("Rotation: in order of joining"),
    Order.PASS.value: N_("Pass: the last writer names the next"),
}
KEPT = N_("The cast's posts in character are kept for the story. Nobody else's are in it.")

"""A table of TGT body parts and their dice that a server may choose instead of the default."""

from rules.house import BodyPart

# Easy parts hurt less and hard ones more. The rows' expected damage is close, so the best aim
# turns on the opponent, and fights last about as long as with the default table.
TRADE_OFFS: tuple[BodyPart, ...] = tuple(
    BodyPart(name, attack, defence, severity)
    for attack, defence, severity, names in (
        (16, 12, 16, ("Shoulder", "Arm", "Leg", "Wing")),
        (20, 20, 20, ("Torso", "Chest", "Back")),
        (12, 12, 20, ("Ankle", "Foot", "Knee", "Hand", "Wrist", "Tail")),
        (16, 20, 24, ("Head", "Neck")),
    )
    for name in names
)

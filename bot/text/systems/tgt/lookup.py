"""What `/lookup` says of TGT's words."""

from bot.text.systems.lookup import Lookup


class TgtLookup(Lookup):
    pass

"""The limits that keep any dice roll quick, and its answer within one message."""

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_REPEATS = 20
MAX_EXPLOSIONS = 20
MAX_REROLLS = 20
MAX_DEPTH = 20
MAX_LENGTH = 300
MAX_LABEL = 200
# Whole numbers up to this size stay exact in a JSON reader that turns them into floats.
MAX_NUMBER = 10**15

"""The sections of a game master's screen that hold what the players do not see."""

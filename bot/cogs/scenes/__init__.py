"""The `/scene` commands, for writing in turn and for the adventures that a game master runs."""

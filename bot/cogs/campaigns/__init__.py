"""The `/campaign` commands, and the controls of a campaign's panels."""

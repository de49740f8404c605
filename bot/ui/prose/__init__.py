"""The messages and forms for writing in character, and the transcripts of what was written."""

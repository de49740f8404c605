"""The demo: the real bot on simcord's simulation of Discord, under a web page of its own."""

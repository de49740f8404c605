"""Builds the bot's messages and forms. Nothing here sends them or handles their controls."""

"""Handlers of commands, buttons and forms: read the input, call one use case, show the result."""

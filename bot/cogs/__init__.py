"""The handlers of commands, buttons and forms, which read input, run a use case and reply."""

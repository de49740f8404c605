"""The pages and forms of `/start`."""

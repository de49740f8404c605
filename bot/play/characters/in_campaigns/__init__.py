"""A campaign's own copies of its members' sheets, which stand in for the server's there."""

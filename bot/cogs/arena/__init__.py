"""The commands of moderators, servers, ladders and tournaments."""

"""Campaigns: a party that lasts from chapter to chapter, and its game masters' tools."""

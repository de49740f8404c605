"""The library, in which people find scenes, matches and campaigns."""

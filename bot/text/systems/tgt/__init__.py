"""The text that is particular to TGT."""

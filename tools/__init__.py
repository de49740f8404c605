"""Scripts that keep generated files in step with the source. Run each with `python -m`."""

"""Use cases: who may do what. Each is a plain function that runs in one transaction."""

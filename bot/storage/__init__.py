"""Tables and queries. There is no SQL anywhere else."""

from sqlalchemy import Connection

__all__ = ["Connection"]

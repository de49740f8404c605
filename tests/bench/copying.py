"""Fills a SQLite database quickly, with copies of rows that the real use cases have stored."""


def copy_rows(db, table, where, count, start=0, **changed):
    """Adds `count` copies of those rows, each with a new id.

    `changed` gives SQL for some columns, in which `n` counts the copies from `start`.
    """
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(({"id": "NULL"} | changed).get(each, f'"{each}"') for each in columns)
    db.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table} WHERE {where}")
    db.execute(
        "WITH RECURSIVE copies(n) AS "
        f"(SELECT {start} UNION ALL SELECT n + 1 FROM copies LIMIT {count}) "
        f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN original"
    )
    db.execute("DROP TABLE original")

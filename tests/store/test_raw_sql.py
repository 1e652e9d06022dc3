"""Reads and writes go through SQLModel. These tests keep the exceptions few, and named."""

import ast
import re
from pathlib import Path

import pytest

import paradox_desk

PACKAGE = Path(paradox_desk.__file__).parent
MAY_USE_RAW_SQL = (
    "store/file/connection.py",  # PRAGMAs, and beginning a transaction.
    "store/index/full_text.py",
    "store/backups/",
    "store/migrations/",
)
SQL = re.compile(
    r"\b(SELECT\b.+\bFROM|INSERT\b.*\bINTO|UPDATE\b.+\bSET|DELETE\s+FROM|PRAGMA|BEGIN IMMEDIATE"
    r"|(CREATE|DROP|ALTER)\s+(VIRTUAL\s+)?(TABLE|INDEX))\b",
    re.DOTALL,
)
ROUND_THE_SESSION = {"execute", "executemany", "executescript", "exec_driver_sql", "raw_connection"}
LITERAL_SQL = {"text", "literal_column", "DDL", "dialects"}


def raw_sql_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and SQL.search(str(node.value)):
            yield node.value
        elif isinstance(node, ast.Attribute) and node.attr in ROUND_THE_SESSION:
            yield node.attr
        elif isinstance(node, ast.ImportFrom) and re.match("sql(model|alchemy)", node.module or ""):
            yield from LITERAL_SQL & {*node.module.split("."), *(each.name for each in node.names)}


def test_raw_sql_is_only_for_search_pragmas_backups_and_migrations():
    sources = {each.relative_to(PACKAGE).as_posix(): each for each in PACKAGE.glob("store/**/*.py")}
    found = [
        (name, sql)
        for name, path in sources.items()
        if not name.startswith(MAY_USE_RAW_SQL)
        for sql in raw_sql_in(path.read_text(encoding="utf-8"))
    ]
    assert "store/reader.py" in sources
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'rows.all("SELECT id FROM entry")',
        "rows.driver.execute(str(statement))",
        "from sqlmodel import text",
        "from sqlalchemy.dialects import sqlite",
    ],
)
def test_each_way_round_sqlmodel_is_noticed(source):
    assert list(raw_sql_in(source))

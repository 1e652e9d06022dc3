"""The program never uses the network. test_self_test.py runs all of it under this guard."""

import ast
from pathlib import Path

import paradox_desk

# Python raises these events before it acts, so the guard stops a use as well as reporting it.
GUARDED = """
import sys

def guard(event, _):
    if event.startswith(("socket.", "urllib.", "http.", "subprocess.", "webbrowser.")):
        if event != "socket.gethostname":
            print("NETWORK", event, file=sys.__stdout__)
            raise OSError(event)

sys.addaudithook(guard)
sys.modules["PySide6.QtNetwork"] = None
"""
NETWORKING = (
    *("asyncio", "ftplib", "http", "imaplib", "poplib", "smtplib", "socket", "ssl", "xmlrpc"),
    *("urllib.request", "aiohttp", "httpx", "requests", "urllib3"),
    *("PySide6.QtNetwork", "PySide6.QtWeb"),
)


def test_guard_reports_a_use_even_if_its_error_is_swallowed(python_without_display):
    # Only the event is raised. No socket is made.
    pretend = "try:\n sys.audit('socket.connect')\nexcept OSError:\n pass"
    assert python_without_display("-c", GUARDED + pretend).stdout == "NETWORK socket.connect\n"


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (start + each.name for each in node.names)


def test_no_module_imports_anything_for_networking():
    files = Path(paradox_desk.__file__).parent.rglob("*.py")
    imported = {name for file in files for name in imports_of(file)}
    assert "sqlite3" in imported
    assert [name for name in imported if name.startswith(NETWORKING)] == []

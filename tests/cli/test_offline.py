"""The program contacts no other computer. test_self_test.py runs all of it under this guard."""

import ast
from pathlib import Path

import pytest

import paradox_desk

# Python raises these events before it acts, so the guard stops a use as well as reporting it.
GUARDED = """
import sys
import ifaddr  # As it loads, it runs ldconfig to find the C library.

def stays_here(event, given):
    if event in ("socket.bind", "socket.connect"):
        print("ADDRESSED", event, file=sys.__stdout__)
        return given[1][0] == "127.0.0.1"
    if event in ("socket.getaddrinfo", "http.client.connect"):
        return "127.0.0.1" in given[:2]
    return event in ("socket.gethostname", "socket.__new__", "http.client.send")

def guard(event, given):
    if event.startswith(("socket.", "urllib.", "http.", "subprocess.", "webbrowser.")):
        if not stays_here(event, given):
            print("NETWORK", event, file=sys.__stdout__)
            raise OSError(event)

sys.addaudithook(guard)
sys.modules["PySide6.QtNetwork"] = None
"""
NETWORKING = (
    *("asyncio", "ftplib", "http", "imaplib", "poplib", "smtplib", "socket", "ssl", "xmlrpc"),
    *("urllib.request", "aiohttp", "httpx", "requests", "urllib3", "uvicorn"),
    *("PySide6.QtNetwork", "PySide6.QtWeb"),
)


@pytest.mark.parametrize("event", ["socket.connect", "socket.bind", "socket.sendto"])
def test_guard_reports_a_use_even_if_its_error_is_swallowed(python_without_display, event):
    # Only the event is raised. No socket is made.
    pretend = f"try:\n sys.audit('{event}', None, ('elsewhere', 80))\nexcept OSError:\n pass"
    assert python_without_display("-c", GUARDED + pretend).stdout.endswith(f"NETWORK {event}\n")


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (start + each.name for each in node.names)


def test_only_the_phones_server_and_its_self_test_import_anything_for_networking():
    root = Path(paradox_desk.__file__).parent
    imported = {
        (file.relative_to(root).as_posix(), name)
        for file in root.rglob("*.py")
        for name in imports_of(file)
        if name.startswith(NETWORKING)
    }
    assert imported == {
        ("seats/guard.py", "asyncio"),
        ("seats/routes.py", "asyncio"),
        ("seats/server.py", "asyncio"),
        ("seats/server.py", "socket"),
        ("seats/server.py", "uvicorn"),
        ("seats/server.py", "uvicorn.protocols.http.h11_impl.H11Protocol"),
        ("ui/self_test/dialogs.py", "http.client.HTTPConnection"),
    }

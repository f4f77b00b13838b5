"""The `coref-rules` command. Each module here registers one thin command."""

import errno
import io
import os
import pkgutil
import sys
from importlib import import_module

from ..errors import CorefError
from .app import app
from .running.signals import stopping_on_signals

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character shows its escape, and the command goes on.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with stopping_on_signals():
            app(prog_name="coref-rules")
    except (CorefError, OSError) as error:
        is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        sys.exit(f"Error: {_full_disk(error) if is_full else error}")


def _full_disk(error: Exception) -> str:
    path = getattr(error, "filename", None)
    try:
        sys.stdout.flush()
    except OSError:
        # Python would try again as it exits, and print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return (
        f"The disk is full, so {path or 'the output'} could not be written. "
        "Free some space, or write to another disk."
    )

"""Ending a command at once on Ctrl-C or SIGTERM, with no worker and no partial file left."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class _Stopped(BaseException):
    """Passes every `except Exception`, and runs every `finally` that removes a draft."""


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    # A signal that the parent process chose to ignore, as for a background job, stays ignored.
    wanted = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, _stop) for number in wanted}
    try:
        yield
    except _Stopped as stopped:
        # A normal exit would wait for the pool's threads, and those for answers from its dead workers.
        os._exit(128 + stopped.args[0])
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _stop(number: int, frame: FrameType | None) -> None:
    for each in _SIGNALS:
        signal.signal(each, signal.SIG_IGN)
    for worker in multiprocessing.active_children():
        worker.kill()
    raise _Stopped(number)

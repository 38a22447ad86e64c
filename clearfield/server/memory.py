"""Keeps a worker from holding on to the memory that its largest requests needed."""

import ctypes
import gc
import os
import platform
import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

__all__: list[str] = []

HEAVY_SECONDS = 0.05  # of CPU time
# glibc's variables, each with its number in malloc.h and our value.
_HEAP = {
    "MALLOC_ARENA_MAX": (-8, 1),
    "MALLOC_MMAP_THRESHOLD_": (-3, 2**19),
    "MALLOC_TRIM_THRESHOLD_": (-1, 2**21),
}


def keep_heap_small() -> None:
    """One heap for all threads, and large blocks given back as soon as they are free.

    By default each thread has a heap of its own, which keeps the most that it ever held.
    """
    for name, (number, value) in _HEAP.items():
        if platform.libc_ver()[0] == "glibc" and name not in os.environ:
            os.environ[name] = str(value)  # for processes that are not forked from this one
            ctypes.CDLL(None).mallopt(number, value)


def cleared_after(application: WSGIApplication) -> WSGIApplication:
    """Collects garbage after a large or heavy request.

    Django's request refers to itself, so all that it holds waits for the collector. That counts
    objects and not bytes, and so may not come for hundreds of megabytes.
    """

    def clear(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.thread_time()
        body = application(environ, start_response)
        is_large = int(environ.get("CONTENT_LENGTH") or 0) > settings.MAX_REQUEST_BYTES
        if is_large or time.thread_time() - began > HEAVY_SECONDS:
            gc.collect()
        return body

    return clear

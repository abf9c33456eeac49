"""Disks that fail, on any system and for any user."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def room_for(size):
    """A write stops after so many bytes of a file, as on a disk that fills."""
    sync = os.fsync

    def fail_if_larger(descriptor):
        if os.fstat(descriptor).st_size > size:
            os.ftruncate(descriptor, size)
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(descriptor)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("garou_desktop.storage.files._sync", fail_if_larger)
        yield


@contextmanager
def denied(folder, *methods):
    """These methods of `Path` are refused inside a folder. Real permissions don't stop an administrator."""

    def guarded(method):
        def run(path, *arguments, **options):
            if path.is_relative_to(folder):
                raise PermissionError(errno.EACCES, "Permission denied")
            return method(path, *arguments, **options)

        return run

    with pytest.MonkeyPatch.context() as patch:
        for name in methods:
            patch.setattr(Path, name, guarded(getattr(Path, name)))
        yield

"""The two threads that do the saving, so that the one that draws never touches the disk."""

import errno
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue

from game.model.message import Message, say
from game.storage.vault import reason_for

Job = Callable[[], None]

_ONE_FRAME = 0.016  # the frame that shows a move is the heaviest, so writing lets it go first
RETRY_SECONDS = 1.0
_FULL = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
_READ_ONLY = {errno.EROFS, errno.EACCES, errno.EPERM}


class Scribe:
    """Runs quick jobs in order. It never syncs, so it keeps up with any player."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Job, threading.Event] | None] = SimpleQueue()
        threading.Thread(target=self._run, name="scribe", daemon=True).start()

    def do(self, job: Job) -> threading.Event:
        """Returns an event that is set once the job is done."""
        done = threading.Event()
        self._jobs.put((job, done))
        return done

    def stop(self) -> None:
        self._jobs.put(None)

    def _run(self) -> None:
        for job, done in iter(self._jobs.get, None):
            try:
                job()
            except Exception as error:
                _report(error)
            done.set()


class Writer:
    """Runs the latest job for each key, and tries those that fail again until they succeed."""

    def __init__(self, folder: Path) -> None:
        self.trouble: Message | None = None
        self._folder = folder
        self._jobs: dict[object, Job] = {}
        self._changed = threading.Condition()
        self._asked = self._answered = self._flushed = 0  # rounds of trying every job
        self._stopped = False
        threading.Thread(target=self._run, name="writer", daemon=True).start()

    def do(self, key: object, job: Job) -> None:
        with self._changed:
            self._jobs[key] = job
            self._ask()

    def flush(self, timeout: float) -> None:
        """Wait until every job has had one more try."""
        with self._changed:
            wanted = self._flushed = self._ask()
            self._changed.wait_for(lambda: self._answered >= wanted, timeout)

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._ask()

    def _ask(self) -> int:
        self._asked += 1
        self._changed.notify_all()
        return self._asked

    def _run(self) -> None:
        while True:
            with self._changed:
                patience = RETRY_SECONDS if self._jobs else None
                self._changed.wait_for(lambda: self._asked > self._answered, patience)
                self._changed.wait_for(lambda: self._flushed > self._answered, _ONE_FRAME)
                if self._stopped:
                    return
                asked, jobs = self._asked, list(self._jobs.items())
            troubles = [self._try(key, job) for key, job in jobs]
            with self._changed:
                self.trouble = next(filter(None, troubles), None)
                self._answered = asked
                self._changed.notify_all()

    def _try(self, key: object, job: Job) -> Message | None:
        try:
            job()
        except OSError as error:
            return self._warning(error)
        except Exception as error:
            # A fault of our own must not end the saving of other games, or go unseen.
            if self.trouble is None:
                _report(error)
            return self._warning(OSError(None, type(error).__name__))
        with self._changed:
            if self._jobs[key] is job:
                del self._jobs[key]
        return None

    def _warning(self, error: OSError) -> Message:
        if error.errno in _FULL:
            return say("storage.trouble.full")
        if error.errno in _READ_ONLY:
            return say("storage.trouble.read_only", folder=str(self._folder))
        return say("storage.trouble.other", folder=str(self._folder), reason=reason_for(error))


def _report(error: Exception) -> None:
    details = (type(error), error, error.__traceback__, threading.current_thread())
    threading.excepthook(threading.ExceptHookArgs(details))

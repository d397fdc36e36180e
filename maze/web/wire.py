"""Requests and replies as they cross between the page and Python."""

import json
import time
import traceback
from collections.abc import Callable
from typing import Any

import numpy as np

from maze.base.errors import MazeError
from maze.base.work import Work

Reply = dict[str, Any]  # JSON's values, and flat memoryviews, which arrive as typed arrays
TURN = 0.05  # seconds of work before the page gets a chance to cancel


def as_json(value: Any) -> Any:
    """A reply with its buffers as lists, to be written into a page."""
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return value.tolist() if isinstance(value, memoryview) else value


def buffer(array: np.ndarray[Any, Any]) -> memoryview:
    return np.ascontiguousarray(array).data


class Jobs:
    """Requests under way. A worker cannot be interrupted, so the page asks for each turn of work."""

    def __init__(self, desk: object) -> None:
        self._desk = desk
        self._under_way: dict[int, Work[Reply]] = {}

    def begin(self, job: int, request: str, arguments: str, data: bytes | None = None) -> Reply:
        handler: Callable[..., Work[Reply]] = getattr(self._desk, request)
        self._under_way[job] = handler(**json.loads(arguments), **({} if data is None else {"data": data}))
        return self.advance(job)

    def advance(self, job: int) -> Reply:
        """Work for a turn. The answer has `progress`, or else `reply` or `error`, which end the job."""
        work, deadline = self._under_way.pop(job), time.monotonic() + TURN
        try:
            while True:
                progress = float(next(work))
                if time.monotonic() > deadline:
                    self._under_way[job] = work
                    return {"progress": progress}
        except StopIteration as end:
            return {"reply": end.value}
        except MazeError as error:
            return {"error": str(error)}
        except MemoryError:
            return {"error": "The browser ran out of memory: try a smaller maze."}
        except Exception:
            traceback.print_exc()
            return {
                "error": "Something went wrong in Perfect Maze itself; the browser's console has details."
            }

    def drop(self, job: int) -> None:
        self._under_way.pop(job, None)

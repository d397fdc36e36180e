"""Requests under way. A worker cannot be interrupted, so the page asks for each turn of work."""

import json
import time
import traceback
from collections.abc import Mapping
from typing import TypedDict

from maze.base.errors import MazeError
from maze.base.work import Work
from maze.web.requests import work_for

TURN = 0.05  # seconds of work before the page gets a chance to cancel


class Answer(TypedDict, total=False):
    """It has one of these. All but progress end the job."""

    progress: float
    reply: Mapping[str, object]
    error: str
    lacks: str  # a module: the page installs the pack that has it, and begins again


class Jobs:
    def __init__(self) -> None:
        self._under_way: dict[int, Work[Mapping[str, object]]] = {}

    def begin(self, job: int, request: str, arguments: str, data: bytes | None = None) -> Answer:
        self._under_way[job] = work_for(
            request, json.loads(arguments) | ({} if data is None else {"data": data})
        )
        return self.advance(job)

    def advance(self, job: int) -> Answer:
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
        except ModuleNotFoundError as error:
            return {"lacks": str(error.name)}
        except MemoryError:
            return {"error": "The browser ran out of memory: try a smaller maze."}
        except Exception:
            traceback.print_exc()
            return {
                "error": "Something went wrong in Perfect Maze itself; the browser's console has details."
            }

    def drop(self, job: int) -> None:
        self._under_way.pop(job, None)

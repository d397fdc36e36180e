"""The table of the page's requests, which static/**/requests.d.ts repeats, and the jobs under way.

A request is a function that names its maze by link, so none depends on another. Readers and writers are
imported inside the requests that use them: the first maze should not wait for them.
"""

import json
import time
import traceback
from collections.abc import Callable, Mapping
from inspect import signature
from typing import TypedDict, get_args, get_origin

from maze.base.errors import MazeError, Message, worded
from maze.base.work import Work
from maze.draw.lettering.stamps import Device
from maze.web import comparing, exports, making, masking, opening, viewing

Request = Callable[..., Work[Mapping[str, object]]]

_PARTS = making, masking, viewing, opening, exports, comparing
REQUESTS: dict[str, Request] = {request.__name__: request for part in _PARTS for request in part.REQUESTS}


def work_for(name: str, arguments: Mapping[str, object], device: Device | None) -> Work[Mapping[str, object]]:
    """Do a request, once its name and its arguments are seen to fit the table."""
    if name not in REQUESTS:
        raise MazeError("request-unknown", name=name)
    parameters = dict(signature(REQUESTS[name]).parameters)
    handed = {"device": device} if parameters.pop("device", None) else {}  # by the worker, not by the page
    for key in (*parameters, *arguments):
        if key not in parameters or not _is_a(arguments.get(key), parameters[key].annotation):
            raise MazeError("request-argument-wrong", key=key, name=name)
    return (yield from REQUESTS[name](**arguments, **handed))


def _is_a(value: object, annotation: type) -> bool:
    if not isinstance(value, get_origin(annotation) or annotation):
        return False
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return all(_is_a(item, get_args(annotation)[-1]) for item in items)


TURN = 0.05  # seconds of work before the page gets a chance to cancel


class Answer(TypedDict, total=False):
    """It has one of these, and with an error its code. All but progress end the job."""

    progress: float
    reply: Mapping[str, object]
    error: str
    code: str
    lacks: str  # a module: the page installs the pack that has it, and begins again


class NotFetched(BaseException):
    """A module that is in the pack `rest`. No ImportError, since libraries do without on seeing one."""


class Jobs:
    def __init__(self, device: Device | None = None) -> None:
        self._device = device
        self._under_way: dict[int, Work[Mapping[str, object]]] = {}

    def begin(self, job: int, request: str, arguments: str, data: bytes | None = None) -> Answer:
        given = json.loads(arguments) | ({} if data is None else {"data": data})
        self._under_way[job] = work_for(request, given, self._device)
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
            return _refusal(error.message)
        except ModuleNotFoundError as error:
            return {"lacks": str(error.name)}
        except NotFetched:
            return {"lacks": "rest"}
        except MemoryError:
            return _refusal(Message("out-of-memory"))
        except Exception:
            traceback.print_exc()
            return _refusal(Message("internal-error"))

    def drop(self, job: int) -> None:
        self._under_way.pop(job, None)


def _refusal(message: Message) -> Answer:
    return {"error": worded(message, "page"), "code": message.code}

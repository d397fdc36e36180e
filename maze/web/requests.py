"""The table of the page's requests, which static/**/requests.d.ts repeats for JavaScript.

A request is a function that names its maze by link, so none depends on another. Readers and writers are
imported inside the requests that use them: the first maze should not wait for them.
"""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import get_args, get_origin

from maze.base.errors import MazeError, quoted
from maze.base.work import Work
from maze.web import comparing, embedding, exports, making, masking, opening, viewing

Request = Callable[..., Work[Mapping[str, object]]]

_PARTS = making, masking, viewing, opening, exports, embedding, comparing
REQUESTS: dict[str, Request] = {request.__name__: request for part in _PARTS for request in part.REQUESTS}


def work_for(name: str, arguments: Mapping[str, object]) -> Work[Mapping[str, object]]:
    """Do a request, once its name and its arguments are seen to fit the table."""
    if name not in REQUESTS:
        raise MazeError(f"There is no request called {quoted(name)}.")
    parameters = signature(REQUESTS[name]).parameters
    for key in (*parameters, *arguments):
        if key not in parameters or not _is_a(arguments.get(key), parameters[key].annotation):
            raise MazeError(f"The argument {quoted(key)} of the request {name} is missing, unknown or wrong.")
    return (yield from REQUESTS[name](**arguments))


def _is_a(value: object, annotation: type) -> bool:
    if not isinstance(value, get_origin(annotation) or annotation):
        return False
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return all(_is_a(item, get_args(annotation)[-1]) for item in items)

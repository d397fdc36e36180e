"""A maze's files as bytes, with no disk."""

from maze.base.work import finish
from maze.write.export import Export
from maze.write.registry import FORMATS


def write(m, format, file_name="m", **options):
    return finish(FORMATS[format].write(Export(m, options, file_name)))

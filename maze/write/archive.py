"""A zip file, compressed in slices."""

import io
import zipfile
from collections.abc import Mapping

from maze.base.work import Work

SLICE_BYTES = 1 << 17
UNIX, READABLE_FILE = 3, 0o100644  # so that a web server may read what is unzipped


def zip_of(files: Mapping[str, bytes | memoryview], compression: int = zipfile.ZIP_DEFLATED) -> Work[bytes]:
    """Its bytes follow from the files alone: it holds no dates, and nothing of this system."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for number, (name, data) in enumerate(files.items()):
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = UNIX, READABLE_FILE << 16
            member.compress_type, member.file_size = compression, len(data)
            with archive.open(member, "w") as file:
                for first in range(0, len(data), SLICE_BYTES):
                    file.write(data[first : first + SLICE_BYTES])
                    yield (number + first / len(data)) / len(files)
    return packed.getvalue()

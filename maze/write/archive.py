"""A zip file, compressed in slices."""

import io
import zipfile
from collections.abc import Mapping

from maze.base.work import Work

SLICE_BYTES = 1 << 17


def zip_of(files: Mapping[str, bytes | memoryview]) -> Work[bytes]:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for number, (name, data) in enumerate(files.items()):
            member = zipfile.ZipInfo(name)  # with no date, the same files give the same bytes
            member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
            member.file_size = len(data)
            with archive.open(member, "w") as file:
                for first in range(0, len(data), SLICE_BYTES):
                    file.write(data[first : first + SLICE_BYTES])
                    yield (number + first / len(data)) / len(files)
    return packed.getvalue()

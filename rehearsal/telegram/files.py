"""Documents and photos, kept in memory."""

import mimetypes
import struct
from dataclasses import dataclass, field

from rehearsal.telegram.wire import ApiError, Json, bad_request, present

MEGABYTE = 1024 * 1024
MAX_DOWNLOAD = 20 * MEGABYTE
MAX_UPLOAD = 50 * MEGABYTE
MAX_PHOTO = 10 * MEGABYTE
MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_ASPECT_RATIO = 20

_PNG_HEADER = struct.Struct(">16xII")
_NOMINAL_SIZE = (1280, 960)


@dataclass(frozen=True)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)
    is_photo: bool

    @property
    def path(self) -> str:
        return f"{'photos' if self.is_photo else 'documents'}/{self.id}"

    def to_json(self) -> Json:
        return {"file_id": self.id, "file_unique_id": f"unique-{self.id}", "file_size": len(self.content)}

    def message_fields(self) -> Json:
        if self.is_photo:
            width, height = _dimensions(self.content)
            return {"photo": [self.to_json() | {"width": width, "height": height}]}
        mime_type, _ = mimetypes.guess_type(self.name)
        return {"document": self.to_json() | present(file_name=self.name, mime_type=mime_type)}


class Files:
    def __init__(self) -> None:
        self.are_served = True
        self.folder = ""  # of a server that runs with --local
        self._by_id: dict[str, File] = {}

    def add(self, name: str, content: bytes, *, is_photo: bool) -> File:
        file = File(f"file-{len(self._by_id) + 1}", name, content, is_photo)
        self._by_id[file.id] = file
        return file

    def find(self, file_id: str) -> File | None:
        return self._by_id.get(file_id)

    def address_of(self, file: File) -> str:
        return f"{self.folder}/{file.path}" if self.folder else file.path

    def download(self, path: str) -> bytes:
        file = self.find(path.rpartition("/")[2])
        if not self.are_served or file is None or file.path != path or len(file.content) > MAX_DOWNLOAD:
            raise ApiError(404, "Not Found")
        return file.content


def check_upload(content: bytes, *, is_photo: bool) -> None:
    if not content:
        raise bad_request("file must be non-empty")
    if len(content) > MAX_UPLOAD:
        raise ApiError(413, "Request Entity Too Large")
    if not is_photo:
        return
    if len(content) > MAX_PHOTO:
        raise bad_request(f"file of size {len(content)} bytes is too big for a photo")
    short, long = sorted(_dimensions(content))
    if short + long > MAX_WIDTH_PLUS_HEIGHT or long > short * MAX_ASPECT_RATIO:
        raise bad_request("PHOTO_INVALID_DIMENSIONS")


def _dimensions(image: bytes) -> tuple[int, int]:
    """Returns a PNG's width and height. The bot draws no other kind, so others get a nominal size."""
    if not image.startswith(b"\x89PNG") or image[12:16] != b"IHDR" or len(image) < _PNG_HEADER.size:
        return _NOMINAL_SIZE
    width, height = _PNG_HEADER.unpack_from(image)
    return width, height

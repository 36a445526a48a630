"""A call's parameters, whichever of the four encodings they came in."""

import json
from dataclasses import dataclass, field

from aiohttp import BodyPartReader, web

from rehearsal.telegram.wire import ApiError, Json, bad_request

# A form carries JSON and plain strings alike. These are strings even when they read "42" or "true".
_STRINGS = frozenset(
    {
        "callback_query_id",
        "caption",
        "description",
        "document",
        "file_id",
        "inline_message_id",
        "language_code",
        "message_effect_id",
        "photo",
        "secret_token",
        "short_description",
        "text",
        "url",
    }
)


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


@dataclass
class Params:
    values: Json = field(default_factory=dict)
    uploads: dict[str, Upload] = field(default_factory=dict)

    def text(self, name: str) -> str:
        value = self.values.get(name)
        return "" if value is None else str(value)

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in {"true", "yes", "1"}

    def integer(self, name: str, default: int = 0) -> int:
        try:
            return int(self.text(name))
        except ValueError:
            return default

    def mapping(self, name: str) -> Json:
        value = self.values.get(name) or {}
        if not isinstance(value, dict):
            raise bad_request(f"can't parse {name} JSON object")
        return value

    def upload(self, name: str) -> Upload | None:
        return self.uploads.get(self.text(name).removeprefix("attach://"))


async def read_params(request: web.Request) -> Params:
    params = Params({name: _decode(name, value) for name, value in request.query.items()})
    try:
        if request.content_type == "application/json":
            params.values.update(json.loads(await request.read() or b"{}"))
        elif request.content_type == "multipart/form-data":
            await _read_parts(request, params)
        else:
            form = await request.post()
            params.values.update({name: _decode(name, str(value)) for name, value in form.items()})
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except (TypeError, ValueError):
        raise bad_request("can't parse the request body") from None
    return params


async def _read_parts(request: web.Request, params: Params) -> None:
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader) or part.name is None:
            continue
        if part.filename is None:
            params.values[part.name] = _decode(part.name, await part.text())
        else:
            params.uploads[part.name] = Upload(part.filename, bytes(await part.read()))
    # A file is either the parameter itself, or an attachment that a parameter already points to.
    for name in params.uploads:
        if (pointer := f"attach://{name}") not in params.values.values():
            params.values[name] = pointer


def _decode(name: str, value: str) -> object:
    if name in _STRINGS:
        return value
    try:
        return json.loads(value)
    except ValueError:
        return value

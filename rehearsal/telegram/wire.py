"""The Bot API's JSON objects and its refusals."""

from typing import Any

Json = dict[str, Any]


def present(**fields: object) -> Json:
    """Returns the fields that Telegram would send: it leaves out the absent, the false and the empty."""
    return {name: value for name, value in fields.items() if value}


class ApiError(Exception):
    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | present(parameters=self.parameters)


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)

"""Reads the deployment's settings from the environment, or from `.env` in the working folder."""

import os
from pathlib import Path, PureWindowsPath
from typing import Annotated, NamedTuple

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.problem import Problem, TokenProblem

ENV_FILE = Path(".env")

_OWNER_ONLY = 0o600
_REMEDIES = {
    "token": "Copy the whole token from @BotFather: digits, a colon, then letters and digits.",
    "organisers": "Give Telegram user ids as numbers with commas between them, such as 1001,1002.",
    "db": "Give a file's path as this computer writes it, such as novuss.db or ~/novuss/novuss.db.",
    "api_url": "Give an address such as http://127.0.0.1:8081, without /bot and the token.",
    "http": "Give host:port, such as 127.0.0.1:8080.",
}
# Between double quotes, `.env` reads the \n of "C:\novuss" as a line break. No path holds these characters.
_UNDO_ESCAPES = str.maketrans(dict(zip("\a\b\f\n\r\t\v", (f"\\{key}" for key in "abfnrtv"), strict=True)))


class Address(NamedTuple):
    host: str
    port: int


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="NOVUSS_",
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = None
    db: Path = Path("novuss.db")
    organisers: Annotated[tuple[Annotated[int, Field(gt=0, lt=2**53)], ...], NoDecode] = ()
    api_url: str = Field(default="https://api.telegram.org", pattern=r"^https?://\S+$")
    http: Annotated[Address | None, NoDecode] = None

    def required_token(self) -> str:
        if self.token is None:
            raise TokenProblem(
                "NOVUSS_TOKEN is not set. Get a token from @BotFather, and put NOVUSS_TOKEN=… in .env."
            )
        token = self.token.get_secret_value().strip()
        bot_id, _, secret = token.partition(":")
        if not (token.isascii() and bot_id.isdigit() and secret.replace("-", "").replace("_", "").isalnum()):
            raise TokenProblem(f"NOVUSS_TOKEN is not a token. {_REMEDIES['token']}")
        return token

    @field_validator("db", mode="before")
    @classmethod
    def _as_meant(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = value.translate(_UNDO_ESCAPES).strip().strip("\"'")  # Windows' `set` keeps the quotes
        if os.name != "nt" and ("\\" in text or PureWindowsPath(text).drive.endswith(":")):
            raise Problem(f"NOVUSS_DB is a Windows path, {text}, but this is not Windows. {_REMEDIES['db']}")
        try:
            return Path(text).expanduser()
        except RuntimeError:  # no such home folder
            raise ValueError(text) from None

    @field_validator("organisers", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("http", mode="before")
    @classmethod
    def _host_and_port(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        host, _, port = value.strip().rpartition(":")
        if not host or int(port) not in range(65536):
            raise ValueError(value)
        return Address(host.strip("[]"), int(port))


def load_config() -> Config:
    try:
        config = Config()
    except ValidationError as error:
        key = str(error.errors()[0]["loc"][0])
        raise Problem(f"NOVUSS_{key.upper()} cannot be read. {_REMEDIES.get(key, '')}") from None
    except UnicodeDecodeError:
        raise Problem(".env is not in UTF-8. Save it again with that encoding.") from None
    if config.token is None and Path(".env.txt").is_file():
        raise Problem(
            "The settings are in .env.txt, which is not read. Rename it to .env; Windows may hide the .txt."
        )
    return config


def make_private(file: Path) -> None:
    """Makes the file, or narrows its rights, before a secret is written to it."""
    file.touch(_OWNER_ONLY)
    file.chmod(_OWNER_ONLY)

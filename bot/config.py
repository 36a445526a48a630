"""What belongs to the deployment: from the environment, or from `.env` in the working folder."""

from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.problem import Problem

_REMEDIES = {
    "token": "Copy the whole token from @BotFather: digits, a colon, then letters and digits.",
    "organisers": "Give Telegram user ids as numbers with commas between them, such as 1001,1002.",
    "api_url": "Give an address such as http://127.0.0.1:8081, without /bot and the token.",
    "http": "Give host:port, such as 127.0.0.1:8080.",
}


class Address(NamedTuple):
    host: str
    port: int


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="NOVUSS_",
        env_file=".env",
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
            raise Problem(
                "NOVUSS_TOKEN is not set. Get a token from @BotFather, and put NOVUSS_TOKEN=… in .env."
            )
        token = self.token.get_secret_value().strip()
        bot_id, _, secret = token.partition(":")
        if not (token.isascii() and bot_id.isdigit() and secret.replace("-", "").replace("_", "").isalnum()):
            raise Problem(f"NOVUSS_TOKEN is not a token. {_REMEDIES['token']}")
        return token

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
        return Config()
    except ValidationError as error:
        key = str(error.errors()[0]["loc"][0])
        raise Problem(f"NOVUSS_{key.upper()} cannot be read. {_REMEDIES.get(key, '')}") from None
    except UnicodeDecodeError:
        raise Problem(".env is not in UTF-8. Save it again with that encoding.") from None

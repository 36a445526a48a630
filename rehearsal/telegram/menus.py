"""Command menus, by scope and language."""

import re
from typing import NamedTuple

from rehearsal.telegram.params import Params
from rehearsal.telegram.wire import bad_request

MAX_COMMANDS = 100
MAX_DESCRIPTION = 256

_NAME = re.compile(r"[a-z0-9_]{1,32}")
_BROAD_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")


class Command(NamedTuple):
    command: str
    description: str


class Scope(NamedTuple):
    type: str
    chat_id: int = 0
    user_id: int = 0


class Menus:
    def __init__(self) -> None:
        self._menus: dict[tuple[Scope, str], list[Command]] = {}

    def put(self, scope: Scope, language: str, commands: list[Command]) -> None:
        self._menus[scope, language] = commands

    def get(self, scope: Scope, language: str) -> list[Command]:
        return list(self._menus.get((scope, language), []))

    def in_private_chat(self, chat_id: int, language: str) -> list[Command]:
        """Returns the menu that a person sees: of the narrowest scope, in their language if there is one."""
        for scope in (Scope("chat", chat_id), Scope("all_private_chats"), Scope("default")):
            if commands := self.get(scope, language.partition("-")[0]) or self.get(scope, ""):
                return commands
        return []


def scope_in(params: Params) -> Scope:
    scope = Params(params.mapping("scope") or {"type": "default"})
    kind = scope.text("type")
    if kind in _BROAD_SCOPES:
        return Scope(kind)
    if kind in _CHAT_SCOPES and scope.integer("chat_id"):
        return Scope(kind, scope.integer("chat_id"), scope.integer("user_id"))
    raise bad_request("can't parse BotCommandScope: Unsupported type specified")


def language_in(params: Params) -> str:
    language = params.text("language_code")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language


def commands_in(params: Params) -> list[Command]:
    commands = params.values.get("commands", [])
    if not isinstance(commands, list):
        raise bad_request("can't parse commands JSON object")
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    return [_command(fields) for fields in commands]


def _command(fields: object) -> Command:
    match fields:
        case {"command": str(name), "description": str(description)}:
            name = name.removeprefix("/")
            if not _NAME.fullmatch(name):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < len(description.strip()) <= MAX_DESCRIPTION:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
            return Command(name, description)
    raise bad_request("can't parse BotCommand: expected a command and a description")

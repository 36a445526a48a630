"""The table of Bot API methods, and those of them that write in no chat."""

from collections.abc import Callable

from rehearsal.telegram import posting
from rehearsal.telegram.files import MAX_DOWNLOAD
from rehearsal.telegram.group import Group
from rehearsal.telegram.menus import Scope, commands_in, language_in, scope_in
from rehearsal.telegram.params import Params
from rehearsal.telegram.private import PrivateChat
from rehearsal.telegram.text import utf16_length
from rehearsal.telegram.updates import MAX_BATCH
from rehearsal.telegram.wire import ApiError, Json, bad_request, conflict, present
from rehearsal.telegram.world import World

MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120

_GIFTS = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")


def get_me(world: World, params: Params) -> Json:
    return world.bot.to_json() | {"can_join_groups": True, "can_read_all_group_messages": False}


async def get_updates(world: World, params: Params) -> list[Json]:
    _allow_updates(world, params)
    return await world.updates.poll(
        params.integer("offset"), params.integer("limit", MAX_BATCH), params.integer("timeout")
    )


def set_webhook(world: World, params: Params) -> bool:
    """Records the webhook, and never calls it."""
    url = params.text("url")
    if not url:
        return delete_webhook(world, params)
    if not url.startswith("https://"):
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    delete_webhook(world, params)
    _allow_updates(world, params)
    world.updates.webhook = url
    world.updates.end_poll(conflict("terminated by setWebhook request"))
    return True


def delete_webhook(world: World, params: Params) -> bool:
    world.updates.webhook = ""
    if params.flag("drop_pending_updates"):
        world.updates.drop_pending()
    return True


def get_webhook_info(world: World, params: Params) -> Json:
    return {
        "url": world.updates.webhook,
        "has_custom_certificate": False,
        "pending_update_count": world.updates.unconfirmed,
        **present(allowed_updates=world.updates.allowed),
    }


def get_file(world: World, params: Params) -> Json:
    file = world.files.find(params.text("file_id"))
    if file is None:
        raise bad_request("invalid file_id")
    if len(file.content) > MAX_DOWNLOAD:
        raise bad_request("file is too big")
    return file.to_json() | {"file_path": world.files.address_of(file)}


def get_chat(world: World, params: Params) -> Json:
    chat = world.chat_in(params)
    chat.check_visible()
    info = chat.to_json() | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFTS, False),
    }
    if pinned := chat.cached_pin:
        info["pinned_message"] = pinned.to_json()
    if isinstance(chat, Group):
        # The rights of plain members, which are the bot's own unless it is an admin.
        members_pin = chat.can_pin and not chat.bot_is_admin
        info["permissions"] = {"can_send_messages": True, "can_pin_messages": members_pin}
    return info


def get_chat_member(world: World, params: Params) -> Json:
    chat = world.chat_in(params)
    chat.check_visible()
    user_id = params.integer("user_id")
    if user_id == world.bot.id:
        return chat.membership(world.bot)
    if isinstance(theirs := world.chats.get(user_id), PrivateChat):
        return chat.membership(theirs.person)
    raise bad_request("user not found")


def set_my_commands(world: World, params: Params) -> bool:
    world.menus.put(_scope(world, params), language_in(params), commands_in(params))
    world.changed()
    return True


def delete_my_commands(world: World, params: Params) -> bool:
    world.menus.put(_scope(world, params), language_in(params), [])
    world.changed()
    return True


def get_my_commands(world: World, params: Params) -> list[Json]:
    return [command._asdict() for command in world.menus.get(_scope(world, params), language_in(params))]


def set_my_description(world: World, params: Params) -> bool:
    language_in(params)
    if utf16_length(params.text("description")) > MAX_DESCRIPTION:
        raise bad_request("BOT_DESC_INVALID")
    return True


def set_my_short_description(world: World, params: Params) -> bool:
    language_in(params)
    if utf16_length(params.text("short_description")) > MAX_SHORT_DESCRIPTION:
        raise bad_request("BOT_SHARETEXT_INVALID")
    return True


def _allow_updates(world: World, params: Params) -> None:
    """Stores which kinds of update the bot wants. That holds until a later call names others."""
    if isinstance(kinds := params.values.get("allowed_updates"), list):
        world.updates.allowed = kinds


def _scope(world: World, params: Params) -> Scope:
    scope = scope_in(params)
    if scope.chat_id:
        world.chat_in(Params(params.mapping("scope"))).check_visible()
    return scope


# None of these awaits, so each call is atomic. Only getUpdates waits.
_INSTANT: dict[str, Callable[[World, Params], object]] = {
    "getMe": get_me,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "sendMessage": posting.send_message,
    "sendDocument": posting.send_document,
    "sendPhoto": posting.send_photo,
    "editMessageText": posting.edit_message_text,
    "editMessageReplyMarkup": posting.edit_message_reply_markup,
    "deleteMessage": posting.delete_message,
    "pinChatMessage": posting.pin_chat_message,
    "unpinChatMessage": posting.unpin_chat_message,
    "answerCallbackQuery": posting.answer_callback_query,
    "getFile": get_file,
    "getChat": get_chat,
    "getChatMember": get_chat_member,
    "setMyCommands": set_my_commands,
    "deleteMyCommands": delete_my_commands,
    "getMyCommands": get_my_commands,
    "setMyDescription": set_my_description,
    "setMyShortDescription": set_my_short_description,
}
_SPELLINGS = {method.lower(): method for method in (*_INSTANT, "getUpdates")}


def canonical(method: str) -> str:
    """Returns the usual spelling of a method's name, which Telegram takes in any letter case."""
    return _SPELLINGS.get(method.lower(), method)


async def call(world: World, method: str, params: Params) -> object:
    if method == "getUpdates":
        return await get_updates(world, params)
    if method not in _INSTANT:
        raise ApiError(404, "Not Found")
    return _INSTANT[method](world, params)

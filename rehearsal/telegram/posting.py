"""The Bot API methods that write in a chat."""

from datetime import timedelta

from rehearsal.telegram.chat import Chat, ChatMessage
from rehearsal.telegram.files import File, check_upload
from rehearsal.telegram.group import Group
from rehearsal.telegram.keyboards import inline_rows, reply_rows
from rehearsal.telegram.markup import parse_html
from rehearsal.telegram.params import Params
from rehearsal.telegram.text import Text, utf16_length
from rehearsal.telegram.updates import PRESS_LIFETIME
from rehearsal.telegram.wire import Json, bad_request
from rehearsal.telegram.world import World

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100
MAX_ANSWER = 200
DELETABLE_FOR = timedelta(hours=48)


def send_message(world: World, params: Params) -> Json:
    return _send(world, params, _text(params))


def send_document(world: World, params: Params) -> Json:
    return _send(world, params, _caption(params), _file(world, params, "document"))


def send_photo(world: World, params: Params) -> Json:
    return _send(world, params, _caption(params), _file(world, params, "photo"))


def edit_message_text(world: World, params: Params) -> Json:
    body = _text(params)
    message = _editable(world, params)
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return _edit(world, params, message, body)


def edit_message_reply_markup(world: World, params: Params) -> Json:
    message = _editable(world, params)
    return _edit(world, params, message, message.body)


def delete_message(world: World, params: Params) -> bool:
    chat = world.chat_in(params)
    chat.check_visible()
    message = _message(chat, params, "delete")
    allowed = message.from_bot or not isinstance(chat, Group) or chat.bot_is_admin
    if not allowed or world.clock.now() - message.at > DELETABLE_FOR:
        raise bad_request("message can't be deleted")
    chat.delete(message)
    return True


def pin_chat_message(world: World, params: Params) -> bool:
    chat = _pinnable(world, params)
    silent = params.flag("disable_notification") or not isinstance(chat, Group)
    message = _message(chat, params, "pin")
    if message in chat.pinned:
        raise bad_request("CHAT_NOT_MODIFIED")
    chat.pin(message, silent=silent)
    return True


def unpin_chat_message(world: World, params: Params) -> bool:
    chat = _pinnable(world, params)
    if chat.newest_pin and not params.integer("message_id"):
        chat.unpin(chat.newest_pin)
    else:
        chat.unpin(_message(chat, params, "unpin"))
    return True


def answer_callback_query(world: World, params: Params) -> bool:
    query_id, text = params.text("callback_query_id"), params.text("text")
    press = world.open_presses.get(query_id)
    if press is None or world.clock.now() - press.at > PRESS_LIFETIME:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    if utf16_length(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    del world.open_presses[query_id]
    press.answered, press.answer, press.alert = True, text or None, params.flag("show_alert")
    if text:
        press.chat.record(f"{world.bot.first_name} shows {'an alert' if press.alert else 'a toast'}", [text])
    else:
        world.changed()
    return True


def _send(world: World, params: Params, body: Text, file: File | None = None) -> Json:
    markup = params.mapping("reply_markup")
    rows, keyboard = inline_rows(markup), reply_rows(markup)
    chat = world.chat_in(params)
    chat.check_writable()
    thread = params.integer("message_thread_id") or None
    if thread and thread not in chat.topics:
        raise bad_request("message thread not found")
    world.limits.spend(chat.id)
    message = chat.draft(world.bot, body)
    message.rows, message.file, message.thread = rows, file, thread
    message.silent = params.flag("disable_notification")
    # Telegram edits only a message that has inline buttons or no markup at all.
    message.editable = not markup or "inline_keyboard" in markup
    chat.post(message, keyboard)
    return message.to_json()


def _edit(world: World, params: Params, message: ChatMessage, body: Text) -> Json:
    markup = params.mapping("reply_markup")
    if markup and "inline_keyboard" not in markup:
        raise bad_request("inline keyboard expected")
    rows = inline_rows(markup)
    world.limits.spend(message.chat.id)
    if (body, rows) == (message.body, message.rows):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly the same "
            "as a current content and reply markup of the message"
        )
    message.chat.edit(message, body, rows)
    return message.to_json()


def _editable(world: World, params: Params) -> ChatMessage:
    chat = world.chat_in(params)
    chat.check_writable()
    message = _message(chat, params, "edit")
    if not (message.from_bot and message.editable):
        raise bad_request("message can't be edited")
    return message


def _pinnable(world: World, params: Params) -> Chat:
    chat = world.chat_in(params)
    world.limits.check_pin()
    if not isinstance(chat, Group):
        chat.check_writable()
        return chat
    chat.check_visible()
    if not chat.can_pin:
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat


def _message(chat: Chat, params: Params, verb: str) -> ChatMessage:
    if message := chat.find(params.integer("message_id")):
        return message
    if params.integer("message_id") in chat.deleted_but_cached:
        raise bad_request("MESSAGE_ID_INVALID")
    raise bad_request(f"message to {verb} not found")


def _text(params: Params) -> Text:
    text = _formatted(params, "text")
    if not text.plain:
        raise bad_request("message text is empty")
    if utf16_length(text.plain) > MAX_TEXT:
        raise bad_request("message is too long")
    return text


def _caption(params: Params) -> Text:
    caption = _formatted(params, "caption")
    if utf16_length(caption.plain) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return caption


def _formatted(params: Params, name: str) -> Text:
    mode = params.text("parse_mode").lower()
    if mode not in ("", "html"):
        raise bad_request("unsupported parse_mode")
    text = (parse_html(params.text(name)) if mode else Text(params.text(name))).trimmed()
    # Telegram may drop the surplus in silence. Refusing it makes the loss visible.
    if len(text.entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    return text


def _file(world: World, params: Params, kind: str) -> File:
    is_photo = kind == "photo"
    if upload := params.upload(kind):
        check_upload(upload.content, is_photo=is_photo)
        return world.files.add(upload.name, upload.content, is_photo=is_photo)
    if not params.text(kind):
        raise bad_request(f"there is no {kind} in the request")
    # A URL ends here too: the local Telegram never calls out.
    file = world.files.find(params.text(kind))
    if file is None or file.is_photo != is_photo:
        raise bad_request("wrong file identifier/HTTP URL specified")
    return file

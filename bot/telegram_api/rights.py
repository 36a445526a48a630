"""What the bot may do in a group."""

from telegram import Bot, ChatMemberAdministrator, ChatMemberBanned, ChatMemberLeft, ChatMemberRestricted


async def missing_rights(bot: Bot, chat_id: int) -> list[str]:
    """Lists what the bot lacks in a group, as the endings of `trouble-` keys in the catalogues."""
    member = await bot.get_chat_member(chat_id, bot.id)
    if isinstance(member, ChatMemberBanned | ChatMemberLeft):
        return ["kicked"]
    if isinstance(member, ChatMemberAdministrator):
        return [] if member.can_pin_messages else ["pin"]
    # A bot that is no admin cannot count on pinning, whatever the group allows its members.
    is_muted = isinstance(member, ChatMemberRestricted) and not member.can_send_messages
    return ["rights", "pin"] if is_muted else ["pin"]

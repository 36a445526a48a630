here-in-private = Add me to the { $audience ->
    [club] players'
   *[students] students'
} group, make me an admin who may pin messages, and send <code>/here@{ $bot }</code> in that group, or in the topic that I should use.
here-done = ✅ Announcements and boards will appear here.
trouble-pin = ⚠ I may not pin the boards in the group chat. Make me an admin with the right to pin messages.
trouble-rights = ⚠ I may not write in the group chat. Allow me to send messages there, or make me an admin.
trouble-kicked = ⚠ I have been removed from the group chat. Add me again, or send <code>/here@{ $bot }</code> in another group.
trouble-refused = ⚠ Telegram does not let me post in the group chat. The log on the server has its reason. Send <code>/here@{ $bot }</code> in a group where I may write.
trouble-chat-not-found = ⚠ I cannot find the group chat. Add me to the group, and send <code>/here@{ $bot }</code> there.
trouble-topic-not-found = ⚠ My topic in the group chat is closed or gone. Send <code>/here@{ $bot }</code> in another topic.

staff-command-here = Send in a group to put the boards there

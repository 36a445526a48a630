# What `doctor` prints, and the control page shows.

check-database = Database
check-organisers = Organisers
check-tournament = Tournament
check-zone = Time zone
check-group = Group chat
check-token = Token
check-clock = Clock
check-telegram = Telegram

check-no-organiser = None. { $medium ->
    [page] Open the link above in Telegram.
   *[terminal] Start `novuss-bot run`, and open the link that it prints.
}
check-no-tournament = None. Send /new to the bot{ $medium ->
    [page] .
   *[terminal] , or run `novuss-bot new FILE`.
}
check-tournament-is = “{ $name }”{ $medium ->
    [page] {""}
   *[terminal] {" "}({ $phase })
}
check-zone-is = { $zone }, where it is { $time }. If that is wrong, set this computer's clock, or the time zone in /settings.
check-no-group = None, so there are no boards. To have them, send /here@{ $bot } in a group.
check-group-works = { $medium ->
    [page] The
   *[terminal] { $chat }; the
} bot may post and pin
check-group-lost = { $error }. Add the bot to the group, and send /here@{ $bot } there.
check-token-refused = Telegram refuses it. Copy { $medium ->
    [page] it
   *[terminal] NOVUSS_TOKEN
} again from @BotFather.
check-clock-right = No difference of over a minute from Telegram's was seen
check-clock-wrong = This computer's clock is { $error }. The bot goes by Telegram's, but set it right.
check-no-answer = No answer from { $url } ({ $error }). Check the network{ $medium ->
    [page] .
   *[terminal] {" "}and NOVUSS_API_URL.
}

call-aloud = 📢 Call aloud to <b>Table { $table }</b>: <b>{ $names }</b>. I cannot reach them on Telegram.
stop-aloud = 📢 Tell them aloud to stop playing on <b>Table { $table }</b>: <b>{ $names }</b>. I cannot reach them on Telegram.

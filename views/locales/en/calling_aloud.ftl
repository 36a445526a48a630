call-aloud = 📢 Call aloud to <b>Table { $table }</b>: <b>{ $names }</b>.
stop-aloud = 📢 Tell them aloud to stop playing on <b>Table { $table }</b>: <b>{ $names }</b>.

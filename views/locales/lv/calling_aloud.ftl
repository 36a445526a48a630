call-aloud = 📢 Izsauc skaļi pie <b>{ $table }. galda</b>: <b>{ $names }</b>.
stop-aloud = 📢 Pasaki skaļi, ka spēle pie <b>{ $table }. galda</b> jāpārtrauc: <b>{ $names }</b>.

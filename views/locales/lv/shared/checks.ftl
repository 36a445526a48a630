check-database = Datubāze
check-organisers = Organizatori
check-tournament = Turnīrs
check-zone = Laika josla
check-group = Grupas čats
check-token = Atslēga
check-clock = Pulkstenis
check-telegram = Telegram

check-no-organiser = Nav. { $medium ->
    [page] Atver augstāk redzamo saiti lietotnē Telegram.
   *[terminal] Palaid `novuss-bot run` un atver izdrukāto saiti.
}
check-no-tournament = Nav. Nosūti botam /new{ $medium ->
    [page] .
   *[terminal] {" "}vai palaid `novuss-bot new FILE`.
}
check-tournament-is = “{ $name }”{ $medium ->
    [page] {""}
   *[terminal] {" "}({ $phase })
}
check-zone-is = { $zone }, kur šobrīd ir { $time }. Ja tā nav, noregulē datora pulksteni vai nomaini laika joslu: /settings.
check-no-group = Nav, tāpēc nav arī piesprausto tabulu. Lai tās būtu, nosūti grupā /here@{ $bot }.
check-group-works = { $medium ->
    [page] Bots
   *[terminal] { $chat }; bots
} drīkst rakstīt un piespraust ziņas
check-group-lost = { $error }. Pievieno botu grupai un nosūti tur /here@{ $bot }.
check-token-refused = Telegram to nepieņem. Vēlreiz nokopē { $medium ->
    [page] to
   *[terminal] NOVUSS_TOKEN
} no @BotFather.
check-clock-right = Atšķirība no Telegram laika nepārsniedz minūti
check-clock-wrong = Šī datora pulkstenis { $error }. Bots vadās pēc Telegram laika, tomēr noregulē to.
check-no-answer = { $url } neatbild ({ $error }). Pārbaudi interneta savienojumu{ $medium ->
    [page] .
   *[terminal] {" "}un NOVUSS_API_URL.
}

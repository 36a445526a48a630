privacy =
    <b>Kas tiek glabāts</b>
    Ja piesakies: tavs vārds{ $has_faculty ->
        [no] {""}
       *[yes] , fakultāte
    }{ $has_student_id ->
        [no] {""}
       *[yes] , studenta apliecības numurs
    }{ $has_category ->
        [yes] , kategorija
       *[no] {""}
    } un rezultāti. Par ikvienu, kas šeit raksta: Telegram lietotāja ID, valoda un atbildes vēl nepabeigtā anketā. Par tiesnešiem un organizatoriem arī vārds lietotnē Telegram. Ja lūdz paziņot par nākamo turnīru, arī šo vēlmi, līdz esmu uzrakstījis.

    <b>Kas to redz</b>
    Vārds{ $has_faculty ->
        [no] {""}
       *[yes] , fakultāte
    }{ $has_category ->
        [yes] , kategorija
       *[no] {""}
    } un rezultāti ir publiski: grupas čatā, foajē ekrānā un dokumentos.{ $has_student_id ->
        [no] {""}
       *[yes] {" "}Apliecības numuru redzi tikai tu, tiesneši un organizatori, bet protokolā arī sporta centrs.
    }

    <b>Cik ilgi</b>
    { $has_student_id ->
        [no] {""}
       *[yes] Apliecību numurus izdzēš { $days ->
            [one] { $days } dienu
           *[other] { $days } dienas
        } pēc turnīra.{" "}
    }Rezultāti paliek. Ja nepiesakies, tevi aizmirstu 30 dienas pēc tavas pēdējās ziņas. Rezerves kopijās paliek tas, kas bija saglabāts to izveides brīdī, līdz organizatori tās izdzēš.

    Ar /forgetme jebkurā brīdī vari izdzēst savu vārdu{ $has_student_id ->
        [no] {""}
       *[yes] , apliecības numuru
    } un konta datus. Vispirms pateikšu, kam jāpaliek.
privacy-regulars =
    <b>Pastāvīgie spēlētāji</b>
    Klubs atceras savus spēlētājus nākamajiem turnīriem: vārdu, kategoriju un reitingu, ja tādi ir, Telegram kontu un iegūtās vietas. Sezonas tabula ir publiska. /forgetme tevi izdzēš arī no tiem, un tavas vietas paliek ar numuru. Kam nav Telegram, var to lūgt organizatoram.
privacy-fee = Tiesneši atzīmē, vai dalības maksa ir samaksāta. To redzi tikai tu, tiesneši un organizatori.
forget-effect-regular = Tevi izdzēsīs arī no kluba pastāvīgajiem spēlētājiem, un tavas vietas sezonās paliks ar numuru.
forget-spares-regular = Kluba spēlētājs { $regular } ar šo kontu nav spēlējis, tāpēc netiks izdzēsts. Ja tas esi tu, lūdz to izdarīt organizatoram.
forget-confirm = Dzēst tavu vārdu{ $has_student_id ->
    [no] {""}
   *[yes] , apliecības numuru
} un konta datus no šī un visiem agrākajiem turnīriem? To nevarēs atsaukt.
forget-effect-before = Tu arī izstāsies.
forget-effect-playing = Tu arī izstāsies, un { $format ->
    [swiss] jau salozētā spēlē tev ieskaitīs neierašanos, ja vien pārus nesaliks no jauna
   *[other] atlikušajās spēlēs tev ieskaitīs neierašanos
}.
forget-passed-on = Tava spēle jau notiek. Tiklīdz tā būs noslēgta, izdzēsīšu tavus datus un tev uzrakstīšu.
button-forget = Jā, dzēst manus datus
forgotten = Gatavs: tavi dati ir izdzēsti. Jau nosūtītās ziņas čatos paliek.

log-Forgotten = izdzēsa datus: { $player }

command-privacy = Kas par mani tiek glabāts
command-forgetme = Dzēst manus datus
forget-stays =
    <b>Kas paliks</b>
    • Tavi rezultāti ar dalībnieka numuru. Turnīros, kuros biji izlozē, pie tiem paliks arī { $audience ->
        [club] ieskaitēm vajadzīgās ziņas, piemēram, kategorija.
       *[students] fakultāte un kategorija, ja tādas bija.
    }
    • Jau nosūtītās ziņas un dokumenti, kā arī organizatoru rezerves kopijas. No savām tabulām tavu vārdu noņemšu, taču vecākajām varu netikt klāt: tās lūdz izdzēst organizatoram.
    • Viesa pieteikums, kas nekad nav bijis piesaistīts šim kontam.
forget-effect-qualified = Tu arī izstāsies.
forget-after-the-end = Tavus datus izdzēsīšu, tiklīdz turnīrs beigsies līdz ar iesāktajām spēlēm, un tev uzrakstīšu. Ja tas tomēr turpināsies, tu arī izstāsies.

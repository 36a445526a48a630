rules-in-short =
    <b>Novuss īsumā</b>
    Divi spēlētāji stāv viens otram pretī pie kvadrātveida galda ar maisiņu katrā stūrī, un katram ir astoņi kauliņi, kas sākumā stāv pie pretējās apmales. Ar kiju tu sit pa ripu tā, lai tā iedzītu tavus kauliņus maisiņos. Ja iesit kauliņu bez pārkāpuma, sit vēlreiz; citādi kārta ir pretiniekam. Uzvar tas, kurš pirmais iesit visus savus kauliņus.
rules-choose = { $audience ->
        [club] Izvēlies tēmu vai meklē pēc vārda: /rules_sods.
       *[students] Izvēlies tēmu vai meklē pēc vārda vai punkta numura: /rules_sods, /rules_7_21. Numuri norāda uz nolikumu, bet rīkotāju noteikumi to papildina.
    }
rules-not-found = Par “{ $query }” noteikumos neko neatradu.
rules-back = ‹ Visas tēmas
# A club does not play by the regulation, so its passages carry no clause numbers.
rules-clause = { $audience ->
        [club] { $text }
       *[students] <b>{ $clauses }</b> { $text }
    }
rules-reading = <b>Mūsu skaidrojums</b> <i>(par { $clauses })</i>
    { $text }
rules-house-rule = { $audience ->
        [club] { $text }
       *[students] <b>Rīkotāju noteikums</b> <i>(papildina { $clauses })</i>
            { $text }
    }
rules-change = { $audience ->
        [club] { $text }
       *[students] <b>Šajā turnīrā</b> <i>({ $clauses } vietā)</i>
            { $text }
    }

## Topics. Keywords are never shown: they steer the search.

rules-title-setup = Spēles sākums
rules-keywords-setup = galds sākums sākt sāk pirmais izsitiens tiesības kauliņš novietojums izvietot salikt rinda puse viduslīnija
rules-title-stroke = Kā sist
rules-keywords-stroke = sitiens sist sit ripa kija roka pirksts sērija gājiens maisiņš caurums apmale borts zona
rules-title-dark = Tumšie un gaišie kauliņi
rules-keywords-dark = tumšais gaišais tumšie gaišie laukums vidusaplis aplis centrs tiešais atsitiens
rules-title-fouls = Pārkāpumi
rules-keywords-fouls = pārkāpums sods sodīt kļūda pareizs atļauts aizliegts drīkst nedrīkst
rules-title-jumps = Ja kauliņš izlec
rules-keywords-jumps = izlec izlēca izlēkt pārlec pārlēkt uzlec uzlēkt lēciens nokrīt izkrīt grīda virsū
rules-title-winning = { $usual_matches ->
        [no] { $format ->
            [knockout] Uzvara spēlē
            [double_elimination] Uzvara spēlē
           *[other] Seti un punkti
        }
       *[yes] Uzvara setā
    }
rules-keywords-winning = uzvara uzvarēt uzvarētājs zaudēt zaudējums sets spēle punkti pārspēle neizšķirts
rules-title-slow = Laika vilcināšana
rules-keywords-slow = laiks vilcināšana vilcināt kavēšana lēns sekunde brīdinājums
rules-title-referees = Tiesneši
rules-keywords-referees = tiesnesis galvenais apstrīdēt strīds protests labojums labot rezultāts organizators rīkotājs
rules-title-event = { $audience ->
        [club] Kur un kad
       *[students] Kāpēc, kur un kad
    }
rules-keywords-event = mērķis veselīgs norise kur kad datums foajē zāle atklāšana rīko
rules-title-entry = Pieteikšanās, reģistrācija
rules-keywords-entry = pieteikums pieteikšanās pieteikties termiņš reģistrācija reģistrēties nokavēt kavētājs students apliecība dalībnieks gaidīšana
rules-title-groups = { $format ->
        [groups] Apakšgrupas un izloze
       *[other] Sistēma un izloze
    }
rules-keywords-groups = atsevišķi sievietes pamatturnīrs apakšgrupa grupa izloze izlozēt nejaušs sēkla formāts šveices riņķa sistēma pāri izsēšana izsēt reitings grozs mīnusi zars
rules-title-ties = Vienādi punkti
rules-keywords-ties = vienāds loze izšķirošā savstarpējā starpība buholca bergera progresīvais koeficients
rules-title-pauses = Pārtraukumi
rules-keywords-pauses = pārtraukums pauze atpūta atpūsties tualete pusdienas iziet
rules-title-absence = Neierašanās, izstāšanās
rules-keywords-absence = neierašanās neierasties neieradās izstāšanās izstāties aiziet prombūtne
rules-title-playoff = { $advance ->
        [0] Vietas un balvas
       *[other] Izslēgšanas spēles, balvas
    }
rules-keywords-playoff = izslēgšana fināls pusfināls ceturtdaļfināls trešā bronza balva apbalvošana diploms kategorija
rules-title-faculties = Fakultāšu ieskaite
rules-keywords-faculties = fakultāte fakultāšu ieskaite rektors kauss

## The regulation, retold

rules-1-1 = Turnīrs notiek, lai novusu spēlētu vairāk RTU studentu.
rules-1-2 = Savā starpā sacenšas gan spēlētāji, gan fakultātes.
rules-1-3 = Turnīrs arī mudina dzīvot veselīgi.
rules-1-4 = Tavs sniegums var palīdzēt tavai fakultātei Rektora kausā.
rules-2-1 = { $venue ->
        [unset] Norises vietu rīkotāji vēl nav paziņojuši.
       *[other] Norises vieta: { $venue }
    }
rules-2-2 = { $starts_at ->
        [unset] Datumu rīkotāji vēl nav noteikuši.
       *[other] Pirmās spēles: { $starts_at }.
    }
rules-3-1 = { $organisers ->
        [unset] Rīkotāji šeit nav norādīti.{ $audience ->
            [club] {""}
           *[students] {" "}Nolikumā minētas divas RTU studentu pašpārvaldes.
        }
       *[other] Turnīru rīko: { $organisers }
    }
rules-4-1 = Turnīram ir savi tiesneši{ $players_report ->
        [yes] {""}
       *[no] , kas uzrauga visas spēles
    }.
rules-5-1 = Lai piedalītos, tev jāstudē RTU.
rules-5-2 = Katrs spēlē par sevi: kur nolikumā teikts “komanda”, tur domāts viens spēlētājs.
rules-6-1 = Lai piedalītos, piesakies iepriekš: ar /apply vai rīkotāju tīmekļa anketā, ja tāda ir.
rules-6-2 = { $applications_close ->
        [unset] Pieteikšanās termiņš vēl nav noteikts.
       *[other] Pieteikšanās termiņš: { $applications_close }.
    }
rules-7-1 = Spēlē tiekas divi cilvēki, bez pāriniekiem.
rules-7-2 = Pie galda pēdējais vārds pieder tiesnešiem, un to pārsūdzēt nevar. Ja kāds noteikums tev nav skaidrs, jautā galvenajam tiesnesim.
rules-7-3 = Saliec savus kauliņus un apej galdam otrā pusē, lai tie būtu tev tālākajā malā. Sāk tas, kuram ir pirmā sitiena tiesības: viņš noliek ripu savā apmales zonā (joslā gar sev tuvāko apmali) un ar kiju raida to uz saviem kauliņiem.
rules-7-4 = Sākumā tavi astoņi kauliņi stāv ciešā rindā pie apmales: četri pa kreisi no viduslīnijas un četri pa labi.
rules-7-5 = Tavam <b>tumšajam laukumam</b> ir divas daļas: apmales zona tavā pusē un viss, kas ir vidusapļa iekšpusē.
rules-7-6 = Tavs kauliņš ir <b>tumšais</b>, ja tas atrodas tavā tumšajā laukumā. Ja šaubies, paskaties kauliņa caurumā: ja tur redzama laukuma līnija, kauliņš nav tumšais.
rules-7-7 = Visi pārējie tavi kauliņi uz galda ir <b>gaišie</b>.
rules-7-8 = To, vai sitiens ir pareizs, izšķir ripas pirmais pieskāriens. { $audience ->
        [club] Pareizs ir atsitiens pa jebkuru tavu kauliņu, kā arī trīs tālāk minētie sitieni. Jebkurš cits ir pārkāpums.
       *[students] Nolikums šeit min trīs pareizus sitienus, bet 7.17 atļauj arī atsitienus.
    }
rules-7-8-1 = Pareizi: no visiem kauliņiem ripa vispirms trāpa kādam tavam gaišajam.
rules-7-8-2 = Pareizi, ja gaišo kauliņu tev vairs nav: ripa nonāk līdz tālākajai apmalei, pa ceļam neaizķerot nevienu kauliņu.
rules-7-8-3 = Pareizi: ripa atlec no sānu apmales un tad trāpa tavam kauliņam vidusaplī.
rules-7-9 = Spēli izšķir viens sets. Apakšgrupā par uzvaru tu saņem { $win } punktus, par zaudējumu { $loss }, bet par neierašanos { $absent }, tāpēc atnākt un spēlēt ir vērts vienmēr.
rules-7-10 = Pirms katra sitiena tu izvēlies, kur savā apmales zonā nolikt ripu. Tai jābūt skaidri iekšpusē: ripas caurumā nedrīkst redzēt nevienu zonas līniju.
rules-7-11 = Liec ripu guļus, nevis uz šķautnes, un neizkustini nevienu kauliņu. Arī sākot slīdēt, tā nedrīkst aizķert kauliņus, kas atrodas tavā apmales zonā.
rules-7-12 = Roku, uz kuras balsti kiju, turi uz apmales. Spēles laukumam ar tās pirkstiem nepieskaries.
rules-7-13 = Ja bez pārkāpuma iesit maisiņā vismaz vienu kauliņu, sit vēlreiz. Šādu sitienu virkni sauc par sēriju.
rules-7-14 = Ja kauliņš paliek virsū citam, noliec to blakus tajā pusē, uz kuru tas sasvēries, un pārējos neaiztiec. Ja tur nav vietas, izmanto tuvāko brīvo. Kauliņš, kas palicis uz ripas, ieņem ripas vietu. Ja kauliņš vai ripa izlido, pret kaut ko atsitas un atgriežas, tas tik un tā skaitās izlēcis no galda.
rules-7-15 =
    Izlēcis ir arī kauliņš vai ripa, kas apstājas uz apmales. Izlēkušu kauliņu, vienalga, kura tas ir, liek pirmajā brīvajā no šīm vietām:
    1. pašā centrā, lai caurumā būtu redzams līniju krustpunkts;
    2. uz krusta līnijas tajā pusē, kur tas izlēca, no iekšpuses pie vidusapļa;
    3. citā vietā, kur krusta līnija sastop apli;
    4. uz krusta līnijas pusceļā starp kauliņu centrā un kauliņu pie apļa, sākot ar pusi, kur tas izlēca.
    Ja tas izlēca pāri stūrim un centrs ir aizņemts, to liek pie apļa uz diagonāles, kas ved uz šo stūri. Ja reizē izlēca vairāki, centrs pienākas tam, kuram ripa trāpīja pirmajam.
rules-7-16 = Tieši tu drīksti mērķēt tikai uz saviem gaišajiem kauliņiem. Kad ripa kādam no tiem ir pieskārusies, tālāk tā drīkst trāpīt arī pretinieka kauliņiem.
rules-7-17 = Ar atsitienu no apmales vari sist jebkuru savu kauliņu, arī tumšo.
rules-7-18 = Ja ar pārkāpumu iedzen pretinieka kauliņu tumšajā laukumā, to noliek atpakaļ, un tu saņem sodu. Viss pārējais, kas izkustējās, paliek tur, kur apstājās.
rules-7-19 = Galdu nestum un nebīdi.
rules-7-20 = Sets ir tavs, ja visi tavi kauliņi nonāk maisiņos ātrāk nekā pretinieka.
rules-7-21 = Ir viens izņēmums. Ja spēles sācējs jau pirmajā sērijā iesit visus astoņus, pretinieks vēl dabū vienu sēriju atbildei. Ja arī viņš iesit visus astoņus, ir pārspēle, kurā maināties pusēm un sāk otrs. { $most_sets ->
        [1] Tāpēc neizšķirtu nav.
       *[other] Tāpēc sets nebeidzas neizšķirti.
    }
rules-7-22 = Nevilcini laiku, piemēram, ilgi domājot vienkāršā situācijā, atkal un atkal pārliekot ripu vai bezgalīgi mērķējot. Vispirms tiesnesis tevi brīdina, un tad tev sitienam ir piecas sekundes. Ja nepaspēj, tu zaudē sitienu un saņem soda kauliņu, kas arī būs jāiesit. Līdz šīs spēles beigām tas pats notiek ikreiz, kad tev vajag vairāk par 30 sekundēm. Laiks rit, tiklīdz ripa ir tev rokā vai atrodas tavā pusē un nekas tev netraucē.
rules-8-1 = { $check_in ->
        [none] { $audience ->
            [club] Uz vietas reģistrēties nevajag.
           *[students] Nolikums paredz reģistrāciju uz vietas, taču šoreiz tā nav vajadzīga.
        }
       *[other] { $check_in_opens ->
            [unset] Reģistrācija notiek turnīra dienā tieši pirms izlozes.
           *[other] Reģistrācijas sākums: { $check_in_opens }. Tā beidzas ar izlozi: { $draw_at }.
        }
    }
rules-8-2 = { $draw_at ->
        [unset] Turnīru atklāj ar izlozi.
       *[other] Turnīru atklāj ar izlozi: { $draw_at }.
    }
rules-8-3 = Vakars sākas apakšgrupās. Tur gūtie punkti nosaka, kurš tiek uz izslēgšanas spēlēm, un to apjoms ir atkarīgs no dalībnieku skaita.
rules-8-4 = To, kurā apakšgrupā tu nonāc, nosaka tikai nejaušība.
rules-9-1 = { $audience ->
        [club] Pirmo trīs vietu ieguvēji saņem diplomu.
       *[students] Pirmo trīs vietu ieguvēji saņem diplomu un balvu.
    }
rules-10-1 = Ja vajag, rīkotāji drīkst turnīru pārcelt vai grozīt tā noteikumus.
rules-10-2 = Noteikumi uz tevi attiecas arī tad, ja tos neizlasi.

## Where we read the regulation otherwise than it is written

rules-only-light = Nolikuma angļu teksts ļauj ar tiešu sitienu sist jebkuru savu kauliņu. Mēs uzskatām, ka ir izkritis vārds “gaišos”: latviešu noteikumos tas ir, un bez tā tumšie kauliņi ne ar ko neatšķirtos.
rules-rebounds = Ja būtu tikai trīs 7.8 gadījumi, vairums atsitienu nebūtu atļauti. Mēs šo sarakstu neuzskatām par pilnīgu: pareizs ir arī atsitiens pa jebkuru tavu kauliņu. Sitiens, ko neatļauj neviens no abiem punktiem, ir pārkāpums.
rules-whole-set = Angļu tekstu var saprast tā, ka vēlreiz spēlē tikai pretinieks. Mēs sekojam latviešu noteikumiem: setu no jauna sāk abi.

## House rules

rules-opening-stroke = Pirmajam sitienam jeb izsitienam īpašu noteikumu nav. Visi tavi kauliņi ir gaišie, tāpēc drīksti mērķēt tieši uz rindu. Ja kādu iesit bez pārkāpuma, turpini; citādi sāk pretinieks.
rules-cost-of-foul = Pēc pārkāpuma tava kārta beidzas, un bieži tu saņem arī <b>soda kauliņu</b>, kas būs jāiesit papildus. { $audience ->
        [club] Federācijas noteikumi (novuss-sport.org) to paredz, piemēram, ja ripa iekrīt maisiņā vai izlec no galda.
       *[students] Nolikums sodu min tikai 7.18 un 7.22. Federācijas noteikumi (novuss-sport.org) to paredz arī citos gadījumos, piemēram, ja ripa iekrīt maisiņā vai izlec no galda.
    } Lemj tiesnesis.
rules-stepping-out = Vajag pārtraukumu? Reizi vakarā vari atvērt /me un nospiest “Vajag 10 min”: tad { $step_out } minūtes vispirms izsauc citas spēles. Agrāk tevi izsauc tikai tad, ja citādi galds stāvētu tukšs. To var darīt arī pirmajās { $answer_within } minūtēs pēc izsaukuma, ja tavu galdu var ieņemt cita spēle.
rules-pause = Tiesnesis var izsludināt pārtraukumu visiem. Iesāktās spēles izspēlē līdz galam, bet jaunas neizsauc, kamēr pārtraukums nav beidzies.
rules-first-stroke = Izsaukumā pie galda ir teikts, kurš sāk. { $format ->
        [groups] Apakšgrupā šīs tiesības sadala pēc iespējas vienlīdzīgi. Izslēgšanas spēlēs sāk tas, kuram apakšgrupā bija augstāka vieta, bet, ja vietas sakrīt, tas, kuru izlozēja agrāk.
        [knockout] Sāk tas, kuru izlozēja agrāk; nokavējušais skaitās izlozēts pēdējais.
        [double_elimination] Sāk tas, kuru izlozēja agrāk; nokavējušais skaitās izlozēts pēdējais.
       *[other] Šīs tiesības sadala tik vienlīdzīgi, cik to ļauj pāri.{ $advance ->
            [0] {""}
           *[other] {" "}Izslēgšanas spēlēs sāk tas, kuram tabulā bija augstāka vieta.
        }
    }{ $most_sets ->
        [1] {""}
       *[other] {" "}Ja spēlē ir vairāki seti, nākamos sākat pārmaiņus.
    }
rules-replay = { $most_sets ->
        [1] Pārspēle ir tās pašas spēles turpinājums: punktu nav, kamēr kāds nav uzvarējis. Ja seta vidū padodies, tas ir parasts zaudējums.
       *[other] Pārspēle ir tā paša seta turpinājums: to ieskaita vienreiz, kad kāds ir uzvarējis. Ja spēles vidū padodies, tas ir parasts zaudējums.
    }
rules-sets = { $advance ->
        [0] Spēlē
       *[other] Pirms izslēgšanas spēlēm katrā spēlē
    } { $sets ->
        [1] ir viens sets.
       *[other] ir { $sets } seti. { $scoring ->
            [sets] Izspēlē tos visus.
           *[other] { $draws ->
                [yes] Spēli var beigt
               *[no] Spēle beidzas
            }, tiklīdz viens ir uzvarējis vairāk nekā pusē no tiem.
        }{ $draws ->
            [yes] {" "}Ja katram ir puse setu, spēle beidzas neizšķirti.
           *[no] {""}
        }
    }
rules-points = { $scoring ->
        [sets] Par katru uzvarētu setu tu tabulā saņem 1 punktu.
       *[other] Tabulā par uzvaru tu saņem { $win } punktus{ $draws ->
            [yes] , par neizšķirtu 1
           *[no] {""}
        }, bet par zaudējumu { $loss }.
    } Par neierašanos ir { $absent }, un pretinieks saņem { $win }.
rules-playoff-sets = { $format ->
        [knockout] Spēlē
        [double_elimination] Spēlē
       *[other] Izslēgšanas spēlē
    } ir { $playoff_sets ->
        [1] viens sets
       *[other] līdz { $playoff_sets } setiem
    }{ $final_sets ->
        [0] {""}
        [1] , bet finālā viens sets
       *[other] , bet finālā līdz { $final_sets } setiem
    }. Tai vienmēr ir uzvarētājs.
rules-slow-count = Katru spēli tu sāc bez brīdinājumiem. Tiesnesis vilcināšanos atzīmē botā, un bots pasaka, vai pienākas brīdinājums vai sods.
rules-corrections = { $players_report ->
        [yes] Rezultātu ievada tiesnesis vai paši spēlētāji.
       *[no] Rezultātu ievada tiesnesis, un tev tas nav jāapstiprina.
    } Ja tas ievadīts nepareizi, pasaki tiesnesim: to var izlabot, līdz tiek izveidots nākamais turnīrs. { $format ->
        [groups] Līdzi mainās arī tabula, un vēlāka spēle paliek spēkā tikai tad, ja tajā joprojām tiktos tie paši divi spēlētāji.
        [knockout] Vēlāka spēle paliek spēkā tikai tad, ja tajā joprojām tiktos tie paši divi spēlētāji.
        [double_elimination] Vēlāka spēle paliek spēkā tikai tad, ja tajā joprojām tiktos tie paši divi spēlētāji.
        [round_robin] Līdzi mainās arī tabula.
       *[other] Līdzi mainās arī tabula. Šveices sistēmas kārtu, kurā vēl nav rezultātu, var salikt no jauna; ja rezultāts jau ir, pāri nemainās.{ $advance ->
            [0] {""}
           *[other] {" "}Izslēgšanas spēle paliek spēkā tikai tad, ja tajā joprojām tiktos tie paši divi spēlētāji.
        }
    }
rules-disqualification = Tiesnesis spēlētāju var diskvalificēt arī pēc pēdējās spēles. Tad šim spēlētājam nav ne vietas, ne godalgas, un pārējie pakāpjas.
rules-own-loss = Rezultātu vari ievadīt ar pogām zem sava izsaukuma vai ar /result. Zaudējumu ieskaita uzreiz. Uzvaru vai neizšķirtu ieskaita, kad pretinieks to apstiprina; ja atbildes nav, to nodod tiesnesim vai organizatoram. Ievadītu rezultātu jebkurš no jums var nodot tiesnesim. Neierašanos ievada tikai tiesnesis vai organizators.
rules-applying = { $asks_id ->
        [no] Apstiprini pieteikumu līdz termiņam. Ar vienu Telegram kontu var pieteikties vienreiz.
       *[yes] Apstiprini pieteikumu līdz termiņam un norādi studenta apliecības numuru. Ar vienu numuru un vienu Telegram kontu var pieteikties vienreiz.
    } { $cap ->
        [0] Vietu skaits nav ierobežots.
       *[other] Vietu skaits ir { $cap }. Pārējie nonāk gaidīšanas sarakstā un tiek uzņemti, kad kāda vieta atbrīvojas. Ja ir reģistrācija, reģistrēties var arī viņi, un izlozē viņiem tiek neaizņemtās vietas.
    }
rules-check-in = { $check_in ->
        [none] Šajā turnīrā reģistrācijas nav: izlozē piedalās visi, kuru pieteikums ir pieņemts.
        [code] Lai tiktu izlozē, turnīra dienā reģistrējies: noskenē QR kodu norises vietā vai palūdz tiesnesim.
       *[button] Lai tiktu izlozē, turnīra dienā reģistrējies: nospied pogu, ko tev atsūta bots, vai palūdz tiesnesim.
    }
rules-latecomers = Nokavēji izlozi? Ej pie tiesneša. Kamēr nav izsaukta pirmā izslēgšanas spēle, tevi var pievienot mazākajai apakšgrupai, kas vēl spēlē.
rules-latecomers-round-robin = Nokavēji izlozi? Ej pie tiesneša. Kamēr riņķa turnīrā ir neizspēlētas spēles un mazāk nekā { $largest_group } spēlētāju, tevi var pievienot, un tad tu spēlē ar katru.
rules-latecomers-swiss = { $format ->
        [by_turnout] Šveices sistēmā tevi
       *[other] Nokavēji izlozi? Ej pie tiesneša. Tevi
    } var pievienot, kamēr nav sākusies pēdējā kārta. Tu sāc bez punktiem nākamajā kārtā, kas vēl nav sākusies; pirmā kārta paliek tāda, kā izlozēta.
rules-latecomers-knockout = Nokavēji izlozi? Ej pie tiesneša. Tevi var pievienot, kamēr tev atrodas pretinieks, kurš vēl nav izsaukts: tu ar viņu spēlē viņa brīvās kārtas vietā vai papildu kārtā.
rules-format = Savā apakšgrupā tu ar katru spēlē vienreiz. { $groups ->
        [0] Apakšgrupu skaits ir atkarīgs no dalībnieku skaita: katrā ir līdz pieciem spēlētājiem vai mazāk, ja trūkst laika.
        [1] Ir viena apakšgrupa.
       *[other] Apakšgrupu skaits ir { $groups }, ja vien katrā sanāk vismaz trīs spēlētāji.
    } { $advance ->
        [1] Uz izslēgšanas spēlēm tiek tikai apakšgrupas uzvarētājs.
       *[other] Uz izslēgšanas spēlēm tiek apakšgrupas { $advance } labākie.
    }
rules-format-round-robin = { $format ->
        [by_turnout] Sistēmu nosaka izlozē. Ja spēlētāju nav vairāk par { $largest_round_robin } un laika pietiek, ir riņķa turnīrs:
       *[other] Šis ir riņķa turnīrs:
    } tu ar katru spēlē vienreiz, un izslēgšanas spēļu nav.{ $format ->
        [round_robin] { $drawn ->
            [no] {" "}Ja ierodas vairāk nekā { $largest_group }, tā vietā spēlē apakšgrupās un pēc tam izslēgšanas spēlēs.
           *[yes] {""}
        }
       *[other] {""}
    }
rules-format-swiss = { $format ->
        [by_turnout] Citādi spēlē pēc Šveices sistēmas
       *[other] Spēlē pēc Šveices sistēmas
    }: visi ir vienā tabulā, un zaudētājs neizkrīt. { $rounds ->
        [0] Kārtu skaits ir atkarīgs no dalībnieku skaita un laika.
       *[other] Kārtu skaits: { $rounds }{ $drawn ->
            [no] {" "}vai mazāk, ja tik daudzām nepietiek spēlētāju
           *[yes] {""}
        }.
    }
rules-pairing = Šveices sistēmas pirmās kārtas pārus izlozē. Katru nākamo saliek, kad iepriekšējā ir izspēlēta: tu tiecies ar kādu, kuram ir pēc iespējas līdzīgs punktu skaits, un ne ar vienu divreiz. Ja spēlētāju skaits ir nepāra, vienam ir brīva kārta, kas skaitās uzvara (punkti: { $win }). Tā tiek pēdējam izlozētajam, bet vēlāk, ciktāl to ļauj pāri, zemākās vietas ieguvējam, kurš spēlēja iepriekšējā kārtā un vēl nav uzvarējis bez spēles. Ja palikušos salikt pāros nevar, kārtas ar to beidzas.
rules-format-knockout = Šis ir izslēgšanas turnīrs: uzvarētājs iet tālāk, bet zaudētājs izkrīt. Pārus nosaka izloze. Ja visiem pretinieku nepietiek, pirmie izlozētie pirmo kārtu izlaiž; to sauc par brīvu kārtu.
rules-format-double = Spēlē pēc divu mīnusu sistēmas: pēc pirmā zaudējuma tu pārej uz zaudētāju zaru, bet pēc otrā izkrīti. Zaudētāju zars atkārtotu tikšanos ar to pašu pretinieku atliek, cik vien ilgi var. Abu zaru uzvarētāji tiekas finālā{ $second_final ->
        [yes] . Ja tajā zaudē spēlētājs, kuram zaudējumu vēl nebija, abi spēlē otro finālu.
       *[no] , un visu izšķir šī viena spēle, lai gan vienam no viņiem zaudējumu vēl nav.
    } Ja visiem pretinieku nepietiek, izlozē pirmie pirmo kārtu izlaiž; to sauc par brīvu kārtu.
rules-seeding = Izlozē spēlētājus izsēj { $seeding ->
        [season] pēc sezonas tabulas pirms šī turnīra
       *[rating] pēc reitinga, sākot ar augstāko
    }. Izsētie izlozes secībā ir pirmie; pārējo, kā arī vienādo, secību nosaka nejaušība. { $format ->
        [groups] Šo secību sadala grozos, un katrā apakšgrupā no katra groza izlozē vienu spēlētāju.
        [round_robin] Katrs tik un tā spēlē ar katru, tāpēc tas nosaka tikai spēļu kārtību un pirmos sitienus.
        [knockout] Stiprākajiem tiek brīvās kārtas, un savā starpā viņi tiekas pēc iespējas vēlāk.
        [double_elimination] Stiprākajiem tiek brīvās kārtas, un savā starpā viņi tiekas pēc iespējas vēlāk.
       *[swiss] Katrā Šveices sistēmas kārtā spēlētājus ar vienādiem punktiem sarindo šajā secībā, un augšējā puse spēlē ar apakšējo.
    } Izsēšanu publicē kopā ar izlozi; kavētājus neizsēj.
rules-draw = { $format ->
        [groups] Apakšgrupas nosaka slepens
       *[other] Izlozi nosaka slepens
    } nejaušs skaitlis jeb sēkla. Tās nospiedums (SHA-256) ir zināms jau no sākuma, bet pašu sēklu parāda izlozē, tāpēc vari pārbaudīt, ka tā nav apmainīta. Servera uzturētājs to gan varēja redzēt. Lozēm ir otra sēkla, ko parāda pēc turnīra. Atkārtot izlozi rīkotāji var tikai līdz pirmajam izsaukumam, un viņiem jāpasaka iemesls.
rules-ties =
    { $format ->
        [groups] Kad apakšgrupa ir izspēlēta
       *[other] Kad riņķa turnīrs ir izspēlēts
    }, vienādu punktu gadījumā izšķir pirmais no šiem rādītājiem, kas atšķiras:
    1. punkti savstarpējās spēlēs;
    2. { $unit ->
        [sets] setu
       *[discs] kauliņu
    } starpība savstarpējās spēlēs;
    3. { $unit ->
        [sets] setu
       *[discs] kauliņu
    } starpība { $format ->
        [groups] visā apakšgrupā
       *[other] visās spēlēs
    };
    4. { $tie_break ->
        [deciders] izšķirošās spēles, ja no tā atkarīga { $format ->
            [groups] tikšana tālāk
           *[other] kāda no pirmajām trim vietām
        } (diviem viens sets, vairākiem izslēgšanas kārtība, punktus par to nedod), bet citādi loze.
       *[lot] loze.
    }
    Ja daļa ir izšķirta, pārējos atkal salīdzina no 1. soļa.
    { $unit ->
        [sets] <b>Setu starpība:</b> uzvarētie seti mīnus zaudētie. Neierašanās to nemaina.
       *[discs] <b>Kauliņu starpība:</b> kauliņus, kas zaudētājam palika uz galda, uzvarētājam pieskaita, bet zaudētājam atņem. Soli izlaiž, ja kādā tam vajadzīgā spēlē kauliņi nav saskaitīti.
    }
rules-ties-swiss =
    Pēc Šveices sistēmas pēdējās kārtas vienādu punktu gadījumā izšķir pirmais no šiem rādītājiem, kas atšķiras:
    1. <b>Buholca koeficients:</b> tavu pretinieku punktu summa;
    2. <b>Bergera koeficients:</b> tevis uzvarēto pretinieku punkti{ $draws ->
        [yes] {" "}un puse no to punktiem, ar kuriem spēlēji neizšķirti
       *[no] {""}
    };
    3. <b>progresīvais koeficients:</b> tavu pēc katras kārtas sakrāto punktu summa;
    4. loze.
    Kārta, kurā tu nespēlēji (brīva kārta, tava vai pretinieka neierašanās vai izlaista kārta), skaitās kā pretinieks ar taviem punktiem. Ja pretinieks izstājas, par katru nākamo kārtu viņam tavos koeficientos pieskaita pusi uzvaras.
rules-no-show = Ja pēc izsaukuma neatnāc, tiesnesis var ierakstīt neierašanos; bots pats to nedara. Tu saņem { $absent } punktu, bet pretinieks { $win } (vai { $absent }, ja neatnāca arī viņš). { $format ->
        [groups] Pārējās apakšgrupas spēles tu
       *[other] Pārējās spēles tu
    } vari spēlēt, taču pēc otrās neierašanās tiesnesis var tevi izņemt no turnīra.{ $advance ->
        [0] {""}
       *[other] {" "}Ja neatnāc uz izslēgšanas spēli, tu izkrīti un balvu par šo spēli nesaņem.
    }
rules-no-show-knockout = Ja pēc izsaukuma neatnāc, tiesnesis var ierakstīt neierašanos; bots pats to nedara. Tad tu izkrīti un balvu par šo spēli nesaņem. Ja neatnāca arī pretinieks, izkrīt abi.
rules-no-show-double = Ja pēc izsaukuma neatnāc, tiesnesis var ierakstīt neierašanos; bots pats to nedara. Tā skaitās zaudējums, tāpēc no uzvarētāju zara tu pārej uz zaudētāju zaru. Ja neatnāca arī pretinieks, izkrītat abi.
rules-withdrawal = Ja izstājies, tavas izspēlētās spēles paliek spēkā, atlikušās apakšgrupas spēles kļūst par neierašanos, un tālāk tu netiec. Ja tev jau bija vieta izslēgšanas spēlēs, bet izsaukuma uz tām vēl nebija, to ieņem nākamais labākais no tavas apakšgrupas. Vēlāk tavs pretinieks tiek tālāk bez spēles.
rules-withdrawal-round-robin = Ja izstājies no riņķa turnīra, tavas izspēlētās spēles paliek spēkā, bet atlikušās kļūst par neierašanos. Tabulā tu paliec ar saviem punktiem. Ja neizspēlēji pusi spēļu, tiesnesis tās visas var svītrot no tabulas, un tad vietas tev nav.
rules-withdrawal-swiss = Ja izstājies Šveices sistēmas kārtu laikā, tavi punkti paliek, un pāros tevi vairs neliek. Tava neizspēlētā spēle kļūst par neierašanos, ja vien tās kārtu vēl nevar salikt no jauna.{ $advance ->
        [0] {""}
       *[other] {" "}Uz izslēgšanas spēlēm tu netiec. Ja tev jau bija vieta tajās, bet izsaukuma vēl nebija, to ieņem nākamais labākais tabulā. Vēlāk tavs pretinieks tiek tālāk bez spēles.
    }
rules-withdrawal-knockout = Ja izstājies, tavas izspēlētās spēles paliek spēkā, un nākamais pretinieks tiek tālāk bez spēles.
rules-playoff = Izslēgšanas spēlēs uzvarētājs iet tālāk, bet zaudētājs izkrīt. Pārus pēc apakšgrupas un vietas nosaka jau izlozē, tāpēc tavu spēli var izsaukt, kamēr citas apakšgrupas vēl spēlē. Ja visiem pretinieku nepietiek, augstāko vietu ieguvēji pirmo kārtu izlaiž; to sauc par brīvu kārtu. Apakšgrupas divi labākie atkal var tikties tikai finālā.
rules-playoff-swiss = Pēc Šveices sistēmas kārtām tabulas { $advance } labākie{ $drawn ->
        [no] {" "}(mazāk, ja spēlētāju nepietiek)
       *[yes] {""}
    } tiek uz izslēgšanas spēlēm, kur uzvarētājs iet tālāk, bet zaudētājs izkrīt. Augstākās vietas ieguvējs tiekas ar zemākās, un tā tālāk.
rules-third-place = { $format ->
        [groups] Par trešo vietu spēlē abi pusfinālu zaudētāji. Ja izslēgšanas spēlēs ir tikai trīs, trešais ir tas, kurš netiek finālā. Ja tikai divi, trešo vietu iegūst labākais no pārējiem; ja apakšgrupas ir divas, par to spēlē otro vietu ieguvēji.
        [knockout] Par trešo vietu spēlē abi pusfinālu zaudētāji. Ja spēlētāji ir tikai trīs, trešais ir tas, kurš netiek finālā.
        [double_elimination] Par trešo vietu nespēlē: to iegūst tas, kurš zaudē zaudētāju finālā.
       *[other] { $advance ->
            [2] Trešo vietu iegūst tabulā labākais no tiem, kas nav finālā.
           *[other] Par trešo vietu spēlē abi pusfinālu zaudētāji.
        }
    }
rules-final-places = Katrs izlozētais iegūst vietu kopvērtējumā. { $format ->
        [knockout] Pirms pusfināliem vienas izslēgšanas kārtas zaudētāji vietu dala, un aiz viņiem ir tie, kas uz šo kārtu neieradās.
        [double_elimination] Tie, kas izkrīt vienā zaudētāju zara kārtā, vietu dala: 5.–6., 7.–8., 9.–12. un tā tālāk. Aiz viņiem ir tie, kas uz šo kārtu neieradās.
        [groups] Pirms pusfināliem vienas izslēgšanas kārtas zaudētāji vietu dala, un aiz viņiem ir tie, kas uz šo kārtu neieradās. Tālāk seko tie, kas netika uz izslēgšanas spēlēm; vienādu apakšgrupas vietu ieguvēji vietu dala.
       *[other] { $advance ->
            [0] Tā ir tava vieta tabulā.
           *[other] { $format ->
                [by_turnout] Riņķa turnīrā tā ir tava vieta tabulā. Pirms pusfināliem vienas izslēgšanas kārtas zaudētāji vietu dala, un aiz viņiem ir tie, kas uz šo kārtu neieradās.
               *[other] Pirms pusfināliem vienas izslēgšanas kārtas zaudētāji vietu dala, un aiz viņiem ir tie, kas uz šo kārtu neieradās.
            } Tālāk tabulas secībā seko tie, kas netika uz izslēgšanas spēlēm.
        }
    }
rules-prizes = Godalgu nesaņem tas, kurš nav izspēlējis nevienu spēli. Katrai godalgai ir viens ieguvējs.
rules-prizes-bracket = Tos, kas dala vietu, godalgai izšķir uzvaru un zaudējumu starpība, tad kauliņu vai setu starpība, tad loze. Kas izlaiž izslēgšanas spēli, godalgu nesaņem{ $format ->
        [double_elimination] , ja vien pēc tam atkal nespēlē
       *[other] {""}
    }.
rules-early-end = Rīkotāji turnīru var beigt pirms laika. { places-at-early-end } Medaļai tad vajag uzvaru vai neizšķirtu pie galda.
rules-categories = Diplomu saņem arī katras kategorijas trīs labākie pēc vietas kopvērtējumā. { $apart ->
        [unset] Visas kategorijas spēlē kopā.
       *[other] Kategorijai, kas spēlē atsevišķi, tā vietā ir savs pjedestāls.
    }
rules-apart = Kategorija spēlē atsevišķi, ja izlozē ir pietiekami daudz tās dalībnieku: { $apart }. Pirms izlozes organizatori var lemt citādi. Atsevišķam turnīram ir sava izloze, sistēma, vietas un balvas, bet galdi un beigu laiks ir kopīgi. Kas nokavē, pievienojas savas kategorijas turnīram.
rules-faculty-points-apart = Vieta atsevišķā turnīrā dod tikpat punktu, cik tāda pati vieta pamatturnīrā.
rules-faculty-points =
    Tavs rezultāts dod punktus arī tavai fakultātei. Šī ir mūsu skala, nevis oficiāla Rektora kausa formula:
    • 1.–4. vieta: { $places }
    • { $format ->
        [groups] zaudējums ceturtdaļfinālā
       *[other] 5.–8. vieta
    }: { $quarter }
    • { $format ->
        [groups] zaudējums agrākā izslēgšanas kārtā
       *[other] 9.–16. vieta
    }: { $playoff }
    • vismaz viena izspēlēta spēle: { $played }
    { $best ->
        [1] Fakultātei ieskaita tikai tās labāko spēlētāju.
       *[other] Fakultātei saskaita tās labāko spēlētāju punktus (ne vairāk kā { $best } rezultātus).
    } Ja summas sakrīt, augstāk ir fakultāte, kuras spēlētājs ieguvis labāku vietu.{ $format ->
        [groups] {""}
       *[other] {" "}Par dalītu vietu punktus dod kā par augstāko no tām.
    }

command-rules = Kā spēlē novusu

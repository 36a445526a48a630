language-name = Latviešu

## Dates, as Unicode date patterns

pattern-day-time = EEEE, d. MMMM, HH:mm
pattern-year-day-time = EEEE, y. 'gada' d. MMMM, HH:mm
pattern-date = y. 'gada' d. MMMM
ordinal = { $number }{ $form ->
   *[other] .
}
place-of = { $place } vieta no { $players }

## Stages

stage-group = { $format ->
    [round_robin] Riņķa turnīrs
    [swiss] Šveices sistēma
   *[other] { $group } apakšgrupa
}
stage-decider = { $format ->
    [round_robin] Izšķirošā spēle
   *[other] { $group } apakšgrupas izšķirošā spēle
}
stage-swiss = { $round }. kārta
stage-playoff = { $round ->
    [4] Pusfināls
    [8] Ceturtdaļfināls
    [16] Astotdaļfināls
   *[other] Labāko { $round } kārta
}
stage-winners = Uzvarētāju { $round ->
    [2] fināls
    [4] pusfināls
    [8] ceturtdaļfināls
    [16] astotdaļfināls
   *[other] zars, labāko { $round } kārta
}
stage-losers = Zaudētāju { $round ->
    [3] fināls
    [4] pusfināls
   *[other] zars, labāko { $round } kārta
}
stage-bronze = Spēle par 3. vietu
stage-final = Fināls
stage-second-final = Otrais fināls
tree-title = { $part ->
    [winners] Uzvarētāju zars
    [losers] Zaudētāju zars
    [final] Fināls
   *[whole] Izslēgšanas spēles
}
tree-from = { $part ->
    [losers] no zaudētāju zara
   *[winners] no uzvarētāju zara
}
format-name = { $format ->
    [round_robin] Katrs ar katru
    [knockout] Izslēgšanas turnīrs
    [double_elimination] Divu mīnusu sistēma
    [swiss] Šveices sistēma, { $rounds ->
        [one] { $rounds } kārta
       *[other] { $rounds } kārtas
    }{ $advance ->
        [0] {""}
       *[other] , { $advance } labākie izslēgšanas spēlēs
    }
   *[groups] { $groups ->
        [one] { $groups } apakšgrupa
       *[other] { $groups } apakšgrupas
    }, tālāk tiek { $advance }
}
scoring-words = { $scoring ->
    [sets] Par katru uzvarētu setu ir punkts
    [match] Par uzvaru ir 2 punkti{ $draws ->
        [yes] , par neizšķirtu 1
       *[no] {""}
    }, par zaudējumu 0
   *[regulation] Par uzvaru ir 2 punkti, par zaudējumu 1, par neierašanos 0
}

## What decided a place in a group

criterion-points = punkti
criterion-head_to_head = savstarpējās spēles
criterion-discs_between = { $unit ->
    [sets] setu
   *[discs] kauliņu
} starpība savstarpējās spēlēs
criterion-discs_overall = { $unit ->
    [sets] setu starpība visās spēlēs
   *[discs] kauliņu starpība visās apakšgrupas spēlēs
}
criterion-buchholz = Buholca koeficients (pretinieku punkti)
criterion-berger = Bergera koeficients (pretinieku punkti atkarībā no spēles iznākuma)
criterion-progressive = progresīvais koeficients
criterion-decider = izšķirošās spēles
criterion-lot = loze

signer-bot = bots
signer-unknown = kāds

## Words that people type, with spaces between them. Letter case and diacritics do not matter.

typed-yes = jā
typed-no = nē
typed-back = atpakaļ
typed-cancel = atcelt
typed-small-talk = labi nav sveiki sveiks labdien čau paldies
typed-both = abi abas
typed-open = atvērt
typed-close = slēgt aizvērt

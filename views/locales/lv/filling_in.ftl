faculties-lacking = Dalībnieki bez fakultātes: { $count }. Viņu punktus nevienai neieskaitīs.
faculties-all-given = ✅ Visiem dalībniekiem ir norādīta fakultāte.
button-give-faculties = Norādīt fakultātes
categories-lacking = Dalībnieki bez kategorijas: { $count }. Viņi spēlē tikai kopvērtējumā.
categories-all-given = ✅ Visiem dalībniekiem ir norādīta kategorija.
button-give-categories = Norādīt trūkstošās kategorijas

button-skip = Izlaist

rules-in-short =
    <b>Novuss in short</b>
    Two players face each other across a square table with a pocket in each corner, and each has eight discs, lined up at the far edge. With a cue you strike the puck, so that it knocks your own discs into the pockets. Pocket one without a foul and you go again; otherwise it is your opponent’s turn. Whoever clears all their discs first wins.
rules-choose = { $audience ->
        [club] Pick a topic, or ask by word: /rules_foul.
       *[students] Pick a topic, or ask by word or clause number: /rules_foul, /rules_7_21. Numbers point to the regulation, and house rules fill its gaps.
    }
rules-not-found = I found nothing about “{ $query }” in the rules.
rules-back = ‹ All topics
# A club does not play by the regulation, so its passages carry no clause numbers.
rules-clause = { $audience ->
        [club] { $text }
       *[students] <b>{ $clauses }</b> { $text }
    }
rules-reading = <b>Our reading</b> <i>(of { $clauses })</i>
    { $text }
rules-house-rule = { $audience ->
        [club] { $text }
       *[students] <b>House rule</b> <i>(adds to { $clauses })</i>
            { $text }
    }
rules-change = { $audience ->
        [club] { $text }
       *[students] <b>In this tournament</b> <i>(in place of { $clauses })</i>
            { $text }
    }

## Topics. Keywords are never shown: they steer the search, so they include the regulation's own terms.

rules-title-setup = Setting up
rules-keywords-setup = table setup start begin first opening break disc dice die piece knuckle row side centreline
rules-title-stroke = Making a stroke
rules-keywords-stroke = stroke strike hit shot shoot batting blow puck wheel cue hand finger arm turn series pocket bag edge border rim zone
rules-title-dark = Dark and light discs
rules-keywords-dark = dark light area centre center circle inner middle wall direct rebound bounce bank
rules-title-fouls = Fouls
rules-keywords-fouls = foul legal illegal penalty penalties punishable forbidden prohibited allowed fault
rules-title-jumps = Discs that jump
rules-keywords-jumps = jump off fly flew fall fell floor overboard stack top
rules-title-winning = { $usual_matches ->
        [no] { $format ->
            [knockout] Winning a match
            [double_elimination] Winning a match
           *[other] Sets and points
        }
       *[yes] Winning a set
    }
rules-keywords-winning = win winner won lose loser loss set game match point score scoring replay
rules-title-slow = Slow play
rules-keywords-slow = slow time limit second clock delay hesitate stall warning
rules-title-referees = Referees
rules-keywords-referees = referee judge chief appeal dispute protest correction wrong mistake result organiser organizer
rules-title-event = { $audience ->
        [club] Where and when
       *[students] Why, where and when
    }
rules-keywords-event = aim goal purpose objective healthy venue where when date foyer hall ceremony host organised
rules-title-entry = Applying, checking in
rules-keywords-entry = apply application deadline register registration check check-in late latecomer student waiting cap participant
rules-title-groups = { $format ->
        [groups] Groups and the draw
       *[other] Format and the draw
    }
rules-keywords-groups = apart field women division group subgroup draw redraw random seed hash format advance qualify swiss robin pairing seeding seeded rating pot double elimination losers
rules-title-ties = Level on points
rules-keywords-ties = tie ties tied tie-break tiebreaker level equal lot decider head-to-head difference standings buchholz berger progressive
rules-title-pauses = Pauses
rules-keywords-pauses = pause break rest toilet lunch interval timeout step away
rules-title-absence = No-shows, leaving
rules-keywords-absence = no-show show absent absence miss withdraw withdrawal leave quit forfeit walkover
rules-title-playoff = { $advance ->
        [0] Places and prizes
       *[other] Playoff and prizes
    }
rules-keywords-playoff = playoff knockout bracket bye final semi-final quarter-final third bronze prize award diploma category
rules-title-faculties = Faculty table
rules-keywords-faculties = faculty faculties rector cup

## The regulation, retold

rules-1-1 = The tournament is there to get more RTU students playing novuss.
rules-1-2 = It is a contest twice over: player against player, and faculty against faculty.
rules-1-3 = It is also meant to encourage healthy habits.
rules-1-4 = How you do can help your faculty in the Rector Cup.
rules-2-1 = { $venue ->
        [unset] The organisers have yet to name the venue.
       *[other] Venue: { $venue }
    }
rules-2-2 = { $starts_at ->
        [unset] The organisers have yet to set the date.
       *[other] First matches: { $starts_at }.
    }
rules-3-1 = { $organisers ->
        [unset] The organisers have not given their names here.{ $audience ->
            [club] {""}
           *[students] {" "}The regulation names two RTU student councils.
        }
       *[other] Organised by: { $organisers }
    }
rules-4-1 = The tournament has its own referees{ $players_report ->
        [yes] {""}
       *[no] , who watch over every match
    }.
rules-5-1 = You need to study at RTU to take part.
rules-5-2 = Everyone plays alone: where the regulation says “team”, it means you.
rules-6-1 = To take part, apply beforehand: with /apply, or on the organisers’ web form if they have one.
rules-6-2 = { $applications_close ->
        [unset] Applications have a deadline, which is not set yet.
       *[other] Deadline for applications: { $applications_close }.
    }
rules-7-1 = A match is between two people, with no partners.
rules-7-2 = At the table the referees have the last word, and there is no appeal. If a rule is unclear to you, ask the chief referee.
rules-7-3 = Lay out your own discs, then walk round to the other side, so that they are at the far end from you. Whoever has the first stroke opens: they set the puck down in their edge zone (the strip along the edge nearest to them) and send it at their discs with the cue.
rules-7-4 = Your eight discs start in one tight row against the edge: four to the left of the centre line and four to the right.
rules-7-5 = Your <b>dark area</b> has two parts: the edge zone on your own side, and everything inside the centre circle.
rules-7-6 = A disc of yours is <b>dark</b> when it lies in your dark area. For a close call, look through the hole in the disc: if the area’s line shows there, the disc is not dark.
rules-7-7 = Every other disc of yours on the table is <b>light</b>.
rules-7-8 = What the puck touches first decides whether a stroke is legal. { $audience ->
        [club] A rebound onto any disc of yours is legal, and so are the three strokes below. Any other is a foul.
       *[students] The regulation lists three legal strokes here, and allows rebounds in 7.17.
    }
rules-7-8-1 = Legal: the puck reaches one of your light discs before any other disc.
rules-7-8-2 = Legal when you have no light discs left: the puck gets to the far edge without brushing a disc on the way.
rules-7-8-3 = Legal: the puck bounces off a side edge and then meets a disc of yours in the centre circle.
rules-7-9 = One set decides a match. In a group, a win earns { $win } points and a loss { $loss }, but a no-show earns { $absent }, so it always pays to come and play.
rules-7-10 = For each stroke you choose where the puck starts, anywhere within your own edge zone. It must be properly inside: none of the zone’s lines may show through its hole.
rules-7-11 = Lay the puck flat, never on its rim, and do not nudge any disc while you do it. As it sets off, it must also miss every disc that lies in your edge zone.
rules-7-12 = Rest the hand that guides the cue on the table’s edge. Keep its fingers off the playing surface.
rules-7-13 = Pocket at least one disc without a foul, and you strike again. Such a run of strokes is called a series.
rules-7-14 = If a disc ends up on top of another, set it down beside that one, on the side it leans to, and leave the rest alone. With no room there, use the closest free spot. A disc that ends up on the puck takes the puck’s spot. A disc or puck that flies out, bounces off something and comes back still counts as having left the table.
rules-7-15 =
    A disc or puck that comes to rest on top of the edge has left the table too. A disc that left, whoever owns it, returns to the first of these spots that is free:
    1. the very centre, with the crossing of the lines showing through its hole;
    2. on the cross line towards the side where it went out, touching the centre circle from inside;
    3. another spot where a cross line meets the circle;
    4. on a cross line, halfway between the centre disc and the one at the circle, trying the side where it went out first.
    If it went out over a corner and the centre is taken, it goes by the circle, on the diagonal to that corner. If several went out together, the one that the puck struck first gets the centre.
rules-7-16 = You may aim the puck straight at your light discs only. Once it has touched one, it is free to run on into your opponent’s discs.
rules-7-17 = Off an edge, you may go for any disc of yours, dark ones included.
rules-7-18 = If your foul drives an opponent’s disc into the dark area, that disc goes back to where it was and you take a penalty. Everything else that moved stays where it stopped.
rules-7-19 = Never push or shift the table.
rules-7-20 = Be the first with none of your discs left on the table, all of them pocketed, and the set is yours.
rules-7-21 = There is one exception. If the player who opened pockets all eight in their very first series, the opponent still gets one series to answer. Should the opponent clear all eight too, the set is replayed, with sides and first stroke swapped. { $most_sets ->
        [1] So a match never ends level.
       *[other] So a set never ends level.
    }
rules-7-22 = Do not stall, for instance by pondering an easy position, shifting the puck again and again or aiming endlessly. The referee first warns you, and you then have five seconds to strike. Fail to, and you lose the stroke and get a penalty disc: one more to pocket. For the rest of that match, the same happens whenever you take over 30 seconds. The clock runs once the puck is in your hand, or lies on your side with nothing in your way.
rules-8-1 = { $check_in ->
        [none] { $audience ->
            [club] You need not register on arrival.
           *[students] The regulation has everyone register on arrival, but this time you need not.
        }
       *[other] { $check_in_opens ->
            [unset] Check-in is on the day, just before the draw.
           *[other] Check-in opens: { $check_in_opens }. It closes with the draw: { $draw_at }.
        }
    }
rules-8-2 = { $draw_at ->
        [unset] The tournament opens with the draw.
       *[other] The tournament opens with the draw: { $draw_at }.
    }
rules-8-3 = The evening starts in groups. Group points decide who goes on to the playoff, whose size depends on the turnout.
rules-8-4 = Chance alone decides which group you are in.
rules-9-1 = { $audience ->
        [club] Places one to three each get a diploma.
       *[students] Places one to three each get a diploma and a prize.
    }
rules-10-1 = If they need to, the organisers may move the tournament or alter its rules.
rules-10-2 = The rules bind you whether or not you have read them.

## Where we read the regulation otherwise than it is written

rules-only-light = The English text lets a direct stroke hit any of your discs. We take it that the word “light” was lost: the Latvian rules have it, and without it dark discs would be no different.
rules-rebounds = Taken alone, the three cases of 7.8 would rule out most rebounds. We do not take the list as complete: a rebound onto any disc of yours is legal too. A stroke that neither clause allows is a foul.
rules-whole-set = The English text could mean that only the opponent plays again. We follow the Latvian rules: both start the set afresh.

## House rules

rules-opening-stroke = The first stroke, or break, has no rules of its own. All your discs are light, so you may aim straight at the row. If one drops without a foul you go on, and otherwise your opponent starts.
rules-cost-of-foul = A foul ends your turn, and often costs a <b>penalty disc</b> as well: one more for you to pocket. { $audience ->
        [club] The federation’s rules (novuss-sport.org) give one for pocketing the puck or sending it off the table, for instance.
       *[students] The regulation names a penalty only in 7.18 and 7.22. The federation’s rules (novuss-sport.org) give one for more, such as pocketing the puck or sending it off the table.
    } The referee decides.
rules-stepping-out = Need a break? Once an evening, tap “I need 10 min” under /me, and other matches go ahead of yours for { $step_out } minutes. You are called sooner only if a table would stand empty. It also works in the first { $answer_within } minutes of a call, if another match can take your table.
rules-pause = A referee can pause play for everyone. Matches on the tables are played out, and no new ones are called until play resumes.
rules-first-stroke = Your call to the table says who opens. { $format ->
        [groups] In a group this is shared out as evenly as it can be. In the playoff it goes to whoever finished higher in their group or, if those places match, came out of the draw sooner.
        [knockout] It is whoever came out of the draw sooner; a latecomer counts as drawn last.
        [double_elimination] It is whoever came out of the draw sooner; a latecomer counts as drawn last.
       *[other] This is shared out as evenly as the pairings allow.{ $advance ->
            [0] {""}
           *[other] {" "}In the playoff it goes to whoever finished higher in the table.
        }
    }{ $most_sets ->
        [1] {""}
       *[other] {" "}In a match of several sets, you take turns to open from then on.
    }
rules-replay = { $most_sets ->
        [1] A replay is the same match carrying on: nothing is scored until somebody wins it. If you give up in mid-set, it counts as an ordinary loss.
       *[other] A replay is the same set carrying on: it counts once, when somebody wins it. If you give up in mid-match, it counts as an ordinary loss.
    }
rules-sets = { $advance ->
        [0] A match
       *[other] Outside the playoff, a match
    } { $sets ->
        [1] is one set.
       *[other] has { $sets } sets. { $scoring ->
            [sets] All of them are played.
           *[other] { $draws ->
                [yes] Play may stop
               *[no] It ends
            } once one of you has won more than half of them.
        }{ $draws ->
            [yes] {" "}With half of the sets each, the match is drawn.
           *[no] {""}
        }
    }
rules-points = { $scoring ->
        [sets] Each set that you win earns 1 point in the table.
       *[other] In the table, a win earns { $win } points{ $draws ->
            [yes] , a draw 1
           *[no] {""}
        } and a loss { $loss }.
    } A no-show earns { $absent }, and the opponent gets { $win }.
rules-playoff-sets = { $format ->
        [knockout] A match
        [double_elimination] A match
       *[other] A playoff match
    } is { $playoff_sets ->
        [1] one set
       *[other] the best of { $playoff_sets } sets
    }{ $final_sets ->
        [0] {""}
        [1] , but the final is one set
       *[other] , but the final is the best of { $final_sets } sets
    }. It always has a winner.
rules-slow-count = Each player starts each match with a clean sheet. The referee notes slow play in the bot, which tells them whether a warning or a penalty is next.
rules-corrections = { $players_report ->
        [yes] A referee or the players enter the result.
       *[no] A referee enters the result, and you need not confirm it.
    } If it was typed in wrongly, tell a referee: it can be put right until the next tournament is made. { $format ->
        [groups] The standings then change with it, and a later match stands only if the same two players would still meet in it.
        [knockout] A later match then stands only if the same two players would still meet in it.
        [double_elimination] A later match then stands only if the same two players would still meet in it.
        [round_robin] The standings then change with it.
       *[other] The standings then change with it. A Swiss round with no result yet can be paired again; one with a result keeps its pairs.{ $advance ->
            [0] {""}
           *[other] {" "}A playoff match stands only if the same two players would still meet in it.
        }
    }
rules-disqualification = A referee can disqualify a player, even after the last match. That player gets no place and no prize, and the others move up.
rules-own-loss = You may enter the result yourself, with the buttons under your call or with /result. A loss counts at once. A win or a draw counts once your opponent confirms it; if they do not answer, it goes to a referee or the organiser. Either of you can send an entered result to a referee. Only a referee or the organiser can enter a no-show.
rules-applying = { $asks_id ->
        [no] Confirm your application before the deadline. Each Telegram account can enter once.
       *[yes] Confirm your application before the deadline, with your student ID. Each ID and each Telegram account can enter once.
    } { $cap ->
        [0] The number of places is not limited.
       *[other] Places are limited to { $cap }. Later applicants join a waiting list, and move up as places come free. If there is a check-in, they can check in too, and get the unclaimed places at the draw.
    }
rules-check-in = { $check_in ->
        [none] This tournament has no check-in: everyone who was accepted goes into the draw.
        [code] To get into the draw, check in on the day: scan the QR code at the venue, or ask a referee.
       *[button] To get into the draw, check in on the day: tap the button that the bot sends you, or ask a referee.
    }
rules-latecomers = Missed the draw? Go to a referee. Until the playoff’s first call, you can be added to the smallest group that is still playing.
rules-latecomers-round-robin = Missed the draw? Go to a referee. While a round robin has matches left and fewer than { $largest_group } players, you can be added, and you then play everyone.
rules-latecomers-swiss = { $format ->
        [by_turnout] In Swiss rounds, you
       *[other] Missed the draw? Go to a referee. You
    } can be added until the last round begins. You start with no points, in the next round that has not begun; the first round stays as it was drawn.
rules-latecomers-knockout = Missed the draw? Go to a referee. You can be added while the bracket has an opponent for you who has not been called yet: you take the place of their bye, or the two of you play an extra round.
rules-format = You play everyone in your group once. { $groups ->
        [0] The number of groups follows from the turnout: up to five players in each, or fewer if time is short.
        [1] There is a single group.
       *[other] There are { $groups } groups, if the turnout gives each at least three players.
    } { $advance ->
        [1] Only the winner of a group reaches the playoff.
       *[other] The best { $advance } in a group reach the playoff.
    }
rules-format-round-robin = { $format ->
        [by_turnout] The draw settles the format. With up to { $largest_round_robin } players and enough time, it is a round robin:
       *[other] This is a round robin:
    } you play everyone once, and there is no playoff.{ $format ->
        [round_robin] { $drawn ->
            [no] {" "}If more than { $largest_group } come, they play in groups and then a playoff instead.
           *[yes] {""}
        }
       *[other] {""}
    }
rules-format-swiss = { $format ->
        [by_turnout] Otherwise you play Swiss rounds
       *[other] You play Swiss rounds
    }: everyone is in one table, and nobody drops out for losing. { $rounds ->
        [0] The number of rounds follows from the turnout and the time.
       *[other] Rounds: { $rounds }{ $drawn ->
            [no] , or fewer if the field is too small for that many
           *[yes] {""}
        }.
    }
rules-pairing = The draw pairs the first Swiss round. Each later one is paired when the one before is complete: you meet someone as near to you in points as can be, and never the same player twice. With an odd number of players, one has a bye, which counts as a win and earns { $win }. It goes to the last one drawn, and after that to the lowest-placed player who played in the last round and has had no bye or walkover, as far as the pairing allows. If those who are left cannot be paired, the rounds end there.
rules-format-knockout = This is a knock-out: winners move on and losers drop out. The draw fills the bracket. If it is not full, those who were drawn first skip the first round, which is called a bye.
rules-format-double = This is a double elimination: your first loss sends you to the losers’ bracket, and your second puts you out. That bracket keeps you from your earlier opponents for as long as it can. The winners of the two brackets meet in the final{ $second_final ->
        [yes] . If the unbeaten player loses it, the two play a second final.
       *[no] , and that one match decides, though one of them has not lost before.
    } If the bracket is not full, those who come first in the draw skip the first round, which is called a bye.
rules-seeding = The draw is seeded { $seeding ->
        [season] by the season’s table before this tournament
       *[rating] by rating, the highest first
    }. The seeded stand first in its order, and the others follow by chance, which also parts those who are level. { $format ->
        [groups] That order is cut into pots, and each group gets one player from each pot, by chance.
        [round_robin] Everyone still plays everyone, so this sets only the order of play and the first strokes.
        [knockout] The best get any byes, and meet each other as late as can be.
        [double_elimination] The best get any byes, and meet each other as late as can be.
       *[swiss] In each Swiss round, those who are level on points stand in that order, and the top half meets the bottom half.
    } The seeding is published with the draw, and a latecomer is not seeded.
rules-draw = { $format ->
        [groups] The groups come from
       *[other] The draw comes from
    } a secret random number, the seed. Its fingerprint (SHA-256) is public from the start and the seed is shown at the draw, so you can check that it was not swapped. Whoever runs the server could have seen it, though. Lots use a second seed, shown when the tournament is over. The organisers can draw again only before the first call, and must say why.
rules-ties =
    { $format ->
        [groups] When a group is over
       *[other] When the round robin is over
    }, equal points are settled by the first of these that makes a difference:
    1. the points that the tied players took from each other;
    2. their { $unit ->
        [sets] set
       *[discs] disc
    } difference against each other;
    3. their { $unit ->
        [sets] set
       *[discs] disc
    } difference over { $format ->
        [groups] the whole group
       *[other] all their matches
    };
    4. { $tie_break ->
        [deciders] deciders, if { $format ->
            [groups] a playoff place
           *[other] one of the first three places
        } is at stake (one set for two players, a knock-out for more, and no points for it), and otherwise the lot.
       *[lot] the lot.
    }
    Anyone still tied after others have been split off goes back to step 1.
    { $unit ->
        [sets] <b>Set difference:</b> the sets that you won, less those that you lost. A no-show adds nothing to it.
       *[discs] <b>Disc difference:</b> the discs that a loser still had on the table count for the winner and against the loser. A step is left out if the discs went uncounted in any match that it needs.
    }
rules-ties-swiss =
    After the last Swiss round, equal points are settled by the first of these that makes a difference:
    1. <b>Buchholz:</b> the sum of your opponents’ points;
    2. <b>Berger:</b> the points of those you beat{ $draws ->
        [yes] , and half the points of those you drew with
       *[no] {""}
    };
    3. <b>progressive score:</b> the sum of your own totals after each round;
    4. the lot.
    A round that you did not play (a bye, a no-show by either of you, or a round missed) counts as an opponent with your own points. If an opponent leaves, each round after that adds half a win to what they are worth to you.
rules-no-show = If you do not come when called, a referee can record a no-show; the bot will not do so by itself. You get { $absent } points and your opponent { $win }, or { $absent } if they stayed away too. { $format ->
        [groups] In a group you still play your other matches
       *[other] You still play your other matches
    }, though after a second no-show the referee may withdraw you.{ $advance ->
        [0] {""}
       *[other] {" "}Miss a playoff match and you are out, with no prize from that match.
    }
rules-no-show-knockout = If you do not come when called, a referee can record a no-show; the bot will not do so by itself. You are then out, with no prize from that match. If your opponent stayed away too, so are they.
rules-no-show-double = If you do not come when called, a referee can record a no-show; the bot will not do so by itself. It counts as a loss, so from the winners’ bracket you go to the losers’. If your opponent stayed away too, you are both out.
rules-withdrawal = If you leave, the matches that you played still count, the rest of your group matches turn into no-shows, and you cannot go through. If you had qualified but had no playoff call yet, the next best in your group steps in. After that, your opponent advances without playing.
rules-withdrawal-round-robin = If you leave a round robin, the matches that you played still count, and the rest turn into no-shows. You stay in the table with the points that you have. If you played under half of your matches, a referee may strike them all from the table, and you then have no place.
rules-withdrawal-swiss = If you leave during the Swiss rounds, you keep your points and are not paired again. A match that you leave unplayed is a no-show, unless its round can still be paired anew.{ $advance ->
        [0] {""}
       *[other] {" "}You cannot go through to the playoff. If you had qualified but had no playoff call yet, the next best in the table steps in. After that, your opponent advances without playing.
    }
rules-withdrawal-knockout = If you leave, the matches that you played stand, and your next opponent advances without playing.
rules-playoff = The playoff is a knock-out: winners move on and losers drop out. Its bracket is set at the draw, by group and place, so your match can be called while other groups are still playing. If the bracket is not full, the highest group places skip the first round, which is called a bye. The top two of a group cannot meet again before the final.
rules-playoff-swiss = After the Swiss rounds, the best { $advance } in the table{ $drawn ->
        [no] {" "}(fewer in a smaller field)
       *[yes] {""}
    } go on to a playoff, where winners move on and losers drop out. The highest placed of them meets the lowest, and so on inwards.
rules-third-place = { $format ->
        [groups] The two who lose the semi-finals meet for third place. With only three in the playoff, the one who misses the final is third. With only two, third place goes to the best of the rest, after a match between the runners-up if there are two groups.
        [knockout] The two who lose the semi-finals meet for third place. With only three players, the one who misses the final is third.
        [double_elimination] There is no match for third place: it goes to whoever loses the losers’ final.
       *[other] { $advance ->
            [2] Third place goes to the best in the table who is not in the final.
           *[other] The two who lose the semi-finals meet for third place.
        }
    }
rules-final-places = Everyone who was drawn gets a final place. { $format ->
        [knockout] Before the semi-finals, those who lose in the same round share a place, and whoever missed that round follows them.
        [double_elimination] Those who go out in the same round of the losers’ bracket share one: 5–6, 7–8, 9–12 and so on. Whoever missed that round follows them.
        [groups] Before the semi-finals, those who lose in the same round share a place, and whoever missed that round follows them. Then come those who did not qualify, sharing by their place in the group.
       *[other] { $advance ->
            [0] It is your place in the table.
           *[other] { $format ->
                [by_turnout] In a round robin, it is your place in the table. Before the semi-finals, those who lose in the same round share a place, and whoever missed that round follows them.
               *[other] Before the semi-finals, those who lose in the same round share a place, and whoever missed that round follows them.
            } Then come those who did not qualify, in the table’s order.
        }
    }
rules-prizes = No prize goes to someone who played no match. Each prize has one holder.
rules-prizes-bracket = Players who share a place are parted for a prize by wins less losses, then by the discs or sets that they won and lost by, then by the lot. Whoever misses a match in the bracket gets no prize{ $format ->
        [double_elimination] , unless they play again after it
       *[other] {""}
    }.
rules-early-end = The organisers can end the tournament early. { places-at-early-end } A medal then takes a match that was won or drawn at the table.
rules-categories = The best three of each category, by final place, get a diploma too. { $apart ->
        [unset] All categories play together.
       *[other] A category that plays apart has its own podium instead.
    }
rules-apart = A category plays apart if enough of it are drawn: { $apart }. The organisers may decide otherwise before the draw. A field apart has its own draw, format, places and prizes, and shares the tables and the closing time. A latecomer joins the field of their category.
rules-faculty-points-apart = A place in a field apart scores as much as that place in the main field.
rules-faculty-points =
    Your result also scores for your faculty. This scale is our own, not an official Rector Cup formula:
    • places 1 to 4: { $places }
    • { $format ->
        [groups] out in a quarter-final
       *[other] places 5 to 8
    }: { $quarter }
    • { $format ->
        [groups] out earlier in the playoff
       *[other] places 9 to 16
    }: { $playoff }
    • played at least one match: { $played }
    { $best ->
        [1] Only a faculty’s top scorer counts.
       *[other] A faculty adds up its top { $best } scorers.
    } On equal totals, the faculty whose player finished highest is ahead.{ $format ->
        [groups] {""}
       *[other] {" "}A shared place scores as the best of its range.
    }

command-rules = How novuss is played

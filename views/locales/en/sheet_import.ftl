import-refused = <b>Nothing was imported.</b> Mend this, and send the file again:
import-file-gone = Telegram could not give me the file.
import-ask-faculty = The sheet gives “{ $query }” as a faculty. Which does it mean? I will remember your answer.
button-new-faculty = Add it as a faculty
button-no-faculty = No faculty
import-ask-category = The sheet gives “{ $query }” as a category. Which does it mean? I will remember your answer.
button-new-category = Add it as a category
import-noted = “{ $query }” → { $meant }

## Doubtful rows

import-ask-student_id = <b>One person or two?</b> They have the same student ID. If they are two, the second is entered without it.
import-ask-name = <b>One person or two?</b> They have the same name, or nearly.
import-ask-spelling = <b>One person or two?</b> Their names are nearly the same.
import-ask-stamp = <b>One person or two?</b> They applied in the same minute, and share a part of their name.
import-ask-heading = <b>Is “{ $name }” a player?</b> Row { $row } is unlike those below it, so it may be a heading.
import-ask-note = I will remember your answer for row { $row }.{ $more ->
    [0] {""}
   *[other] {" "}Doubtful rows after it: { $more }.
}
button-same-person = Same person
button-two-people = Two people
button-a-player = A player
button-leave-out = Leave out
import-decided-same = Row { $row }: the same person.
import-decided-separate = Row { $row }: a separate player.
import-decided-leave_out = Row { $row }: left out.
import-doubt-student_id = has the same student ID as { $who }.
import-doubt-name = has the same name, or nearly, as { $who }.
import-doubt-spelling = has nearly the same name as { $who }.
import-doubt-stamp = has the time stamp and a part of the name of { $who }.
import-doubt-heading = may be a heading. If it is a player, put a row of headings above it.
import-ask-rows = Which row shall I leave out? Tap it, or type its number in the sheet, or several: <code>5 12</code>.
import-ask-rows-back = A row that is left out (✖) is taken back in the same way.
button-leave-row-out = Leave a row out
button-forget-answers = Take back my answers

## The preview

import-count-doubtful = Doubtful, so left out: { $count }
import-count-left_out = Left out at your word: { $count }
import-vanished = ⚠ Imported earlier, but not in this sheet: { $count }. They stay entered; /players can remove them.
import-row-vanished = Not in this sheet: { $who }.
import-why-left_out = left out at your word.
import-why-stays = The entry { $who } stays; /players can remove it.
import-why-no-id = is entered without the student ID, which is someone else's too. /players can correct either.
import-why-unused = Not taken from the sheet: { $values }. /players can change the entry.
import-rows = Rows in this sheet: { $count }
import-count-new = New: { $count }
import-count-repeat = Answered again: { $count }
import-count-known = Entered before: { $count }
import-count-updated = Entered before, with details to update: { $count }
import-count-late = After the deadline, so left out: { $count }
import-count-withdrawn = Withdrew, so left out: { $count }
import-count-rejected = Rejected, so left out: { $count }
import-count-erased = Erased, so left out: { $count }
import-count-empty = With no applicant: { $count }
import-columns-used = Columns used: { $columns }.
import-columns-unused = Not used: { $columns }.
import-column-stamp = Time
import-no-faculty = New with no faculty: { $count }. You can give it afterwards, under /draw.
import-no-category = New with no category: { $count }. You can give it afterwards, under /draw.
import-maybe-erased = ⚠ People who had their data erased: { $count }. I keep nothing to know them by, so they may be among the new rows.
import-new = <b>New</b>
import-row = Row { $row }, { $name }: { $why }
import-other-row = { $name } in row { $row }
import-why-repeat = the same person as { $who }. The later answer gives the details, and the earlier the place in the queue.
import-why-known = entered before, as { $who }.
import-why-updated = entered before, as { $who }, and is updated.
import-why-late = came after the deadline.
import-why-withdrawn = withdrew, as { $who }, and is not brought back. /players can do that.
import-why-rejected = was rejected, as { $who }, and is not brought back. /players can do that.
import-why-erased = has the time stamp of an entry that was erased at its owner's wish ({ $who }).
import-why-waiting = goes on the waiting list.
import-why-alike = is new, but named like { $who }. If that is one person,{ $has_student_id ->
    [no] {""}
   *[yes] {" "}check the student IDs, and
} merge the entries under /draw.
import-row-empty = Row { $row } holds no applicant.
import-row-unsure = Row { $row }: either number in its date could be the month. I took the reading nearer the deadline.
import-see-file = All { $count } are in the file below.
import-file-name = rows
button-import = Import
button-import-late = Import, the late ones too
import-working = Reading the file again…
import-done = ✅ Imported: { $count }.{ $waiting ->
    [0] {""}
   *[other] {" "}On the waiting list: { $waiting }.
}{ $count ->
    [0] {""}
   *[other] {" "}Until they attach their Telegram account with /apply, referees check them in and call them aloud.
}

## The file

sheet-empty = The file is empty. Download the responses again.
sheet-too-large = The file is larger than { $megabytes } MB. Copy only the list of applicants into a new file.
sheet-unpacks-too-large = The file has too many parts, or unpacks to more than { $megabytes } MB. Copy only the list of applicants into a new file.
sheet-too-many-worksheets = The workbook has more than { $limit } worksheets. Copy only the list of applicants into a new file.
sheet-too-many-cells = The workbook has too many cells, perhaps empty ones with formatting. Copy only the list of applicants into a new file.
sheet-too-many-rows = The sheet has more than { $limit } filled rows. Keep only this tournament's applicants, or split the file.
sheet-too-long = The sheet runs on past row { $limit }, perhaps with empty rows. Copy only the filled rows into a new file.
sheet-old-excel = This is an old Office file, such as XLS, or one with a password. Save it as XLSX or CSV, with no password.
sheet-other-format = The file is in { $file_kind } format, which I cannot read. Save the responses as XLSX or CSV.
sheet-archive = This is neither an XLSX workbook nor a ZIP archive with exactly one CSV file in it. Unpack it and use the list of applicants alone, as XLSX or CSV.
sheet-not-a-table = The file is neither text nor a workbook. Save the responses as XLSX or CSV.
sheet-damaged = The file is damaged, incomplete or locked with a password. Download it again, or open it and save it as CSV UTF-8.
sheet-rival-worksheets = The worksheets “{ $first }” and “{ $second }” list different applicants. Put them on one worksheet, or delete or hide the one you do not need.

## The header

sheet-no-header = I cannot tell which column holds the names. Put a row of headings above the applicants, with “Name”{ $has_faculty ->
    [no] { $has_student_id ->
        [no] {""}
       *[yes] {" "}and, if you have it, “Student ID”
    }
   *[yes] {" "}and, if you have them, “Faculty”{ $has_student_id ->
        [no] {""}
       *[yes] {" "}and “Student ID”
    }
}.
sheet-no-name-column = Row { $row }: the headings “{ $value }” have no column for the name. Head one column “Full name”, or two “First name” and “Surname”.
sheet-rival-columns = Row { $row }: the columns “{ $first }” and “{ $second }” ask the same thing but hold different answers. Merge them, or delete one.
sheet-no-rows = There are no applicants below the headings in row { $row }. Download the responses again once somebody has applied.

## A row

sheet-broken-quotes = Row { $row }: a quotation mark is unclosed or out of place. Remove it, or save the sheet as XLSX.
sheet-second-header = Row { $row } has headings again, but for other columns. Arrange the rows below it like those above and delete it, or make them a file of their own.
sheet-extra-cells = Row { $row } has more cells than there are headings, perhaps because an answer has a comma in it. Put that answer in quotation marks, or delete the extra cells.
sheet-no-name = Row { $row }: the name is empty. Fill it in, or delete the row.
sheet-bad-name = Row { $row }: “{ $value }” is not a name. Write 2 to 80 printable characters, with at least one letter.
sheet-lost-letters = Row { $row }: the name “{ $value }” lost letters when the file was saved. Retype it, or download the responses again, and save as CSV UTF-8 or XLSX.
sheet-bad-answer = Row { $row }: “{ $value }” does not fit the column “{ $column }”. Correct it, or leave the cell empty.
sheet-bad-time = Row { $row }: I cannot read “{ $value }” as the time of applying. Write it like 2027-03-24 18:30, or leave the cell empty.
sheet-ambiguous-date = Row { $row }: in “{ $value }” either number could be the month, and that decides whether the application is late. Write it like 2027-03-24 18:30, or download the responses as XLSX.

log-Imported = imported entries: { $count }
setting-category_aliases = Spellings of categories

## A sheet of places

sheet-no-place-column = I cannot tell which column holds the places. Head it “Place”, and the one with the names “Name”.
sheet-no-places = Nobody in the sheet has a place.
sheet-no-place = Row { $row }: the place is empty. Write it in every row, a shared one too, or put “-” for someone who did not play.
sheet-bad-place = Row { $row }: “{ $value }” is not a place. Write it like 4 or 5–8, or put “-” for someone who did not play.
sheet-place-became-date = Row { $row }: “{ $value }” looks like a shared place that the spreadsheet turned into a date. Write only its first number.
button-document-season_pdf = Season (PDF)
button-document-season_xlsx = Season (Excel)
button-document-season_html = Season (web page)
button-document-season_picture = Season picture
sheet-bad-apart = Row { $row }: “{ $value }” in the column “Apart” is neither yes nor no.

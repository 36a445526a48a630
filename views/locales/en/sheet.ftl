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
sheet-encoding = I cannot tell the file's encoding, so names could come out wrong. Save it as CSV UTF-8 or XLSX.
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
sheet-bad-student-id = Row { $row }: “{ $value }” cannot be a student ID. Correct it, or leave the cell empty.
sheet-bad-time = Row { $row }: I cannot read “{ $value }” as the time of applying. Write it like 2027-03-24 18:30, or leave the cell empty.
sheet-ambiguous-date = Row { $row }: in “{ $value }” either number could be the month, and that decides whether the application is late. Write it like 2027-03-24 18:30, or download the responses as XLSX.

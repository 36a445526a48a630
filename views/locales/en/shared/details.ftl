apply-ask-name = { $steps ->
    [1] {""}
   *[other] <b>{ $step }/{ $steps }</b>{" "}
}What is your full name? Type it as it should stand on a diploma.
apply-ask-faculty = <b>{ $step }/{ $steps }</b> Which is your faculty?
apply-ask-student_id = <b>{ $step }/{ $steps }</b> Type your student ID. It is on your student card, and looks like 000RDB000.
apply-ask-category = <b>{ $step }/{ $steps }</b> Which is your category? The best three of each get diplomas.
button-no-category = No category
hint-name = A name needs 2 to 80 characters, with at least one letter.
hint-faculty = That faculty is not on the list. Tap one below.
hint-student_id = A student ID has letters and digits, at most 32.
hint-category = That category is not on the list. Tap one below.
details-name = Name: { $name }
details-faculty = Faculty: { $faculty }
details-student-id = Student ID: { $id }
details-category = Category: { $category }
button-field-name = Name
button-field-faculty = Faculty
button-field-student_id = Student ID
button-field-category = Category
edit-ask-name = Type the full name.
edit-ask-faculty = Choose the faculty.
edit-ask-student_id = Type the student ID.
edit-ask-category = Choose the category.

add-ask-faculty = Which is the faculty of { $name }?
add-ask-category = Which is the category of { $name }?

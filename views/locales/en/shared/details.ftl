detail-name = Name
detail-line-name = Name: { $value }
apply-ask-name = { $steps ->
    [1] {""}
   *[other] <b>{ $step }/{ $steps }</b>{" "}
}What is your full name? Type it as it should stand on a diploma.
hint-name = A name needs 2 to 80 characters, with at least one letter.
edit-ask-name = Type the full name.

detail-faculty = Faculty
detail-line-faculty = Faculty: { $value }
apply-ask-faculty = <b>{ $step }/{ $steps }</b> Which is your faculty?
hint-faculty = That faculty is not on the list. Tap one below.
edit-ask-faculty = Choose the faculty.
add-ask-faculty = Which is the faculty of { $name }?
doc-column-faculty = Faculty
lacking-faculty = Players with no faculty: { $count }. They score for none.
all-given-faculty = ✅ Every player has a faculty.
button-give-faculty = Give their faculties

detail-student_id = Student ID
detail-line-student_id = Student ID: { $value }
apply-ask-student_id = <b>{ $step }/{ $steps }</b> Type your student ID. It is on your student card, and looks like 000RDB000.
hint-student_id = A student ID has letters and digits, at most 32.
edit-ask-student_id = Type the student ID.
doc-column-student_id = Student ID

detail-category = Category
detail-line-category = Category: { $value }
apply-ask-category = <b>{ $step }/{ $steps }</b> Which is your category? The best three of each get diplomas.
button-no-category = No category
hint-category = That category is not on the list. Tap one below.
edit-ask-category = Choose the category.
add-ask-category = Which is the category of { $name }?
doc-column-category = Category
lacking-category = Players with no category: { $count }. They play only for the overall places.
all-given-category = ✅ Every player has a category.
button-give-category = Give the missing categories

detail-rating = Rating
detail-line-rating = Rating: { $value }
button-no-rating = No rating
hint-rating = A rating is a number, such as 1850 or 72.5.
edit-ask-rating = Type the rating. The highest is seeded first.
doc-column-rating = Rating

faculties-lacking = Players with no faculty: { $count }. They score for none.
faculties-all-given = ✅ Every player has a faculty.
button-give-faculties = Give their faculties
categories-lacking = Players with no category: { $count }. They play only for the overall places.
categories-all-given = ✅ Every player has a category.
button-give-categories = Give the missing categories

button-skip = Skip

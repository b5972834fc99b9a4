instructor-title = For instructors

"""The bank of questions behind practice, homework, papers and course sites."""

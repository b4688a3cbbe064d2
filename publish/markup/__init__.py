"""What an author may write in a page, and the checks on it."""

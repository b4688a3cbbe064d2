"""Questions for practice, homework and papers: a file for each lesson. No chapter loads them."""

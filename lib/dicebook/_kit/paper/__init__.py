"""Lessons, and questions with fresh numbers."""

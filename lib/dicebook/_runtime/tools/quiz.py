"""The teacher's quiz."""

from dicebook._runtime.tools.practice import Quiz

QUIZ = Quiz("quiz")

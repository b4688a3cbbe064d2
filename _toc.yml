format: jb-book
root: index
parts:
  - caption: Start here
    chapters:
      - file: chapters/tour
  - caption: Counting
    chapters:
      - file: chapters/horse-race
      - file: chapters/galileo
      - file: chapters/efron-dice
  - caption: And, or, not
    chapters:
      - file: chapters/de-mere
      - file: chapters/either-or
      - file: chapters/outfoxed
      - file: chapters/same-colour
      - file: chapters/birthdays
  - caption: What a game is worth
    chapters:
      - file: chapters/chuck-a-luck
      - file: chapters/overdue
      - file: chapters/six-six
      - file: chapters/doubling-up
  - caption: Clues
    chapters:
      - file: chapters/monty-hall
      - file: chapters/at-least-one-six
      - file: chapters/all-even
      - file: chapters/trick-die
  - caption: Evidence
    chapters:
      - file: chapters/pepys
      - file: chapters/two-cups
      - file: chapters/praise-and-blame
      - file: chapters/loaded-die
  - caption: Four long climbs
    chapters:
      - file: chapters/four-numbers
      - file: chapters/tic-tac-deal
      - file: chapters/sticky-dice
      - file: chapters/super-ramvok
  - caption: At the back
    chapters:
      - file: chapters/lab
      - file: chapters/practice
      - file: chapters/field-guide
      - file: chapters/glossary
      - file: chapters/sources
      - file: chapters/package
      - file: chapters/teach/index
        sections:
          - file: chapters/teach/syllabus
          - file: chapters/teach/handed-in
          - file: chapters/teach/quiz
          - file: chapters/teach/horse-race
          - file: chapters/teach/galileo
          - file: chapters/teach/efron-dice
          - file: chapters/teach/de-mere
          - file: chapters/teach/either-or
          - file: chapters/teach/outfoxed
          - file: chapters/teach/same-colour
          - file: chapters/teach/birthdays
          - file: chapters/teach/chuck-a-luck
          - file: chapters/teach/overdue
          - file: chapters/teach/six-six
          - file: chapters/teach/doubling-up
          - file: chapters/teach/monty-hall
          - file: chapters/teach/at-least-one-six
          - file: chapters/teach/all-even
          - file: chapters/teach/trick-die
          - file: chapters/teach/pepys
          - file: chapters/teach/two-cups
          - file: chapters/teach/praise-and-blame
          - file: chapters/teach/loaded-die
          - file: chapters/teach/four-numbers
          - file: chapters/teach/tic-tac-deal
          - file: chapters/teach/sticky-dice
          - file: chapters/teach/super-ramvok

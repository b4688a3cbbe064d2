"""Either, or: you win if either of two cards comes true. Can the choice of card matter?"""

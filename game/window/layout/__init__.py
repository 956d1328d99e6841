"""Where things go on each screen. No scene knows whether it is on a phone.

`desktop.Layout` and `phone.PhoneLayout` answer the same questions, like two style sheets, and the
canvas picks one of them. Their answers are the named places of `places`.
"""

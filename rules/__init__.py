"""The Conflict Track and Monitors rules, their exact odds and the table that keeps a game.

Nothing here touches a browser, a clock, storage or a random generator.
"""

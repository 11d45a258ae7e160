"""One table on every phone. `docs/sharing.md` describes the protocol.

The GM's side is `sharing`, `station`, `channel` and `orders`; a player's is `visit`. They reach
the browser only through `wire`, so tests run them against a simulated relay.
"""

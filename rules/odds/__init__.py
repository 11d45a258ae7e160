"""Exact odds, worked out by answering the rules' own requests for dice with every face.

This module imports nothing, so that a screen loads only the odds that it shows.
"""

"""Parses the command line, calls the library and prints."""

"""Typesetting: text, tables and fields as blocks, and pouring those onto pages."""

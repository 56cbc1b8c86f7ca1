"""The ways in: Python, the command line, REST, web pages, standards and tables."""

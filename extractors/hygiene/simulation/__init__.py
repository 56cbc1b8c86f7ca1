"""An invented ward, as its sensors would record it, with the truth."""

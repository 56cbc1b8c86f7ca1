"""What a message says of one visit, whichever standard carried it, and the case that follows."""

"""What every route shares: callers, bodies, errors, limits and the queue."""

"""Who may sign in or call: accounts, API keys and sessions."""

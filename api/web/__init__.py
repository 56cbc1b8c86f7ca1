"""The pages that people use: signing in, the triage form, the review of decisions."""

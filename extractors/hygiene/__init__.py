"""From depth frames to what each person did at doors and dispensers."""

"""A second opinion on acuity, admission and critical care, from an MPNet CNN."""

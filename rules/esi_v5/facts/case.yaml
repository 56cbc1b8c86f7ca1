# Set by the software, from the shape of the request.
reader: case
facts:
  findings_given:
    label: Findings were given apart from the text
    means: The caller gave findings that the text does not show, so a prediction from the text cannot cover them.

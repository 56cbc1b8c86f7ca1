# Set by the software, from the shape of the request.
reader: case
facts:
  findings_given:
    label: A complaint that the resource prediction did not see
    means: The caller gave it, or a phrase found it, so the note model's prediction cannot cover it.

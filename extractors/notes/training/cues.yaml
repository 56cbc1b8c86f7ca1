# The cue words of frames.py. Spaces inside the quotes count.
denials: ['denies ', 'no ', 'Pt denies any ', 'negative for ', 'without ', 'he has no ', 'she does
    not have ', 'doesn''t report ', 'no c/o ', 'neg ', 'no evidence of ', 'not had any ', 'ROS is
    negative for ', 'never had ']
contrasts: [' but ', ' but has ', ', but reports ', ' but c/o ', ', however has ', '; endorses ',
  ', just ', ', only ', '. Has ', ', though admits to ', ' but does have ', '. Positive for ', ',
    +', ', now has ', ', yet describes ', '. ', ', here for ', ' except for ', ', but is having ',
  '. Reports ', ', complains of ', '; ', ', does report ']
afterthoughts: [' but no ', ', no ', ' without ', ', denies ', ' but denies ', '. No ', ', -', ' and
    no ', ', though not ', ' w/o ', ' but has no ', '; neg for ', ', but has not had ']
assertions: ['', 'c/o ', 'reports ', 'has ', 'admits to ', 'here with ', '3 day history of ', 'no
    relief of ', 'worsening ']
answers:
- ['Yes', 'No']
- [Y, N]
- [positive, negative]
- [present, absent]
- [+, '-']
- ['yes', denies]
- ['yes', none]
headings:
  present: [HPI, Chief complaint, CC, Presenting problem, History of present illness, Today, Reason
      for visit]
  past: [PMH, Past history, Past medical history, Previous admissions, PMHx]
  someone else's: [Family history, FHx, FH, Sick contacts]
